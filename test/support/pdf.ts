// Reads what a printer would from a PDF as PDFKit writes it, and shares no code with the writer.
import { inflateSync } from "node:zlib";

const OBJECT = /(\d+) 0 obj\n(.*?)(?:\nstream\n(.*?)\nendstream)?\nendobj/gs;
const referenceIn = (text, key) => new RegExp(`/${key} \\[?(\\d+) 0 R`).exec(text)?.[1];
const numbersIn = (text) => text.match(/-?[\d.]+(?:e-?\d+)?/g)?.map(Number) ?? [];

/** Each page's size, lines of text, strokes, fills and images, and the box of all its ink. Lengths are points from the bottom left. */
export function readPdf(bytes) {
  const source = Buffer.from(bytes).toString("latin1");
  const objects = new Map([...source.matchAll(OBJECT)].map(([, id, entries, stream]) => [id, { entries, stream }]));
  const follow = (object, key) => objects.get(referenceIn(object.entries, key));
  const inflate = ({ stream }) => inflateSync(Buffer.from(stream, "latin1")).toString("latin1");
  const ofType = (type) => [...objects].filter(([, { entries }]) => entries.includes(`/Type /${type}\n`));
  const fonts = new Map(
    ofType("Font")
      .filter(([, font]) => follow(font, "ToUnicode"))
      .map(([id, font]) => {
        const face = follow(font, "DescendantFonts");
        const codes = /beginbfrange(.*)endbfrange/s.exec(inflate(follow(font, "ToUnicode")))[1];
        const letters = [...codes.matchAll(/\[(.*?)\]/g)].flatMap(([, list]) => list.match(/<.*?>/g));
        const details = {
          name: /\/BaseFont \/\w+\+(\S+)/.exec(font.entries)[1],
          isEmbedded: /\/FontFile[23]/.test(follow(face, "FontDescriptor").entries),
          widths: numbersIn(/\/W \[0 \[(.*?)\]/s.exec(face.entries)[1]),
          letters: letters.map((hex) => String.fromCharCode(...hex.match(/\w{4}/g).map((unit) => parseInt(unit, 16)))),
        };
        return [id, details];
      }),
  );
  const kids = /\/Kids \[(.*?)\]/s.exec(ofType("Pages")[0][1].entries)[1];
  const pages = [...kids.matchAll(/(\d+) 0 R/g)].map(([, id]) => {
    const page = objects.get(id);
    const [, , width, height] = numbersIn(/\/MediaBox \[(.*?)\]/.exec(page.entries)[1]);
    const fontNamed = (name) => fonts.get(referenceIn(follow(page, "Resources").entries, name));
    return { width, height, ...run(inflate(follow(page, "Contents")), fontNamed) };
  });
  return { pages, fonts: [...fonts.values()], hasBookmarks: source.includes("/Outlines") };
}

function run(content, fontNamed) {
  const page = { texts: [], strokes: [], fills: [], images: [], ink: undefined };
  const saved = [];
  let [state, points, pen, font, size] = [{ matrix: [1, 0, 0, 1, 0, 0], weight: 1 }, [], [0, 0]];
  const at = (x, y) => {
    const [a, b, c, d, e, f] = state.matrix;
    return [a * x + c * y + e, b * x + d * y + f];
  };
  const mark = (corners, reach = 0) => {
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const { left = Infinity, right = 0, bottom = Infinity, top = 0 } = page.ink ?? {};
    page.ink = {
      left: Math.min(left, Math.min(...xs) - reach),
      right: Math.max(right, Math.max(...xs) + reach),
      bottom: Math.min(bottom, Math.min(...ys) - reach),
      top: Math.max(top, Math.max(...ys) + reach),
    };
    const box = { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
    return { ...box, width: box.right - box.left, height: box.top - box.bottom };
  };
  for (const line of content.split("\n")) {
    const operator = line.slice(line.lastIndexOf(" ") + 1);
    const values = numbersIn(line);
    const scale = Math.hypot(state.matrix[0], state.matrix[1]);
    if (operator === "q") saved.push(state);
    else if (operator === "Q") state = saved.pop();
    else if (operator === "w") state = { ...state, weight: values[0] };
    else if (operator === "cm") {
      const [a, b, c, d] = state.matrix;
      const turned = (x, y) => [a * x + c * y, b * x + d * y];
      const [p, q, r, s, x, y] = values;
      state = { ...state, matrix: [...turned(p, q), ...turned(r, s), ...at(x, y)] };
    } else if (["m", "l", "c"].includes(operator)) points.push(at(...values.slice(-2)));
    else if (operator === "f") page.fills.push({ inks: state.inks, ...mark(points.splice(0)) });
    else if (operator === "scn") state = { ...state, inks: values };
    else if (operator === "Do") page.images.push(mark([at(0, 0), at(1, 1)]));
    else if (operator === "S") {
      const weight = state.weight * scale;
      page.strokes.push({ weight, ...mark(points.splice(0), weight / 2) });
    } else if (operator === "Tm") pen = values.slice(4);
    else if (operator === "Tf") [font, size] = [fontNamed(/\/(\w+)/.exec(line)[1]), values[1]];
    else if (operator === "TJ") {
      const glyphs = line.match(/(?<=<)\w+/g).flatMap((hex) => hex.match(/.{4}/g).map((id) => parseInt(id, 16)));
      const kerning = numbersIn(line.replace(/<\w+>/g, "")).reduce((sum, shift) => sum + shift, 0);
      const width = ((glyphs.reduce((sum, id) => sum + font.widths[id], 0) - kerning) * size) / 1000;
      const box = mark([0, width].flatMap((x) => [-0.22, 0.77].map((y) => at(pen[0] + x, pen[1] + y * size))));
      const [x, y] = at(...pen);
      page.texts.push({
        ...box,
        text: glyphs.map((id) => font.letters[id]).join(""),
        font: font.name,
        size: size * scale,
        x,
        y,
      });
    }
  }
  return { ...page, words: page.texts.map(({ text }) => text) };
}

/** The least margins of the pages that have ink, in inches, and the finest type and line, in points. */
export function finestIn({ pages }) {
  const least = (measure) =>
    Math.min(...pages.flatMap((page, index) => (page.ink ? measure(page, index % 2 === 0) : [])));
  return {
    inside: least(({ ink, width }, onRight) => (onRight ? ink.left : width - ink.right)) / 72,
    outside: least(({ ink, width }, onRight) => (onRight ? width - ink.right : ink.left)) / 72,
    topAndBottom: least(({ ink, height }) => [ink.bottom, height - ink.top]) / 72,
    type: least(({ texts }) => Math.min(...texts.map(({ size }) => size))),
    line: least(({ strokes }) => Math.min(...strokes.map(({ weight }) => weight))),
  };
}
