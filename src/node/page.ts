import { createHash } from "node:crypto";
import { DATA_ELEMENT_ID } from "../page/data/embedded.js";
import { loadPageBundle, type PageBundle, type PageName } from "./page-bundle.js";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" rx="2" fill="#1d5f80"/><path d="M2.7 2.5v2.8h2.8" fill="none" stroke="#cfe3b0" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

/** The browser itself then holds the page to its promise: it runs no other script, and loads nothing. */
function securityPolicy({ script }: PageBundle): string {
  const hash = createHash("sha256").update(script).digest("base64");
  return `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; worker-src blob:; img-src data:`;
}

/** One self-contained HTML file, with the contents that its script starts from. */
export async function pageHtml(name: PageName, contents: unknown): Promise<string> {
  const bundle = await loadPageBundle(name);
  // With no "<" in it, no title can end the element early.
  const data = JSON.stringify(contents).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy(bundle)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Skerry</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${bundle.style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="${DATA_ELEMENT_ID}">${data}</script>
<script>${bundle.script}</script>
</body>
</html>
`;
}
