#!/usr/bin/env python3
"""A small bot for Quadrille's arena, to copy and improve. See docs/arena.md.

quadrille-arena solo "python3 bots/example.py"
quadrille-arena duel gomoku "python3 bots/example.py" easy
"""

from __future__ import annotations

import json
import random
import sys
from collections import Counter
from typing import Any

Cell = tuple[int, int]  # Column and row, counted from zero.
Json = dict[str, Any]

SHIPS = {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}
KINDS = {5: "carrier", 4: "battleship", 3: "cruiser", 2: "destroyer", 1: "patrol-boat"}
LINES = {"tic-tac-toe": 3, "misere": 3, "four-in-a-row": 4}
STRAIGHT = [(1, 0), (0, 1)]
DIAGONAL = [(1, 1), (1, -1)]


def parse(text: str) -> Cell:
    return ord(text[0]) - ord("A"), int(text[1:]) - 1


def name(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def grid(width: int, height: int) -> list[Cell]:
    return [(x, y) for y in range(height) for x in range(width)]


def runs(width: int, height: int, length: int, steps: list[Cell]) -> list[set[Cell]]:
    """Every run of `length` cells that fits on a grid."""
    return [
        {(x + i * dx, y + i * dy) for i in range(length)}
        for x, y in grid(width, height)
        for dx, dy in steps
        if x + (length - 1) * dx < width and 0 <= y + (length - 1) * dy < height
    ]


PLACEMENTS = {size: runs(10, 10, size, STRAIGHT) for size in KINDS}
THREES = runs(3, 3, 3, STRAIGHT + DIAGONAL)


def ranked(cells: list[Cell], worth: Counter[Cell], rng: random.Random) -> list[str]:
    """The cells from best to worst, equals in random order."""
    return [name(c) for c in sorted(cells, key=lambda c: (-worth[c], rng.random()))]


def named(sizes: list[int]) -> dict[str, int]:
    """Each ship's size by its name, such as cruiser-2."""
    return {f"{KINDS[s]}-{sizes[:i].count(s) + 1}": s for i, s in enumerate(sizes)}


def hide_fleet(ships: dict[str, int], touching: bool, rng: random.Random) -> Json:
    """Lay each ship where the others leave room, and start again if there is none."""
    near = [0] if touching else [-1, 0, 1]
    while True:
        fleet = {}
        taken: set[Cell] = set()
        for ship, size in ships.items():
            free = [cells for cells in PLACEMENTS[size] if cells.isdisjoint(taken)]
            if not free:
                break
            cells = sorted(rng.choice(free))
            fleet[ship] = [name(cell) for cell in cells]
            taken |= {(x + i, y + j) for x, y in cells for i in near for j in near}
        else:
            return fleet


def aim(ships: dict[str, int], shots: list[Json], rng: random.Random) -> list[str]:
    """Count the ways that each ship afloat could lie, favouring those through hits."""
    tried = {parse(shot["cell"]) for shot in shots}
    hits = {parse(shot["cell"]) for shot in shots if shot["result"] == "hit"}
    hits -= {parse(cell) for shot in shots for cell in shot.get("cells", [])}
    sizes = {**ships, **{kind: size for size, kind in KINDS.items()}}
    sunk = Counter(sizes[shot["ship"]] for shot in shots if "ship" in shot)
    blocked = tried - hits
    worth: Counter[Cell] = Counter()
    for size in (Counter(ships.values()) - sunk).elements():
        for placement in PLACEMENTS[size]:
            if placement.isdisjoint(blocked):
                worth.update(dict.fromkeys(placement, 20 ** len(placement & hits)))
    return ranked([cell for cell in grid(10, 10) if cell not in tried], worth, rng)


def held(board: list[str], letters: str) -> set[Cell]:
    return {
        (x, y) for y, row in enumerate(board) for x, c in enumerate(row) if c in letters
    }


def play_in_a_row(question: Json, legal: list[Cell], rng: random.Random) -> str:
    """Prefer cells on lines that one side can still finish, the fuller the better."""
    game, board = question["game"], question["board"]
    length = int(game[-1]) if game.startswith("mnk-") else LINES.get(game, 5)
    mine = held(board, question["you"])
    theirs = held(board, "XO") - mine
    worth: Counter[Cell] = Counter()
    for line in runs(len(board[0]), len(board), length, STRAIGHT + DIAGONAL):
        if line.isdisjoint(theirs):
            sign = -1 if game == "misere" else 1
            worth.update(dict.fromkeys(line, sign * 5 * 25 ** len(line & mine)))
        if line.isdisjoint(mine) and game != "misere":
            worth.update(dict.fromkeys(line, 25 ** len(line & theirs)))
    return ranked(legal, worth, rng)[0]


def play_ultimate(question: Json, legal: list[Cell], rng: random.Random) -> str:
    """Win a small board if that is possible; otherwise play any legal move."""
    mine = held(question["board"], question["you"])

    def wins(cell: Cell) -> bool:
        small = cell[0] // 3, cell[1] // 3
        places = {(x % 3, y % 3) for x, y in mine | {cell} if (x // 3, y // 3) == small}
        return any(line <= places for line in THREES)

    return ranked(legal, Counter(filter(wins, legal)), rng)[0]


def play_dots(question: Json, legal: list[Cell], rng: random.Random) -> str:
    """Complete a box if that is possible, and try to give no box a third side."""
    worth: Counter[Cell] = Counter()
    for x, y in held(question["board"], "."):
        if x % 2 and y % 2:
            gaps = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}.intersection(legal)
            worth.update(dict.fromkeys(gaps, {1: 10, 2: -1}.get(len(gaps), 0)))
    return ranked(legal, worth, rng)[0]


def answer(question: Json) -> Json:
    ask, game = question["ask"], question["game"]
    rng = random.Random(question.get("seed", 0))
    ships = named(question["ships"]) if "ships" in question else SHIPS
    if ask == "fleet":
        return {"fleet": hide_fleet(ships, question.get("touching", True), rng)}
    if ask != "move":
        return {"error": "this bot answers only move and fleet"}
    if game == "battleship":
        cells = aim(ships, question.get("shots", []), rng)
        if "count" in question:
            return {"moves": cells[: question["count"]]}
        return {"move": cells[0]}
    if "take-black" in question["legal"]:
        return {"move": "take-black"}
    legal = [parse(cell) for cell in question["legal"]]
    if game.startswith("ultimate"):
        return {"move": play_ultimate(question, legal, rng)}
    if game.startswith("dots-"):
        return {"move": play_dots(question, legal, rng)}
    return {"move": play_in_a_row(question, legal, rng)}


if __name__ == "__main__":
    for text in sys.stdin:
        # Without the flush, the arena would wait for an answer that is still in a buffer.
        print(json.dumps(answer(json.loads(text))), flush=True)
