// Nurikabe and Pairs, whose islands take their area from numbers.

import { by, choose, ifAny, landAndSea, type TechniqueTexts } from "../parts.js";
import { AGREE, LATER, movesOf, rules, TALLY, VERDICT, WAYS } from "./phrases.js";

/** "r1c1の4", from the two arguments that name a group. */
function group(role: string): string {
  const forms = { none: "白マス", unknown: "「?」", many: "シマ", pair: "ペア", other: `「{${role}Clue}」` };
  return `{${role}}の${choose(`${role}Clue`, forms)}`;
}

const island = group("island");
const partner = group("partner");
const usesAndBorders = `${ifAny("landCount", `{land}を${ifAny("seaCount", "通り、", "通ります")}`)}${ifAny("seaCount", "{sea}に接します")}`;

function settledIn(sea: string): string {
  return `${landAndSea("{land}は白マス", "、", `{sea}は${sea}`)}です`;
}

/** The sentences that the two games share. `sea` is what a game calls its water, and `number` its clues. */
function sentencesOf(sea: string, number: string): Record<string, string> {
  const settled = settledIn(sea);
  const isSea = `よって、そこは${sea}です。`;
  const isLand = "よって、そこは白マスです。";
  const duties = `${ifAny("strayCount", `{strays}の白マス${ifAny("squareCount", "と、")}`)}${ifAny("squareCount", "カタマリになりかけの{squares}")}`;
  const [way, middle, next] = movesOf(sea, "シマ", "完成します");
  const shapes = `${island}がとれる形は${WAYS}。${TALLY}${settled}。`;
  return {
    "word.sea": sea,
    "word.land": "白マス",

    "avoid-pool": `{square}の2×2は3マスが${sea}です。残りもぬるとカタマリになるので、{land}は白マスです。`,
    "sea-exit": `{water}の${sea}はほかの${sea}とつながる必要があり、出口は{sea}だけです。${isSea}`,
    "sea-exit.total": `${sea}は全部で{total}マス必要で、{water}からの出口は{sea}だけです。${isSea}`,
    "walled-cell": `{sea}は${sea}に囲まれていて、どの${number}も届きません。${isSea}`,
    "finished-island": `${island}は{size}マスで完成しているので、まわりの{sea}は${sea}です。`,
    "island-exit": `${island}はあと{need}マス必要で、出口は{land}だけです。${isLand}`,
    "island-exit.least": `${island}は少なくともあと{need}マス必要で、出口は{land}だけです。${isLand}`,
    "overfull-join": `{sea}を白マスにすると{parts}とつながり、{allowed}マスのはずのシマが{size}マスになります。${isSea}`,
    "last-cell-diagonal": `${island}の最後のマスは{one}か{other}です。どちらでも{sea}に接します。${isSea}`,
    "out-of-reach": `{sea}は、未完成のどのシマからも遠すぎます。${isSea}`,
    "dead-end": `${island}はあと{need}マス必要ですが、{land}以外の出口はすぐ行き止まりです。よって、{land}は白マスです。`,
    "sea-pocket": `{sea}を白マスにすると、{water}の${sea}が閉じ込められます。よって、{sea}は${sea}です。`,

    unreachable: `残りのマス数で、ほかのシマに触れずに{sea}へ届くシマはありません。${isSea}`,
    landlocked: `{land}は白マスにさえぎられ、${sea}とつながれません。${isLand}`,
    "edge-to-edge": `{sea}を白マスにすると、白マスが外周から外周まで連なり、{water}の${sea}が分断されます。よって、{sea}は${sea}です。`,
    "sea-cut": `{sea}を白マスにすると、{water}の${sea}が分断されます。よって、{sea}は${sea}です。`,
    "tight-room": `${island}はあと{need}マス必要で、{land}を使わないと広さが足りません。${isLand}`,
    "stray-owner": `{stray}の白マスに届くのは${island}だけです。届く形はどれも${usesAndBorders}。よって、${settled}。`,
    "pool-owner": `{square}のカタマリを防げるのは${island}だけで、どの経路も{land}を通ります。${isLand}`,

    "every-shape": shapes,
    "sea-sparing-shape": shapes,
    "shared-route": `{stray}の白マスには{clues}からしか届かず、どの経路も{land}を通ります。${isLand}`,
    "stretched-island": `${duties}に届くのは${island}だけです。そちらへのびると{sea}にはマスが足りず、ほかのシマも届きません。${isSea}`,
    "stretched-island.several": `{sea}に届きそうな{cases}個のシマは、どれもほかの場所で必要です。よって、{sea}は${sea}です。`,
    "dutiful-shape": `${duties}に届くのは${island}だけで、届く形は${WAYS}。${TALLY}${settled}。`,
    "cases.land": `${island}ののび方は${WAYS}。${TALLY}${settled}。`,
    "cases.sea": `{water}の${sea}ののび方は${WAYS}。${TALLY}${settled}。`,
    "cases.square": `どれかのシマが{square}のカタマリを防ぐ必要があり、防ぎ方は${WAYS}。${TALLY}${settled}。`,
    "cases.cell": `${by("cases", "{cell}を白マスにするとルールに反します", "シマが{cell}にのびる方法は{cases}通りありますが、どれも破綻します")}。${isSea}`,
    "what-if": `${landAndSea(`{land}を${sea}`, "", "{sea}を白マス")}と仮定すると、${LATER}破綻します。よって、${settled}。`,
    search: `理詰めの手順はありませんが、全探索によると${settled}。`,

    "case.shape": `{cells}にのびます。${VERDICT}`,
    "case.busy": `${island}は、ほかのシマが届かない${duties}へのびる必要があり、マスが足りなくなります。`,
    "case.way": `${way}。${VERDICT}`,
    "case.way.land": `${way}。${middle}続いて${island}は${next}。${VERDICT}`,
    "case.way.sea": `${way}。${middle}続いて{water}の${sea}が{next}へ抜けます。${VERDICT}`,
    "case.way.square": `${way}。${middle}続いて{square}のカタマリを防ぐため、別のシマが${next}。${VERDICT}`,

    "fault.pool": `{square}が${sea}の2×2のカタマリになっています。`,
    "fault.unstoppable-pool": "{cells}に届くシマがないので、{square}が2×2のカタマリになります。",
    "fault.split-sea": `{water}の${sea}が分断されています。`,
    "fault.too-large": `${island}は{allowed}マスのはずですが、{size}マスあります。`,
    "fault.cramped": `${island}には、必要な大きさまでのびる余地がありません。`,
    "fault.stranded": "{stray}の白マスに届くシマがありません。",
    "fault.walled-in": `${island}は閉じ込められていて、{room}マス分の広さしかありません。`,
    "fault.walled-in.need": `${island}はあと{need}マス必要ですが、閉じ込められています。`,
    "fault.clue-in-sea": `{cell}の${number}がぬられていますが、${number}のマスは必ず白マスです。`,

    correction: `{land}{sea}がまちがっています。そこは${landAndSea(`${sea}ではなく白マス`, "", `白マスではなく${sea}`)}です。`,
  };
}

