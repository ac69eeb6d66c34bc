import { startPage } from "../page/start.js";
import { App } from "./app.js";
import type { PagePack } from "./data/page.js";
import { JOBS } from "./jobs.js";

startPage(JOBS, (packs: PagePack[], newBackground) => new App(packs, newBackground()).start());
