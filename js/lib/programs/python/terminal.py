"""What a program finds around it: standard streams, arguments, and the names that LeetCode imports for it."""

import builtins
import importlib
import io
import random
import re
import sys
import time
from typing import Any

from tracer import Tracer

MOST_INPUTS = 3
# Past this, endless recursion would use up the memory before it raised an error.
DEEPEST = 50_000
JUDGES_MODULES = ["typing", "collections", "itertools", "functools", "math", "heapq", "bisect", "copy", "string"]
JUDGES_NAMES: dict[str, object] = {"sys": sys, "re": re}
for module in map(importlib.import_module, JUDGES_MODULES):
    JUDGES_NAMES |= {name: value for name, value in vars(module).items() if not name.startswith("_")}
JUDGES_NAMES |= {name: sys.modules[name] for name in JUDGES_MODULES}
set_recursion_limit = sys.setrecursionlimit
plain_seed = random.Random.seed


def repeatable_seed(generator: random.Random, seed: Any = None, version: int = 2) -> None:
    """A generator with no seed takes one from the run's own, so that a second run takes the same way."""
    plain_seed(generator, random.getrandbits(64) if seed is None else seed, version)


type.__setattr__(random.Random, "seed", repeatable_seed)
vars(random)["seed"] = vars(random)["_inst"].seed


class Output(io.TextIOBase):
    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer

    def write(self, text: str) -> int:
        self.tracer.write("" + text)
        return len(text)


class Input(io.TextIOBase):
    """Types n in answer to the first few questions. Read whole, it holds n once."""

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.left = MOST_INPUTS

    def readline(self, _size: int | None = -1, /) -> str:  # type: ignore[override]
        if self.left == 0:
            return ""
        self.left -= 1
        self.tracer.send("input")
        return f"{self.tracer.job['n']}\n"

    def read(self, _size: int | None = -1, /) -> str:
        line = self.readline()
        self.left = 0
        return line

    def __next__(self) -> str:  # type: ignore[override]
        line = self.read()
        if not line:
            raise StopIteration
        return line

    def ask(self, prompt: object = "") -> str:
        line = self.readline()
        if prompt:
            self.tracer.write(f"{str(prompt).rstrip()} {line}")
        if not line:
            raise EOFError("EOF when reading a line")
        return line.strip()


def connect(tracer: Tracer, source: str) -> dict[str, Any]:
    """Sets the interpreter up for one run, and returns the program's built-in names."""
    keyboard = Input(tracer)
    vars(sys).update(stdin=keyboard, stdout=Output(tracer), stderr=Output(tracer), argv=["program.py"])
    if re.search(r"""\bargv\b|add_argument\(\s*["']\w""", source):
        sys.argv.append(str(tracer.job["n"]))
        tracer.send("argument")
    set_recursion_limit(1000)
    vars(sys)["setrecursionlimit"] = lambda limit: set_recursion_limit(min(limit, DEEPEST))
    # The reader sets the pace of playback.
    vars(time)["sleep"] = lambda _seconds: None
    names = JUDGES_NAMES if re.search(r"^class Solution\b", source, re.MULTILINE) else {}
    return names | vars(builtins) | {"input": keyboard.ask, "exit": sys.exit, "quit": sys.exit} | tracer.hooks()