export const nurikabe: Record<string, string> = {
  title: "ぬりかべ",
  ...rules("いくつかのマスをぬって黒マスにします。ぬらないマスは白マスです。", "黒マス", {
    "rule.area": "どのシマにも数字がちょうど1つ入ります。数字は、そのマスを含めたシマのマス数です。",
    "rule.unknown": "「?」は値のわからない数字です。そのシマは何マスでもかまいません。",
  }),
  ...sentencesOf("黒マス", "数字"),
  "island-of-one": "{island}の「1」はそれだけで完成したシマなので、まわりの{sea}は黒マスです。",
  "between-islands": "{sea}を白マスにすると、{clues}の数字が同じシマに入ります。よって、{sea}は黒マスです。",
  "island-exit.join": `${island}は数字とつながる必要があり、出口は{land}だけです。よって、そこは白マスです。`,
  "fault.many-numbers": "{clues}の数字が同じシマに入っています。",
  "fault.walled-in.numbers": `${island}は、数字がないまま閉じ込められています。`,
};

export const pairs: Record<string, string> = {
  title: "ペアぬりかべ",
  ...rules("いくつかのマスをぬって川にします。ぬらないマスは白マスです。", "川", {
    "rule.area":
      "どのシマにも、石と呼ぶ数字がちょうど2つ入ります。その合計が、石のマスを含めたシマのマス数です。1と2なら3マスのシマになります。",
    "rule.partners": "どの石どうしがペアになるかは自分で見つけます。となり合うことも、遠く離れていることもあります。",
  }),
  ...sentencesOf("川", "石"),
  "between-islands": "{sea}を白マスにすると{clues}の石が同じシマに入りますが、石は2つまでです。よって、{sea}は川です。",
  "island-exit.join": `${island}は${choose("islandClue", { none: "2つの石", other: "相手の石" })}とつながる必要があり、出口は{land}だけです。よって、そこは白マスです。`,
  "only-partner": `${island}の相手になれるのは${partner}だけです。2つを結ぶ{area}マスのシマはどれも${usesAndBorders}。よって、${settledIn("川")}。`,
  "partners-left": `${island}の相手になれるのは{partners}の石だけで、ほかの候補は破綻します。${by("kept", "残る1通りでは、", "残りのどの場合も、")}${settledIn("川")}。`,
  "case.jilts": `${partner}とペアになります。すると${island}の相手がいなくなり、破綻します。`,
  "case.pairs": `${partner}とペアになります。`,
  "fault.many-numbers": "{clues}の石が同じシマに入っていますが、石は2つまでです。",
  "fault.walled-in.numbers": `${island}は、${ifAny("numbers", choose("islandClue", { none: "石が1つしかない", other: "相手がいない" }), "石がない")}まま閉じ込められています。`,
  unreachable: "どのペアにも、{sea}までのびるマスの余裕がありません。よって、そこは川です。",
  "fault.unstoppable-pool": "どのペアにも{cells}までのびる余裕がないので、{square}が2×2のカタマリになります。",
  "fault.stranded": "どのペアにも、{stray}の白マスまでのびる余裕がありません。",
  "fault.no-partner": `${island}には、つながれる相手がいません。`,
};

