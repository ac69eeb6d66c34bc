export type Placements = object;
