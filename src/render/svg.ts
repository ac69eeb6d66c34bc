import { escapeMarkup } from "../model/text.js";
import { type Paint, type PaintName, type Scene, type Shape, tidy } from "./scene.js";

export const SCREEN_COLOURS: Readonly<Record<PaintName, string>> = {
  paper: "#ffffff",
  ink: "#17222c",
  muted: "#566370",
  grid: "#8b9aa8",
  sea: "#35587a",
  accent: "#e8590c",
  support: "#f5b700",
};

/** Text is measured in the first of these; the others are no wider. */
const FONTS = "'DejaVu Sans',Verdana,Arial,sans-serif";

/** A whole SVG document. `description` is for those who cannot see it. */
export function sceneToSvg({ width, height, shapes }: Scene, description: string): string {
  const [w, h] = [Math.ceil(width), Math.ceil(height)];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${w}" height="${h}" viewBox="0 0 ${w} ${h}" role="img" ` +
    `font-family="${FONTS}" fill="${SCREEN_COLOURS.ink}" stroke-linecap="square">\n` +
    `<title>${escapeMarkup(description)}</title>\n${shapes.map(element).join("")}</svg>\n`
  );
}

function element(shape: Shape): string {
  switch (shape.kind) {
    case "group": {
      const scale = shape.scale === 1 ? "" : ` scale(${Number(shape.scale.toPrecision(6))})`;
      const content = shape.shapes.map(element).join("");
      return `<g transform="translate(${tidy(shape.x)} ${tidy(shape.y)})${scale}">\n${content}</g>\n`;
    }
    case "path": {
      const style = { fill: colour(shape.fill) ?? "none", stroke: colour(shape.stroke), "stroke-width": shape.weight };
      return `<path${attributes({ ...style, d: shape.outline })}/>\n`;
    }
    case "text": {
      const position = { x: tidy(shape.x), y: tidy(shape.y), "text-anchor": shape.anchor };
      const font = { "font-size": tidy(shape.size), "font-weight": shape.bold ? "bold" : undefined };
      return `<text${attributes({ ...position, ...font, fill: colour(shape.paint) })}>${escapeMarkup(shape.text)}</text>\n`;
    }
  }
}

function colour(paint: Paint | undefined): string | undefined {
  return typeof paint === "string" ? SCREEN_COLOURS[paint] : undefined;
}

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${value}"`))
    .join("");
}
