import { startPage } from "../page/start.js";
import { App } from "./app.js";
import { JOBS } from "./jobs.js";
import type { EmbeddedPack } from "./logic/draft.js";

startPage(JOBS, (embedded: EmbeddedPack[], newBackground) => new App(embedded, newBackground).start());
