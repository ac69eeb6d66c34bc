import type { Design } from "../../design/design.js";

export const design: Design = {};
