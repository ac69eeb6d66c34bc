import type { Exchange } from "../../model/exchange.js";

export const exchange: Exchange = {};
