import { button, svg } from "./dom.js";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  arrow: "M12 20V5M6 11l6-6 6 6",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
  restart: "M4 4v5h5M4.5 9A8 8 0 114 13",
  hint: "M10 21h4M9 17h6v-1.5c0-1.5 3-2.5 3-6.5A6 6 0 006 9c0 4 3 5 3 6.5z",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  rules: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 104 0 2 2 0 10-4 0M8 17a2 2 0 104 0 2 2 0 10-4 0",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  zoom: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20M10.5 8v5M8 10.5h5",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  star: "M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6-5.4-3-5.4 3 1.2-6L3.4 9.8l6-.7z",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  erase: "M9 6h11v12H9l-6-6zM11.5 9.5l5 5M16.5 9.5l-5 5",
  list: "M4 6h16M4 12h16M4 18h16",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  flip: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  steps: "M4 19h5v-5h5V9h5V4",
  wand: "M4 20L15 9M17 3v3M21 7h-3M20.5 3.5L19 5M19 12l-1-1M12 5l1 1",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  island: "M4 13l5-8 3.5 5L15 8l5 5M3 18q2.25-2.5 4.5 0t4.5 0 4.5 0 4.5 0",
} as const;

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}

export function iconButton(name: IconName, label: string, onPress: () => void): HTMLButtonElement {
  return button({ class: "button icon-only", "aria-label": label, title: label }, onPress, icon(name));
}
