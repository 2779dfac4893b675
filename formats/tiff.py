"""TIFFs as map makers write them: with overviews, masks, gaps, odd sample sizes and ZSTD.

tifffile reads the tags. OpenImageIO decodes what it gets right, and `tiff_segments` the rest.
"""

import itertools
import logging
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ..core.errors import GreenswardError
from .files import check_size
from .pixels import Pixels, read_pixels
from .tiff_segments import LZMA, ZSTD, can_decode, check_segments, decode_page

if TYPE_CHECKING:
    from tifffile import TiffPage

_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_MISSING_CODECS = {34887: "LERC", 34712: "JPEG 2000", 50001: "WebP", 50002: "JXL", 52546: "JXL"}
_REDUCED, _MASK = 1, 4
_RGB, _PREMULTIPLIED, _STRAIGHT = 2, 1, 2
_MOST_PAGES = 64


@dataclass(frozen=True)
class Tiff:
    pixels: Pixels
    hidden: NDArray[np.bool_] | None
    """The cells that the file's mask hides, or whose tiles it leaves out."""
    full_shape: tuple[int, int]
    """The size of the full image, which is larger than the pixels if they are an overview."""


def is_tiff(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in _SIGNATURES


@contextmanager
def tiff_pages(path: Path) -> Iterator[list[Any]]:
    """Open a TIFF's pages, with tifffile's log messages silenced.

    Any unexpected exception inside is reported as a damaged file.
    """
    import tifffile

    def drop(_record: logging.LogRecord) -> bool:
        return False

    log = logging.getLogger("tifffile")
    log.addFilter(drop)
    try:
        with warnings.catch_warnings(action="ignore"), tifffile.TiffFile(path) as tiff:
            yield [tiff.pages.first, *itertools.islice(tiff.pages, 1, _MOST_PAGES)]
    except (GreenswardError, PermissionError):
        raise
    # tifffile and the codecs raise whatever a malformed tag happens to cause.
    except Exception as error:
        raise GreenswardError(
            "the TIFF is truncated or damaged: save or download it again"
        ) from error
    finally:
        log.removeFilter(drop)


def read_tiff(path: Path, max_side: int, *, is_lean: bool = False) -> Tiff:
    """Read a TIFF's first image, or its finest overview that fits if the image is too large."""
    with ExitStack() as stack:

        def beside(suffix: str) -> list["TiffPage"]:
            other = path.with_name(path.name + suffix)
            return stack.enter_context(tiff_pages(other)) if other.is_file() else []

        pages = stack.enter_context(tiff_pages(path))
        first = page = pages[0]
        masks = [x for x in pages if x.subfiletype & _MASK] or beside(".msk")
        if max(_shape(first)) > max_side:
            overviews = [x for x in pages[1:] if x.subfiletype == _REDUCED] or beside(".ovr")
            fitting = [x for x in overviews if max(_shape(x)) <= max_side]
            page = max(fitting, key=_shape, default=first)
        check_size(page.imagewidth, page.imagelength, max_side)
        check_segments(page)
        if codec := _MISSING_CODECS.get(page.compression):
            raise GreenswardError(
                f"Blender cannot decode {codec} compression: save the TIFF with Deflate or LZW"
            )
        if page is first and not (can_decode(page) and _is_awkward(page)):
            pixels, hidden = read_pixels(path, max_side, is_lean=is_lean), None
        else:
            pixels, left_out = _decoded(page)
            # A tile that is left out is no-data if the file declares a no-data value, and else
            # zeros.
            hidden = left_out if "GDAL_NODATA" in first.tags else None
        if mask := next((x for x in masks if _shape(x) == _shape(page)), None):
            masked = decode_page(mask, [0])[0][..., 0] == 0
            hidden = masked if hidden is None else hidden | masked
        return Tiff(pixels, hidden, _shape(first))


def _shape(page: "TiffPage") -> tuple[int, int]:
    return int(page.imagelength), int(page.imagewidth)


def _is_awkward(page: "TiffPage") -> bool:
    """Whether OpenImageIO would refuse a page, or give wrong numbers with no error."""
    return (
        page.compression in (ZSTD, LZMA)
        or page.bitspersample not in (8, 16, 32)
        or not all(page.databytecounts)
    )


def _decoded(page: "TiffPage") -> tuple[Pixels, NDArray[np.bool_] | None]:
    color = [0, 1, 2] if page.photometric == _RGB else [0]
    extras = dict(enumerate(page.extrasamples, len(color)))
    alpha = [band for band, kind in extras.items() if kind in (_PREMULTIPLIED, _STRAIGHT)][:1]
    stored, left_out = decode_page(page, color + alpha)
    pixels = Pixels(
        color=stored[..., : len(color)],
        alpha=stored[..., -1] if alpha else None,
        is_premultiplied=bool(alpha) and extras[alpha[0]] == _PREMULTIPLIED,
        white=2**page.bitspersample - 1 if stored.dtype.kind == "u" else None,
    )
    return pixels, left_out
