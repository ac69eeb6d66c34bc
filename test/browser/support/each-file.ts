import { afterAll } from "vitest";
import { closeSharedBrowser } from "./browsers.js";

afterAll(closeSharedBrowser);
