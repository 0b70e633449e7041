"""Takes the calls of an instrumented program, and writes its trace. src/check/program/trace.rs has the format."""

import json
import random
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NoReturn

import state

CALL, LEAVE, TURN, VALUE = -1, -2, -3, -4
LONGEST_CHUNK = 8192
# Enough to show that a scan grows with the board.
LONGEST_SCAN = 32
# A loop's state is first noted at this turn, and then compared for as many turns again.
FIRST_WATCHED_TURN = 128


class Halt(BaseException):
    """Unwinds the program. Each line raises it again, so no `except` of the program can stop it."""


@dataclass
class Watch:
    turns: int = 0
    next_note: int = FIRST_WATCHED_TURN
    compared_until: int = 0
    state: bytes | None = None
    since: int = 0


class Tracer:
    def __init__(self, job: dict[str, Any], post: Callable[[str], None]) -> None:
        self.job = job
        self.post = post
        self.events: list[int] = []
        self.output: list[tuple[int, str]] = []
        self.position = 0
        self.next_pause = 1
        self.printed = 0
        self.depth = 0
        self.called: set[int] = set()
        self.sizes: set[int] = set()
        self.watches: dict[tuple[int, int], Watch] = {}
        self.last_result: object = None
        self.is_muted = False
        self.has_ended = False
        self.first_random_state = random.getstate()

    def hooks(self) -> dict[str, object]:
        hooks = [self.line, self.each, self.scanned, self.call, self.leave, self.turn, self.value]
        hooks += [self.size, self.result, self.begin, self.watch]
        return {f"_nq_{hook.__name__}": hook for hook in hooks}

    def line(self, number: int) -> None:
        self.events.append(number)
        self.position += 1
        if self.position >= self.next_pause:
            self.pause(number)

    def each(self, number: int, items: Iterable[object]) -> Iterator[object]:
        for item in items:
            yield item
            self.line(number)

    def scanned(self, number: int, items: object) -> object:
        """Looking through a list counts as a line for each item."""
        if isinstance(items, list | tuple):
            for _ in items[:LONGEST_SCAN]:
                self.line(number)
        return items

    def call(self, function: int) -> None:
        self.events += (CALL, function)
        self.called.add(function)
        self.depth += 1

    def leave(self) -> None:
        self.events.append(LEAVE)
        self.depth -= 1

    def turn(self, loop: int) -> None:
        self.events += (TURN, loop)

    def value(self, slot: int, value: object) -> None:
        if type(value) is int and abs(value) < 2**53:
            self.events += (VALUE, slot, value)

    def size(self, value: object) -> None:
        if type(value) is int and value not in self.sizes and 0 < value <= 1000 and not self.is_muted:
            self.sizes.add(value)
            self.send({"size": value})

    def result(self, value: object) -> None:
        self.last_result = value

    def begin(self, first: int) -> None:
        self.watches[self.depth, first] = Watch()

    def watch(self, first: int, last: int) -> None:
        watch = self.watches.get((self.depth, first))
        if watch is None or not self.is_recording():
            return
        watch.turns += 1
        if watch.turns == watch.next_note:
            watch.next_note *= 8
            watch.compared_until = watch.turns + FIRST_WATCHED_TURN
            watch.state = state.fingerprint(self.frames())
            watch.since = self.position
        elif watch.turns <= watch.compared_until and watch.state and watch.state == state.fingerprint(self.frames()):
            self.halt("endless", line=first, last_line=last, since=watch.since)

    def write(self, text: str) -> None:
        room = self.job["mostOutput"] - self.printed
        self.printed += len(text)
        self.output.append((self.position, text[: max(room, 0)]))
        if len(text) > room and not self.is_muted:
            self.halt("output")

    def frames(self) -> list[Any]:
        return list(state.own_frames(sys._getframe()))

    def is_recording(self) -> bool:
        return not self.is_muted and not self.has_ended and self.job["at"] is None

    def pause(self, line: int) -> None:
        if self.has_ended and not self.is_muted:
            raise Halt
        at = None if self.is_muted else self.job["at"]
        if self.position == at:
            frames = self.frames()
            with self.muted():
                look = {"line": line, "calls": state.call_texts(frames), "variables": state.variables(frames)}
            self.post(json.dumps({"look": look}))
            self.has_ended = True
            raise Halt
        self.flush()
        # Chunks start small, so that a program that hangs early has shown its first lines.
        self.next_pause = self.position + min(self.position, LONGEST_CHUNK)
        if at is not None:
            self.next_pause = min(self.next_pause, at)

    def flush(self) -> None:
        is_cut = self.position > self.job["mostLines"]
        if self.is_recording() and (self.output or not is_cut):
            self.send({"chunk": {"events": [] if is_cut else self.events, "output": self.output}})
        if is_cut:
            self.send("cut")
        self.events.clear()
        self.output.clear()

    def send(self, entry: object) -> None:
        if self.is_recording():
            # A lone surrogate is no text, and becomes a question mark.
            self.post(json.dumps(entry, ensure_ascii=False, separators=(",", ":")).encode(errors="replace").decode())

    @contextmanager
    def muted(self) -> Iterator[None]:
        """What runs meanwhile is no part of the trace."""
        self.flush()
        kept = (self.position, self.next_pause, self.printed)
        self.is_muted = True
        try:
            yield
        finally:
            self.flush()
            self.is_muted = False
            self.position, self.next_pause, self.printed = kept

    def end(self, kind: str, **details: object) -> None:
        self.flush()
        self.send({"ending": {"kind": kind, "is_random": random.getstate() != self.first_random_state, **details}})
        if self.job["at"] is not None and not self.has_ended:
            self.post(json.dumps({"look": None}))
        self.has_ended = True
        self.next_pause = 0

    def halt(self, kind: str, **details: object) -> NoReturn:
        self.end(kind, **details)
        raise Halt
