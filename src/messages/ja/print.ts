// The words of books, their covers, booklets and pictures. Model-made.

import type { Catalogue } from "../../model/message.js";
import { by, choose, ifAny } from "../parts.js";

const grade = (arg: string): string => choose(arg, { easy: "初級", medium: "中級", hard: "上級", other: "超上級" });
const sea = choose("family", { pairs: "川", sashikabe: "壁", other: "黒マス" });
const state = choose("state", { land: "白マス", other: sea });
const pages = by("count", "{first}ページ", "{first}〜{last}ページ");
const step = `${choose("kind", { key: "決め手", other: "手順" })}{number}`;

export const print: Catalogue = {
  "print.grade": grade("grade"),
  "print.by": "作：{author}",
  "print.untitled": "シマのパズル",
  "print.contents": "目次",
  "print.introduction": "はじめに",
  "print.how-to-solve": "{name}の解き方",
  "print.puzzles": "問題",
  "print.ungraded": "難易度なし",
  "print.puzzle-count": "全{count}問",
  "print.puzzle-range": by("count", "第{first}問", "第{first}問〜第{last}問"),
  "print.answers": "答え",
  "print.answers-on": `答え：${pages}`,

  "print.hints": "ヒント",
  "print.hints-on": `ヒント：${pages}`,
  "print.hints.key":
    "ヒントは、やさしい手が尽きたときに、どこを見て、どの手筋を使えばよいかを示します。その先は自分で考えてみてください。ヒントは必要になる順に並んでいます。",
  "print.hints.cells": "r2c3は、上から2行目、左から3列目のマスです。手筋は、ヒントのあとの「手筋一覧」で説明します。",
  "print.hints.idea": "手筋{number}「{name}」。",
  "print.hints.island": `{island}の${choose("islandClue", { none: "白マス", many: "シマ", pair: "ペア", unknown: "「?」", arrow: "矢印", circle: "丸", other: "「{islandClue}」" })}に注目。`,
  "print.hints.stray": "{stray}の白マスに注目。",
  "print.hints.square": "{square}の2×2に注目。",
  "print.hints.water": `{water}の${sea}に注目。`,
  "print.hints.clues": "{clues}の手がかりに注目。",
  "print.hints.try": "{cell}を両方試してみましょう。",
  "print.hints.cut-out": "この部分に注目。",
  "print.techniques": "手筋一覧",
  "print.techniques.key":
    "この本で使う手筋を、やさしい順に並べました。図は盤面の一部です。枠はその手筋で確定するマス、角の印は根拠となるマス、点は白マスです。",
  "print.techniques.chain":
    "仮定を使う手筋では、破綻するまでの流れを番号つきのひし形で示します。黒いひし形はぬるマス、白いひし形は白マスです。",

  "print.cover.badge": "問収録",
  "print.cover.headline": "盤面に地図がかくれている。",
  "print.cover.blurb":
    "残っているのは、わずかな手がかりだけ。1マスずつぬっていくと、シマのかたちが見えてきます。ルールは1分で覚えられます。必要なのは鉛筆1本です。",
  "print.cover.sample": "第{number}問に挑戦",
  "print.cover.grades": `${grade("from")}から${grade("to")}まで`,
  "print.cover.unique": "答えは必ず1つ",
  "print.cover.rules": "図でわかるルール",
  "print.cover.hints": "ヒントつき",
  "print.cover.answers": "全問の答えつき",

  "print.rules": "ルール",
  "print.charts": "問題",
  "print.chart-count": "全{count}問",
  "print.solution": "答え",
  "print.solutions": "答え",
  "print.solutions-on": `答えは${pages}`,
  "print.steps": choose("kind", { key: "決め手", other: "解く手順" }),

  "print.step": step,
  "print.step.continued": `${step}（続き）`,
  "print.step.case": `${step}：場合{case}/{cases}`,
  "print.step.routine": "先に基本の手筋で{cells}マス",
  "print.step.suppose": `{cell}が${state}だと仮定します。`,
  "print.step.so": `よって、{cell}は${state}です。`,
  "print.step.beyond": "一部のマスは図の外にあります。",
  "print.step.folded": "全{steps}手は多すぎるため、基本の手筋はまとめて示します。",
  "print.step.contradiction": "破綻",
  "print.step.legend": `枠：確定するマス。角の印：根拠、または破綻する場所。点：白マス。ひし形：場合分けや仮定（ぬりつぶしは${sea}）。r2c3：2行目の3列目。`,

  "print.no-solution": `解なし${ifAny("clashing", "：枠の手がかりが矛盾します")}`,
  "print.too-large": "大きすぎて解けません",
  "print.out-of-time": "時間内に解けませんでした",
  "print.ending": "解{letter}：枠のマスが異なります",
  "print.forced": "確定するマス",
  "print.forced.key": "ぬったマスと点は確定しています。",
  "print.forced.beyond": "枠：どの手筋でも見つかりません。",
  "print.forced.late": "枠：時間内に導けませんでした。",
  "print.forced.unproved": "角の印：確定するかどうか、時間内に証明できませんでした。",

  "print.allowed": "よい例",
  "print.not-allowed": "だめな例",
  "print.figure.corner": "2つのシマが角だけで接しています。",
  "print.figure.split": `${sea}が2つに分断されています。`,
  "print.figure.pool": "枠のマスが2×2のカタマリになっています。",
  "print.example": "例題",
  "print.example.advice": "確実なマスだけをぬり、白マスとわかったところには点を打ちましょう。",
  "print.example.puzzle": "問題",
  "print.example.answer": "答え",
  "print.example.nurikabe.1": "「1」はそれだけでシマなので、となりの2マスは黒マスです。",
  "print.example.nurikabe.2": "「2」からも「3」からも届かない4マスは、黒マスです。",
  "print.example.nurikabe.3": "右下がカタマリにならないよう、「3」がまっすぐ下にのびます。",
  "print.example.nurikabe.4": "「2」が右にのびると黒マスが分断されるので、上にのびます。",
  "print.example.pairs.1": "となり合う2つの「1」で2マスのシマが完成するので、まわりは川です。",
  "print.example.pairs.2": "残るのは「1」と「3」です。4マスでちょうどつながるので、ほかは川です。",
  "print.example.pairs.3": "上の道を通ると左下の川が分断されるので、シマは下の道を通ります。",
  "print.example.sashikabe.1": "矢印は腕の先端です。シマは下に続き、矢印の後ろと横は壁です。",
  "print.example.sashikabe.2": "この腕で5マスのうち3マスを使います。残りの2マスは右にのび、まわりは壁です。",
  "print.example.sashikabe.3": "左上の壁の出口は1つだけです。右下の壁も同じです。",
  "print.example.sashikabe.4": "数字のない丸の腕は、左と上にしかのびません。L字の幅は1マスなので、その間は壁です。",
  "print.example.arrows.1": "矢印は腕の先端です。矢印の前は白マスで、ほかのとなりは壁です。",
  "print.example.arrows.2": "左上の壁の出口は1つだけです。右下の壁も同じです。",
  "print.example.arrows.3": "2つの壁がつながるマスは1つだけです。下のシマは左にしか曲がれません。",
  "print.example.arrows.4": "残りの2本の腕は角にのびるしかなく、そこで1つのL字になります。",
  "print.example.numbers.1": "丸は曲がり角です。「4」の腕は上と右にのび、「3」の腕の1本は左にのびます。",
  "print.example.numbers.2": "L字の幅は1マスで、3マスのL字の腕は1マスずつです。これで両方のシマの横が壁になります。",
  "print.example.numbers.3": "上の行の左2マスにはL字が入りません。カタマリを防ぐため、「4」は上にのびます。",
  "print.example.numbers.4": "右下の角にもL字は入りません。カタマリを防ぐため、「3」は下に曲がります。",
};
