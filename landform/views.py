"""Finds where to stand on a land, and which way to look, as a landscape painter would."""

import math
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .survey import Survey

_PLACES, _BEARINGS, _STEPS = 420, 72, 44
# Where the foreground ends and where the middle distance starts, in multiples of the eye's height.
_NEAR, _MIDDLE = 7.0, 14.0
# The interest of a character, which should be in the picture before any other landmark.
LEAD = 60.0
# A wide crown reaches this share of its tree's height from the trunk.
_CROWN = 0.55
# A crown starts at this share of its tree's height. An eye below it stands among the trunks.
_TRUNK = 0.25
_SIDES = 12
_STEEPEST = math.tan(math.radians(20))


class Lens(NamedTuple):
    lift: float  # the height of the eye above the ground
    across: float  # the horizontal angle of view, and `upright` the vertical one
    upright: float


class Landmarks(NamedTuple):
    """Things on the land that matter to a view. Each array has one row for each landmark."""

    places: np.ndarray  # X, Y and Z
    heights: np.ndarray  # above 0 for what hides the view
    interest: np.ndarray  # above 0 for what the picture may be about
    fronts: np.ndarray  # X and Y toward the side that it is best seen from, or zeros

    @classmethod
    def at(
        cls,
        places: Sequence[Sequence[float]] | np.ndarray,
        height: ArrayLike = 0,
        interest: ArrayLike = 0,
        front: ArrayLike = (0, 0),
    ) -> "Landmarks":
        count = len(places)
        values = ((places, (count, 3)), (height, count), (interest, count), (front, (count, 2)))
        return cls(*(np.broadcast_to(np.array(value, float), shape) for value, shape in values))


class View(NamedTuple):
    x: float
    y: float
    heading: float  # clockwise from north
    pitch: float


def _around(value: np.ndarray, best: float, width: float) -> np.ndarray:
    return np.exp(-(((value - best) / width) ** 2))


def _is_under_crown(places: np.ndarray, landmarks: Landmarks, lens: Lens) -> np.ndarray:
    """Whether each place is so near something tall that leaves or a trunk may fill the view."""
    is_tall = landmarks.heights > lens.lift
    (xs, ys), reach = landmarks.places[is_tall, :2].T, landmarks.heights[is_tall] * _CROWN
    return np.array([((xs - x) ** 2 + (ys - y) ** 2 < reach**2).any() for x, y in places])


def way_out_of_crowns(eye: np.ndarray, landmarks: Landmarks) -> np.ndarray:
    """The shortest step in X and Y that takes an eye out of all crowns. Zero if none is near."""
    feet, heights = landmarks.places, landmarks.heights
    is_level = (eye[2] > feet[:, 2] + heights * _TRUNK) & (eye[2] < feet[:, 2] + heights)
    offsets, reach = feet[is_level, :2] - eye[:2], heights[is_level] * _CROWN
    turns = np.arange(_SIDES) * math.tau / _SIDES
    ring = np.column_stack([np.sin(turns), np.cos(turns)])
    steps = np.concatenate([ring * x for x in np.linspace(0, reach.max(initial=0) * 2, 17)])
    is_open = (np.all(np.linalg.norm(offsets - step, axis=1) >= reach) for step in steps)
    return next(compress(steps, is_open), np.zeros(2))


def _standpoints(
    land: Survey, landmarks: Landmarks, lens: Lens, random: np.random.Generator
) -> np.ndarray:
    """Dry and open places on gentle slopes. Half of them are tried near a landmark of interest."""
    low, high = np.array([land.xs[0], land.ys[0]]), np.array([land.xs[-1], land.ys[-1]])
    places = low + (high - low) * random.uniform(0.08, 0.92, (_PLACES * 6, 2))
    if landmarks.interest.any():
        half, odds = len(places[::2]), landmarks.interest / landmarks.interest.sum()
        chosen = random.choice(len(odds), half, p=odds)
        offsets = (random.normal(0, 3.5, (half, 2)) + landmarks.fronts[chosen] * 5) * lens.lift
        places[::2] = (landmarks.places[chosen, :2] + offsets).clip(low, high)
    x, y = places.T
    steepness = np.hypot(*np.gradient(land.heights, *land.cell[::-1]))
    is_dry = land.at(land.is_dry, x, y)
    is_good = is_dry & (land.at(steepness, x, y) < _STEEPEST)
    is_open = ~_is_under_crown(places, landmarks, lens)
    choices = (is_good & is_open, is_dry & is_open, is_good, is_dry)
    return next((places[ok] for ok in choices if ok.any()), places)[:_PLACES]


