"""OpenSpiel's Monte Carlo tree search as a bot for the arena, at Dots and Boxes.

It has the solver on, one random playout a leaf and an exploration constant of 2. `ms` is CPU time:
OpenSpiel can count only simulations or wall time, so a short trial, which is not charged, finds
how many simulations fit. The mean time and simulations really used go to stderr at the end.
"""

from __future__ import annotations

import json
import statistics
import sys
import time
from typing import Any, NamedTuple

from dots_open_spiel import Board, pyspiel

TRIAL_SIMULATIONS = 300
EXPLORATION = 2.0
MEMORY_MB = 1000


class Search(NamedTuple):
    action: int
    is_solved: bool
    simulations: int
    ms: float


def search(state: Any, simulations: int, seed: int) -> Search:
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    settings = EXPLORATION, simulations, MEMORY_MB, True, seed, False
    bot = pyspiel.MCTSBot(state.get_game(), evaluator, *settings)
    start = time.process_time()
    root = bot.mcts_search(state)
    ms = (time.process_time() - start) * 1000
    return Search(root.best_child().action, bool(root.outcome), root.explore_count, ms)


def search_for(ms: int, state: Any, seed: int) -> Search:
    trial = search(state, TRIAL_SIMULATIONS, seed)
    fitting = int(trial.simulations * ms / max(trial.ms, 0.001))
    return search(state, max(fitting, TRIAL_SIMULATIONS), seed)


def main() -> None:
    unsolved: list[Search] = []  # A solved position ends the search early.
    for line in sys.stdin:
        question = json.loads(line)
        if question.get("ask") == "move" and question["game"].startswith("dots-"):
            board = Board(question["game"])
            state = board.after(question.get("moves", []))
            seed = question.get("seed", 0) % 2**31
            found = search_for(question.get("ms", 100), state, seed)
            unsolved += [] if found.is_solved else [found]
            answer = {"move": board.lines[found.action]}
        else:
            answer = {"error": "this bot answers only move, for dots-W-H"}
        print(json.dumps(answer), flush=True)
    if unsolved:
        ms = statistics.mean(found.ms for found in unsolved)
        simulations = statistics.mean(found.simulations for found in unsolved)
        used = f"{ms:.0f} ms and {simulations:.0f} simulations"
        print(f"OpenSpiel used {used} a move", file=sys.stderr)


if __name__ == "__main__":
    main()