function techniquesOf(sea: string, number: string): TechniqueTexts {
  return {
    "finished-island": ["完成したシマ", `マス数がそろったシマのまわりは、すべて${sea}です。`],
    "between-islands": ["シマの間のマス", `1つのシマに${number}が入りすぎてしまうマスは${sea}です。`],
    "island-exit": ["シマの唯一の出口", "まだのびる必要のあるシマは、となりの未確定マスが1つだけならそこへのびます。"],
    "avoid-pool": ["2×2禁", `2×2のうち3マスが${sea}なら、残りは白マスです。`],
    "sea-exit": [`${sea}の唯一の出口`, `となりの未確定マスが1つだけの${sea}は、そこへのびます。`],
    "walled-cell": ["囲まれたマス", `四方が${sea}のマスは${sea}、四方が白マスのマスは白マスです。`],
    "overfull-join": ["つなぐと大きすぎる", `白マスにするとシマが${number}の示す大きさを超えるマスは${sea}です。`],
    "last-cell-diagonal": ["最後の1マスのナナメ", `シマの最後のマスが二択のとき、その両方に接するマスは${sea}です。`],
    "out-of-reach": ["遠すぎるマス", `どのシマからも、残りのマス数より遠いマスは${sea}です。`],
    "dead-end": ["行き止まり", "ほかの出口がすぐ行き止まりになるシマは、先へ進める出口にのびます。"],
    "sea-pocket": [`${sea}の袋小路`, `${sea}のある小さな袋小路の、ただ1つの出口は${sea}です。`],
    unreachable: ["届かないマス", `どのシマも、ほかのシマに触れずには届かないマスは${sea}です。`],
    landlocked: ["白マスにさえぎられたマス", `白マスにさえぎられて${sea}とつながれないマスは白マスです。`],
    "edge-to-edge": [
      "外周から外周へ",
      `白マスにすると白マスが外周から外周まで連なり、${sea}が両側に分かれてしまうマスは${sea}です。`,
    ],
    "sea-cut": ["分断禁", `離れた${sea}どうしを結ぶどの経路も通るマスは${sea}です。`],
    "tight-room": ["広さの足りないシマ", "そこを使わないとシマの広さが足りなくなるマスは白マスです。"],
    "stray-owner": [
      "はぐれた白マスの持ち主",
      "1つのシマしか届かない白マスはそのシマの一部で、どの経路も通るマスは白マスです。",
    ],
    "pool-owner": [
      "カタマリを防ぐ唯一のシマ",
      "白マスのない2×2に届くシマが1つだけなら、そこへのどの経路も通るマスは白マスです。",
    ],
    "every-shape": [
      "どの形にも共通するマス",
      `シマの数少ない形のすべてが通るマスは白マス、すべてが接するマスは${sea}です。`,
    ],
    "shared-route": ["はぐれた白マスへの一本道", "どのシマがはぐれた白マスへのびるにも必ず通るマスは白マスです。"],
    "stretched-island": [
      "ほかで必要なシマ",
      `はぐれた白マスやカタマリになりかけの2×2に1つのシマしか届かないなら、そちらにマスを使います。それで届かなくなるマスは${sea}です。`,
    ],
    "dutiful-shape": ["役目を果たす形", `そのシマしか届かない場所へのびる、数少ない形${AGREE}`],
    "sea-sparing-shape": [`${sea}を分断しない形`, `シマの数少ない形のうち、分断もカタマリも起こさないもの${AGREE}`],
    "wrong-turn": [
      "まちがった一歩",
      `のびたとたんにとなりのシマをふさぐか、白マスを孤立させるか、カタマリを残す出口は${sea}です。`,
    ],
    "next-cells": ["シマの次の数マス", `シマの次の数マスののび方のうち、破綻しないもの${AGREE}`],
    "who-takes-it": ["はぐれた白マスはどのシマか", `はぐれた白マスとシマのつなぎ方のうち、破綻しないもの${AGREE}`],
    "who-stops-the-pool": [
      "カタマリを防ぐのはどのシマか",
      `半分が${sea}の2×2へのシマの入り方のうち、破綻しないもの${AGREE}`,
    ],
    "sea-route": [`${sea}の数少ない逃げ道`, `囲まれかけた${sea}ののび方のうち、破綻しないもの${AGREE}`],
    "no-taker": ["引き取り手のないマス", `どのシマがどうのびても破綻するマスは${sea}です。`],
    "two-islands": ["2つのシマを合わせて読む", `となりのシマがのびられなくなる形は破綻します。残りの形${AGREE}`],
    "island-and-sea": [`シマととなりの${sea}`, `となりの${sea}の逃げ道をなくす形は破綻します。残りの形${AGREE}`],
    "island-and-pool": ["シマととなりの2×2", `まわりのカタマリを防げなくなる形は破綻します。残りの形${AGREE}`],
    "knock-on": [
      "玉突き",
      "となりのシマがどう完成しても、さらにその先で行き詰まる形は破綻します。場合分けは8通りまでです。",
    ],
  };
}

export const nurikabeTechniques: TechniqueTexts = {
  ...techniquesOf("黒マス", "数字"),
  "island-of-one": ["1のシマ", "1はそれだけで完成したシマなので、上下左右は黒マスです。"],
  "stop-or-grow": ["「?」は止まるかのびるか", `「?」はそこで止まるか、もう1マスのびます。破綻しない場合${AGREE}`],
};

export const pairsTechniques: TechniqueTexts = {
  ...techniquesOf("川", "石"),
  "only-partner": ["唯一の相手", "届く相手が1つだけの石はそれとペアになり、どの経路も通るマスは白マスです。"],
  "partner-elsewhere": ["ほかで必要な相手", `ほかの石の唯一の相手は選べません。残りの候補${AGREE}`],
  "river-blocking-pair": ["川をふさぐペア", "どの形でも川を分断するかカタマリを残す2つの石は、ペアになりません。"],
};
