// `generate` may replace its own draft, but not a pack that is the only record of its charts.
import { GENERATOR_VERSION } from "../../chart/generate.js";
import { readPack } from "../../formats/pack.js";
import type { Reading } from "../../formats/reading.js";
import type { Chart } from "../../model/chart.js";
import { fingerprintOf } from "../../model/fingerprint.js";
import { PACK_FORMAT } from "../../model/pack.js";
import { attempt, SkerryError } from "../../model/problem.js";
import { readText } from "../../node/inputs.js";
import { ownFieldsOf } from "../../pack/pack.js";
import { slotIndexOf } from "../../pack/slot-ids.js";
import { wouldReplace } from "../shared/output.js";

export async function refuseRecord(output = "-"): Promise<void> {
  const text = wouldReplace(output) ? await readText(output).catch(() => "") : "";
  const why = text.includes(`"${PACK_FORMAT}"`) && whyRecord(attempt(() => readPack(text)));
  if (!why) return;
  const message = `${output} ${why}, and its charts would be lost. Write to another file, or delete it first.`;
  throw new SkerryError("lossy-overwrite", message);
}

function whyRecord(reading: Reading | SkerryError): string | undefined {
  const pack = reading instanceof SkerryError || isDamaged(reading) ? undefined : reading.pack;
  if (!pack) return "cannot be read whole";
  if (pack.charts.length === 0) return undefined;
  const { id, provenance, promises, charts } = pack;
  if (provenance && provenance.generator !== GENERATOR_VERSION) return "was made by another version of the generator";
  if (!provenance || promises?.campaign || charts.some((chart) => slotIndexOf(id, chart.id) === undefined)) {
    return 'holds charts that "skerry generate" did not put there';
  }
  return hasOwnFields(pack) || charts.some(isEdited) ? "has been edited" : undefined;
}

function isDamaged({ entries, warnings }: Reading): boolean {
  return warnings.some(({ code }) => code === "repeated-key") || entries.some((entry) => "error" in entry);
}

function isEdited(chart: Chart): boolean {
  return chart.title !== undefined || hasOwnFields(chart) || chart.fingerprint !== fingerprintOf(chart);
}

function hasOwnFields(holder: object): boolean {
  return Object.keys(ownFieldsOf(holder)).length > 0;
}
