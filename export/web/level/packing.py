"""A level's one file: JSON, and tables of numbers in a form that gzip makes small."""

import gzip
import itertools
import json
import struct
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ....formats.colors import srgb_to_linear
from ....formats.resampling import halved
from ...shading.images import Images, digest
from ...shading.uniforms import Built

type Data = dict[str, object]

# The runtime refuses a file that starts otherwise. Raise the number when the data changes.
_MAGIC = b"GSL1"
# The longest side of a texture that every WebGL 2 device takes.
LARGEST_TEXTURE = 2048
_LARGEST_NUMBER = 2**28
_COARSEST_STEP = 2.0**-9
# Half floats are rounded to this many bits of their range.
_HALF_BITS = 14
# The noise is most of a small level. Its rough channels hide coarser steps than its smooth one.
_NOISE_STEPS = 2.0 ** np.array([-10, -8, -8, 0])
# This many rows are enough to tell which differences make a column smallest.
_TRIAL_ROWS = 20_000
_TRACK_WIDTHS = {"Color": 4, "Vector2": 2, "Vector3": 3, "Vector4": 4}


@dataclass(frozen=True)
class Picture:
    """A texture, by its place in the level's list."""

    number: int


def in_camel_case(settings: Mapping[str, object]) -> Data:
    def renamed(name: str) -> str:
        first, *others = name.split("_")
        return first + "".join(map(str.title, others))

    return {renamed(name): value for name, value in settings.items()}


def steps_for(values: np.ndarray, bits: int, coarsest: float = _COARSEST_STEP) -> np.ndarray:
    """A step for each column that cuts its range into some bits.

    Steps are powers of two, so whole numbers stay exact.
    """
    spans = np.ptp(values, axis=0) if len(values) else np.zeros(values.shape[1])
    spans = np.where(spans > 0, spans, np.abs(values).max(axis=0, initial=0) / 256)
    finest = np.abs(values).max(axis=0, initial=1e-9) / 2**23
    steps = np.maximum(np.minimum(spans / 2**bits, coarsest), finest)
    is_whole = (values == np.rint(values)).all(axis=0)
    return np.where(is_whole, 1.0, 2.0 ** np.ceil(np.log2(steps, dtype=float)))


def _planes(numbers: np.ndarray, lags: Sequence[int], is_bytes: bool) -> list[bytes]:
    """The differences to earlier rows, as one run of bytes for each of their significant bytes."""
    for lag in lags:
        numbers = np.concatenate([numbers[:lag], numbers[lag:] - numbers[:-lag]])
    # The differences of bytes wrap around, and so stay bytes.
    numbers = (numbers + 128) % 256 - 128 if is_bytes else numbers
    folded = np.where(numbers < 0, -2 * numbers - 1, 2 * numbers)
    count = (int(folded.max(initial=0)).bit_length() + 7) // 8
    return [(folded >> 8 * place).astype(np.uint8).tobytes() for place in range(count)]


def _fitting(pixels: np.ndarray) -> np.ndarray:
    while max(pixels.shape[:2]) > LARGEST_TEXTURE:
        smaller = halved(pixels.astype(np.float32))
        pixels = (np.rint(smaller) if pixels.dtype == np.uint8 else smaller).astype(pixels.dtype)
    return pixels


