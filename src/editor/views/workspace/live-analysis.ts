import { fingerprintOf, type Inspection } from "../../../index.js";
import type { Background } from "../../../page/background.js";
import type { Draft } from "../../data/draft.js";
import type { Jobs } from "../../jobs.js";
import { messageOf } from "../dialogs/forms.js";

/** A burst of keys then starts one worker, and not one each. */
const PAUSE_MS = 60;
/** Early results are held back this long, or a quick analysis would flicker through its stages. */
const PATIENCE_MS = 350;

/** Keeps an analysis of the latest draft that it was given. */
export class LiveAnalysis {
  /** It may be of an earlier draft, which is better to look at for a moment than a blank board. */
  latest: Inspection | undefined;
  failure: string | undefined;
  isBusy = false;
  private isCurrent = false;
  private subject: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly worker: Background<Jobs>,
    private readonly onChange: () => void,
  ) {}

  get current(): Inspection | undefined {
    return this.isCurrent ? this.latest : undefined;
  }

  consider(draft: Draft): void {
    const subject = `${fingerprintOf(draft.chart)} ${draft.open}`;
    if (subject === this.subject) return;
    this.cancel();
    this.subject = subject;
    this.isBusy = true;
    this.timer = setTimeout(() => void this.run(draft), PAUSE_MS);
  }

  /** Stops, and drops what it has. */
  forget(): void {
    this.cancel();
    this.latest = undefined;
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.worker.cancel();
    this.subject = undefined;
    this.failure = undefined;
    this.isCurrent = false;
    this.isBusy = false;
  }

  private async run(draft: Draft): Promise<void> {
    let sofar: Inspection | undefined;
    let isOverdue = false;
    const publish = (): void => {
      if (!isOverdue || !sofar) return;
      this.latest = sofar;
      this.isCurrent = true;
      this.onChange();
    };
    this.timer = setTimeout(() => {
      isOverdue = true;
      publish();
    }, PATIENCE_MS);
    try {
      this.latest = await this.worker.follow("analyse", [draft], (progress) => {
        sofar = progress;
        publish();
      });
    } catch (error) {
      this.latest = undefined;
      this.failure = messageOf(error);
    }
    clearTimeout(this.timer);
    this.isCurrent = true;
    this.isBusy = false;
    this.onChange();
  }
}
