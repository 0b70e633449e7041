"""Finds what to call in a program that defines a solver and does not run it."""

import ast

from instrument import SIZE_NAME, calls

JUDGES_NAMES = ("solveNQueens", "totalNQueens")


def required(function: ast.FunctionDef) -> list[str]:
    names = [parameter.arg for parameter in function.args.posonlyargs + function.args.args]
    return [name for name in names[: len(names) - len(function.args.defaults)] if name not in ("self", "cls")]


def takes_size(function: ast.FunctionDef) -> bool:
    names = [parameter.arg for parameter in function.args.args if parameter.arg not in ("self", "cls")]
    if not names or len(required(function)) > 1:
        return False
    return function.name in JUDGES_NAMES or SIZE_NAME.fullmatch(names[0]) is not None


def functions_in(body: list[ast.stmt]) -> list[ast.FunctionDef]:
    return [statement for statement in body if isinstance(statement, ast.FunctionDef)]


def find_entry(tree: ast.Module) -> str | None:
    """An expression with `{}` in the place of n, such as `Solution().solveNQueens({})`."""
    candidates = [(function, f"{function.name}({{}})") for function in functions_in(tree.body) if takes_size(function)]
    for owner in [statement for statement in tree.body if isinstance(statement, ast.ClassDef)]:
        methods = {method.name: method for method in functions_in(owner.body)}
        constructor = methods.pop("__init__", None)
        for name, method in methods.items():
            if takes_size(method) and not (constructor and required(constructor)):
                candidates.append((method, f"{owner.name}().{name}({{}})"))
            elif constructor and takes_size(constructor) and name.startswith("solve") and not required(method):
                candidates.append((method, f"{owner.name}({{}}).{name}()"))

    everything = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]

    def is_helper(function: ast.FunctionDef) -> bool:
        return any(other.name != function.name and calls(other, function.name) for other in everything)

    named = [entry for function, entry in candidates if function.name in JUDGES_NAMES]
    # A function that makes an empty board takes n too, but it is not what other code leaves uncalled.
    outermost = [entry for function, entry in candidates if not is_helper(function)]
    best = named or outermost
    return best[-1] if best else None
