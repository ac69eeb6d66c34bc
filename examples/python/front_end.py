"""The rules, mistakes, fingerprint, messages and hints of docs/front-ends.md, with the standard library alone.

A cell is its index. A board is all of its marks in one string.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Iterable

Json = dict[str, Any]

SEA, LAND, UNMARKED = "#", ".", "?"
STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
ARROWS = {"up": "^", "right": ">", "down": "v", "left": "<"}
SUBJECTS = ("island", "water", "circle", "arrow", "stray", "cell")
AXES = ({"up", "down"}, {"left", "right"})


class Puzzle:
    def __init__(self, chart: Json):
        self.family: str = chart["family"]
        self.width: int = chart["width"]
        self.height: int = chart["height"]
        self.clues: dict[int, Json] = {clue["row"] * self.width + clue["col"]: clue for clue in chart["clues"]}
        self.cells = range(self.width * self.height)

    def name(self, *cells: int) -> str:
        return ", ".join(f"r{cell // self.width + 1}c{cell % self.width + 1}" for cell in cells)

    def square_name(self, top_left: int) -> str:
        return f"{self.name(top_left)}-{self.name(top_left + self.width + 1)}"

    def named_in(self, text: object) -> list[int]:
        return [(int(row) - 1) * self.width + int(col) - 1 for row, col in re.findall(r"r(\d+)c(\d+)", str(text))]

    def beside(self, cell: int) -> dict[str, int]:
        """The neighbours that are on the board, by direction."""
        row, col = divmod(cell, self.width)
        places = {way: (row + down, col + across) for way, (down, across) in STEPS.items()}
        return {way: r * self.width + c for way, (r, c) in places.items() if 0 <= r < self.height and 0 <= c < self.width}

    def areas(self, board: str, marks: str) -> list[list[int]]:
        """The joined areas of the cells that have one of these marks, each in reading order."""
        left = {cell for cell in self.cells if board[cell] in marks}
        areas = []
        while left:
            area = [left.pop()]
            for cell in area:
                joined = left.intersection(self.beside(cell).values())
                left -= joined
                area += joined
            areas.append(sorted(area))
        return sorted(areas)

    def clues_in(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if cell in self.clues]

    def number(self, cell: int) -> int:
        return self.clues.get(cell, {}).get("value", 0)

    def token(self, cell: int) -> str:
        clue, number = self.clues[cell], str(self.number(cell) or "")
        if clue["type"] == "arrow":
            return ARROWS[clue["direction"]]
        return {"number": number, "circle": f"o{number}", "unknown": "?"}[clue["type"]]


# The fingerprint


def fingerprint_text(puzzle: Puzzle) -> str:
    clues = " ".join(f"{cell}={puzzle.token(cell)}" for cell in sorted(puzzle.clues))
    return f"{puzzle.family} {puzzle.width}x{puzzle.height} {clues}"


def mix(x: int) -> int:
    x %= 2**32
    x = (x ^ x >> 16) * 0x85EBCA6B % 2**32
    x = (x ^ x >> 13) * 0xC2B2AE35 % 2**32
    return x ^ x >> 16


def fingerprint(puzzle: Puzzle) -> str:
    a, b, c, d = 0x243F6A88, 0x13198A2E, 0x299F31D0, 0x082EFA98
    for byte in fingerprint_text(puzzle).encode():
        a = (mix(a ^ byte) + d) % 2**32
        b = mix(b + a)
        c = mix(c ^ b)
        d = mix(d + c)
    return f"{c:08x}{d:08x}"


# The rules


def pools(puzzle: Puzzle, board: str) -> list[list[int]]:
    width = puzzle.width
    corners = (cell for cell in puzzle.cells[:-width] if cell % width < width - 1)
    squares = ([cell, cell + 1, cell + width, cell + width + 1] for cell in corners)
    return [square for square in squares if all(board[cell] == SEA for cell in square)]


class Shape:
    """How the cells of a group of land lie beside each other."""

    def __init__(self, puzzle: Puzzle, group: list[int]):
        members = set(group)
        self.sides = {cell: {way for way, other in puzzle.beside(cell).items() if other in members} for cell in group}
        self.turning = {cell for cell, ways in self.sides.items() if all(ways & axis for axis in AXES)}
        self.through = {cell for cell, ways in self.sides.items() if any(axis <= ways for axis in AXES)}
        self.is_in_no_l = len(self.turning) > 1 or bool(self.turning & self.through)


def is_good_island(puzzle: Puzzle, island: list[int]) -> bool:
    clues = puzzle.clues_in(island)
    total = sum(map(puzzle.number, clues))
    if puzzle.family != "sashikabe":
        return len(clues) == (2 if puzzle.family == "pairs" else 1) and total in (0, len(island))
    shape = Shape(puzzle, island)

    def agrees(cell: int) -> bool:
        clue = puzzle.clues[cell]
        if clue["type"] == "circle":
            return cell in shape.turning and puzzle.number(cell) in (0, len(island))
        return clue["type"] == "unknown" or shape.sides[cell] == {clue["direction"]}

    return bool(shape.turning) and not shape.is_in_no_l and all(map(agrees, clues))


def is_valid(puzzle: Puzzle, ending: str) -> bool:
    return (
        all(ending[cell] == LAND for cell in puzzle.clues)
        and len(puzzle.areas(ending, SEA)) <= 1
        and not pools(puzzle, ending)
        and all(is_good_island(puzzle, island) for island in puzzle.areas(ending, LAND))
    )


def is_solved(puzzle: Puzzle, board: str) -> bool:
    is_full = all(board[cell] != UNMARKED or cell in puzzle.clues for cell in puzzle.cells)
    return (is_full or puzzle.family == "nurikabe") and is_valid(puzzle, board.replace(UNMARKED, LAND))


# Mistakes


@dataclass
class Mistake:
    code: str
    key: str
    cells: list[int]
    args: Json


def naming(puzzle: Puzzle, group: list[int]) -> Json:
    clues = puzzle.clues_in(group)
    if len(clues) != 1:
        return {"island": puzzle.name((clues or group)[0]), "islandClue": "many" if clues else "none"}
    return {"island": puzzle.name(*clues), "islandClue": str(puzzle.number(*clues) or puzzle.clues[clues[0]]["type"])}


def numbered_mistakes(puzzle: Puzzle, board: str) -> Iterable[Mistake]:
    wanted = 2 if puzzle.family == "pairs" else 1
    room_of = {cell: room for room in puzzle.areas(board, LAND + UNMARKED) for cell in room}
    for group in puzzle.areas(board, LAND):
        clues, room, args = puzzle.clues_in(group), room_of[group[0]], naming(puzzle, group)
        total, numbers = sum(map(puzzle.number, clues)), len(puzzle.clues_in(room))
        if len(clues) > wanted:
            yield Mistake("many-numbers", "many-numbers", group, {"clues": puzzle.name(*clues[: wanted + 1])})
        elif len(clues) == wanted and 0 < total < len(group):
            yield Mistake("too-large", "too-large", group, {**args, "size": len(group), "allowed": total})
        elif numbers < wanted:
            yield Mistake("walled-in", "walled-in.numbers", group, {**args, "numbers": numbers})
        elif len(room) < total + wanted - len(clues):
            yield Mistake("walled-in", "walled-in", group, {**args, "room": len(room)})


def clashes(puzzle: Puzzle, group: list[int], shape: Shape) -> bool:
    circles, arrows = (
        [cell for cell in puzzle.clues_in(group) if puzzle.clues[cell]["type"] == kind] for kind in ("circle", "arrow")
    )
    return (
        len(shape.turning.union(circles)) > 1
        or any(cell in shape.through for cell in circles)
        or any(0 < puzzle.number(cell) < len(group) + (cell not in shape.turning) for cell in circles)
        or any(shape.sides[cell] - {puzzle.clues[cell]["direction"]} for cell in arrows)
        or (len(arrows) > 1 and not shape.turning)
    )


def sashikabe_mistakes(puzzle: Puzzle, board: str) -> Iterable[Mistake]:
    for group in puzzle.areas(board, LAND):
        shape, args = Shape(puzzle, group), naming(puzzle, group)
        is_shut = all(board[other] != UNMARKED for cell in group for other in puzzle.beside(cell).values())
        if shape.is_in_no_l:
            yield Mistake("not-an-l", "not-an-l", group, args)
        elif clashes(puzzle, group, shape):
            yield Mistake("contradicted-clue", "contradicted-clue", group, args)
        elif is_shut and (not shape.turning or len(group) < sum(map(puzzle.number, group))):
            yield Mistake("walled-in", "walled-in", group, args)
    for cell, clue in puzzle.clues.items():
        beside = puzzle.beside(cell)
        choices = {"circle": AXES, "arrow": [{clue.get("direction")}], "unknown": []}[clue["type"]]
        blocked = [ways for ways in choices if all(way not in beside or board[beside[way]] == SEA for way in ways)]
        if blocked:
            sea = [beside[way] for ways in blocked for way in ways if way in beside]
            yield Mistake("contradicted-clue", "blocked-clue", sorted([cell, *sea]), naming(puzzle, [cell]))


def find_mistakes(puzzle: Puzzle, marks: str) -> list[Mistake]:
    drowned = [cell for cell in puzzle.clues if marks[cell] == SEA]
    board = "".join(LAND if cell in puzzle.clues else marks[cell] for cell in puzzle.cells)
    found = [Mistake("clue-in-sea", "clue-in-sea", [cell], {"cell": puzzle.name(cell)}) for cell in drowned]
    for pool in pools(puzzle, board):
        found.append(Mistake("pool", "pool", pool, {"square": puzzle.square_name(pool[0])}))
    areas = sorted(puzzle.areas(board, SEA + UNMARKED), key=len, reverse=True)
    seas = [[cell for cell in area if board[cell] == SEA] for area in areas]
    for sea in list(filter(None, seas))[1:]:
        found.append(Mistake("split-sea", "split-sea", sea, {"water": puzzle.name(sea[0])}))
    found += (sashikabe_mistakes if puzzle.family == "sashikabe" else numbered_mistakes)(puzzle, board)
    return [Mistake(each.code, f"{puzzle.family}.fault.{each.key}", each.cells, each.args) for each in found]


# Messages


def split_braces(text: str) -> Iterable[tuple[str, str | None]]:
    """Each outermost pair of braces, as the text before it and the text in it. Last comes the rest, with None."""
    depth = start = opening = 0
    for at, character in enumerate(text):
        if character == "{":
            opening = opening if depth else at
            depth += 1
        elif character == "}":
            depth -= 1
            if depth == 0:
                yield text[start:opening], text[opening + 1 : at]
                start = at + 1
    yield text[start:], None


def fill(pattern: str, args: Json) -> str:
    text = ""
    for before, inside in split_braces(pattern):
        text += before
        if inside is None:
            continue
        name, *choice = inside.split(",", 2)
        value = str(args[name.strip()])
        if choice:
            branches = {label.strip().lstrip("="): branch for label, branch in split_braces(choice[1])}
            value = fill(branches.get(value, branches["other"]) or "", args)
        text += value
    return text


# Hints


@dataclass
class Hint:
    key: str
    sea: list[int]
    land: list[int]
    stages: list[str]
    """Where to look, which technique, and then the cells and why."""
    details: list[str]
    aside: list[int] = field(default_factory=list)
    """The marks to draw faintly while the reason shows."""


def cells_of(step: Json) -> list[int]:
    return step.get("sea", []) + step.get("land", [])


def sentence(puzzle: Puzzle, entry: Json, messages: Json) -> str:
    args, sea, land, cases = entry.get("args", {}), entry.get("sea", []), entry.get("land", []), entry.get("cases", [])
    failed = sum(case.get("fails", False) for case in cases)
    implied = {
        "sea": puzzle.name(*sea),
        "seaCount": len(sea),
        "land": puzzle.name(*land),
        "landCount": len(land),
        "cells": puzzle.name(*land),
        "count": len(land),
        "cases": len(cases),
        "failed": failed,
        "kept": len(cases) - failed,
        "fails": "yes" if entry.get("fails") else "no",
    }
    if "at" in entry:
        number = puzzle.number(entry["at"])
        implied.update(dict.fromkeys(SUBJECTS, puzzle.name(entry["at"])), size=number, islandClue=str(number or "none"))
    if "square" in entry:
        implied["square"] = puzzle.square_name(entry["square"])
    return fill(messages[entry["key"]], {**implied, **args})


def details_of(puzzle: Puzzle, entry: Json, messages: Json) -> Iterable[str]:
    for part in entry.get("cases", []) + entry.get("links", []):
        yield sentence(puzzle, part, messages)
        yield from details_of(puzzle, part, messages)
    if "broken" in entry:
        yield sentence(puzzle, entry["broken"], messages)


def where_to_look(puzzle: Puzzle, step: Json, messages: Json) -> str:
    cells = cells_of(step) + puzzle.named_in(list(step.get("args", {}).values()))
    if "at" in step:
        cells.append(step["at"])
    if "square" in step:
        cells += [step["square"], step["square"] + puzzle.width + 1]
    rows, cols = zip(*(divmod(cell, puzzle.width) for cell in cells))
    first, last = (pick(rows) * puzzle.width + pick(cols) for pick in (min, max))
    if first == last:
        return fill(messages["hint.row"], {"row": rows[0] + 1})
    return fill(messages["hint.area"], {"from": puzzle.name(first), "to": puzzle.name(last)})


def next_hint(puzzle: Puzzle, path: list[Json], board: str, messages: Json) -> Hint | None:
    if is_solved(puzzle, board):
        return None
    sea = {cell for step in path for cell in step.get("sea", [])}
    wrong = [cell for cell in puzzle.cells if board[cell] == (LAND if cell in sea else SEA)]
    aside = []
    if wrong:
        step = {"key": f"{puzzle.family}.correction", "sea" if wrong[0] in sea else "land": wrong[:1]}
        technique = fill(messages["hint.wrong"], {})
    else:
        at, step = next(each for each in enumerate(path) if UNMARKED in (board[cell] for cell in cells_of(each[1])))
        if step.get("rewind"):
            aside = sorted(cell for later in path[at:] for cell in cells_of(later) if board[cell] != UNMARKED)
        used = step.get("technique", step["key"].split(".")[1])
        texts = {part: fill(messages[f"{puzzle.family}.{part}.{used}"], {}) for part in ("name", "about")}
        technique = fill(messages["hint.technique"], texts)
    reason = sentence(puzzle, step, messages)
    if aside:
        reason = f"{fill(messages['hint.aside'], {'count': len(aside)})} {reason}"
    stages = [where_to_look(puzzle, step, messages), technique, reason]
    details = list(details_of(puzzle, step, messages))
    return Hint(step["key"], step.get("sea", []), step.get("land", []), stages, details, aside)