class _Panorama(NamedTuple):
    """What each standpoint sees: indexed [place, bearing, step]."""

    skyline: np.ndarray  # the highest angle of the land up to this step
    is_dry: np.ndarray
    light: np.ndarray
    distances: np.ndarray


def _panorama(land: Survey, eyes: np.ndarray, lens: Lens, sun: np.ndarray) -> _Panorama:
    bearings = np.arange(_BEARINGS) * math.tau / _BEARINGS
    distances = np.geomspace(lens.lift, math.hypot(np.ptp(land.xs), np.ptp(land.ys)), _STEPS)
    x, y = (
        eyes[:, axis, None, None] + way(bearings)[:, None] * distances
        for axis, way in ((0, np.sin), (1, np.cos))
    )
    is_over = (x >= land.xs[0]) & (x <= land.xs[-1]) & (y >= land.ys[0]) & (y <= land.ys[-1])
    angles = np.arctan2(land.height_at(x, y) - eyes[:, 2, None, None], distances)
    angles[~(is_over & land.at(land.is_land, x, y))] = -math.pi / 2
    north, east = np.gradient(land.heights, *land.cell[::-1])
    light = (sun[2] - east * sun[0] - north * sun[1]) / np.sqrt(1 + east**2 + north**2)
    is_dry, light = land.at(land.is_dry, x, y), land.at(light, x, y)
    return _Panorama(np.maximum.accumulate(angles, axis=2), is_dry, light, distances)


def _land_scores(seen: _Panorama, columns: np.ndarray, lens: Lens) -> tuple[np.ndarray, np.ndarray]:
    """For each place, how well the land fills one frame, and that frame's pitch."""
    skyline, is_dry, light = (grid[:, columns] for grid in seen[:3])
    top, reach = skyline[..., -1], seen.distances / lens.lift
    pitch = np.maximum(
        top.mean(axis=1) - lens.upright * 0.08, top.max(axis=1) - lens.upright * 0.38
    )
    pitch = pitch.clip(-lens.upright * 0.2, lens.upright * 0.2)
    rows = ((skyline - pitch[:, None, None]) / lens.upright + 0.5).clip(0, 1)
    shares = np.diff(rows, axis=2, prepend=0)

    def share(where: np.ndarray) -> np.ndarray:
        return (shares * where).sum(axis=2).mean(axis=1)

    feet, distant = share(is_dry & (reach < _NEAR)), share(reach > _MIDDLE)
    is_shown = shares[..., reach > _NEAR] > 0.002
    ridges = (is_shown[..., 1:] & ~is_shown[..., :-1]).sum(axis=2).clip(0, 2).mean(axis=1)
    front = rows[..., np.searchsorted(reach, _NEAR).clip(0, _STEPS - 1)]
    merits = (
        np.minimum(feet / 0.16, 1) * 3,
        np.minimum(distant / 0.26, 1) * 3,
        np.minimum(share(reach > _MIDDLE * 5) / 0.14, 1),
        _around(1 - rows[..., -1].mean(axis=1), 0.38, 0.2) * 2,
        ridges * 0.5,
        np.minimum(rows[..., -1].std(axis=1) / 0.08, 1) * 0.7,
        np.minimum(share(~is_dry) / 0.08, 1) * 1.5 - np.maximum(share(~is_dry) - 0.2, 0) * 12,
        -share(light < min(0.3, light.max() * 0.3)) * 11,
        # These are penalties for a crooked foreground, for a peak that is cut off, and for the
        # land's edge showing below the horizon.
        -np.ptp(front, axis=1) * 3,
        -(rows[..., -1] > 0.96).mean(axis=1) * 8,
        -np.maximum(-top.min(axis=1) - 0.03, 0) * 12,
    )
    return np.sum(merits, axis=0), pitch


class _Things(NamedTuple):
    """How the landmarks affect each view, indexed [place, bearing]."""

    hidden: np.ndarray  # by something close, 0 to 1
    framed: np.ndarray  # by something tall, at a good distance
    interest: np.ndarray
    lead: np.ndarray


