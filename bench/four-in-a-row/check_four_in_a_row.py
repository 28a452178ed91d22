"""Checks the rules of Four in a row against OpenSpiel's, at every position of random games.

usage: check_four_in_a_row.py GAMES COMMAND...

COMMAND answers the protocol. Half of the games name each move by its column's letter alone.
"""

from __future__ import annotations

import importlib
import json
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

pyspiel: Any = importlib.import_module("pyspiel")  # It has no type stubs.

LETTERS = "ABCDEFG"
OUTCOMES = {1.0: "first", -1.0: "second", 0.0: "draw"}

Json = dict[str, Any]


def landing(state: Any, column: int) -> str:
    """The lowest empty cell of a column, read from OpenSpiel's picture of the grid."""
    empty = sum(row[column] == "." for row in str(state).splitlines())
    return f"{LETTERS[column]}{empty}"


def expected(state: Any) -> Json:
    """OpenSpiel's answer to `legal`."""
    cells = [landing(state, column) for column in state.legal_actions()]
    outcome = OUTCOMES[state.returns()[0]] if state.is_terminal() else None
    return {"legal": sorted(cells, key=lambda cell: cell[::-1]), "outcome": outcome}


def random_game(seed: int) -> Iterator[tuple[list[str], Json]]:
    """The moves to each position of one game, and what is legal there."""
    chance = random.Random(seed)
    state = pyspiel.load_game("connect_four").new_initial_state()
    moves: list[str] = []
    yield moves, expected(state)
    while not state.is_terminal():
        column = chance.choice(state.legal_actions())
        moves = [*moves, LETTERS[column] if seed % 2 else landing(state, column)]
        state.apply_action(column)
        yield moves, expected(state)


def main() -> None:
    games, command = int(sys.argv[1]), sys.argv[2:]
    positions = [position for seed in range(games) for position in random_game(seed)]
    questions = "\n".join(
        json.dumps({"ask": "legal", "game": "four-in-a-row", "moves": moves})
        for moves, _ in positions
    )
    answers = subprocess.check_output(command, input=questions, text=True).splitlines()
    for (moves, wanted), answer in zip(positions, answers, strict=True):
        if json.loads(answer) != wanted:
            sys.exit(f"After {' '.join(moves)}, OpenSpiel says {wanted}, and we say {answer}")
    ends = Counter(wanted["outcome"] for _, wanted in positions if wanted["outcome"])
    print(f"OpenSpiel agrees at all {len(positions)} positions of {games} games: {dict(ends)}")


if __name__ == "__main__":
    main()
