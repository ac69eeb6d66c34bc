export type Edits = object;
