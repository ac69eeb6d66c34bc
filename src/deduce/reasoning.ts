export type Reasoning = object;
