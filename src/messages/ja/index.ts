// Model-made.

import type { Catalogue } from "../../model/message.js";
import { choose, keyed, type TechniqueTexts } from "../parts.js";
import { nurikabe, nurikabeTechniques, pairs, pairsTechniques } from "./areas.js";
import { print } from "./print.js";
import { sashikabe, sashikabeTechniques } from "./sashikabe.js";

const LAST_RESORTS: TechniqueTexts = {
  "what-if": ["短い仮定", "あるマスを仮定して、初級・中級の手筋3手以内で破綻するなら、その仮定はまちがいです。"],
  "long-what-if": [
    "長い仮定",
    "あるマスを仮定して、初級・中級の手筋を続けた先で破綻するなら、その仮定はまちがいです。",
  ],
  "deep-what-if": ["上級手筋を使う仮定", "やさしい手筋が尽きたところで、形の場合分けも使う長い仮定です。"],
  search: ["全探索", "ほかに手がないとき、いちばん囲まれた未確定マスを全探索で決めます。"],
};

export const ja: Catalogue = {
  language: "ja",
  "rests-on": "根拠",
  "hint.area": "{from}から{to}までの範囲を見てください。",
  "hint.row": "{row}行目を見てください。",
  "hint.technique": "手筋「{name}」：{about}",
  "hint.wrong": "そこに、まちがっているマスがあります。",
  "hint.aside":
    "うすく表示した{count}マスは正しいのですが、この手より後に決まるので、まだ空いているものとして考えてください。",
  routine: "基本の手筋{steps}手で{cells}マスが確定します。",
  "left-out": `${choose("kind", { key: "決め手", other: "手順" })}全{all}手のうち、最初の{shown}手だけを示します。`,
  ...print,
  ...keyed("nurikabe", nurikabe, { ...nurikabeTechniques, ...LAST_RESORTS }),
  ...keyed("pairs", pairs, { ...pairsTechniques, ...LAST_RESORTS }),
  ...keyed("sashikabe", sashikabe, { ...sashikabeTechniques, ...LAST_RESORTS }),
};
