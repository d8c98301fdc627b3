"""The learner of self_play.py, fed by actors on Ray: on this machine, or a cluster's `--address`.

Each actor plays its own games with the latest weights that it was sent, so nobody waits for the
slowest. A cluster's machines need paizhuo and PyTorch installed.
"""

import argparse
import os
import site
import tempfile
from pathlib import Path

import numpy as np
import torch
from self_play import GAMES, RULES, Network, Samples, collect, learn, win_rate

import paizhuo


class Actor:
    def __init__(self, seed: int) -> None:
        torch.set_num_threads(1)
        self.batch = paizhuo.Batch("doudizhu", GAMES, seed=seed, rules=RULES)
        self.network, self.rng = Network(self.batch), np.random.default_rng(seed)

    def play(self, weights: dict[str, torch.Tensor]) -> Samples:
        self.network.load_state_dict(weights)
        return collect(self.network, self.batch, self.rng)


def keep_ray_local(home: Path) -> None:
    """Sets what Ray reads on import and at its start, so that it talks to no other machine."""
    # Without this file in its home, Ray asks the clouds' metadata servers where it runs.
    (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    os.environ.update(PYTHONUSERBASE=site.getuserbase(), HOME=str(home), USERPROFILE=str(home))
    # Despite its name, the first keeps it to loopback on Linux too.
    os.environ.update(RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--address", default="local", help="of a Ray cluster")
    parser.add_argument("--actors", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=100, help="of samples from one actor")
    parser.add_argument("--deals", type=int, default=2000, help="for the win rate")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as home:
        if args.address == "local":
            keep_ray_local(Path(home))
        train(args)


def train(args: argparse.Namespace) -> None:
    import ray

    # The actors import self_play.py, so its folder goes with them.
    folder = {"working_dir": str(Path(__file__).parent)}
    ray.init(args.address, runtime_env=folder, include_dashboard=False)
    torch.set_num_threads(1)
    network = Network(paizhuo.Batch("doudizhu", 1, rules=RULES))
    optimiser = torch.optim.Adam(network.parameters(), lr=1e-3)
    actors = [ray.remote(Actor).remote(seed) for seed in range(1, args.actors + 1)]
    playing = {actor.play.remote(network.state_dict()): actor for actor in actors}
    for _ in range(args.rounds):
        [samples], _ = ray.wait(list(playing))
        actor = playing.pop(samples)
        playing[actor.play.remote(network.state_dict())] = actor
        learn(network, optimiser, ray.get(samples))
    ray.shutdown()
    print(f"round {args.rounds}: wins {win_rate(network, args.deals, seed=0):.1%}")


if __name__ == "__main__":
    main()
