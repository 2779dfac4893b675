"""A species' model from a seed. Each is about one unit high, and stands on its origin."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

import numpy as np

from .bodies import solid_body
from .clumps import clump
from .crowns import crown
from .pieces import Piece
from .rosettes import rosette

_FORMS = {"crown": crown, "rosette": rosette, "clump": clump, "body": solid_body}


def grow(form: str, shape: Mapping[str, Any], seed: int) -> list[Piece]:
    """`shape` has every key that `settings.forms` declares for the form."""
    return _FORMS[form](np.random.default_rng(seed), SimpleNamespace(**shape))
