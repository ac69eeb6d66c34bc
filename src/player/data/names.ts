export const ANONYMOUS = "Anonymous";

export const NAME_RULE = "A name has 2 to 20 letters, digits, spaces and . _ - ' or is left empty.";

/** The name as it is kept, which may be empty, or `undefined` if it breaks the rule. */
export function tidyName(typed: string): string | undefined {
  // Phone keyboards turn ' into a curly apostrophe unasked.
  const name = typed.normalize("NFC").replaceAll("’", "'").trim().replace(/ +/g, " ");
  return /^(?:(?:\p{L}\p{M}{0,3}|[\p{Nd} ._'-]){2,20})?$/u.test(name) ? name : undefined;
}
