export interface BuildCommandOptions {
  readonly check?: boolean;
  readonly force?: boolean;
  readonly index?: boolean;
  readonly jobs?: number;
  readonly output?: string;
}
