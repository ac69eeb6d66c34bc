// Bundles the playable page, so that the `play` command needs no bundler.
import { writeFileAtomically } from "../src/node/files.js";
import { packagePath } from "../src/node/paths.js";
import { BUNDLE_PATH, bundlePlayer } from "../src/node/player-bundle.js";

writeFileAtomically(packagePath(BUNDLE_PATH), JSON.stringify(await bundlePlayer()));
