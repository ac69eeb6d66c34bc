import type { Edits } from "../../repair/edits.js";

export const edits: Edits = {};
