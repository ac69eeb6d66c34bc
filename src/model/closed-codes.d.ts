import "./codes.js";

// Makes it a type error for Skerry's own source to use a code that `ProblemCode` lacks.
declare module "./codes.js" {
  interface CodeList {
    closed: true;
  }
}