def _things(landmarks: Landmarks, eyes: np.ndarray, seen: _Panorama, lens: Lens) -> _Things:
    found = _Things(*np.zeros((4, len(eyes), _BEARINGS)))
    bearings = np.arange(_BEARINGS) * math.tau / _BEARINGS
    for number, eye in enumerate(eyes):
        offsets = landmarks.places - eye
        gaps = np.hypot(offsets[:, 0], offsets[:, 1]).clip(1e-3)
        near = np.flatnonzero(gaps < np.maximum(landmarks.heights * 14, lens.lift * 30))
        offsets, gaps, heights = offsets[near], gaps[near], landmarks.heights[near]
        turns = np.arctan2(offsets[:, 0], offsets[:, 1])
        column = np.rint(turns / math.tau * _BEARINGS).astype(int) % _BEARINGS
        step = np.searchsorted(seen.distances, gaps * 0.75).clip(1, _STEPS) - 1
        top = np.arctan2(offsets[:, 2] + heights * 0.6 + lens.lift * 0.1, gaps)
        is_seen = top > seen.skyline[number, column, step]
        size = heights / gaps * is_seen * (heights > lens.lift * 0.5)
        covers = (
            np.cos(bearings - turns[:, None]) > np.cos(np.minimum(size * 0.42 + 0.04, 1.6))[:, None]
        )
        found.hidden[number] = (covers * ((size - 0.38) * 2.2).clip(0, 1)[:, None]).max(
            axis=0, initial=0
        )
        found.framed[number] = (covers * (size * 4).clip(0, 1)[:, None]).max(axis=0, initial=0)
        fronts = landmarks.fronts[near]
        facing = np.where(fronts.any(axis=1), -(fronts * offsets[:, :2]).sum(axis=1) / gaps, 1)
        worth = landmarks.interest[near] * is_seen * facing.clip(0) ** 2
        worth *= _around(np.log(gaps / lens.lift), 1.9, 0.75)
        is_lead = landmarks.interest[near] >= LEAD
        np.add.at(found.interest[number], column, worth * ~is_lead)
        np.add.at(found.lead[number], column, worth * is_lead / LEAD)
    return found


def best_view(
    land: Survey, landmarks: Landmarks, lens: Lens, sun: np.ndarray, best_light: float, seed: int
) -> View:
    """The standpoint and direction that score best.

    `sun` is the direction toward the sun, and `best_light` is the wanted angle between the view and
    the sun.
    """
    places = _standpoints(land, landmarks, lens, np.random.default_rng(seed))
    eyes = np.column_stack([places, land.height_at(*places.T) + lens.lift])
    seen = _panorama(land, eyes, lens, sun)
    things, step = _things(landmarks, eyes, seen, lens), math.tau / _BEARINGS
    half, toward_sun = max(round(lens.across / 2 / step), 1), math.atan2(sun[0], sun[1])
    middle = np.cos(np.linspace(-1, 1, half * 2 + 1) * 1.45)
    is_shaded = seen.skyline[:, round(toward_sun / step) % _BEARINGS, -1] > math.asin(sun[2])
    scores, pitches = np.zeros((2, len(eyes), _BEARINGS))
    for bearing in range(_BEARINGS):
        columns = np.arange(bearing - half, bearing + half + 1) % _BEARINGS
        scores[:, bearing], pitches[:, bearing] = _land_scores(seen, columns, lens)
        hidden, framed, interest, lead = (grid[:, columns] for grid in things)
        off_sun = abs((bearing * step - toward_sun + math.pi) % math.tau - math.pi)
        scores[:, bearing] += (
            _around(np.array(off_sun), best_light, 0.85) * 1.8
            - is_shaded * 2
            - hidden @ (middle + 0.15) / len(columns) * 16
            + np.minimum(framed.mean(axis=1) / 0.4, 1) * 2
            + np.tanh(interest @ middle / 12) * 6
            + np.minimum(lead @ np.minimum(middle * 2, 1), 1) * 10
        )
    place, bearing = np.unravel_index(scores.argmax(), scores.shape)
    x, y = places[place].tolist()
    return View(x, y, float(bearing * step), float(pitches[place, bearing]))
