import { existsSync } from "node:fs";
import { isAbsolute, normalize, sep } from "node:path";

/**
 * Expands patterns such as `part-*.json`, which Windows' shells leave to the program. A path that exists is taken as
 * it is, and so is a pattern that matches nothing, to be reported as missing.
 */
export async function expandPatterns(paths: readonly string[]): Promise<string[]> {
  return (await Promise.all(paths.map(expand))).flat();
}

async function expand(path: string): Promise<string[]> {
  if (!/[*?[{]/.test(path) || existsSync(path)) return [path];
  const { glob } = await import("tinyglobby");
  // Parentheses are common in names, as in "week (2)", and would be taken for a group.
  const pattern = path.replaceAll(sep, "/").replace(/[()]/g, "\\$&");
  const found = await glob(pattern, { absolute: isAbsolute(path), onlyFiles: false, expandDirectories: false });
  return found.length > 0 ? found.map((match) => normalize(match)).sort() : [path];
}
