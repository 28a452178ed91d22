"""OpenSpiel's Monte Carlo tree search as a bot for the arena, at Ultimate and Gomoku.

It has the solver on, one random playout a leaf and an exploration constant of 2. `ms` is CPU time:
OpenSpiel can count only simulations or wall time, so a short trial, which is not charged, finds
how many simulations fit. The mean time really used goes to stderr at the end.
"""

from __future__ import annotations

import importlib
import json
import statistics
import sys
import time
from typing import Any

pyspiel: Any = importlib.import_module("pyspiel")  # It has no type stubs.

GAMES = {"ultimate": "ultimate_tic_tac_toe", "gomoku": "gomoku"}
TRIAL_SIMULATIONS = 300
EXPLORATION = 2.0
MEMORY_MB = 1000
GOMOKU_SIDE = 15


def is_choosing_board(state: Any) -> bool:
    """In OpenSpiel's Ultimate, a free choice of small board is an action of its own."""
    return "Choose" in state.action_to_string(state.legal_actions()[0])


def replay(name: str, moves: list[str]) -> tuple[Any, int]:
    """The state after the moves, and for Ultimate the small board that the last one points to."""
    state, place = pyspiel.load_game(GAMES[name]).new_initial_state(), 0
    for move in moves:
        column, row = ord(move[0]) - ord("A"), int(move[1:]) - 1
        if name == "gomoku":
            state.apply_action(row * GOMOKU_SIDE + column)
            continue
        if is_choosing_board(state):
            state.apply_action(row // 3 * 3 + column // 3)
        place = row % 3 * 3 + column % 3
        state.apply_action(place)
    return state, place


def search(state: Any, simulations: int, seed: int) -> tuple[Any, float]:
    """The root of a search's tree, and the CPU seconds that it took."""
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(
        state.get_game(),
        evaluator,
        EXPLORATION,
        simulations,
        MEMORY_MB,
        True,
        seed,
        False,
    )
    start = time.process_time()
    root = bot.mcts_search(state)
    return root, time.process_time() - start


def choose(question: dict[str, Any], times: list[float]) -> str:
    name, seed = question["game"], question.get("seed", 0) % 2**31
    state, board = replay(name, question.get("moves", []))
    trial, seconds = search(state, TRIAL_SIMULATIONS, seed)
    fitting = trial.explore_count * question.get("ms", 100) / 1000 / max(seconds, 1e-6)
    simulations = max(int(fitting), TRIAL_SIMULATIONS)
    root, seconds = search(state, simulations, seed)
    if not root.outcome:  # A solved position ends the search early.
        times.append(seconds * 1000)

    best = root.best_child()
    if name == "gomoku":
        row, column = divmod(best.action, GOMOKU_SIDE)
    else:
        if is_choosing_board(state):
            board = best.action
            if not best.children:  # It did not keep the moves within that board.
                best, _ = search(state.child(board), simulations, seed)
            best = best.best_child()
        row, column = board // 3 * 3 + best.action // 3, board % 3 * 3 + best.action % 3
    return f"{chr(ord('A') + column)}{row + 1}"


def main() -> None:
    times: list[float] = []
    for line in sys.stdin:
        question = json.loads(line)
        if question.get("ask") == "move" and question.get("game") in GAMES:
            answer = {"move": choose(question, times)}
        else:
            answer = {"error": "this bot answers only move, for ultimate and gomoku"}
        print(json.dumps(answer), flush=True)
    if times:
        print(f"OpenSpiel used {statistics.mean(times):.0f} ms a move", file=sys.stderr)


if __name__ == "__main__":
    main()
