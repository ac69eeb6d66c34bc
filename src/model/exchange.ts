export type Exchange = object;
