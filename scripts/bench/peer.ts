import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { SkerryError } from "../../src/model/problem.js";
import { jsonLine } from "../support/built.js";
import type { Answer, CorpusChart } from "../support/corpus.js";

const STATUSES = ["unique", "multiple", "none", "undecided", "unsupported"];

/**
 * Another solver, as a shell command. It reads one `{"id", "family", "rows"}` a line, and answers each with a line:
 * a status, or `{"status", "solutions", "ms"}` with the last two optional. It is restarted after a chart that it
 * overruns or dies on.
 */
export class Peer {
  private readonly command: string;
  private running?: { readonly child: ChildProcess; readonly lines: AsyncIterator<string> };
  private hasAnswered = false;

  constructor(command: string) {
    this.command = command;
  }

  async judge({ id, puzzle }: CorpusChart, timeoutSeconds: number): Promise<Answer> {
    const { line, ms } = await this.ask(jsonLine(id, puzzle), timeoutSeconds);
    const answer: Answer = { ms, ...parseReply(line ?? "undecided") };
    if (STATUSES.includes(answer.status)) return answer;
    throw new SkerryError("bad-peer", `The peer said "${line}", but a status is one of ${STATUSES.join(", ")}.`);
  }

  /** There is no line if it overran or died. */
  async ask(question: string, timeoutSeconds: number): Promise<{ line?: string; ms: number }> {
    const { child, lines } = this.running ?? this.start();
    const started = performance.now();
    let timer: NodeJS.Timeout | undefined;
    const overrun = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), timeoutSeconds * 1000);
    });
    child.stdin?.write(question);
    const reply = await Promise.race([lines.next(), overrun]);
    const ms = performance.now() - started;
    clearTimeout(timer);
    if (reply && !reply.done) {
      this.hasAnswered = true;
      return { line: reply.value, ms };
    }
    this.stop();
    if (reply && !this.hasAnswered) throw new SkerryError("bad-peer", "The peer ended without an answer.");
    return { ms };
  }

  stop = (): void => {
    const pid = this.running?.child.pid;
    this.running = undefined;
    process.off("SIGINT", this.interrupt);
    try {
      // The whole group, as the solver may be the shell's child.
      if (pid !== undefined) process.kill(-pid, "SIGKILL");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
    }
  };

  private interrupt = (): void => {
    this.stop();
    process.exit(130);
  };

  private start(): NonNullable<Peer["running"]> {
    const child = spawn(this.command, { shell: true, detached: true, stdio: ["pipe", "pipe", "inherit"] });
    // A peer that has died is noticed by the end of its output.
    child.stdin.on("error", () => {});
    process.on("SIGINT", this.interrupt);
    this.running = { child, lines: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
    return this.running;
  }
}

function parseReply(line: string): { status: string } {
  try {
    return JSON.parse(line);
  } catch {
    return { status: line.trim() };
  }
}
