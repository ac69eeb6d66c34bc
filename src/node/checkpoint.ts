import { createHash } from "node:crypto";
import { appendFileSync, createReadStream, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { GENERATOR_VERSION, type SlotResult } from "../chart/generate.js";
import { GRADER_VERSION } from "../chart/grade.js";
import type { SlotJob } from "../pack/making/work.js";
import { destinationOf, hiddenBeside } from "./destination.js";
import { fileError, removeDeadDrafts, withFile } from "./files.js";
import { packagePath } from "./paths.js";

/** Work that ends sooner than this is not worth a file. */
const SHORT_MS = 500;
const HASH_LENGTH = 24;

export interface CheckpointOptions {
  /** Told when there first is something on disk to go on from. */
  readonly onSaved?: () => void;
  /** Told why nothing more can be saved. The work goes on. */
  readonly onFault?: (error: Error) => void;
}

/**
 * The results of a long job's slots, kept beside its output as they come, so that the same request can go on after an
 * interruption. Each is a line that begins with a hash of itself, the request and the versions. So a line that is cut,
 * damaged or from another request is simply not seen.
 */
export class Checkpoint {
  /** How many charts an earlier run left. */
  charts = 0;
  /** The seed of its first slot, for a request that leaves the seed to chance. */
  seed?: string;
  private readonly destination: string;
  private readonly path: string;
  private readonly request: string;
  private readonly options: CheckpointOptions;
  private readonly kept = new Map<string, string>();
  private readonly started = performance.now();
  private unsaved: [SlotJob, SlotResult][] = [];
  private state: "unused" | "saving" | "broken" = "unused";
  private salt?: string;

  private constructor(output: string, request: object, options: CheckpointOptions) {
    this.destination = destinationOf(output);
    this.path = hiddenBeside(this.destination, "checkpoint");
    this.request = JSON.stringify(request);
    this.options = options;
  }

  static async open(output: string, request: object, options: CheckpointOptions = {}): Promise<Checkpoint> {
    const checkpoint = new Checkpoint(output, request, options);
    if (existsSync(checkpoint.path)) await checkpoint.read().catch((error) => checkpoint.giveUp("read", error));
    return checkpoint;
  }

  /** The job, with its result from an earlier run if there is one. */
  recall(job: SlotJob): SlotJob {
    const text = this.kept.size > 0 && this.kept.get(keyOf(job));
    return text ? { ...job, kept: JSON.parse(text).result } : job;
  }

  keep(job: SlotJob, result: SlotResult): void {
    if (job.kept || (!result.ok && result.isLate) || this.state === "broken") return;
    this.unsaved.push([job, result]);
    if (this.state === "saving" || performance.now() >= this.started + SHORT_MS) this.save();
  }

  /** Writes at once, since a killed process gets no chance to. */
  private save(): void {
    // The break comes first, to end a line that a kill has cut.
    const lines = this.unsaved.map(([job, result]) => {
      const text = JSON.stringify({ key: keyOf(job), seed: job.seed, result });
      return `\n${this.sealOf(text)}${text}`;
    });
    this.unsaved = [];
    try {
      if (this.state === "unused") {
        mkdirSync(dirname(this.path), { recursive: true });
        rmSync(this.path, { force: true });
      }
      appendFileSync(this.path, lines.join(""));
      this.beginSaving();
    } catch (error) {
      this.giveUp("write", error);
    }
  }

  /** For when the output is safe. A run that was killed as it wrote the output has left a draft of that, too. */
  discard(): void {
    if (!existsSync(this.path)) return;
    withFile("write", this.path, () => {
      removeDeadDrafts(this.destination);
      rmSync(this.path, { force: true });
    });
  }

  private async read(): Promise<void> {
    for await (const line of createInterface({ input: createReadStream(this.path) })) {
      const text = line.slice(HASH_LENGTH);
      if (!line.startsWith(this.sealOf(text))) continue;
      const { key, seed, result }: { key: string; seed: string; result: SlotResult } = JSON.parse(text);
      if (result.ok && !this.kept.has(key)) this.charts++;
      this.seed ??= seed;
      this.kept.set(key, text);
      this.beginSaving();
    }
  }

  private beginSaving(): void {
    if (this.state === "unused") this.options.onSaved?.();
    this.state = "saving";
  }

  private giveUp(verb: "read" | "write", error: unknown): void {
    this.state = "broken";
    this.options.onFault?.(fileError(verb, this.path, error) as Error);
  }

  private sealOf(text: string): string {
    this.salt ??= hashOf(`${releaseVersion()} ${GENERATOR_VERSION} ${GRADER_VERSION} ${this.request}`);
    return hashOf(this.salt + text);
  }
}

function releaseVersion(): string {
  return JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
}

function keyOf({ options, seed, slot, retry = 0, effort, lesson }: SlotJob): string {
  return hashOf(JSON.stringify([options, seed, slot, retry, effort, lesson]));
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, HASH_LENGTH);
}
