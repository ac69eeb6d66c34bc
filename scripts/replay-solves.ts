// Replays the corpus's recorded solves, and gives the share of moves that a named technique justifies at that moment.
import { Command } from "commander";
import { cellName } from "../src/model/grid.js";
import { printTable } from "./bench/figures.js";
import { type Move, replay, type Verdict } from "./grading/replay.js";
import { percent } from "./grading/statistics.js";
import { type CorpusFile, PUBLISHED_FILES, readCorpus } from "./support/corpus.js";
import { runScript } from "./support/script.js";

interface Options {
  readonly corpus: string;
  readonly list?: boolean;
}

function shareOf(moves: readonly Move[], verdict: Verdict): string {
  return percent(moves.filter((move) => move.verdict === verdict).length, moves.length);
}

function replayFile({ corpus, list }: Options, file: CorpusFile): string[] {
  const solves = readCorpus(corpus, file).flatMap(({ id, puzzle, solution, order }) =>
    solution && order
      ? [{ id, bare: replay(puzzle, solution, order, false), moves: replay(puzzle, solution, order, true) }]
      : [],
  );
  for (const { id, moves } of list ? solves : []) {
    const missed = moves.flatMap(({ cell, verdict }, index) =>
      verdict === "named" ? [] : [`move ${index + 1} ${cellName(cell)} (${verdict})`],
    );
    if (missed.length > 0) console.log(`${id}: ${missed.join(", ")}`);
  }
  const moves = solves.flatMap((solve) => solve.moves);
  const bare = solves.flatMap((solve) => solve.bare);
  const shares = [
    shareOf(bare, "named"),
    shareOf(moves, "named"),
    shareOf(moves, "what-if"),
    shareOf(moves, "unexplained"),
  ];
  return [file, `${solves.length}`, `${moves.length}`, ...shares];
}

await runScript(
  new Command("npm run replay --")
    .requiredOption("--corpus <folder>", "the corpus")
    .option("--list", "list the moves that no named technique justifies"),
  async (options: Options) => {
    const heading = [
      "Family",
      "Solves",
      "Moves",
      "Named, marks alone",
      "Named, with implied land",
      "Short what-if",
      "Unexplained",
    ];
    printTable("Recorded moves", [heading, ...PUBLISHED_FILES.map((file) => replayFile(options, file))]);
    return true;
  },
);
