import { en } from "../../../src/messages/en/index.js";
import { loadBookFonts } from "../../../src/node/fonts.js";
import { layOutBook } from "../../../src/render/book/book.js";
import { letteringOf } from "../../../src/render/print.js";

export const fonts = loadBookFonts();
export const lettering = letteringOf(en, fonts.measure);

/** Layout takes a study's word for it, so any board will do. */
export function chart(side, more = {}, grade = "easy") {
  const clues = [{ type: "number", row: 0, col: 0, value: 12 }];
  const made = { id: "secret-id", family: "nurikabe", width: side, height: side, clues, ...more };
  const ending = Array.from({ length: made.height }, () => ".".padEnd(made.width, "#"));
  return { study: { chart: made, status: "unique", endings: [ending], grade } };
}
export const many = (count, ...args) => Array.from({ length: count }, () => chart(...args));
export const layOut = (charts, book) =>
  layOutBook(charts, { title: "Book", paper: "6x9", bound: true, ...book }, lettering);
