import { en } from "../../src/messages/en/index.js";
import { measure } from "../../src/node/fonts.js";
import { letteringOf } from "../../src/render/print.js";

export const ENGLISH = letteringOf(en, measure);
export const { say } = ENGLISH;
