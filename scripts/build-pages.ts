// Bundles the pages, so that the commands that write them need no bundler.
import { writeFileAtomically } from "../src/node/files.js";
import { bundlePage, bundlePathOf, PAGE_NAMES } from "../src/node/page-bundle.js";

for (const name of PAGE_NAMES) await writeFileAtomically(bundlePathOf(name), JSON.stringify(await bundlePage(name)));
