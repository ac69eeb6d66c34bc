import type { Language } from "../../messages/languages.js";
import type { View } from "../../model/view.js";
import type { InputOptions } from "../../node/inputs.js";
import type { Paper } from "../../render/choices.js";

export type Target = "svg" | "png" | "pdf";

export interface RenderCommandOptions extends InputOptions {
  readonly to?: Target;
  readonly show?: View;
  readonly open?: boolean;
  readonly outDir?: string;
  readonly bare?: boolean;
  readonly scale?: number;
  readonly book?: string;
  readonly bound?: boolean;
  readonly cover?: string;
  readonly coverTemplate?: string;
  readonly paper?: Paper;
  readonly perPage?: number;
  readonly title?: string;
  readonly author?: string;
  readonly lang?: Language;
  readonly messages?: string;
  readonly font?: string;
  readonly timeout: number;
  readonly jobs?: number;
  readonly output?: string;
}

export type RenderJob = RenderCommandOptions & { readonly to: Target; readonly show: View };
