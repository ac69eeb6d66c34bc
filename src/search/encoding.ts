export type Encoding = object;
