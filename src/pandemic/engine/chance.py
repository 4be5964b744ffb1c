"""All chance comes from here. Stored games depend on every bit of it: see "Chance" in docs/formats.md."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8, u64

# Compiled integers wrap around and interpreted ones grow, so every overflow is masked.
MASK: Final = 0xFFFFFFFFFFFFFFFF
GOLDEN: Final = 0x9E3779B97F4A7C15

# Each purpose has its own streams, so that what the players do never changes the luck of another.
ROLES: Final = 1
FIRST_PLAYER: Final = 2
INFECTION_DECK: Final = 3
CARD_CHOICE: Final = 4
PLAYER_DECK: Final = 5
PILES: Final = 6
INTENSIFY: Final = 7
DIE: Final = 8
TIE_BREAK: Final = 9
GUESS: Final = 10
BOT: Final = 11

Stream = tuple[u64, u64]


def mix(value: u64) -> u64:
    """The output function of SplitMix64."""
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & MASK
    return value ^ (value >> 31)


def stream(seed_low: u64, seed_high: u64, purpose: i64, count: i64) -> Stream:
    """The numbers for the `count`th use of one purpose."""
    return (mix(seed_low) + u64(purpose << 48 | count << 32) * GOLDEN) & MASK, seed_high


def below(numbers: Stream, index: i64, limit: i64) -> i64:
    """The stream's number at `index`, as one of 0 to `limit` - 1."""
    start, secret = numbers
    value = mix(mix((start + u64(index) * GOLDEN) & MASK) ^ secret)
    return i64((value >> 32) * u64(limit) >> 32)


def shuffle(entries: vec[u8], start: i64, count: i64, numbers: Stream) -> None:
    """Shuffles `count` entries from `start` on."""
    for index in range(1, count):
        one = start + index
        other = start + below(numbers, index, index + 1)
        entries[one], entries[other] = entries[other], entries[one]


def split_seed(seed: int) -> tuple[u64, u64]:
    return u64(seed & MASK), u64(seed >> 64 & MASK)
