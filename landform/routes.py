"""Finds a way for a road over a grid of heights."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .grids import blur
from .survey import Survey

# Each place has its X and Y as one complex number.
type Places = NDArray[np.complexfloating]

_HEADINGS = 32
# The tightest bend has a radius of this many widths.
_TIGHTEST = 1.6
# The search keeps this share of the grade, which leaves the road room to be smoothed.
_MARGIN = 0.9
# The costs are in meters of level road: for a radian of turning, in radii of the tightest bend; for
# a meter of road that is a width above or below the land; and for a meter through a ford.
_TURNING, _EARTHWORKS, _FORDING = 1.5, 6.0, 20.0
# No road lies more than this many widths above or below the land, or on a steeper side than this.
_DEEPEST, _STEEPEST_SIDE = 2.4, 1.2
# A road keeps clear of this many of its own last steps.
_MEMORY = 48
# A road that is within this many widths of the land's height counts as lying on the land.
_LEVEL = 0.125


class _Steps(NamedTuple):
    """The last steps of some roads. Each array has one entry for each road."""

    place: Places
    heading: np.ndarray
    height: np.ndarray  # of the road, which lags behind land that is too steep
    is_level: np.ndarray  # whether the road is at about the land's height
    cost: np.ndarray
    estimate: np.ndarray  # the cost, and about the least that the rest of the way will add
    previous: np.ndarray  # the state that the step came from, or -1

    def chosen(self, which: np.ndarray) -> "_Steps":
        return _Steps(*(x[which] for x in self))


class _Queue:
    """Hands out all roads that are about as promising as the best at once, which suits NumPy."""

    def __init__(self, step: float) -> None:
        self._step, self._horizon = step, 0.0
        # The roads whose estimate lies beyond the horizon are not looked at on each turn.
        self._soon: list[_Steps] = []
        self._later: list[_Steps] = []

    def add(self, steps: _Steps) -> None:
        is_soon = steps.estimate <= self._horizon
        for pile, which in ((self._soon, is_soon), (self._later, ~is_soon)):
            if which.any():
                pile.append(steps.chosen(which))

    def take_best(self) -> _Steps | None:
        """The best roads, best first, or None if there are none left."""
        if self._later and not self._soon:
            later = _emptied(self._later)
            self._horizon = later.estimate.min() * 1.15 + self._step
            self.add(later)
        if not self._soon:
            return None
        soon = _emptied(self._soon)
        least = soon.estimate.min()
        is_best = soon.estimate <= least + max(self._step, least * 0.01)
        self.add(soon.chosen(~is_best))
        best = soon.chosen(is_best)
        return best.chosen(best.estimate.argsort(kind="stable"))


def _emptied(pile: list[_Steps]) -> _Steps:
    steps = _Steps(*map(np.concatenate, zip(*pile, strict=True)))
    pile.clear()
    return steps


def _are_connected(land: Survey, is_open: np.ndarray, start: complex, end: complex) -> bool:
    """Whether any chain of open cells joins two places, however steep it is."""
    cells = np.arange(is_open.size).reshape(is_open.shape)
    first, last = land.at(cells, np.real([start, end]), np.imag([start, end]))
    is_reached, count = cells == first, 0
    while not is_reached.flat[last] and count < (count := is_reached.sum()):
        is_reached = is_open & (blur(is_reached.astype(np.float32)) > 0)
    return bool(is_reached.flat[last])


def find_way(
    land: Survey, is_ford: np.ndarray, start: complex, end: complex, grade: float, width: float
) -> Places | None:
    """The places along the cheapest road, or None if there is no road.

    The road stays on dry land and in fords. `grade` is its rise over its run. The search is hybrid
    A*: a road moves in arcs between any places, and only the first road to reach a cell with some
    heading goes on. Switchbacks follow from the cost of earthworks and of turning.
    """
    origin, goal = land.height_at(np.real([start, end]), np.imag([start, end]))
    if origin < goal:
        # If there is no road, a search from the top of a crag finds that out sooner.
        line = find_way(land, is_ford, end, start, grade, width)
        return None if line is None else line[::-1]
    is_open = land.is_dry | is_ford
    if not _are_connected(land, is_open, start, end):
        return None
    step = math.hypot(*land.cell) * 1.05
    radius, notch = max(width * _TIGHTEST, step * 1.2), math.tau / _HEADINGS
    most = max(round(step / radius / notch), 1)
    turns = np.unique([0, 1, -1, most // 2, -(most // 2), most, -most])
    # In a bend, the inner edge of the road is the steepest.
    climbs = (step - np.abs(turns) * notch * width / 2).clip(0) * grade * _MARGIN

    def land_height(place: Places) -> np.ndarray:
        return land.height_at(place.real, place.imag)

    def at(grid: np.ndarray, place: Places) -> np.ndarray:
        return land.at(grid, place.real, place.imag)

    def is_passable(place: Places) -> np.ndarray:
        is_inside = (land.xs[0] <= place.real) & (place.real <= land.xs[-1])
        return (
            is_inside
            & (land.ys[0] <= place.imag)
            & (place.imag <= land.ys[-1])
            & at(is_open, place)
        )

    def onward(steps: _Steps, states: np.ndarray) -> _Steps:
        way = np.exp(1j * notch * (steps.heading[:, None] + turns / 2))
        place = steps.place[:, None] + way * step
        ground, before = land_height(place), steps.height[:, None]
        height = ground.clip(before - climbs, before + climbs)
        # The road needs room on both sides, except where the user's two points leave it none.
        verge = way * 1j * (width / 2 + step / 2)
        has_room = is_passable(place + verge) & is_passable(place - verge)
        has_room |= np.minimum(abs(place - start), abs(place - end)) < width + step
        is_allowed = has_room & is_passable(place) & is_passable(place - way * step / 2)
        lag = abs(ground - height) / width
        is_allowed &= lag <= max(_DEEPEST, step * 0.8 / width)
        slant = abs(land_height(place + verge) - land_height(place - verge)) / (width + step)
        is_allowed &= slant <= _STEEPEST_SIDE
        earthworks = lag**2 + lag / 4 + (slant / 2.5) ** 2
        rate = 1 + earthworks * _EARTHWORKS + at(is_ford, place) * _FORDING
        cost = steps.cost[:, None] + step * rate + np.abs(turns) * notch * radius * _TURNING
        estimate = cost + np.maximum(abs(place - end), abs(height - goal) / (grade * _MARGIN))
        # A road that lags has more earthworks ahead, even where the land comes to meet it.
        estimate += (lag**3 / 3 + lag**2 / 8) * width * _EARTHWORKS / (grade * 2)
        heading = (steps.heading[:, None] + turns) % _HEADINGS
        previous = np.broadcast_to(states[:, None], place.shape)
        steps = _Steps(place, heading, height, lag <= _LEVEL, cost, estimate, previous)
        return steps.chosen(is_allowed)

    cells = np.arange(land.heights.size).reshape(land.heights.shape)

    def state_of(steps: _Steps) -> np.ndarray:
        return (at(cells, steps.place) * _HEADINGS + steps.heading) * 2 + steps.is_level

    def is_clear(steps: _Steps) -> np.ndarray:
        """Whether each road has left room for a slope between itself and its earlier part."""
        clear, earlier = np.ones(len(steps.place), bool), steps.previous
        for back in range(1, _MEMORY):
            if back * step > radius * math.pi:
                gap = max(width * 1.4, step * 0.7) + abs(heights[earlier] - steps.height) * 0.7
                clear &= abs(places[earlier] - steps.place) >= gap
            earlier = previous[earlier]
        return clear

    ones, queue = np.ones(_HEADINGS), _Queue(step)
    headings, nowhere = np.arange(_HEADINGS), np.full(_HEADINGS, -1)
    queue.add(_Steps(ones * start, headings, ones * origin, ones > 0, ones * 0, ones * 0, nowhere))
    is_closed = np.zeros(cells.size * _HEADINGS * 2, bool)
    # The extra entry at the end stands for the state -1, which is nowhere and comes from itself.
    count = len(is_closed) + 1
    places, heights, previous = np.full(count, np.inf + 0j), np.zeros(count), np.full(count, -1)
    while (steps := queue.take_best()) is not None:
        states, first = np.unique(state_of(steps), return_index=True)
        is_new = ~is_closed[states]
        is_new[is_new] = is_clear(steps.chosen(first[is_new]))
        steps, states = steps.chosen(first[is_new]), states[is_new]
        heights[states] = steps.height
        is_closed[states], places[states], previous[states] = True, steps.place, steps.previous
        has_arrived = (abs(steps.place - end) <= step) & steps.is_level
        if has_arrived.any():
            best = states[has_arrived][steps.cost[has_arrived].argmin()]
            return _traced(places, previous, int(best), end)
        fresh = onward(steps, states)
        queue.add(fresh.chosen(~is_closed[state_of(fresh)]))
    return None


def _traced(places: np.ndarray, previous: np.ndarray, last: int, end: complex) -> np.ndarray:
    """The road that ends in a state, from its start. It is bent a little to finish at `end`."""
    states = [last]
    while previous[states[-1]] >= 0:
        states.append(int(previous[states[-1]]))
    line = places[states[::-1]]
    if len(line) == 1:
        return np.array([line[0], end])
    share = np.linspace(1 - (len(line) - 1) / min(len(line) - 1, 8), 1, len(line)).clip(0)
    return line + (end - line[-1]) * share


def _smooth_spans(knots: np.ndarray) -> np.ndarray:
    """Places along each span of the Bézier curve that Blender's automatic handles give."""
    chords = np.diff(knots)
    chords = np.concatenate([chords[:1], chords, chords[-1:]])
    lengths = abs(chords)
    ways = chords[:-1] / lengths[:-1] + chords[1:] / lengths[1:]
    ways /= abs(ways).clip(1e-9) * 2.5614
    behind = knots - ways * np.minimum(lengths[:-1], lengths[1:] * 5)
    ahead = knots + ways * np.minimum(lengths[1:], lengths[:-1] * 5)
    t = np.linspace(0, 1, 48)
    weights = np.array([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    return np.column_stack([knots[:-1], ahead[:-1], behind[1:], knots[1:]]) @ weights


def few_knots(line: Places, tolerance: float) -> Places:
    """Few of a line's places, whose smooth curve stays within a tolerance of the line."""

    def errors(kept: list[int]) -> np.ndarray:
        """How far each place of the line lies from its span of the curve."""
        spans = _smooth_spans(line[kept])
        own = spans[np.searchsorted(kept, np.arange(len(line) - 1), "right") - 1]
        pieces, offsets = np.diff(own), line[:-1, None] - own[:, :-1]
        shares = (offsets / pieces).real.clip(0, 1)
        return abs(offsets - pieces * shares).min(axis=1)

    kept = [0, len(line) - 1]
    while (found := errors(kept)).max() > tolerance:
        kept = sorted([*kept, int(found.argmax())])
    # A knot that was needed early may have been made needless by later ones.
    for knot in kept[1:-1]:
        if errors(fewer := [x for x in kept if x != knot]).max() <= tolerance:
            kept = fewer
    return line[kept]
