// The part of the public API that needs Node: `import ... from "skerry/node"`.

export { loadShippedLibrary } from "./library.js";
