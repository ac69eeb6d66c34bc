"""Plays a chart in a terminal. For hints, make the pack with: skerry convert PACK --to pack --with-hints"""

from __future__ import annotations

import argparse
import json
import re
import sys
from pathlib import Path

from front_end import LAND, SEA, UNMARKED, Hint, Json, Puzzle, fill, find_mistakes, is_solved, next_hint

CATALOGUES = Path(__file__).resolve().parents[2] / "dist" / "messages"
MARKS = {"s": SEA, "l": LAND, "e": UNMARKED}
HELP = "s, l or e with cells, as in 's r1c2 r2c1': sea, land, erase.  h: hint, and again for more.  u: undo.  q: quit."


class Game:
    def __init__(self, chart: Json, messages: Json):
        self.puzzle = Puzzle(chart)
        self.path = chart.get("path")
        self.messages = messages
        self.boards = [UNMARKED * len(self.puzzle.cells)]
        self.stage = 0

    def draw(self, hint: Hint | None = None) -> None:
        """A hint's cells are in brackets, and the marks that it sets aside in parentheses, which stand for faint."""
        puzzle, board = self.puzzle, self.boards[-1]

        def show(cell: int) -> str:
            face = puzzle.token(cell) if cell in puzzle.clues else {SEA: "#", LAND: ".", UNMARKED: "_"}[board[cell]]
            if hint and cell in hint.aside:
                return f"({face})"
            return f"[{face}]" if hint and cell in hint.sea + hint.land else face

        print("    " + "".join(f"c{col + 1}".center(4) for col in range(puzzle.width)))
        for row in range(puzzle.height):
            cells = puzzle.cells[row * puzzle.width : (row + 1) * puzzle.width]
            print(f"r{row + 1}".ljust(4) + "".join(show(cell).center(4) for cell in cells))

    def mark(self, marks: dict[int, str]) -> None:
        self.boards.append("".join(marks.get(cell, mark) for cell, mark in enumerate(self.boards[-1])))
        self.show_change()

    def show_change(self) -> None:
        self.stage = 0
        self.draw()
        for mistake in find_mistakes(self.puzzle, self.boards[-1]):
            print("!", fill(self.messages[mistake.key], mistake.args))

    def hint(self) -> None:
        """Gives a stage at a time, and after the last makes the marks."""
        hint = self.path and next_hint(self.puzzle, self.path, self.boards[-1], self.messages)
        if not hint:
            return print("This chart has no hints. Convert its pack with --with-hints.")
        if self.stage == len(hint.stages):
            return self.mark({**dict.fromkeys(hint.sea, SEA), **dict.fromkeys(hint.land, LAND)})
        self.stage += 1
        if self.stage < len(hint.stages):
            return print(hint.stages[self.stage - 1])
        self.draw(hint)
        print(hint.stages[-1], *hint.details, sep="\n  - ")

    def obey(self, command: str, names: list[str]) -> None:
        free = {self.puzzle.name(cell): cell for cell in self.puzzle.cells if cell not in self.puzzle.clues}
        strange = [name for name in names if name not in free]
        if command == "h":
            self.hint()
        elif command == "u":
            self.boards = self.boards[:-1] or self.boards
            self.show_change()
        elif command not in MARKS or not names:
            print(HELP)
        elif strange:
            print(f"{strange[0]!r} is no cell that you can mark.")
        else:
            self.mark({free[name]: MARKS[command] for name in names})

    def play(self) -> None:
        family = self.puzzle.family
        print(fill(self.messages[f"{family}.title"], {}))
        for key, pattern in self.messages.items():
            if key.startswith(f"{family}.rule."):
                print("-", fill(pattern, {}))
        print(HELP)
        self.draw()
        while not is_solved(self.puzzle, self.boards[-1]):
            command, *names = re.findall(r"[^\s,]+", input("> ").lower()) or [""]
            if command == "q":
                return
            self.obey(command, names)
        print("Solved.")


def read_json(path: Path) -> Json:
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot read {path}: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path)
    parser.add_argument("--chart", help="a chart's id (default: the first)")
    parser.add_argument("--lang", choices=["en", "de", "ja"], default="en")
    parser.add_argument("--messages", type=Path, help="a catalogue of your own")
    options = parser.parse_args()
    charts = [chart for chart in read_json(options.pack).get("charts", []) if options.chart in (None, chart["id"])]
    if not charts:
        sys.exit(f"{options.pack} has no such chart.")
    try:
        Game(charts[0], read_json(options.messages or CATALOGUES / f"{options.lang}.json")).play()
    except (EOFError, KeyboardInterrupt):
        print()


if __name__ == "__main__":
    main()
