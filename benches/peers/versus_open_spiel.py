"""Times random whole games in doudizhu-arena and in OpenSpiel's C++ loop, on one core."""

import argparse
import json
import resource
import subprocess
import time
from pathlib import Path

import pyspiel  # type: ignore[import-not-found]

import examples

# What the arena is timed at: its flags, and its deals for each of OpenSpiel's games, so that all run about as long.
WHOLE_GAMES = (["--auction", "open-points"], 4)
PLAYOUTS: tuple[list[str], int] = ([], 12)


def open_spiel_rate(games: int) -> float:
    """Games for each second of processor time."""
    game = pyspiel.load_game("dou_dizhu")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(3)]
    start = time.process_time()
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return games / (time.process_time() - start)


def arena_rate(arena: Path, flags: list[str], deals: int) -> float:
    """Games for each second of processor time, the start of the process included."""
    common = ["--json", "--bots", "random,random", "--seed", "1", "--threads", "1"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    report = subprocess.check_output([arena, *common, *flags, "--deals", str(deals)])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return int(json.loads(report)["games"]) / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=examples.count, default=4000, help="for OpenSpiel, a run")
    parser.add_argument("--arena", type=examples.executable, help="skips building doudizhu-arena")
    args = parser.parse_args()

    arena = args.arena or examples.build("doudizhu-arena")
    runs = [
        [open_spiel_rate(args.games)]
        + [arena_rate(arena, flags, scale * args.games) for flags, scale in (WHOLE_GAMES, PLAYOUTS)]
        for _ in range(3)
    ]
    theirs, whole, bare = (max(rates) for rates in zip(*runs, strict=True))
    print("Games a second, at the best of three runs:")
    print(f"OpenSpiel, whole games {theirs:9,.0f}")
    print(f"paizhuo, whole games   {whole:9,.0f}, {whole / theirs:.1f} times as many")
    print(f"paizhuo, bare playouts {bare:9,.0f}, with no auction, suits, views or events")


if __name__ == "__main__":
    main()
