import type { Encoding } from "../../search/encoding.js";

export const encoding: Encoding = {};
