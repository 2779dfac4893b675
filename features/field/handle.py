"""What grass and scatters share: a ground, and a hidden field of stages with masks."""

from typing import Any

from bpy.types import Object

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.evaluation import attribute_names
from ...blender.objects import remove_object, scene_of
from ...core.errors import GreenswardError
from ...core.stamps import role_of
from ...settings.grass import GRASS
from ..ground.handle import Ground, release_ground
from ..ground_groups import GROUND_KEY
from ..handle import ObjectHandle
from .masks import Mask, masks_of, new_mask
from .pooled import POOLED


class Rooted(ObjectHandle):
    """Something that grows on a ground."""

    @property
    def _field(self) -> Object:
        raise NotImplementedError

    @property
    def ground(self) -> Ground:
        if (ground := self.object.get(GROUND_KEY)) is None:
            what = type(self).__name__.lower()
            raise GreenswardError(
                f"The ground of {self.object.name!r} was deleted: add {what} anew"
            )
        return Ground(ground)

    @action()
    def remove(self) -> None:
        request_upkeep(scene_of(self.object))
        remove_object(self.object)
        if ground := self.object.get(GROUND_KEY):
            release_ground(ground)
        request_purge()


class Field(Rooted):
    """Grass or a scatter."""

    @property
    def masks(self) -> list[Mask]:
        return masks_of(self._field)

    @action()
    def add_mask(self, source: str, **settings: Any) -> Mask:
        """Make density or height follow the ground. Masks multiply."""
        return new_mask(self._field, {"source": source} | settings)


def hidden_field(handle: Rooted) -> Object:
    return handle._field


def check_sources(values: dict[str, Any], ground: Object) -> None:
    """Refuse attributes that the ground lacks, and objects that make a field depend on itself."""
    for name in ("color_attribute", "uv_map"):
        if values.get(name) and values[name] not in attribute_names(ground):
            raise GRASS[name].refusal(values[name], f"the name of one that {ground.name!r} has")

    def is_ours(obj: Object) -> bool:
        return obj == ground or role_of(obj) in ("grass", "scatter", POOLED)

    for name in ("obstacles", "plants"):
        if values.get(name) and any(map(is_ours, values[name].all_objects)):
            raise GreenswardError(
                f"The collection {values[name].name!r} holds the ground or grass or a scatter, "
                f"so it cannot be the {name}: move the {name} to a collection of their own"
            )
    if (plant := values.get("plant")) and is_ours(plant):
        raise GreenswardError(
            f"{plant.name!r} is the ground or grass or a scatter: plant another object"
        )
