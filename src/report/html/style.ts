import { SCREEN_COLOURS } from "../../render/svg.js";

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f7f9; --panel: #fff; --text: #17222c; --muted: #566370; --line: #dde3e9; --alert: #b3261e;
  --easy: #8fd0b4; --medium: #4a9fd4; --hard: #e8892b; --expert: #7a2f86;
}
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #11171d; --panel: #1a222b; --text: #e4eaf0; --muted: #9aa8b6; --line: #303c48; --alert: #ff8f87; --expert: #c06fd0; }
}
body { max-width: 1500px; margin: 0 auto; padding: 24px; background: var(--page); color: var(--text); font: 14px/1.45 system-ui, sans-serif; }
h1 { margin: 0; font-size: 26px; overflow-wrap: anywhere; }
h2 { margin: 32px 0 10px; font-size: 18px; }
p { margin: 6px 0; color: var(--muted); overflow-wrap: anywhere; }
figure, .panel { margin: 0; background: var(--panel); border: 1px solid var(--line); border-radius: 8px; }
figure { padding: 12px; }
figcaption { font-weight: 600; overflow-wrap: anywhere; }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: inherit; cursor: pointer; }

.easy { --grade: var(--easy); } .medium { --grade: var(--medium); } .hard { --grade: var(--hard); } .expert { --grade: var(--expert); }
.grade { white-space: nowrap; }
.grade::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 50%; background: var(--grade); }
.legend, .tools { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 18px; margin-bottom: 10px; }
.legend b, .note { color: var(--alert); }

.graphs { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(480px, 100%), 1fr)); gap: 14px; }
.graph { display: block; width: 100%; }
.graph text { fill: var(--muted); font-size: 11px; }
.graph circle, .bar { fill: var(--grade, var(--muted)); stroke: var(--panel); stroke-width: 0.6; }
.rule { stroke: var(--line); }
.edge { stroke: var(--muted); stroke-dasharray: 2 3; }
.curve { fill: none; stroke: var(--muted); stroke-width: 0.8; stroke-linejoin: round; }
.plan { fill: none; stroke: var(--text); stroke-width: 1.2; stroke-dasharray: 4 3; }
.range { stroke: var(--grade, var(--muted)); stroke-width: 1.5; opacity: 0.6; }
.lesson { fill: var(--muted); }
.graph .misplaced, .ungraded { fill: none; stroke: var(--alert); stroke-width: 1.5; }

.panel { overflow-x: auto; }
pre.panel { padding: 10px; white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 5px; text-align: left; }
th { color: var(--muted); font-size: 12px; font-weight: 600; vertical-align: bottom; }
td { border-top: 1px solid var(--line); }
th button::after { content: "\\a0↕"; opacity: 0.5; }
th[aria-sort] { color: var(--text); }
th[aria-sort="ascending"] button::after { content: "\\a0↑"; opacity: 1; }
th[aria-sort="descending"] button::after { content: "\\a0↓"; opacity: 1; }
.number { text-align: right; }
.whole { font-weight: 600; }
.tall { max-height: calc(100vh - 90px); }
.tall thead { position: sticky; top: 0; background: var(--panel); box-shadow: 0 1px var(--line); }
#charts td.text { max-width: 18em; overflow-wrap: break-word; }
[data-column="id"] { min-width: 11em; }
[data-column="id"] div, [data-column="islandSizes"], details { font-size: 12px; }
[data-column="islandSizes"] { min-width: 7em; color: var(--muted); }
details { white-space: nowrap; }
summary { cursor: pointer; }
td button { display: block; cursor: zoom-in; }
td svg { display: block; width: 88px; height: 88px; }
#search { width: 18em; max-width: 70%; padding: 6px 10px; border: 1px solid var(--muted); border-radius: 6px; font: inherit; }
body:not(:has(#solutions:checked)) path[fill="${SCREEN_COLOURS.sea}"] { display: none; }
#filters td { padding-top: 0; border: 0; }
#filters input, #filters select { box-sizing: border-box; width: 100%; min-width: 3.4em; padding: 2px 3px; font: inherit; font-size: 12px; }
#filters select { min-width: 5em; }
[data-column="date"] { white-space: nowrap; }
#count { margin-left: auto; font-weight: 600; }
dialog h3 { margin: 0; font-size: 18px; overflow-wrap: anywhere; }
dialog { width: min(84vw, 74vh); padding: 14px; border: 0; border-radius: 8px; background: var(--panel); color: var(--text); cursor: zoom-out; }
dialog::backdrop { background: #000a; }
dialog svg { display: block; width: 100%; height: auto; max-height: 74vh; }
`;
