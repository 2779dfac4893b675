"""Writes a graph of values as code: a function for each group, and a comment for each frame."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .dialects import ATOM, SHADER, Dialect, Text
from .reader import identifier
from .values import Call, Value, needed

_LONGEST_EXPRESSION = 72
# Variable names, by operation, for the values that no socket names.
_NOUNS = {
    "add": "sum", "subtract": "difference", "multiply": "product", "divide": "ratio",
    "mix": "mixed", "switch": "chosen", "above": "is_above", "near": "is_equal", "min": "least",
    "max": "most", "saturate": "share", "eased": "share", "unit": "direction", "length": "span",
    "vec3": "vector", "floor": "whole", "fract": "fraction", "turned": "rotated", "dot": "along",
    "noise": "noises", "cross": "across",
}  # fmt: skip
_ZEROS = {"float": "0.0", "vec3": "vec3(0.0)", "vec4": "vec4(0.0)", "mat4": "mat4(0.0)"}
_KEYWORDS = """
    above abs all any break case ceil clamp const continue cos cross default degrees discard
    distance do dot else exp false flat float floor for fract fragment global if in inout instance
    int length light log max min mix mod noise normalize out pow radians reflect return round sign
    sin sky smooth sqrt start step struct switch tan texture true trunc uniform varying vertex void
    while fog process var func class signal pass and or not is as self tool
""".split()  # noqa: SIM905

# The switches that a statement lies behind, outermost first, each as a condition and its side.
type _Scope = tuple[tuple[Value, bool], ...]
# What becomes one statement: a value, or the call of a group.
type _Step = Value | Call


class _Function(NamedTuple):
    name: str
    parameters: list[Value]
    results: list[Value]


def _is_inline(value: Value) -> bool:
    return value.operation in ("constant", "uniform", "unknown")


def _one_line(text: str) -> str:
    return " ".join("".join(x if x.isprintable() and x != "\\" else " " for x in text).split())


class Printer:
    """Gathers the functions of one file. Uses of a group that give the same code share one."""

    def __init__(self, taken: Iterable[str], dialect: Dialect = SHADER) -> None:
        self.dialect, self.taken = dialect, {*taken, *_KEYWORDS}
        self._functions: dict[str, str] = {}
        self._included = 0
        # The kinds of node that have no translation, and read as gray.
        self.losses: set[str] = set()

    def fork(self) -> "Printer":
        """A printer for a file that includes this printer's file."""
        printer = Printer(self.taken, self.dialect)
        printer._functions, printer._included = dict(self._functions), len(self._functions)
        return printer

    def local(self, value: Value, others: Iterable[str], results: list[Value]) -> str:
        """A free name for a variable, which hides no function that some results call."""
        return _free(value.name or _noun(value), {*self.taken, *others, *_called(needed(results))})

    @property
    def functions(self) -> list[str]:
        return [text.replace("\0", name) for text, name in self._functions.items()][
            self._included :
        ]

    def declare(self, stem: str, result: str, text: str) -> str:
        """Add a function, and return its name. In `text`, a zero character marks the name."""
        if text not in self._functions:
            self._functions[text] = _free(
                f"{stem}_{result}" if stem in self.taken else stem, self.taken
            )
            self.taken.add(self._functions[text])
        return self._functions[text]

    def body(self, results: list[Value], known: dict[Value, str]) -> tuple[list[str], list[str]]:
        """The statements that work out some results from known values, and each result's text."""
        values = needed(results, known)
        self.losses |= {value.data for value in values if value.operation == "unknown"}
        own = [x for x in values if x.arguments and x not in known]
        body = _Body(self, own, 0, results, known, set())
        return body.lines, [body.text(result)[0] for result in results]

    def function(
        self, name: str, about: str, inputs: dict[str, Value], outputs: dict[str, Value]
    ) -> None:
        """Add a function with a fixed name and parameters, for the runtime's code to call."""
        results, names = list(outputs.values()), {value: key for key, value in outputs.items()}
        own = [value for value in needed(results) if value.arguments]
        parameters = {value: key for key, value in inputs.items()}
        depth = min(len(_calls_around(value)) for value in own)
        text = self.written(own, depth, about, parameters, results, names)
        self._functions[text] = name
        self.taken.add(name)

    def written(
        self,
        own: list[Value],
        depth: int,
        about: str,
        parameters: dict[Value, str],
        results: list[Value],
        names: dict[Value, str],
    ) -> str:
        taken, known = self.taken | _called(own), {}
        for value, name in parameters.items():
            known[value] = _free(name, taken)
            taken.add(known[value])
        listed = [f"{value.type} {name}" for value, name in known.items()]
        outs = [] if len(results) == 1 else [f"{names[x] or 'result'}_out" for x in results]
        for number, name in enumerate(outs):
            outs[number] = _free(name, taken)
            taken.add(outs[number])
            listed.append(f"out {results[number].type} {outs[number]}")
        body = _Body(self, own, depth, results, known, taken)
        texts = [body.text(result)[0] for result in results]
        ends = [f"{name} = {text};" for name, text in zip(outs, texts, strict=False)]
        lines = [*body.lines, *(ends or [f"return {texts[0]};"])]
        head = f"{'void' if outs else results[0].type} \0({', '.join(listed)}) {{"
        comment = [f"// {_one_line(about)}."] if about else []
        return "\n".join([*comment, head, *(f"\t{line}" for line in lines), "}"])


