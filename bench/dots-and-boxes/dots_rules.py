"""Checks the rules of Dots and Boxes against OpenSpiel's, over random games on every board.

usage: dots_rules.py COMMAND...    where the command answers the protocol
"""

from __future__ import annotations

import json
import random
import subprocess
import sys
from collections import Counter
from typing import Any

from dots_open_spiel import Board

SIDES = range(2, 7)
GAMES_A_BOARD = 200
OUTCOMES = {1: "first", 0: "draw", -1: "second"}
VALUES = {1: "win", 0: "draw", -1: "loss"}


class Engine:
    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)

    def ask(self, ask: str, board: Board, moves: list[str]) -> Any:
        assert self.process.stdin and self.process.stdout
        question = {"ask": ask, "game": board.name, "moves": moves}
        print(json.dumps(question), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def check_game(engine: Engine, board: Board, rng: random.Random) -> str:
    """Plays a random game and gives its outcome, or exits at the first difference."""
    state = board.after([])
    moves: list[str] = []

    def expect(ours: object, theirs: object) -> None:
        if ours != theirs:
            sys.exit(f"{board.name} after {moves}: {ours}, but OpenSpiel has {theirs}")

    while True:
        outcome = OUTCOMES[state.returns()[0]] if state.is_terminal() else None
        legal = [board.lines[action] for action in state.legal_actions()]
        answer = engine.ask("legal", board, moves)
        expect((sorted(answer["legal"]), answer["outcome"]), (sorted(legal), outcome))
        if outcome:
            return outcome
        action = rng.choice(state.legal_actions())
        if len(legal) == 1:
            # `legal` does not say whose turn it is, but the value is for that side.
            result = state.child(action).returns()[state.current_player()]
            expect(engine.ask("value", board, moves)["value"], VALUES[result])
        state.apply_action(action)
        moves.append(board.lines[action])


def main() -> None:
    engine, rng = Engine(sys.argv[1:]), random.Random(1000)
    boards = [Board(f"dots-{width}-{height}") for width in SIDES for height in SIDES]
    games = boards * GAMES_A_BOARD
    outcomes = Counter(check_game(engine, board, rng) for board in games)
    engine.process.communicate()
    print(f"{len(games)} games on {len(boards)} boards agree: {dict(outcomes)}")


if __name__ == "__main__":
    main()
