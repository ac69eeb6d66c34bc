import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const inDocs = readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", ...inDocs.map((name) => join("docs", name))];

const matchesIn = (page, pattern) => {
  const prose = readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");
  return [...prose.matchAll(pattern)].map(([, text]) => text);
};

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page) =>
  matchesIn(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function resolves(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

it.each(PAGES)("every relative link and anchor in %s resolves", (page) => {
  expect(matchesIn(page, /\]\((?!\w+:)([^)]+)\)/g).filter((link) => !resolves(page, link))).toEqual([]);
});
