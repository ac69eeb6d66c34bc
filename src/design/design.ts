export type Design = object;
