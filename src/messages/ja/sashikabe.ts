import { by, choose, ifAny, landAndSea, type TechniqueTexts } from "../parts.js";
import { AGREE, LATER, movesOf, rules, TALLY, VERDICT, WAYS } from "./phrases.js";

const island = `{island}の${choose("islandClue", {
  none: "シマ",
  many: "シマ",
  unknown: "「?」",
  arrow: "矢印",
  circle: "丸",
  other: "「{islandClue}」",
})}`;
const isWall = "よって、{sea}は壁です。";
const anyOfThem = `{sea}${by("seaCount", "", "のどれか")}`;
const settled = `${landAndSea("{land}はシマ", "、", "{sea}は壁")}です`;
const arm = choose("way", { up: "タテ", down: "タテ", other: "ヨコ" });
const direction = choose("way", { up: "上", down: "下", left: "左", other: "右" });
const [way, middle, next] = movesOf("壁", "L字", "終わります");
const fits = `${island}を含むL字は${WAYS}。${TALLY}${settled}。`;

export const sashikabe: Record<string, string> = {
  title: "さしかべ",
  ...rules("いくつかのマスをぬって壁にします。ぬらないマスは白マスです。", "壁", {
    "rule.shape":
      "どのシマも幅1マスのL字で、曲がり角から2本の腕がまっすぐ1マス以上のびます。記号はいくつ入っても、入らなくてもかまいません。",
    "rule.circle": "数字のない丸はL字の曲がり角です。L字の大きさは問いません。",
    "rule.number": "数字の入った丸はL字の曲がり角で、数字はそのL字のマス数です。",
    "rule.arrow": "矢印はL字の端で、腕に沿って曲がり角のほうを指します。",
    "rule.unknown": "「?」は、そのマスが白マスであることだけを表します。",
  }),
  "word.sea": "壁",
  "word.land": "シマ",

  "arrow-tip": "{arrow}の矢印はL字の端なので、後ろと両わきの{sea}は壁です。",
  "arrow-step": "{arrow}の矢印は腕に沿った向きを指すので、腕は{land}にのびます。",
  "bend-arm": `{circle}の丸には${arm}の腕が必要ですが、${direction}にはのびられません。よって、{land}にのびます。`,
  "bend-arm.taken": `{circle}の丸の${arm}の腕は、すでに${direction}にのびています。${isWall}`,
  "finished-l": "{circle}のL字は{size}マスで完成しているので、まわりの{sea}は壁です。",
  "no-branch": `${island}が${anyOfThem}にのびると、枝分かれするか、太くなるか、2回曲がります。${isWall}`,
  "clue-clash": `${anyOfThem}を含むL字は、{clues}の記号と合いません。${isWall}`,
  "l-exit": `${island}はまだL字になっておらず、出口は1つだけです。よって、{land}にのびます。`,
  "avoid-pool": "{square}の2×2は3マスが壁です。残りもぬるとカタマリになるので、{land}はシマです。",
  "sea-exit": "{water}の壁はほかの壁とつながる必要があり、出口は{sea}だけです。よって、そこは壁です。",
  "walled-cell": "{sea}は壁に囲まれていて、1マスではL字になれません。よって、そこは壁です。",
  "sea-pocket": `{sea}をシマにすると、{water}の壁が閉じ込められます。${isWall}`,

  "arm-length": fits,
  "no-l-fits": "今の盤面と記号に合うL字は、どれも{sea}を通れません。よって、そこは壁です。",
  landlocked: "{land}はシマにさえぎられ、壁とつながれません。よって、そこはシマです。",
  "edge-to-edge": `{sea}をシマにすると、シマが外周から外周まで連なり、{water}の壁が分断されます。${isWall}`,
  "sea-cut": `{sea}をシマにすると、{water}の壁が分断されます。${isWall}`,

  "unmarked-island": `{square}にはどの記号も届かないので、記号のないL字がカタマリを防ぎます。防ぎ方は${WAYS}。${TALLY}${settled}。`,
  "every-l": fits,
  "pool-l": `どれかのL字が{square}のカタマリを防ぐ必要があり、防ぎ方は${WAYS}。${TALLY}${settled}。`,
  "sea-sparing-l": fits,
  "cases.land": `${island}ののび方は${WAYS}。${TALLY}${settled}。`,
  "cases.sea": `{water}の壁ののび方は${WAYS}。${TALLY}${settled}。`,
  "cases.square": `どれかのL字が{square}のカタマリを防ぐ必要があり、防ぎ方は${WAYS}。${TALLY}${settled}。`,
  "cases.cell": `${by("cases", "{cell}をシマにするとルールに反します", "L字が{cell}にのびる方法は{cases}通りありますが、どれも破綻します")}。よって、そこは壁です。`,
  "what-if": `${landAndSea("{land}を壁", "", "{sea}をシマ")}と仮定すると、${LATER}破綻します。よって、${settled}。`,
  search: `理詰めの手順はありませんが、全探索によると${settled}。`,

  "case.shape": `${ifAny("count", "L字は{cells}にのびて終わります", "L字は今の形のままです")}。${VERDICT}`,
  "case.bend": `L字は${ifAny("count", "{cells}にのび", "今の向きのままで")}、腕はさらにのびるかもしれません。`,
  "case.way": `${way}。${VERDICT}`,
  "case.way.land": `${way}。${middle}続いて${island}は${next}。${VERDICT}`,
  "case.way.sea": `${way}。${middle}続いて{water}の壁が{next}へ抜けます。${VERDICT}`,
  "case.way.square": `${way}。${middle}続いて{square}のカタマリを防ぐため、別のL字が${next}。${VERDICT}`,

  "fault.pool": "{square}が壁の2×2のカタマリになっています。",
  "fault.unstoppable-pool": "{cells}を通れるL字がないので、{square}が2×2のカタマリになります。",
  "fault.split-sea": "{water}の壁が分断されています。",
  "fault.not-an-l": `${island}は、枝分かれしているか、太いか、2回曲がっています。`,
  "fault.contradicted-clue": "{island}のシマは、記号に合うL字になれません。",
  "fault.blocked-clue": `${island}には、腕をのばす場所がありません。`,
  "fault.walled-in": `${island}は、L字になる前に閉じ込められています。`,
  "fault.no-l-fits": `${island}に合うL字がありません。`,
  "fault.clue-in-sea": "{cell}の記号がぬられていますが、記号のマスは必ずシマです。",

  correction: `{land}{sea}がまちがっています。そこは${landAndSea("壁ではなくシマ", "", "シマではなく壁")}です。`,
};

