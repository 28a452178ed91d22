"""OpenSpiel's Dots and Boxes, under Quadrille's names for boards and lines."""

from __future__ import annotations

import importlib
from typing import Any

pyspiel: Any = importlib.import_module("pyspiel")  # It has no type stubs.


class Board:
    """The board of a game named `dots-W-H`."""

    def __init__(self, name: str) -> None:
        width, height = map(int, name.split("-")[1:])
        size = {"num_cols": width, "num_rows": height}
        self.name = name
        self.game = pyspiel.load_game("dots_and_boxes", size)
        # OpenSpiel numbers the lines across, row by row, and then the lines down.
        across = [(2 * x + 1, 2 * y) for y in range(height + 1) for x in range(width)]
        down = [(2 * x, 2 * y + 1) for y in range(height) for x in range(width + 1)]
        self.lines = [f"{chr(ord('A') + x)}{y + 1}" for x, y in across + down]

    def after(self, moves: list[str]) -> Any:
        state = self.game.new_initial_state()
        for move in moves:
            state.apply_action(self.lines.index(move))
        return state
