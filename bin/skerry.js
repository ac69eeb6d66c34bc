#!/usr/bin/env node
// `verify` runs in every CI job and on every save, so it alone has a build that is made to start fast.
if (process.argv[2] === "verify") require("./quick-start.js").run();
else import("../dist/js/cli.js");
