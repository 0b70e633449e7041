"""Reads a running program's variables: as text for the reader, and exactly, to prove that it repeats itself."""

import pickle
import random
from collections.abc import Iterator
from io import BytesIO
from types import FrameType, FunctionType, ModuleType

FILE = "program.py"
LONGEST_VALUE = 4000
LONGEST_ARGUMENT = 16
MOST_CALLS = 40


def own_frames(frame: FrameType | None) -> Iterator[FrameType]:
    """The program's frames, from the innermost."""
    while frame:
        if frame.f_code.co_filename == FILE:
            yield frame
        frame = frame.f_back


def is_data(name: str, value: object) -> bool:
    return not name.startswith(("__", ".")) and not callable(value) and not isinstance(value, ModuleType)


def has_plain_repr(value: object) -> bool:
    return type(value).__repr__ is object.__repr__ and hasattr(value, "__dict__")


def text_of(value: object, longest: int) -> str:
    try:
        text = type(value).__name__ if has_plain_repr(value) else repr(value)
    except Exception:  # noqa: BLE001 - the program's own __repr__ may raise anything
        text = type(value).__name__
    return text if len(text) <= longest else text[: longest - 1] + "…"


def variables(frames: list[FrameType]) -> list[tuple[str, str]]:
    """An object's fields are listed one by one, as in `self.board`."""
    found: dict[str, object] = {}
    for scope in (frames[0].f_locals, frames[0].f_globals):
        for name, value in scope.items():
            if is_data(name, value) and has_plain_repr(value):
                found |= {f"{name}.{field}": item for field, item in vars(value).items() if is_data(field, item)}
            elif is_data(name, value):
                found.setdefault(name, value)
    return [(name, text_of(value, LONGEST_VALUE)) for name, value in found.items()]


def call_texts(frames: list[FrameType]) -> list[str]:
    texts = []
    for frame in frames[:MOST_CALLS]:
        code = frame.f_code
        names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
        if not code.co_name.startswith("<"):
            arguments = ", ".join(text_of(frame.f_locals.get(name), LONGEST_ARGUMENT) for name in names)
            texts.append(f"{code.co_name}({arguments})")
    return texts


class StateWriter(pickle.Pickler):
    """Also writes what functions and classes hold. It fails on what hides its state, such as a generator."""

    def __init__(self, file: BytesIO) -> None:
        super().__init__(file)
        self.seen: set[int] = set()

    def persistent_id(self, value: object) -> object:
        if not isinstance(value, FunctionType | ModuleType | type) and type(value).__module__ != "typing":
            return None
        if id(value) in self.seen or getattr(value, "__module__", None) != "__main__":
            return str(id(value))
        self.seen.add(id(value))
        held = [item for name, item in vars(value).items() if not name.startswith("__")]
        if isinstance(value, FunctionType):
            held += [value.__defaults__, *(cell.cell_contents for cell in value.__closure__ or ())]
        return held


def fingerprint(frames: list[FrameType]) -> bytes | None:
    """All that decides what the program does next, or None if some of that is hidden."""
    scopes = [frames[0].f_globals, *(frame.f_locals for frame in frames)]
    values = [{name: value for name, value in scope.items() if not name.startswith("__")} for scope in scopes]
    file = BytesIO()
    try:
        StateWriter(file).dump((values, random.getstate()))
    except Exception:  # noqa: BLE001 - so may its own __reduce__
        return None
    return file.getvalue()
