import type { Game } from "../../model/game.js";

export const game: Game = {};
