import { FAMILIES, presetsOf } from "../families/registry.js";
import { type ChartOptions, optionsKey } from "../model/options.js";
import { SkerryError } from "../model/problem.js";

/** The options of each shelf in the shipped library, by name. */
export const PRESETS: Readonly<Record<string, ChartOptions>> = Object.fromEntries(
  FAMILIES.flatMap(({ id }) => Object.entries(presetsOf(id))),
);

/** A preset's options, if one is named, with those that are `given` laid over them. */
export function resolveOptions(presetName: string | undefined, given: Partial<ChartOptions>): ChartOptions {
  const preset = presetName === undefined ? undefined : presetOf(presetName);
  if (preset && given.family !== undefined && given.family !== preset.family) {
    throw new SkerryError(
      "conflicting-options",
      `The preset ${presetName} is for ${preset.family}, not ${given.family}.`,
    );
  }
  const stated = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const { family, width, height, ...rest }: Partial<ChartOptions> = { ...preset, ...stated };
  if (family === undefined) throw new SkerryError("missing-option", "Give a family or a preset.");
  if (width === undefined || height === undefined) throw new SkerryError("missing-option", "Give a size or a preset.");
  return { family, width, height, ...rest };
}

/** The same options in one order and one spelling, so that how they were given changes no byte of a pack. */
export function tidyOptions(options: ChartOptions): ChartOptions {
  return Object.fromEntries(JSON.parse(optionsKey(options))) as unknown as ChartOptions;
}

function presetOf(name: string): ChartOptions {
  if (Object.hasOwn(PRESETS, name)) return PRESETS[name];
  const known = Object.keys(PRESETS).join(", ");
  throw new SkerryError("unknown-preset", `There is no preset "${name}". The presets are ${known}.`);
}