class Pack(Images[Picture]):
    def __init__(self) -> None:
        self._bytes = bytearray()
        self._places: dict[str, int] = {}
        self._textures: list[Data] = []
        super().__init__()

    def _column(self, numbers: np.ndarray, before: np.ndarray | None, stride: int) -> Data:
        """Store a column in its smallest form, which may be as differences to the one before."""
        is_bytes = bool(numbers.min(initial=0) >= 0 and numbers.max(initial=0) < 256)
        middle = max(len(numbers) - _TRIAL_ROWS, 0) // 2
        forms = [numbers] if before is None else [numbers, numbers - before]

        def size(choice: tuple[int, tuple[int, ...]]) -> int:
            trial = forms[choice[0]][middle : middle + _TRIAL_ROWS]
            return len(zlib.compress(b"".join(_planes(trial, choice[1], is_bytes)), 1))

        lag_choices = [(1,), (), *([(stride,), (1, stride)] if stride else ())]
        form, lags = min(itertools.product(range(len(forms)), lag_choices), key=size)
        planes = _planes(forms[form], lags, is_bytes)
        content = b"".join(planes)
        if (key := digest(content)) not in self._places:
            self._places[key] = len(self._bytes)
            self._bytes += content
        traits = {"isBytes": is_bytes, "isRelative": bool(form)}
        return {"start": self._places[key], "planes": len(planes), "lags": lags, **traits}

    def table(self, values: np.ndarray, steps: float | np.ndarray = 1.0, stride: int = 0) -> Data:
        """Store rows of numbers, each rounded to its column's step.

        Give a `stride` if a row is like the one that lies so many rows before it.
        """
        rows = np.nan_to_num(values if values.ndim == 2 else values.reshape(-1, 1))
        columns, before = [], None
        for column, step in zip(rows.T, np.broadcast_to(steps, rows.shape[1:]), strict=True):
            numbers = np.rint(column.astype(float) / step).clip(-_LARGEST_NUMBER, _LARGEST_NUMBER)
            numbers = numbers.astype(np.int64)
            columns.append(self._column(numbers, before, stride) | {"step": float(step)})
            before = numbers
        return {"rows": len(rows), "columns": columns}

    def floats(self, values: np.ndarray, bits: int = 16) -> Data:
        return self.table(values, steps_for(values, bits))

    def grid(self, pixels: np.ndarray, steps: float | np.ndarray = 1.0) -> Data:
        """Store numbers by row, column and channel."""
        height, width = pixels.shape[:2]
        table = self.table(pixels.reshape(height * width, -1), steps, width)
        return {"width": width, "height": height, "pixels": table}

    def _picture(self, layers: list[np.ndarray], has_mipmaps: bool) -> Picture:
        pixels = np.concatenate(list(map(_fitting, layers)))
        is_half, flat = pixels.dtype != np.uint8, pixels.reshape(-1, pixels.shape[2])
        steps = steps_for(flat.astype(np.float32), _HALF_BITS) if is_half else 1.0
        # The noise is the first texture.
        steps = steps if self._textures else _NOISE_STEPS[: flat.shape[1]]
        facts = {"layers": len(layers), "isHalf": is_half, "hasMipmaps": has_mipmaps}
        self._textures.append(self.grid(pixels, steps) | facts)
        return Picture(len(self._textures) - 1)

    def texture(self, *levels: np.ndarray) -> Picture:
        # The browser makes the mipmaps again.
        return self._picture([levels[0]], len(levels) > 1)

    def texture_array(self, layers: list[list[np.ndarray]]) -> Picture:
        return self._picture([levels[0] for levels in layers], len(layers[0]) > 1)

    def _track(self, track: Built) -> Data:
        kind = track.type.removeprefix("Packed").removesuffix("Array")
        if kind == "String":
            return {"words": list(track.arguments)}
        samples = np.array(track.arguments, float).reshape(-1, _TRACK_WIDTHS.get(kind, 1))
        samples = srgb_to_linear(samples[:, :3]) if kind == "Color" else samples
        return {"samples": self.floats(samples, 20), "isStepped": kind == "Int32"}

    def _plain(self, value: object) -> object:
        """A value as JSON takes it. Colors become linear."""
        match value:
            case Built(type="Color"):
                return srgb_to_linear(np.array(value.arguments[:3])).tolist()
            case Built() if value.type.startswith("Packed"):
                return self._track(value)
            case Built():
                return list(value.arguments)
            case Picture():
                return {"texture": value.number}
            case Mapping():
                return {key: self._plain(x) for key, x in value.items() if x is not None}
            case list() | tuple():
                return list(map(self._plain, value))
            case np.ndarray() | np.generic():
                return self._plain(value.tolist())
            case float():
                return float(f"{np.nan_to_num(np.float32(value)):.8g}")
        return value

    def packed(self, level: Data) -> bytes:
        plain = {"level": self._plain(level), "textures": self._textures}
        text = json.dumps(plain, separators=(",", ":"), allow_nan=False).encode()
        return gzip.compress(_MAGIC + struct.pack("<I", len(text)) + text + self._bytes, mtime=0)
