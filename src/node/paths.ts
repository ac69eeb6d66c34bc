import { fileURLToPath } from "node:url";

/** True under tsx or vitest, false in the built package. */
export const RUNS_FROM_SOURCE: boolean = import.meta.url.endsWith(".ts");

/** The full path of a file that ships with the package. Both src/node and dist/js are two folders deep. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
