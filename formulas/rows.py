"""The profile across a row, which the crop and the earth of its furrows both follow."""

from ..core.socket_types import Socket
from .basics import ramp, saturate

# These are on the sheet of furrows. `FURROW` holds the row's number, the share of the field that
# grows there, and the share that is bare. `ACROSS` holds the rows in a meter along X and Y, and in
# Z the least blur, in rows. `ROW_PLACE` is in meters along and across the rows.
FURROW, ACROSS, ROW_PLACE = "gs_furrow", "gs_across", "gs_row_place"
# The field has furrows where more than this share of it grows.
TILLED = 0.3
# A crop thins out over this share of the way from a row's middle to a furrow's.
_FRINGE = 0.14
# At its edge, a row is this much lower than in its middle.
_ROUNDING = 0.35


def off_row(number: Socket) -> Socket:
    """0 in the middle of a row, which has a whole number, and 1 halfway to the next."""
    return ((number + 0.5).fraction() - 0.5).abs() * 2.0


def row_profile(number: Socket, furrows: Socket) -> tuple[Socket, Socket]:
    """The share of tufts that grow at a place across the rows, and their share of the height."""
    off, edge = off_row(number), (1.0 - furrows).max(0.05)
    fringe = edge.min(furrows).min(_FRINGE) + 1e-4
    outward = saturate(off / edge)
    return ramp((edge - off) / fringe, 1.0, 0.0), 1.0 - outward * outward * _ROUNDING