def _free(stem: str, taken: set[str]) -> str:
    name, number = f"{stem}_value" if stem in _KEYWORDS else stem, 1
    while name in taken:
        number += 1
        name = f"{stem}_{number}"
    return name


def _calls_around(value: Value) -> list[Call]:
    """The group calls that enclose a value, outermost first."""
    calls, call = [], value.call
    while call and call.parent:
        calls.insert(0, call)
        call = call.parent
    return calls


def _called(values: list[Value]) -> set[str]:
    return {call.name for value in values for call in _calls_around(value)}


class _Body:
    """The statements of one function. Its steps are its own values, and the calls in it."""

    def __init__(
        self,
        printer: Printer,
        own: list[Value],
        depth: int,
        results: list[Value],
        known: dict[Value, str],
        taken: set[str],
    ) -> None:
        self._printer, self._dialect = printer, printer.dialect
        self._texts: dict[Value, Text] = {value: (name, ATOM) for value, name in known.items()}
        self._taken = printer.taken | taken | set(known.values()) | _called(own)
        members: dict[_Step, list[Value]] = defaultdict(list)
        self._step_of: dict[Value, _Step] = {}
        for value in own:
            calls = _calls_around(value) if self._dialect.has_blocks else []
            self._step_of[value] = calls[depth] if len(calls) > depth else value
            members[self._step_of[value]].append(value)
        self._users: dict[Value, list[Any]] = defaultdict(list)
        for value in own:
            for argument in value.arguments:
                if self._step_of.get(argument) is not self._step_of[value]:
                    self._users[argument].append(self._step_of[value])
        for result in results:
            self._users[result].append(None)
        self._calls = {
            step: self._function(step, values, depth + 1)
            for step, values in members.items()
            if isinstance(step, Call)
        }
        steps = sorted(members, key=lambda step: step.serial)
        self._scopes = self._scoped(steps, results)
        # Each is a step, the variables that it sets and its code.
        self._statements: list[tuple[_Step, list[Value], str]] = []
        self._done: set[_Step] = set()
        self._inlined: dict[Value, list[Any]] = {}
        for number, step in enumerate(steps):
            self._write_ahead(step, steps[number:])
            self._write(step)
        self.lines = self._lines()

    def text(self, value: Value) -> Text:
        if value in self._texts:
            return self._texts[value]
        if value.operation == "unknown":
            return "0.5", ATOM
        return (value.data, ATOM) if value.operation == "uniform" else self._dialect.constant(value)

    def _function(self, call: Call, values: list[Value], depth: int) -> _Function:
        inside, order = set(values), {value: place for place, value in enumerate(call.names)}
        taken = dict.fromkeys(x for value in values for x in value.arguments if x not in inside)
        parameters = [x for x in taken if not _is_inline(x)]
        parameters.sort(key=lambda x: order.get(x, len(order)))
        results = [value for value in values if self._users.get(value)]
        names = {x: call.names.get(x) or x.name or _noun(x) for x in (*parameters, *results)}
        text = self._printer.written(
            values,
            depth,
            call.description,
            {x: names[x] for x in parameters},
            results,
            names,
        )
        name = self._printer.declare(call.name, names[results[0]], text)
        self._taken.add(name)
        return _Function(name, parameters, results)

    def _arguments(self, step: _Step) -> Sequence[Value]:
        return self._calls[step].parameters if isinstance(step, Call) else step.arguments

    def _scoped(self, steps: list[Any], results: list[Value]) -> dict[_Step, _Scope]:
        """The scope of each step. A step that one side of a switch needs lies behind that side."""
        scopes: dict[_Step, _Scope] = {self._step_of[x]: () for x in results if x in self._step_of}
        for step in reversed(steps):
            is_switch = self._dialect.has_blocks and getattr(step, "operation", "") == "switch"
            for number, argument in enumerate(self._arguments(step)):
                if source := self._step_of.get(argument):
                    side = ((step.arguments[0], number == 2),) if is_switch and number else ()
                    scope = scopes[step] + tuple(x for x in side if x not in scopes[step])
                    scopes[source] = tuple(x for x in scopes.get(source, scope) if x in scope)
        return scopes

    def _variable(self, value: Value, name: str) -> str:
        name = _free(name or value.name or _noun(value), self._taken)
        self._taken.add(name)
        self._texts[value] = (name, ATOM)
        return name

    def _is_outside(self, step: _Step | None, scope: _Scope) -> bool:
        """Whether a step can be written before the block of a scope."""
        if step is None or step in self._done:
            return True
        sources = map(self._step_of.get, self._arguments(step))
        is_inside = set(scope) <= set(self._scopes[step])
        return not is_inside and all(self._is_outside(source, scope) for source in sources)

    def _write_ahead(self, first: _Step, following: list[_Step]) -> None:
        """Write what a block shares with other code first, so that the block is not split."""
        scope = self._scopes[first]
        for step in following if scope else ():
            if set(scope) <= set(self._scopes[step]):
                for source in map(self._step_of.get, self._arguments(step)):
                    if source and self._is_outside(source, scope):
                        self._write(source)

    def _write(self, step: _Step) -> None:
        if step in self._done:
            return
        self._done.add(step)
        conditions = [condition for condition, _ in self._scopes[step]]
        for value in (*conditions, *self._arguments(step)):
            if value in self._step_of:
                self._write(self._step_of[value])
        parts = [self.text(argument) for argument in self._arguments(step)]
        if isinstance(step, Call):
            name, _, results = self._calls[step]
            variables = [self._variable(x, step.names.get(x, "")) for x in results]
            listed = [part[0] for part in parts] + (variables if len(results) > 1 else [])
            self._statements.append((step, results, f"{name}({', '.join(listed)})"))
            return
        text, users = self._dialect.operation(step, parts), self._users[step]
        is_condition = any(x[0] is step for scope in self._scopes.values() for x in scope)
        is_short = len(users) == 1 and len(text[0]) < _LONGEST_EXPRESSION and not is_condition
        is_short = is_short and (
            users[0] is None or (users[0].frame == step.frame and not step.name)
        )
        is_part = step.operation in "xyz" and parts[0][0].isidentifier()
        if is_short or is_part:
            self._texts[step], self._inlined[step] = text, users
        else:
            self._variable(step, step.name or _framed_name(step, users))
            self._statements.append((step, [step], text[0]))

    def _readers(self, value: Value) -> list[_Step | None]:
        """The steps whose statements name a value. None stands for the function's end."""
        users = self._users[value]
        return [
            x for user in users for x in (self._readers(user) if user in self._inlined else [user])
        ]

    def _lines(self) -> list[str]:
        runs: list[tuple[_Scope, list[tuple[_Step, list[Value], str]]]] = []
        for statement in self._statements:
            if not runs or runs[-1][0] != self._scopes[statement[0]]:
                runs.append((self._scopes[statement[0]], []))
            runs[-1][1].append(statement)
        conditions = {condition for scope, _ in runs for condition, _ in scope}
        lines, frame = [], ""
        for scope, statements in runs:
            steps, ahead, inner = {statement[0] for statement in statements}, [], []
            for step, results, code in statements:
                if step.frame and step.frame != frame:
                    inner.append(f"{self._dialect.comment} {_one_line(step.frame)}")
                frame, names = step.frame, [self._texts[x][0] for x in results]
                early = [
                    x
                    for x in results
                    if scope and (x in conditions or set(self._readers(x)) - steps)
                ]
                ahead += [f"{x.type} {self._texts[x][0]} = {_ZEROS[x.type]};" for x in early]
                if len(results) > 1:
                    inner += [f"{x.type} {self._texts[x][0]};" for x in results if x not in early]
                    inner.append(f"{code};")
                elif early:
                    inner.append(f"{names[0]} = {code};")
                else:
                    kind = self._dialect.vector if results[0].type == "vec3" else results[0].type
                    inner.append(
                        self._dialect.declaration.format(type=kind, name=names[0], text=code)
                    )
            tests = [f"{self.text(x)[0]} {'>' if side else '<='} 0.0" for x, side in scope]
            block = [f"if ({' && '.join(tests)}) {{", *(f"\t{line}" for line in inner), "}"]
            lines += [*ahead, *block] if scope else inner
        return lines


def _framed_name(value: Value, users: list[_Step | None]) -> str:
    """A variable's name. A value that is used outside its frame is named after the frame."""
    words = identifier(re.split("[:,]", value.frame)[0]).split("_")
    is_result = any(user is None or user.frame != value.frame for user in users)
    return "_".join([*words * bool(value.frame and is_result and len(words) < 4), _noun(value)])


def _noun(value: Value) -> str:
    return _NOUNS.get(value.operation, "value")
