"""Seats crossfish's CodinGame program in the arena: crossfish_bot.py PROGRAM MS."""

import json
import subprocess
import sys
from typing import IO


def place(cell: str) -> str:
    """A cell as crossfish names it: its small board, then its square there."""
    column, row = ord(cell[0]) - ord("A"), int(cell[1:]) - 1
    return f"{row // 3 * 3 + column // 3} {row % 3 * 3 + column % 3}"


def cell_at(answer: str) -> str:
    board, square = map(int, answer.split())
    return f"{'ABCDEFGHI'[board % 3 * 3 + square % 3]}{board // 3 * 3 + square // 3 + 1}"


def serve(commands: IO[str], answers: IO[str], ms: str) -> None:
    known: list[str] = []
    for line in sys.stdin:
        moves = json.loads(line)["moves"]
        if not known or moves[:-1] != known:
            print("NEW", file=commands)
            known = []
        for cell in moves[len(known) :]:
            print("APPLY", place(cell), file=commands)
        print("GO", ms, file=commands, flush=True)
        known = [*moves, cell_at(answers.readline())]
        print(json.dumps({"move": known[-1]}), flush=True)


if __name__ == "__main__":
    program, time = sys.argv[1:]
    with subprocess.Popen(
        [program, "match"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as engine:
        assert engine.stdin and engine.stdout
        serve(engine.stdin, engine.stdout, time)
