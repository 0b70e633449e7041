"""Adds calls of the tracer to a program's syntax tree. Line numbers stay as they are."""

import ast
import re
from typing import Any

Function = ast.FunctionDef | ast.AsyncFunctionDef
Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp

SIZE_NAME = re.compile(
    r"n|size|dim|(board|grid)_?(size|len|length)|(n|no|num|number)_?(of_?)?queens?|queens?_?(num|count)", re.IGNORECASE
)
# A loop that waits for the clock, or hands control to its caller, may end although its state repeats.
MAY_END_ANYWAY = re.compile(r"time|clock|now|urandom|secrets|yield|await", re.IGNORECASE)


def hook(name: str, *arguments: int | ast.expr) -> ast.expr:
    values = [ast.Constant(value) if isinstance(value, int) else value for value in arguments]
    return ast.Call(ast.Name(f"_nq_{name}", ast.Load()), values, [])


def names_in(node: ast.AST) -> list[str]:
    return list(dict.fromkeys(part.id for part in ast.walk(node) if isinstance(part, ast.Name)))


def assigned_names(statement: ast.stmt) -> list[str]:
    is_assignment = isinstance(statement, ast.Assign | ast.AugAssign | ast.AnnAssign)
    if not is_assignment or getattr(statement, "value", None) is None:
        return []
    parts = ast.iter_child_nodes(statement)
    targets = [name for part in parts for name in (part.elts if isinstance(part, ast.Tuple) else [part])]
    return [name.id for name in targets if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)]


def calls(node: ast.AST, name: str) -> bool:
    callees = (part.func for part in ast.walk(node) if isinstance(part, ast.Call))
    return any(name in (getattr(callee, "id", None), getattr(callee, "attr", None)) for callee in callees)


