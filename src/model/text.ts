const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** One line that is safe to show: no control character, direction override or code point that XML forbids. */
export function printable(text: string): string {
  return text
    .replace(/[\t-\r\u2028\u2029]+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd");
}

/** One line of text for HTML, SVG or XML, as content or as a quoted attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** "1 chart", "2 charts". */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