export const sashikabeTechniques: TechniqueTexts = {
  "arrow-tip": ["矢印のまわり", "矢印はL字の端なので、後ろと両わきは壁です。"],
  "arrow-step": ["矢印の最初の一歩", "矢印の腕は、矢印が指すマスにのびます。"],
  "bend-arm": ["向きの決まる腕", "丸をはさんで向かい合う2マスのうち、ちょうど1つが腕になります。"],
  "finished-l": ["完成したL字", "丸の数字だけマスがそろったL字のまわりは、すべて壁です。"],
  "no-branch": ["枝分かれ禁", "シマに枝分かれや2×2、2つめの曲がり角を作ってしまうマスは壁です。"],
  "clue-clash": [
    "記号に反するマス",
    "曲がり角を丸からずらすマス、数字を超えるマス、合わない記号どうしをつなぐマスは壁です。",
  ],
  "l-exit": ["L字の唯一の出口", "まだL字になっていないシマは、となりの未確定マスが1つだけならそこへのびます。"],
  "avoid-pool": ["2×2禁", "2×2のうち3マスが壁なら、残りはシマです。"],
  "sea-exit": ["壁の唯一の出口", "となりの未確定マスが1つだけの壁は、そこへのびます。"],
  "walled-cell": ["囲まれたマス", "四方が壁のマスは壁で、四方がシマのマスは壁ではありません。"],
  "sea-pocket": ["壁の袋小路", "壁のある小さな袋小路の、ただ1つの出口は壁です。"],
  "arm-length": [
    "腕の最低の長さ",
    "曲がり角や矢印からの腕は、数字ともう一方の腕の余地から決まる長さまでは必ずのびます。",
  ],
  "no-l-fits": ["L字の入らないマス", "今の盤面と記号ではどのL字も通れないマスは壁です。"],
  landlocked: ["壁の届かないマス", "シマにさえぎられて壁とつながれないマスはシマです。"],
  "edge-to-edge": [
    "外周から外周へ",
    "シマにするとシマが外周から外周まで連なり、壁が両側に分かれてしまうマスは壁です。",
  ],
  "sea-cut": ["分断禁", "離れた壁どうしを結ぶどの経路も通るマスは壁です。"],
  "unmarked-island": ["記号のないシマ", `どの記号も届かない2×2には、記号のないL字が必要です。そこに入るL字${AGREE}`],
  "every-l": ["どのL字にも共通するマス", `曲がり角のわからないシマに合う、数少ないL字${AGREE}`],
  "pool-l": ["カタマリを防ぐL字", `半分が壁の2×2に入れる、数少ないL字${AGREE}`],
  "sea-sparing-l": ["壁を分断しないL字", `数少ないL字のうち、分断もカタマリも起こさないもの${AGREE}`],
  "wrong-turn": ["まちがった一歩", "のびたとたんにとなりのシマをふさぐか、カタマリを残すマスは壁です。"],
  "next-cells": ["L字の次の数マス", `記号のあるL字の次の数マスののび方のうち、破綻しないもの${AGREE}`],
  "who-takes-it": ["どのL字のマスか", `記号のないシマのマスがL字になる方法のうち、破綻しないもの${AGREE}`],
  "who-stops-the-pool": ["カタマリを防ぐのはどのL字か", `半分が壁の2×2へのL字の入り方のうち、破綻しないもの${AGREE}`],
  "sea-route": ["壁の数少ない逃げ道", `囲まれかけた壁ののび方のうち、破綻しないもの${AGREE}`],
  "no-taker": ["引き取り手のないマス", "どのL字がどうのびても破綻するマスは壁です。"],
  "two-islands": ["2つのL字を合わせて読む", `となりのシマがのびられなくなるL字は破綻します。残りのL字${AGREE}`],
  "island-and-sea": ["L字ととなりの壁", `となりの壁の逃げ道をなくすL字は破綻します。残りのL字${AGREE}`],
  "island-and-pool": ["L字ととなりの2×2", `まわりのカタマリを防げなくなるL字は破綻します。残りのL字${AGREE}`],
  "knock-on": [
    "玉突き",
    "となりのL字がどう完成しても、さらにその先で行き詰まるL字は破綻します。場合分けは8通りまでです。",
  ],
};
