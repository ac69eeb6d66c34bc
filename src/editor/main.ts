import { startPage } from "../page/start.js";
import { App } from "./app.js";
import type { HandedPack } from "./data/page.js";
import { JOBS } from "./jobs.js";

startPage(JOBS, (handed: HandedPack[], newBackground) => new App(handed, newBackground).start());
