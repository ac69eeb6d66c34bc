/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 400;
const REDRAW_MS = 100;

/** Shows a bar with the rate and the time left while `work` runs, if standard error is a terminal. */
export async function withProgress<T>(
  label: string,
  total: number,
  work: (onProgress: (done: number) => void) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return work(() => {});
  const started = performance.now();
  let done = 0;
  let bar: import("cli-progress").SingleBar | undefined;
  const pace = (): object => describePace(done, total, (performance.now() - started) / 1000);
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const timer = setInterval(() => {
    if (!bar && performance.now() - started >= QUIET_MS) {
      const format = `${label} {bar} {value}/{total}  {rate}  {left}`;
      bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
      bar.start(total, done, pace());
    }
    bar?.update(done, pace());
  }, REDRAW_MS);
  try {
    return await work((count) => {
      done = count;
    });
  } finally {
    clearInterval(timer);
    bar?.stop();
  }
}

export function describePace(done: number, total: number, seconds: number): { rate: string; left: string } {
  if (done === 0) return { rate: "", left: "" };
  const rate = done / seconds;
  const left = Math.ceil((total - done) / rate);
  return {
    rate: `${rate >= 10 ? Math.round(rate) : rate.toPrecision(2)}/s`,
    left: `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left`,
  };
}
