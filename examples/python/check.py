"""Holds front_end.py to Skerry's test vectors: python3 check.py conformance.json"""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Iterable

import front_end
from front_end import Json, Puzzle


def results(vectors: Json) -> Iterable[tuple[str, Json, object, object]]:
    """For each vector: its list, the vector, what we get and what we must get."""
    for each in vectors["fingerprints"]:
        puzzle = Puzzle(each["puzzle"])
        got = front_end.fingerprint_text(puzzle), front_end.fingerprint(puzzle)
        yield "fingerprints", each, got, (each["text"], each["fingerprint"])
    for each in vectors["endings"]:
        yield "endings", each, front_end.is_valid(Puzzle(each["puzzle"]), "".join(each["ending"])), each["valid"]
    for each in vectors["boards"]:
        puzzle, board = Puzzle(each["puzzle"]), "".join(each["marks"])
        found = sorted((one.code, one.key, one.cells) for one in front_end.find_mistakes(puzzle, board))
        wanted = sorted((one["code"], one["key"], one["cells"]) for one in each["mistakes"])
        yield "boards", each, (front_end.is_solved(puzzle, board), found), (each["solved"], wanted)
    for each in vectors["patterns"]:
        yield "patterns", each, front_end.fill(each["pattern"], each["args"]), each["text"]
    charts = {chart["id"]: chart for chart in vectors["charts"]}
    for each in vectors["hints"]:
        chart = charts[each["chart"]]
        hint = front_end.next_hint(Puzzle(chart), chart["path"], "".join(each["marks"]), vectors["messages"])
        yield "hints", each, hint and asdict(hint), each["hint"]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    checked = list(results(json.loads(Path(sys.argv[1]).read_bytes())))
    failed = [(name, vector, got) for name, vector, got, wanted in checked if got != wanted]
    for name, vector, got in failed:
        print(f"In {name}: {json.dumps(vector)}\n  gives {got}")
    print(f"{len(checked) - len(failed)} of {len(checked)} vectors pass.")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
