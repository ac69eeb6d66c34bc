import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { visit } from "./support/player.js";

/** The first sheet in shades of grey, a pixel to the point, and how many sheets there are. */
async function print(page, format) {
  const pdf = await page.pdf({ format, margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
  const image = execFileSync("pdftoppm", ["-gray", "-r", "72", "-singlefile"], { input: pdf });
  const [header, width] = /^P5\s(\d+) \d+\s255\s/.exec(image.toString("latin1", 0, 20));
  const pixels = image.subarray(header.length);
  const lines = Array.from({ length: pixels.length / width }, (_, y) => pixels.subarray(y * width, (y + 1) * width));
  return { lines, sheets: pdf.toString("latin1").match(/\/Type \/Page\b/g).length };
}

/** The widths of the dark stretches in a line of pixels, but for lines and letters. */
function seaIn(line) {
  const shades = [...line].map((grey) => (grey < 150 ? "#" : " ")).join("");
  return (shades.match(/#{8,}/g) ?? []).map(({ length }) => length);
}

it.each([
  ["twelve", 12, "A5", { viewport: { width: 1400, height: 1000 }, colorScheme: "dark" }],
  ["large", 30, "A4", { viewport: { width: 360, height: 640 } }],
])("prints all of the chart %s with its marks, on one sheet", async (chart, side, format, options) => {
  const player = await visit(`chart/test/${chart}`, options);
  await player.tap(...[1, side - 1].map((col) => ({ row: side - 1, col })));
  if (chart === "large") await player.button("Zoom").click();
  const { lines, sheets } = await print(player.page, format);
  const marked = lines.map(seaIn).filter((stretches) => stretches.length === 2);
  expect([sheets, marked.length > 5]).toEqual([1, true]);
  const [first, last] = marked.at(-3);
  expect(Math.abs(first - last), "the last column is whole").toBeLessThan(4);
});
