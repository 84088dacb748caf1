"""Plays ultimate against OpenSpiel's MCTS, at equal time a move.

    pip install open_spiel
    python3 benches/openspiel.py target/release/tictactoe-bot
"""

import argparse
import subprocess
import time

import pyspiel

GAME = pyspiel.load_game("ultimate_tic_tac_toe")


def square(board: int, cell: int) -> str:
    """OpenSpiel numbers boards and cells from the top left."""
    column, row = board % 3 * 3 + cell % 3, board // 3 * 3 + cell // 3
    return f"{'abcdefghi'[column]}{9 - row}"


PLACES: dict[str, tuple[int, int]] = {square(b, c): (b, c) for b in range(9) for c in range(9)}


def is_choosing_board(state: pyspiel.State) -> bool:
    """A free choice of board is an action of its own there."""
    return state.action_to_string(state.legal_actions()[0]).startswith("Choose")


def their_move(state: pyspiel.State, board: int, simulations: int, seed: int) -> str:
    """Searches once for the whole move, so that a free choice gets no extra time."""
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(GAME, evaluator, 2.0, simulations, 1000, True, seed, False)
    node = bot.mcts_search(state).best_child()
    if not is_choosing_board(state):
        return square(board, node.action)
    cell = node.best_child().action if node.children else bot.step(state.child(node.action))
    return square(node.action, cell)


def play(ours: subprocess.Popen[str], seat: int, think: float, seed: int, spent: list[list[float]]) -> float:
    state, moves, cell, simulations = GAME.new_initial_state(), [], 0, 5000
    while not state.is_terminal():
        started, is_ours = time.perf_counter(), state.current_player() == seat
        if is_ours:
            print(" ".join(moves), file=ours.stdin, flush=True)
            move = ours.stdout.readline().split("\t")[0]
        else:
            move = their_move(state, cell, simulations, seed * 100 + len(moves))
        took = time.perf_counter() - started
        spent[is_ours].append(took)
        if not is_ours:
            # It counts simulations, not time, so the count follows its measured speed.
            simulations = int(simulations * min(think / took, 1.5))
        board, cell = PLACES[move]
        if is_choosing_board(state):
            state.apply_action(board)
        state.apply_action(cell)
        moves.append(move)
    return state.returns()[seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--think-ms", type=int, default=100)
    args = parser.parse_args()
    command = [args.binary, "analyze", "--game", "ultimate", "--think-ms", str(args.think_ms)]
    spent: list[list[float]] = [[], []]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as ours:
        results = [play(ours, n % 2, args.think_ms / 1000, n, spent) for n in range(args.games)]
    wins, draws, losses = (results.count(result) for result in (1, 0, -1))
    print(f"{wins} won, {draws} drawn, {losses} lost: {100 * (wins + draws / 2) / args.games:.1f}%")
    for name, times in zip(("OpenSpiel", "tictactoe-bot"), spent):
        print(f"{name}: {1000 * sum(times) / len(times):.0f} ms a move")


if __name__ == "__main__":
    main()
