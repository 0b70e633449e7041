"""Runs one job: a program at one size, to its end or to a position."""

import ast
import json
import random
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import ModuleType
from typing import Any

from entry import find_entry
from instrument import instrument
from state import FILE, MOST_CALLS
from terminal import connect
from tracer import Halt, Tracer

# These come from what this interpreter lacks, such as NumPy, files or threads, and not from a bug.
NOT_AVAILABLE = (ImportError, OSError, MemoryError, NotImplementedError)


def run(job_text: str, post: Callable[[str], None]) -> None:
    job = json.loads(job_text)
    random.seed(job["seed"])
    tracer = Tracer(job, post)
    try:
        tracer.end(execute(job, tracer))
    except Halt:
        pass
    except SystemExit as stop:
        if isinstance(stop.code, str):
            tracer.output.append((tracer.position, f"{stop.code}\n"))
        tracer.end("finished")
    except BaseException as error:  # noqa: BLE001 - whatever the program raises is its result
        with tracer.muted():
            kind, details = describe(error, job["source"])
        tracer.end(kind, **details)


def execute(job: dict[str, Any], tracer: Tracer) -> str:
    """Returns the kind of ending."""
    tree = ast.parse(job["source"], FILE)
    entry = job["call"] or find_entry(tree)
    # An exercise is judged by its lines run, so a loop must not hide within one.
    outline = instrument(tree, counts_every_turn=bool(job["call"]))
    tracer.send({"outline": outline})
    module = sys.modules["__main__"] = ModuleType("__main__")
    names = vars(module)
    names |= {"__file__": FILE, "__builtins__": connect(tracer, job["source"])}
    exec(compile(tree, FILE, "exec"), names)  # noqa: S102 - this is the sandbox

    has_run = tracer.printed > 0 or any(outline["functions"][index] != "__init__" for index in tracer.called)
    if not job["call"] and (has_run or not outline["functions"]):
        send_value(tracer.last_result, tracer)
        return "finished"
    if entry is None:
        return "not-started"
    with tracer.muted():
        for size in job["earlier"]:
            with suppress(Exception, SystemExit):
                whole(eval(entry.format(size), names))
    tracer.send({"called": entry.format(job["n"])})
    send_value(whole(eval(entry.format(job["n"]), names)), tracer)
    return "finished"


def whole(value: object) -> object:
    return list(value) if isinstance(value, Iterator) else value


def send_value(value: object, tracer: Tracer) -> None:
    if value is None:
        return
    with tracer.muted():
        text = repr(value)
    if len(text) > tracer.job["mostOutput"]:
        tracer.halt("output")
    tracer.send({"returned": text})


def describe(error: BaseException, source: str) -> tuple[str, dict[str, object]]:
    """The kind of ending, and a traceback of the program's own lines."""
    steps = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    calls = [(code.co_name, line) for code, line in reversed(steps) if code.co_filename == FILE][:MOST_CALLS]
    if isinstance(error, RecursionError):
        # It is raised in the tracer, as the newest call begins. The line that made that call is the one to show.
        calls = calls[1:]
    line, message = (calls[0][1] if calls else 0), str(error)
    if isinstance(error, SyntaxError) and not calls:
        line, message = error.lineno or 0, error.msg
    statement = "".join(source.split("\n")[line - 1 : line])
    kind = "crashed"
    if isinstance(error, NOT_AVAILABLE) or "new thread" in message:
        kind = "unsupported"
    elif isinstance(error, EOFError | ValueError | IndexError) and re.search(r"input\(|stdin|argv", statement):
        kind = "input"
    elif re.search(r"\b(raise|assert)\b", statement) and calls:
        kind = "raised"
    return kind, {"line": line, "text": f"{type(error).__name__}: {message}"[:300], "calls": calls}
