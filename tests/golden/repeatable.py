"""Check repeatable.jsonl and repeatable-random.jsonl against the algorithm in README.md.

This program follows that description and shares no code with the library.
"""

import json
from collections.abc import Iterator
from pathlib import Path

LINES = 44
RANDOM_LINES = 9


def pack(v7: bool, ms: int, counter: int, width: int, random: int) -> int:
    assert 0 <= ms < 2**48 and 0 <= counter < 2**width
    free = (74 if v7 else 80) - width
    body = (counter << free) | (random % 2**free)
    if v7:
        body = (7 << 76) | ((body >> 62) << 64) | (2 << 62) | (body % 2**62)
    return (ms << 80) | body


class Timed:
    def __init__(self, v7: bool) -> None:
        self.v7 = v7
        self.ms: int | None = None
        self.counter = 0

    def generate_from(self, ms: int, random: int) -> int:
        counter = self.counter + 1 if ms == self.ms else (random >> 48) % 2**31
        value = pack(self.v7, ms, counter, 32, random)
        self.ms, self.counter = ms, counter
        return value


class Stream:
    def __init__(self, seed: int, number: int, prefix: str) -> None:
        self.state = 0xCBF29CE484222325
        for byte in seed.to_bytes(8, "big") + bytes([number]) + prefix.encode("ascii"):
            self.state = ((self.state ^ byte) * 0x100000001B3) % 2**64

    def step(self) -> int:
        self.state = (self.state + 0x9E3779B97F4A7C15) % 2**64
        z = ((self.state ^ (self.state >> 30)) * 0xBF58476D1CE4E5B9) % 2**64
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) % 2**64
        return z ^ (z >> 31)

    def draw(self) -> int:
        return (self.step() << 16) | (self.step() >> 48)


def guard(seed: int, now: int, prefix: str, v7: bool, calls: list[tuple[str, int]]) -> Iterator[int]:
    streams = Stream(seed, 0, prefix), Stream(seed, 1, prefix)
    timed, next_tick = Timed(v7), 0
    for name, ms in calls:
        if name == "set_time":
            now = max(now, ms)
        elif name == "generate":
            random = streams[0].draw()
            tick = next_tick if next_tick > (now << 20) else (now << 20) + (random >> 60) % 2**19
            next_tick = tick + 1
            yield pack(v7, tick >> 20, tick % 2**20, 20, random)
        elif name == "generate_at":
            value = (ms << 80) | streams[1].draw()
            yield (value & ~(15 << 76 | 3 << 62)) | (7 << 76) | (2 << 62) if v7 else value
        else:
            assert name == "timed_at", name
            yield timed.generate_from(ms, streams[1].draw())


def random_ids(seed: int, prefix: str) -> Iterator[int]:
    stream = Stream(seed, 2, prefix)
    while True:
        value = (stream.step() << 64) | stream.step()
        yield (value & ~(15 << 76 | 3 << 62)) | (4 << 76) | (2 << 62)


def check_random() -> None:
    lines = Path(__file__).with_name("repeatable-random.jsonl").read_text(encoding="ascii").splitlines()
    assert len(lines) == RANDOM_LINES, f"expected {RANDOM_LINES} lines, found {len(lines)}"
    for number, case in enumerate(map(json.loads, lines), 1):
        ids = random_ids(int(case["seed"]), case["prefix"])
        assert [f"{next(ids):032x}" for _ in range(4)] == case["ids"], f"line {number}: the IDs differ"
    print(f"repeatable-random.jsonl: all {RANDOM_LINES} lines match the algorithm")


def check_ordered() -> None:
    lines = Path(__file__).with_suffix(".jsonl").read_text(encoding="ascii").splitlines()
    assert len(lines) == LINES, f"expected {LINES} lines, found {len(lines)}"
    for number, case in enumerate(map(json.loads, lines), 1):
        v7, calls = case["uuid_v7"], case["calls"]
        if case["kind"] == "guard":
            ids = list(guard(int(case["seed"]), case["unix_ms"], case["prefix"], v7, calls))
        else:
            assert case["kind"] == "with", f"line {number}: unknown kind"
            timed = Timed(v7)
            ids = [timed.generate_from(ms, int(random, 16)) for ms, random in calls]
        assert [f"{value:032x}" for value in ids] == case["ids"], f"line {number}: the IDs differ"
    print(f"repeatable.jsonl: all {LINES} lines match the algorithm")


if __name__ == "__main__":
    check_ordered()
    check_random()
