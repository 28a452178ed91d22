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
BOARDS = {
    "tic-tac-toe": "mnk-3-3-3",
    "misere": "mnk-3-3-3",
    "gomoku": "mnk-15-15-5",
    "four-in-a-row": "mnk-7-6-4",
}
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


PLACEMENTS = {ship: runs(10, 10, size, STRAIGHT) for ship, size in SHIPS.items()}
THREES = runs(3, 3, 3, STRAIGHT + DIAGONAL)


def ranked(cells: list[Cell], worth: Counter[Cell], rng: random.Random) -> list[str]:
    """The cells from best to worst, equals in random order."""
    return [name(c) for c in sorted(cells, key=lambda c: (-worth[c], rng.random()))]


def hide_fleet(touching: bool, rng: random.Random) -> Json:
    """Draw whole fleets at random until one is allowed."""
    gap = 1 if touching else 2
    while True:
        fleet = {ship: sorted(rng.choice(PLACEMENTS[ship])) for ship in SHIPS}
        cells = [(ship, x, y) for ship in fleet for x, y in fleet[ship]]
        if all(
            a == b or max(abs(ax - bx), abs(ay - by)) >= gap
            for a, ax, ay in cells
            for b, bx, by in cells
        ):
            return {ship: [name(cell) for cell in fleet[ship]] for ship in fleet}


def aim(shots: list[Json], rng: random.Random) -> list[str]:
    """Count the ways that each ship afloat could lie, favouring those through hits."""
    tried = {parse(shot["cell"]) for shot in shots}
    hits = {parse(shot["cell"]) for shot in shots if shot["result"] == "hit"}
    hits -= {parse(cell) for shot in shots for cell in shot.get("cells", [])}
    sunk = {shot.get("ship") for shot in shots}
    blocked = tried - hits
    worth: Counter[Cell] = Counter()
    for ship in SHIPS.keys() - sunk:
        for placement in PLACEMENTS[ship]:
            if placement.isdisjoint(blocked):
                worth.update(dict.fromkeys(placement, 20 ** len(placement & hits)))
    return ranked([cell for cell in grid(10, 10) if cell not in tried], worth, rng)


def play_in_a_row(game: str, moves: list[Cell], rng: random.Random) -> str:
    """Prefer cells on lines that one side can still finish, the fuller the better."""
    width, height, length = map(int, BOARDS.get(game, game).split("-")[1:])
    mine, theirs = set(moves[-2::-2]), set(moves[-1::-2])
    worth: Counter[Cell] = Counter()
    for line in runs(width, height, length, STRAIGHT + DIAGONAL):
        if line.isdisjoint(theirs):
            sign = -1 if game == "misere" else 1
            worth.update(dict.fromkeys(line, sign * 5 * 25 ** len(line & mine)))
        if line.isdisjoint(mine) and game != "misere":
            worth.update(dict.fromkeys(line, 25 ** len(line & theirs)))
    free = [c for c in grid(width, height) if c not in moves]
    if game == "four-in-a-row":
        free = [(x, y) for x, y in free if (x, y + 1) not in free]
    return ranked(free, worth, rng)[0]


def play_ultimate(moves: list[Cell], rng: random.Random) -> str:
    """Win a small board if that is possible; otherwise play any legal move."""

    def board(cell: Cell) -> Cell:
        return cell[0] // 3, cell[1] // 3

    def won(tokens: list[Cell], small: Cell) -> bool:
        places = {(x % 3, y % 3) for x, y in tokens if board((x, y)) == small}
        return any(line <= places for line in THREES)

    mine, theirs = moves[-2::-2], moves[-1::-2]
    closed = {small for small in grid(3, 3) if won(mine, small) or won(theirs, small)}
    free = [c for c in grid(9, 9) if c not in moves and board(c) not in closed]
    sent_to = (moves[-1][0] % 3, moves[-1][1] % 3) if moves else None
    legal = [cell for cell in free if board(cell) == sent_to] or free
    return ranked(legal, Counter(c for c in legal if won([*mine, c], board(c))), rng)[0]


def play_dots(game: str, moves: list[Cell], rng: random.Random) -> str:
    """Complete a box if that is possible, and try to give no box a third side."""
    width, height = (2 * int(boxes) + 1 for boxes in game.split("-")[1:])
    lattice = grid(width, height)
    undrawn = [(x, y) for x, y in lattice if (x + y) % 2 and (x, y) not in moves]
    worth: Counter[Cell] = Counter()
    for x, y in lattice:
        if x % 2 and y % 2:
            gaps = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}.difference(moves)
            worth.update(dict.fromkeys(gaps, {1: 10, 2: -1}.get(len(gaps), 0)))
    return ranked(undrawn, worth, rng)[0]


def answer(question: Json) -> Json:
    ask, game = question["ask"], question["game"]
    rng = random.Random(question.get("seed", 0))
    if ask == "fleet":
        return {"fleet": hide_fleet(question.get("touching", True), rng)}
    if ask != "move":
        return {"error": "this bot answers only move and fleet"}
    if game == "battleship":
        cells = aim(question.get("shots", []), rng)
        if "count" in question:
            return {"moves": cells[: question["count"]]}
        return {"move": cells[0]}
    moves = [parse(cell) for cell in question.get("moves", [])]
    if game.startswith("ultimate"):
        return {"move": play_ultimate(moves, rng)}
    if game.startswith("dots-"):
        return {"move": play_dots(game, moves, rng)}
    return {"move": play_in_a_row(game, moves, rng)}


if __name__ == "__main__":
    for text in sys.stdin:
        # Without the flush, the arena would wait for an answer that is still in a buffer.
        print(json.dumps(answer(json.loads(text))), flush=True)
