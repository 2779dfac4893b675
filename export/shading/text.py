"""What the text of a shader has in any engine: declarations, varyings and stages."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from ..translation.closures import Closure
from ..translation.printer import Printer
from ..translation.values import WIDTHS, Rate, Value, needed
from .inputs import Inputs
from .samplers import Sampler, samplers_for

HEADER = "SPDX-License-Identifier: MIT"


def packed(widths: Iterable[int]) -> list[tuple[int, str]]:
    """Pack values of some widths into vec4s. Returns each value's vec4 index and components."""
    used: list[int] = []
    places = []
    for width in widths:
        number = next((n for n, taken in enumerate(used) if taken + width <= 4), len(used))
        used += [0] * (number == len(used))
        places.append((number, "xyzw"[used[number] : used[number] + width]))
        used[number] += width
    return places


def varyings_for(values: list[Value]) -> tuple[dict[Value, str], list[str]]:
    places, declarations = {}, []
    for stem, is_flat in (("flat", True), ("smooth", False)):
        own = [x for x in values if (x.rate == Rate.FLAT) == is_flat]
        own.sort(key=lambda value: -WIDTHS[value.type])
        slots = packed(WIDTHS[value.type] for value in own)
        places |= {x: f"{stem}_{n + 1}.{parts}" for x, (n, parts) in zip(own, slots, strict=True)}
        count = len({number for number, _ in slots})
        declarations += [f"varying {'flat ' * is_flat}vec4 {stem}_{n + 1};" for n in range(count)]
    return places, declarations


class ShaderText(ABC):
    """Writes a shader's text, and records which of the inputs' uniforms the shader reads."""

    # How many samplers the engine leaves to a shader.
    most_samplers: int

    def __init__(self, inputs: Inputs, printer: Printer, declared: set[str], used: int) -> None:
        """`declared` has the includes' uniforms, and `used` the number of their samplers."""
        self._inputs, self._printer, self._declared = inputs, printer, declared
        self._room = self.most_samplers - used
        self.settings: dict[str, Any] = {}
        self.samplers: list[Sampler] = []

    def _declarations(self, results: list[Value]) -> list[str]:
        values, uniforms = needed(results), self._inputs.uniforms
        read = {x.data if x.operation == "uniform" else x.operation for x in values}
        self.settings = dict(found for text, found in uniforms.settings.items() if text in read)
        textures = [texture for text, texture in uniforms.textures.items() if text in read]
        self.samplers = samplers_for(textures, self._room)
        self._printer.taken |= {*self.settings, *(sampler.name for sampler in self.samplers)}
        lines = [
            f"uniform float {name};"
            if isinstance(x, float)
            else f"uniform vec3 {name}{' : source_color' * (x.type == 'Color')};"
            for name, x in self.settings.items()
            if name not in self._declared
        ]
        return [*lines, *(line for sampler in self.samplers for line in sampler.lines())]

    def _stage(
        self,
        name: str,
        ends: dict[str, Value],
        sources: dict[Value, str],
        start: Iterable[str] = (),
    ) -> str:
        """The body of a processor function.

        Each key of `ends` is a last statement, with {} for its value.
        """
        results, known, lines = list(ends.values()), {}, list(start)
        for value in needed(results, sources):
            if value in sources or value.operation == "input":
                text = sources.get(value) or getattr(value.data, name)
                known[value] = self._printer.local(value, known.values(), results)
                lines.append(f"{value.type} {known[value]} = {text};")
        body, texts = self._printer.body(results, known)
        lines += [*body, *(end.format(text) for end, text in zip(ends, texts, strict=True))]
        return "\n".join(f"\t{line}" for line in lines)

    @abstractmethod
    def sky(self, closure: Closure) -> str: ...

    @abstractmethod
    def surface(self, closure: Closure, displacement: Value) -> str: ...
