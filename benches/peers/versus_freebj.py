#!/usr/bin/env python3
"""Simulates blackjack with `blackjack-odds` and with the `freebj` crate, on one thread each.

Both play six decks dealt to 75%, with a dealer who stands on soft 17 and doubling after a split.
They play basic strategy, and then Hi-Lo with deviations: the Illustrious 18, and freebj's own.
Each is timed by the processor time of its whole process, and the fastest of the runs counts.
"""

import argparse
import json
import resource
import subprocess

from examples import ROOT, build, count, executable

FREEBJ_VERSION = "1.2.2"
# Our flags and theirs.
STRATEGIES: dict[str, tuple[list[str], list[str]]] = {
    "basic strategy": ([], []),
    "Hi-Lo with deviations": (["--deviations", "illustrious-18"], ["--hilo", "--deviations"]),
}


def install_freebj() -> str:
    root = ROOT / "target" / "peers"
    command = ["cargo", "install", "freebj", "--version", FREEBJ_VERSION]
    subprocess.check_call([*command, "--root", str(root)])
    return str(root / "bin" / "freebj")


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: list[str]) -> tuple[float, float]:
    """Returns the rounds played in a second, and the value of a round."""
    before = processor_seconds()
    result = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))
    return result["rounds"] / (processor_seconds() - before), result["ev"]


def compare(ours: list[str], theirs: list[str], times: int) -> None:
    runs = [(measure(ours), measure(theirs)) for _ in range(times)]
    best = [max(side) for side in zip(*runs, strict=True)]
    for name, (speed, ev) in zip(["paizhuo", "freebj"], best, strict=True):
        print(f"  {name:8} {speed / 1e6:6.2f} million rounds a second, ev {ev:+.5f}")
    print(f"  ratio    {best[0][0] / best[1][0]:6.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=count, default=20_000_000)
    parser.add_argument("--runs", type=count, default=3)
    parser.add_argument("--freebj", type=executable, help="an installed freebj to use")
    parser.add_argument("--odds", type=executable, help="a built blackjack-odds to use")
    args = parser.parse_args()

    rounds = str(args.rounds)
    ours = [str(args.odds or build("blackjack-odds")), "--json"]
    ours += ["--threads", "1", "--simulate", rounds]
    theirs = [str(args.freebj or install_freebj()), "-j", "1", "-n", rounds]
    theirs += ["--das", "--s17", "-d", "6", "-p", "75%"]
    for strategy, (our_flags, their_flags) in STRATEGIES.items():
        print(strategy)
        compare(ours + our_flags, theirs + their_flags, args.runs)


if __name__ == "__main__":
    main()
