// What a bare engine lacks. The script uses these in place of the globals, and leaves the engine's own scope alone.

const clock = globalThis.performance ?? Date;

/** Enough for the shipped catalogues, whose plurals go by exact values. */
const intl = globalThis.Intl ?? {
  PluralRules: class {
    select = (): string => "other";
  },
  NumberFormat: class {
    format = String;
  },
};

export { clock as performance, intl as Intl };
