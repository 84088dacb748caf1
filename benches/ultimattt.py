"""Plays ultimate against nelhage/ultimattt's minimax, from seeded openings, each from both sides.

    python3 benches/ultimattt.py target/dist/tictactoe-bot ../ultimattt/target/release/ultimattt

Building ultimattt needs a nightly Rust. Time is measured as CPU time, so this needs Linux.
"""

import argparse
import json
import random
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
OPENING_PLIES = 2

Place = tuple[int, int]


def square(board: int, cell: int) -> str:
    return f"{'abcdefghi'[board % 3 * 3 + cell % 3]}{board // 3 * 3 + cell // 3 + 1}"


PLACES: dict[str, Place] = {square(b, c): (b, c) for b in range(9) for c in range(9)}


def status(marks: list[str]) -> str:
    """In ultimattt's notation: the winner, `#` for a draw, or `.` while open."""
    for seat in "XO":
        if any(all(marks[at] == seat for at in line) for line in LINES):
            return seat
    return "." if "." in marks else "#"


@dataclass
class Game:
    moves: list[Place] = field(default_factory=list)
    cells: list[list[str]] = field(default_factory=lambda: [["."] * 9 for _ in range(9)])

    def turn(self) -> str:
        return "XO"[len(self.moves) % 2]

    def boards(self) -> list[str]:
        return [status(marks) for marks in self.cells]

    def sent_to(self) -> int | None:
        return self.moves[-1][1] if self.moves and self.boards()[self.moves[-1][1]] == "." else None

    def legal(self) -> list[Place]:
        boards = [b for b, state in enumerate(self.boards()) if state == "." and self.sent_to() in (b, None)]
        return [(b, c) for b in boards for c in range(9) if self.cells[b][c] == "."]

    def play(self, move: Place) -> None:
        if move not in self.legal():
            raise ValueError(f"{square(*move)} is not legal in {self.notation()}")
        self.cells[move[0]][move[1]] = self.turn()
        self.moves.append(move)

    def notation(self) -> str:
        boards = "".join("@" if b == self.sent_to() else state for b, state in enumerate(self.boards()))
        return f"{self.turn()};{boards};{'/'.join(map(''.join, self.cells))}"


class Program:
    def __init__(self, *command: str) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.times: list[float] = []

    def cpu_ms(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    def ask(self, question: str) -> str:
        started = self.cpu_ms()
        print(question, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        self.times.append(self.cpu_ms() - started)
        return answer


def our_move(ours: Program, game: Game) -> Place:
    return PLACES[ours.ask(" ".join(square(*move) for move in game.moves)).split("\t")[0]]


def their_move(theirs: Program, game: Game, depth: int) -> Place:
    request = {"op": "getmove", "body": {"id": "", "board": game.notation(), "max_depth": depth}}
    board, cell = json.loads(theirs.ask(json.dumps(request)))["body"]["move"]
    return ord(board) - ord("a"), ord(cell) - ord("a")


def play(ours: Program, theirs: Program, number: int, depth: int) -> float:
    game = Game()
    seat = "XO"[number % 2]
    rng = random.Random(number // 2)
    for _ in range(OPENING_PLIES):
        game.play(rng.choice(game.legal()))
    while (result := status(game.boards())) == ".":
        game.play(our_move(ours, game) if game.turn() == seat else their_move(theirs, game, depth))
    return 0.5 if result == "#" else float(result == seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("ultimattt")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--depth", type=int, default=10)
    parser.add_argument("--think-ms", type=int, default=40)
    args = parser.parse_args()
    ours = Program(args.binary, "analyze", "--game", "ultimate", "--think-ms", str(args.think_ms))
    theirs = Program(args.ultimattt, "worker")
    try:
        results = [play(ours, theirs, number, args.depth) for number in range(args.games)]
    finally:
        ours.process.kill()
        theirs.process.kill()
    wins, draws, losses = (results.count(result) for result in (1, 0.5, 0))
    print(f"{wins} won, {draws} drawn, {losses} lost: {100 * sum(results) / args.games:.1f}%")
    for name, program in (("ultimattt", theirs), ("tictactoe-bot", ours)):
        # The first move also pays for starting up.
        print(f"{name}: {sum(program.times[1:]) / len(program.times[1:]):.0f} ms a move")


if __name__ == "__main__":
    main()
