import { escapeMarkup } from "../../model/text.js";

/** Text that is markup already. Anything else put into `html` is escaped. */
export interface Markup {
  readonly markup: string;
}

type Part = string | number | Markup | readonly Part[];

function spell(part: Part): string {
  if (typeof part !== "object") return escapeMarkup(`${part}`);
  return "markup" in part ? part.markup : part.map(spell).join("");
}

export function html(template: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return { markup: template.reduce((text, piece, index) => text + spell(parts[index - 1]) + piece) };
}
