"""Checks a deal as docs/fair-deals.md describes, with no code of paizhuo's."""

import hashlib
import struct
from collections.abc import Iterator
from itertools import count

PACK = [rank + suit for rank in "A23456789TJQK" for suit in "shcd"]
JOKERS = ["B", "R"]
COLUMNS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
DIAGONALS = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]
WORD = 2**32


def seed_bytes(text: str) -> bytes:
    """A seed as it is written in JSON."""
    return bytes.fromhex(text) if len(text) == 64 else int(text).to_bytes(32, "little")


def commitment(seed: bytes) -> str:
    return hashlib.sha256(b"paizhuo seed 1:" + seed).hexdigest()


def block(seed: bytes, counter: int, stream: int) -> list[int]:
    """Sixteen words of ChaCha8."""
    start = b"expand 32-byte k" + seed + struct.pack("<QQ", counter, stream)
    words = struct.unpack("<16I", start)
    x = list(words)
    for a, b, c, d in (COLUMNS + DIAGONALS) * 4:
        for p, q, r, bits in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
            x[p] = (x[p] + x[q]) % WORD
            x[r] ^= x[p]
            x[r] = (x[r] << bits | x[r] >> 32 - bits) % WORD
    return [(old + new) % WORD for old, new in zip(words, x, strict=True)]


def mixed(seed: bytes, player_seeds: list[bytes]) -> bytes:
    for added in player_seeds:
        both = bytes(x ^ y for x, y in zip(seed, added, strict=True))
        seed = struct.pack("<8I", *block(both, 2**63, 0)[:8])
    return seed


def below(words: Iterator[int], n: int) -> int:
    products = (word * n for word in words)
    return next(it for it in products if it % WORD >= WORD % n) // WORD


def shuffled(cards: list[str], seed: bytes) -> list[str]:
    words = (word for counter in count() for word in block(seed, counter, 0))
    deck = cards.copy()
    for place in range(len(deck) - 1):
        other = place + below(words, len(deck) - place)
        deck[place], deck[other] = deck[other], deck[place]
    return deck


if __name__ == "__main__":
    # A round of Dou Dizhu as seat 0 saw it. The library's tests pin the same figures.
    published = "0863dd91c788baac7cc6bfefb040b6a770eaf46a58727904e0e1014e62afbdb6"
    dealt = "5c 5d 2h 8h 3h 8c Td 7s Kd 6h Qc 7c 3c Ad B Qd 6d"
    revealed, players = bytes(range(32)), [seed_bytes("42")]

    assert commitment(revealed) == published
    assert shuffled(PACK + JOKERS, mixed(revealed, players))[:17] == dealt.split()
    print("the deal is the one that was promised")
