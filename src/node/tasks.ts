/**
 * The work that a batch can spread over threads. A task is a synchronous function of one item. Items and results cross
 * between threads, so they are plain data. Each task is loaded on first use.
 */
const TASKS = {
  generate: async () => (await import("../pack/making/work.js")).runSlotJob,
  review: async () => (await import("../pack/making/review.js")).reviewChart,
  verify: async () => (await import("../chart/verify.js")).verifyJob,
  solve: async () => (await import("../chart/solve-chart.js")).solveJob,
  hint: async () => (await import("../chart/answer.js")).hintJob,
  path: async () => (await import("../pack/making/work.js")).runPathJob,
  inspect: async () => (await import("../chart/inspect/inspect.js")).inspectJob,
  repair: async () => (await import("../chart/repair.js")).repairJob,
  report: async () => (await import("../chart/assess.js")).assessChart,
  complete: async () => (await import("../chart/complete.js")).completePuzzle,
  regrade: async () => (await import("../pack/regrade.js")).regradeJob,
  render: async () => (await import("../chart/study.js")).studyChart,
};

export type TaskName = keyof typeof TASKS;
type TaskOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type ItemOf<Name extends TaskName> = Parameters<TaskOf<Name>>[0];
export type ResultOf<Name extends TaskName> = ReturnType<TaskOf<Name>>;

export async function loadTask<Name extends TaskName>(name: Name): Promise<(item: ItemOf<Name>) => ResultOf<Name>> {
  return (await TASKS[name]()) as (item: ItemOf<Name>) => ResultOf<Name>;
}
