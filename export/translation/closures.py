"""Shader sockets, as the few quantities that a game engine's surface takes."""

from collections.abc import Callable
from typing import NamedTuple

from .values import Graph, Value, constant

BLACK, ONE = constant((0, 0, 0)), constant(1)


class Color(NamedTuple):
    rgb: Value
    alpha: Value


class Closure(NamedTuple):
    emission: Value = BLACK
    sunlit: Value | None = None  # the emission outside the sun's shadows, if it differs
    albedo: Value = BLACK
    backlight: Value = BLACK
    alpha: Value = ONE
    normal: Value | None = None
    lit_at: Value | None = None  # the point whose light the surface takes
    is_added: bool = False  # whether it adds to what lies behind it
    is_blended: bool = False  # whether its alpha mixes it with what lies behind, or only cuts it
    gloss: Value | None = None  # the roughness, the metalness and the specular level


CLEAR = Closure(alpha=constant(0))
_AMOUNTS = ("emission", "albedo", "backlight", "alpha")


def combined(a: Closure, b: Closure, join: Callable[[Value, Value], Value]) -> Closure:
    amounts = {name: join(getattr(a, name), getattr(b, name)) for name in _AMOUNTS}
    if a.sunlit or b.sunlit:
        amounts["sunlit"] = join(a.sunlit or a.emission, b.sunlit or b.emission)
    return Closure(normal=a.normal or b.normal, lit_at=a.lit_at or b.lit_at)._replace(**amounts)


def mixed(graph: Graph, a: Closure, b: Closure, share: Value) -> Closure:
    if a is CLEAR:
        return b._replace(alpha=graph.same("multiply", b.alpha, share))
    if b is CLEAR:
        return mixed(graph, b, a, graph.same("subtract", 1, share))
    return combined(a, b, lambda one, other: graph.mix(one, other, share))


def added(graph: Graph, a: Closure, b: Closure) -> Closure:
    if a is CLEAR or b is CLEAR:
        return (b if a is CLEAR else a)._replace(is_added=True)
    return combined(a, b, lambda one, other: graph.same("add", one, other))._replace(alpha=a.alpha)
