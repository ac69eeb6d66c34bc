export type Game = object;
