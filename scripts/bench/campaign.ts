import { readFileSync, writeFileSync } from "node:fs";
import type { Pack } from "../../src/model/pack.js";
import { Random } from "../../src/model/random.js";
import { packagePath } from "../../src/node/paths.js";
import type { Row } from "../../src/report/rows.js";
import { inScratch, runSkerry } from "../support/built.js";
import { simulatePlay } from "../support/playtest.js";
import { rankCorrelation } from "../support/statistics.js";
import type { Bench } from "./bench.js";
import { duration, printTable } from "./figures.js";

const PLAYERS = 30;
/** About 10,000 and 100,000 rows. */
const CROWDS = [430, 4300];

/** The example's life, in whole processes on one thread. */
export function benchCampaign(bench: Bench): void {
  inScratch((path) => {
    const file = path("voyage.pack.json");
    const build = runSkerry("build", packagePath("examples/voyage.recipe.json"), "--jobs", "1", "-o", file);
    if (bench.checkExit("build", build, 0).code !== 0) return;
    const verify = bench.checkExit("verify", runSkerry("verify", file, "--jobs", "1"), 0);
    const { charts, promises }: Pack = JSON.parse(readFileSync(file, "utf8"));
    bench.check(promises?.excused === undefined, "the example campaign has levels that are excused from a promise");
    bench.targetInR("build the example campaign", build.ms, { atMost: 1500 });
    const scores = charts.map(({ difficulty }) => difficulty?.score ?? 0);
    const ordinary = [...charts.keys()].filter((at) => !charts[at].teaches && !charts[at].breather);
    const rise = rankCorrelation(
      ordinary,
      ordinary.map((at) => scores[at]),
    );
    bench.target("campaign: rank correlation of level and score", rise, "", { atLeast: 0.95 });

    // True times follow the scores only within a factor of two, so the scores alone cannot recover them.
    const random = new Random("truth");
    const truth = scores.map((score) => 5 * score * 2 ** (2 * random.fraction() - 1));
    const rows = [
      ["Work", "Time", "In R"],
      ["build", duration(build.ms), bench.inR(build.ms)],
      ["verify", duration(verify.ms), bench.inR(verify.ms)],
    ];
    for (const players of [PLAYERS, ...CROWDS]) {
      writeFileSync(
        path("times.csv"),
        simulatePlay(
          charts.map(({ id }) => id),
          truth,
          players,
          1,
        ),
      );
      const run = runSkerry("report", file, "--times", path("times.csv"), "--format", "json", "--jobs", "1");
      const report: { charts: Row[]; times: { rows: number } } = JSON.parse(bench.checkExit("report", run, 0).stdout);
      rows.push([`report with ${report.times.rows} rows of times`, duration(run.ms), bench.inR(run.ms)]);
      const recovered = rankCorrelation(
        report.charts.map(({ parSeconds }) => parSeconds ?? 0),
        truth,
      );
      if (players === PLAYERS)
        bench.target(`campaign: par times against the truth, ${players} players`, recovered, "", { atLeast: 0.9 });
    }
    printTable(`A campaign of ${charts.length} levels, ${ordinary.length} of them ordinary`, rows);
  });
}