def runs_nothing(statement: ast.stmt) -> bool:
    """Some of these, such as a docstring, must also stay first."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    return isinstance(statement, ast.Global | ast.Nonlocal)


class Instrumenter(ast.NodeTransformer):
    def __init__(self, counts_every_turn: bool) -> None:
        self.counts_every_turn = counts_every_turn
        self.outline: dict[str, list[Any]] = {"functions": [], "loops": [], "slots": [], "tests": []}
        self.function: int | None = None
        # Only a function that calls itself has its numbers noted.
        self.is_recursive = False

    def add(self, kind: str, entry: object) -> int:
        self.outline[kind].append(entry)
        return len(self.outline[kind]) - 1

    def notes(self, names: list[str], line: int) -> list[ast.expr]:
        hooks = []
        for name in names:
            value = ast.Name(name, ast.Load())
            if SIZE_NAME.fullmatch(name):
                hooks.append(hook("size", value))
            if self.is_recursive:
                slot = self.add("slots", {"function": self.function, "line": line, "name": name})
                hooks.append(hook("value", slot, value))
        return hooks

    def turn(self, loop: ast.stmt | ast.expr, body: list[ast.AST]) -> list[ast.expr]:
        if self.function is None or not any(calls(part, self.outline["functions"][self.function]) for part in body):
            return []
        return [
            hook("turn", self.add("loops", {"function": self.function, "first": loop.lineno, "last": loop.end_lineno}))
        ]

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block: list[ast.stmt] = []
        for statement in statements:
            line = statement.lineno
            before = [] if runs_nothing(statement) else [hook("line", line)]
            if isinstance(statement, ast.While):
                before = [hook("begin", line)]
            after = self.notes(assigned_names(statement), line)
            block += [*at(statement, before), self.visit(statement), *at(statement, after)]
        return block

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field, value in ast.iter_fields(node):
            if isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, field, self.block(value))
            elif isinstance(value, list):
                setattr(node, field, [self.visit(item) if isinstance(item, ast.AST) else item for item in value])
            elif isinstance(value, ast.AST):
                setattr(node, field, self.visit(value))
        return node

    def visit_FunctionDef(self, node: Function) -> Function:
        outer = (self.function, self.is_recursive)
        self.function = self.add("functions", node.name)
        self.is_recursive = calls(node, node.name)
        parameters = [parameter.arg for parameter in node.args.posonlyargs + node.args.args]
        entry = at(node, [hook("call", self.function), *self.notes(parameters, node.lineno)])
        docstring = node.body[:1] if ast.get_docstring(node) is not None else []
        body = ast.Try(self.block(node.body), [], [], at(node, [hook("leave")]))
        node.body = [*docstring, *entry, body]
        self.function, self.is_recursive = outer
        return node

    def visit_AsyncFunctionDef(self, node: Function) -> Function:
        return self.visit_FunctionDef(node)

    def visit_If(self, node: ast.If) -> ast.AST:
        self.add("tests", node.lineno)
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.Compare:
        self.generic_visit(node)
        if self.counts_every_turn and isinstance(node.ops[-1], ast.In | ast.NotIn):
            node.comparators[-1] = hook("scanned", node.lineno, node.comparators[-1])
        return node

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        if not self.counts_every_turn:
            return node
        if isinstance(node.func, ast.Attribute) and node.func.attr in ("count", "index"):
            node.func.value = hook("scanned", node.lineno, node.func.value)
        elif isinstance(node.func, ast.Name) and node.func.id in ("set", "frozenset"):
            node.args = [
                part if isinstance(part, ast.Starred) else hook("scanned", node.lineno, part) for part in node.args
            ]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.Expr:
        self.generic_visit(node)
        # As in a notebook, a bare call at the top level may be meant to show its value.
        if self.function is None and isinstance(node.value, ast.Call):
            node.value = hook("result", node.value)
        return node

    def visit_For(self, node: ast.For) -> ast.For:
        start = self.turn(node, [*node.body])
        if start or self.function is None:
            start += self.notes(names_in(node.target), node.lineno)
        self.generic_visit(node)
        # The loop's own line runs again after each turn.
        node.iter = hook("each", node.lineno, node.iter)
        node.body = at(node, start) + node.body
        return node

    def visit_While(self, node: ast.While) -> ast.While:
        start = self.turn(node, [*node.body])
        if start:
            start += self.notes(sure_names(node.test), node.lineno)
        if not MAY_END_ANYWAY.search(ast.unparse(node)):
            start.insert(0, hook("watch", node.lineno, node.end_lineno or node.lineno))
        self.generic_visit(node)
        node.test = ast.BoolOp(ast.Or(), [hook("line", node.lineno), node.test])
        node.body = at(node, start) + node.body
        return node

    def visit_ListComp(self, node: Comprehension) -> Comprehension:
        clause = node.generators[0]
        start = self.turn(node, [node.elt, *clause.ifs, *node.generators[1:]])
        self.generic_visit(node)
        if start:
            hooks = [*start, hook("line", node.lineno), *self.notes(names_in(clause.target), node.lineno)]
            clause.ifs.insert(0, ast.BoolOp(ast.Or(), [*hooks, ast.Constant(True)]))
        elif self.counts_every_turn:
            node.generators[-1].ifs.insert(0, ast.BoolOp(ast.Or(), [hook("line", node.lineno), ast.Constant(True)]))
        return node

    def visit_SetComp(self, node: Comprehension) -> Comprehension:
        return self.visit_ListComp(node)

    def visit_GeneratorExp(self, node: Comprehension) -> Comprehension:
        return self.visit_ListComp(node)


def sure_names(test: ast.expr) -> list[str]:
    """The variables that a loop's test has just read, so that reading them again cannot fail."""
    if isinstance(test, ast.BoolOp):
        return sure_names(test.values[0])
    parts = [test.left, test.comparators[0]] if isinstance(test, ast.Compare) else [test]
    return [part.id for part in parts if isinstance(part, ast.Name)]


def at(node: ast.stmt, hooks: list[ast.expr]) -> list[ast.stmt]:
    return [ast.copy_location(ast.Expr(call), node) for call in hooks]


def instrument(tree: ast.Module, *, counts_every_turn: bool) -> dict[str, list[Any]]:
    """Changes the tree, and returns its outline. Each turn of a comprehension or a scan can count as a line."""
    instrumenter = Instrumenter(counts_every_turn)
    ast.fix_missing_locations(instrumenter.visit(tree))
    return instrumenter.outline
