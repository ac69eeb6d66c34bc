// What many Japanese sentences share.

import { by, choose, ifAny } from "../parts.js";

/** Follows a list of cases, and comes before what they agree on. */
export const TALLY = ifAny(
  "failed",
  `そのうち{failed}通りは破綻します。${by("kept", "残る1通りでは、", "残りのどの場合も、")}`,
  by("cases", "その場合、", "どの場合も、"),
);

export const WAYS = by("cases", "1通りだけです", "{cases}通りあります");

/** Follows the sentence of a case that may break a rule. */
export const VERDICT = choose("fails", { yes: "これは破綻します。", other: "" });

export const LATER = ifAny("links", "{links}手先で", "すぐに");

/** What the sea, the island in question or some other does in a case, and what up to two more do after it. */
export function movesOf(sea: string, island: string, ends: string): [way: string, middle: string, next: string] {
  const takes = (role: string): string =>
    choose(`${role}End`, {
      stopped: "それ以上のびません",
      finished: `{${role}}にのびて${ends}`,
      other: `{${role}}にのびます`,
    });
  const forms = {
    sea: `${sea}が{cells}を通ります`,
    land: `この${island}は${takes("cells")}`,
    other: `ある${island}が${takes("cells")}`,
  };
  const middle = choose("middleKind", {
    land: `続いて{middleAt}のシマは${takes("middle")}。`,
    square: `続いて{middleAt}のカタマリを防ぐため、別の${island}が${takes("middle")}。`,
    other: "",
  });
  return [choose("kind", forms), middle, takes("next")];
}

export const AGREE = "に共通するマスが確定します。";

export function rules(shade: string, sea: string, own: Record<string, string>): Record<string, string> {
  return {
    "rule.shade": `${shade}数字や記号のあるマスはぬりません。`,
    "rule.islands": "タテヨコにつながった白マスのまとまりをシマと呼びます。シマどうしはナナメにしか接しません。",
    ...own,
    "rule.sea": `${sea}はすべてタテヨコにひとつながりになります。ナナメはつながりに数えません。`,
    "rule.pool": `${sea}が2×2のカタマリになってはいけません。`,
  };
}
