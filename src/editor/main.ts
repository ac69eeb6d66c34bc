import { startPage } from "../page/start.js";
import { App } from "./app.js";
import type { EmbeddedPack } from "./data/draft.js";
import { JOBS } from "./jobs.js";

startPage(JOBS, (embedded: EmbeddedPack[], newBackground) => new App(embedded, newBackground).start());
