"""Turns renders of ranges of depth into layers that stack up to the whole picture."""

import numpy as np

from .pixels import to_unit_range

# The skirt's color is averaged over this share of the picture's width.
_SKIRT_BLUR = 0.15


def _premultiplied(picture: np.ndarray) -> np.ndarray:
    values = to_unit_range(picture)
    alpha = values[..., 3:] if values.shape[2] == 4 else np.ones_like(values[..., :1])
    return np.dstack([values[..., :3] * alpha, alpha])


def _add_skirt(layer: np.ndarray, own: np.ndarray, is_hidden: np.ndarray) -> None:
    """Carry a slice's land on down to the picture's bottom, where nearer slices hide it.

    Without that, a gap would open under it when the layers move.
    """
    height, width = own.shape
    rows, columns, is_solid = np.arange(height)[:, None], np.arange(width), own == 1
    # The land's lower edge is the lowest solid pixel that a nearer slice hides.
    edge = np.where(is_solid & is_hidden, rows, -1).max(axis=0)
    has_land = edge >= 0
    inside = (edge - np.arange(1, max(height // 60, 1) + 1)[:, None]).clip(0)
    weights = (is_solid[inside, columns] & has_land)[..., None].astype(np.float32)
    sums = (np.dstack([layer[inside, columns, :3], np.ones_like(weights)]) * weights).sum(axis=0)
    window = np.hanning(int(width * _SKIRT_BLUR) * 2 + 3)
    sums = np.column_stack([np.convolve(x, window)[len(window) // 2 :][:width] for x in sums.T])
    is_skirt = is_hidden & (rows > edge) & has_land & (sums[:, 3] > 0)
    layer[is_skirt] = np.broadcast_to(sums / sums[:, 3:].clip(1e-9), layer.shape)[is_skirt]


def separated(pictures: list[np.ndarray], covers: list[np.ndarray]) -> list[np.ndarray]:
    """Layers with straight alpha from 0 to 1, nearest first.

    Each picture shows a slice with all that lies behind it, and each cover is the alpha of that
    slice alone. A layer's color is what turns the next picture into this one. So a soft edge has no
    fringe, and where a farther crown reaches in front of a nearer one, the stack is still right.
    """
    wholes, alphas = list(map(_premultiplied, pictures)), list(map(to_unit_range, covers))
    layers, is_hidden = [], np.zeros(alphas[0].shape, bool)
    for whole, behind, own in zip(wholes, [*wholes[1:], None], alphas, strict=True):
        alpha = whole[..., 3:] if behind is None else own[..., None]
        color = whole[..., :3] if behind is None else (whole - behind * (1 - alpha))[..., :3]
        layer = np.dstack([(color / alpha.clip(1e-6)).clip(0, 1) * (alpha > 0), alpha])
        _add_skirt(layer, own, is_hidden)
        is_hidden |= own == 1
        layers.append(layer)
    return layers
