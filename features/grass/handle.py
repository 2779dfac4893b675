"""A field of grass.

The user sees one object, which only draws. The field that it draws is an object in no scene.
"""

from typing import Any

import numpy as np
from bpy.types import Image, Material, Object, Scene

from ...blender.actions import action, request_upkeep
from ...blender.images import sheet_name, sprite_note, tint_gain
from ...blender.lists import real_objects
from ...blender.modifiers import add_modifier, input_of, modifier_of, set_inputs
from ...blender.objects import home_collection, new_object, scene_of
from ...blender.render_settings import allow_cut_outs
from ...blender.slots import Slot, checked, modifier_slot, node_slot
from ...blender.transactions import assign, link
from ...core.errors import GreenswardError, warn
from ...core.found import Found
from ...core.setting import Setting
from ...core.stamps import is_editable, role_of, with_role
from ...nodes.grass import display
from ...nodes.grass.endless.stages import follow_camera
from ...nodes.grass.roots import scatter
from ...nodes.grass.tufts import tufts
from ...settings.grass import GRASS, OBJECT, STYLE_DEFAULTS
from ...settings.ground import GROUND, PATCHES
from ...settings.weather import WEATHER
from ...shaders.grass import new_grass_material
from ..field.handle import Field, check_sources
from ..field.regions import Place, checked_place, region_of
from ..ground.handle import ground_slot, make_ground
from ..ground_groups import GROUND_KEY, LOOK
from ..handle import ObjectHandle, may_have, settings_of
from ..weather.handle import is_animated, may_shade, weather
from .own_colors import own_attribute, own_image, sample_mapping, write_mapping
from .roots import drawn_roots

_SPRITE_SETTINGS = [setting for setting in GRASS.values() if setting.kind == "sprite"]
_SHADING_OF = {"root_shadows": "stylized", "natural_light": "scene"}
# These defaults are written to new grass. A new material has no images, and its sprites share one
# node group, which has only one default color.
_DEFAULTS = {name: s.default for name, s in GRASS.items() if s.kind in ("sprite", "color")}


def field_of(obj: Object) -> Found[Object]:
    modifier = modifier_of(obj, display.grass.role)
    field = modifier and input_of(modifier, "Field").value
    is_whole = field and modifier_of(field, scatter.role) and modifier_of(field, tufts.role)
    return field if is_whole else None


def material_of(obj: Object) -> Found[Material]:
    field = field_of(obj)
    return field and input_of(modifier_of(field, tufts.role), "Material").value


def is_grass(obj: Object) -> bool:
    return role_of(obj) == "grass" and field_of(obj) is not None


class Grass(Field):
    """A field of grass. It has the patch colors of its ground or region as settings too."""

    _SETTINGS = GRASS | {setting.name: setting for setting in PATCHES}

    @property
    def _field(self) -> Object:
        field = field_of(self.object)
        if field is None:
            raise GreenswardError(f"{self.object.name!r} lost its Grass modifier: add grass anew")
        return field

    @property
    def _material(self) -> Found[Material]:
        return material_of(self.object)

    def _slot(self, setting: Setting) -> Slot:
        if setting.name in GROUND:
            return ground_slot(region_of(self.object) or self.ground.object, setting)
        if setting.home == OBJECT:
            return Slot(self.object, setting.key)
        if setting.home.startswith("geometry."):
            return modifier_slot(self._field, setting)
        material = self._material
        return node_slot(material and material.node_tree, setting.home, setting)

    def _needs(self, setting: Setting) -> dict[str, str]:
        needs, shading = super()._needs(setting), _SHADING_OF.get(setting.name)
        if shading:
            is_met = may_shade(scene_of(self.object), shading)
            return {} if is_met else {"shading": f"the weather's shading is {shading!r}"}
        if setting.panel == "Blade Shading" and not (self.style == "blade" or self.card_shading):
            needs["card_shading"] = "style is 'blade' or card_shading is above 0"
        return needs

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        check_sources(values, self.ground.object)
        implied: dict[str, Any] = {}
        for setting in _SPRITE_SETTINGS:
            if image := values.get(setting.name):
                implied |= self._fitted(setting.name.removesuffix("sprite"), image, values)
        for name, source in (("color_image", "image"), ("color_attribute", "attribute")):
            if values.get(name):
                implied["color_source"] = source
        return implied | own_color(self, values) | values

    def _fitted(self, prefix: str, image: Image, values: dict[str, Any]) -> dict[str, Any]:
        """The grid, coloring and proportions that suit a new sprite."""
        is_ours = sheet_name(image) is not None
        grid = prefix or "sprite_"
        columns = values.get(f"{grid}columns", 4 if is_ours else 1)
        rows = values.get(f"{grid}rows", 1)
        aspect = min(max(image.size[0] / columns / (image.size[1] / rows), 0.01), 100)
        fitted: dict[str, Any] = {f"{grid}columns": columns, f"{grid}rows": rows}
        fitted[f"{prefix}coloring"] = ("petals" if is_ours else "own") if prefix else "tinted"
        if f"{prefix}aspect" in GRASS:
            fitted[f"{prefix}aspect"] = aspect
        elif not (prefix or is_ours):
            fitted["width"] = values.get("height", self.height) * aspect
        return fitted

    def _changed(self, values: dict[str, Any]) -> None:
        for setting in _SPRITE_SETTINGS:
            if image := values.get(setting.name):
                node = material_of(self.object).node_tree.nodes[setting.home.removesuffix(" Image")]
                gain = 1.0 if sheet_name(image) else tint_gain(image)
                assign(node.inputs["Gain"], default_value=gain)
                if note := sprite_note(image):
                    warn(note)
        request_upkeep(scene_of(self.object))

    @action()
    def roots(self) -> np.ndarray:
        """World positions, (N, 3), of the tufts that the viewport draws now."""
        return drawn_roots(self.object)


def fields_in(scene: Scene) -> list[Grass]:
    return [Grass(obj) for obj in real_objects(scene) if is_grass(obj)]


def own_fields(objects: list[Object]) -> list[Grass]:
    """The fields of grass among these objects that the upkeep may change."""
    found = filter(is_grass, with_role(objects, "grass"))
    return [Grass(obj) for obj in found if is_editable(obj) and is_editable(field_of(obj))]


def own_color(grass: Grass, values: dict[str, Any]) -> dict[str, Any]:
    """Settings that read the ground's own image or attribute, if the color source names none."""
    source, ground = values.get("color_source"), grass.object[GROUND_KEY]
    if source == "image" and not (values.get("color_image") or grass.color_image):
        return own_image(ground)
    if source == "attribute" and not (values.get("color_attribute") or grass.color_attribute):
        return own_attribute(ground)
    return {}


def follow_mapping(grass: Grass) -> None:
    """For the upkeep: map the color image the same way as the ground's material does."""
    stage = modifier_of(field_of(grass.object), scatter.role)
    write_mapping(stage, grass.object[GROUND_KEY], grass.color_image)


def follow_keyed_mapping(grass: Grass, scene: Scene) -> None:
    stage = modifier_of(field_of(grass.object), scatter.role)
    image = grass.color_image if may_have(grass, "color_source", "image") else None
    sample_mapping(stage, grass.object[GROUND_KEY], image, scene)


def _messages(grass: Grass) -> list[str]:
    """The messages that the field's nodes reported when they were last evaluated."""
    stage = grass.endless and modifier_of(grass.object, follow_camera.role)
    stage = stage or modifier_of(field_of(grass.object), tufts.role)
    return [warning.message for warning in stage.node_warnings]


def tuft_count(grass: Grass) -> int:
    counts = [int(text.split()[0]) for text in _messages(grass) if text.endswith(" tufts")]
    return counts[0] if counts else 0


def is_thinned(grass: Grass) -> bool:
    return any("limit" in text for text in _messages(grass))


@action()
def add_grass(ground: Object | ObjectHandle, **settings: Any) -> Grass:
    """Grow grass on any mesh object, or in a region. The mesh and its materials are left alone."""
    ground, _ = place = checked_place(ground)
    is_first, grass = not fields_in(scene_of(ground)), new_grass(place, settings)
    # Stepped wind suits sprites, and makes blades stutter.
    if is_first and grass.style == "blade":
        sky = weather(scene_of(ground))
        if sky.step_rate == WEATHER["step_rate"].default and not is_animated(
            scene_of(ground), "step_rate"
        ):
            sky.step_rate = 0
    return grass


def new_grass(place: Place, settings: dict[str, Any]) -> Grass:
    """Grow a field, and leave the weather as it is."""
    style = checked(GRASS, {"style": settings.get("style", "sprite")}, "grass")["style"]
    defaults = _DEFAULTS | STYLE_DEFAULTS.get(style, {})
    if "sprite" in settings:
        defaults.pop("width", None)
    values = checked(settings_of(Grass), defaults | settings, "grass")
    check_sources(values, ground := place.ground)
    make_ground(ground)

    material = new_grass_material(place.object[LOOK])
    field = new_object("Grass Field", "field")
    uv_map = getattr(ground.data.uv_layers.active, "name", "")
    set_inputs(add_modifier(field, scatter.tree()), {"Ground": ground, GRASS["uv_map"].key: uv_map})
    set_inputs(add_modifier(field, tufts.tree()), {"Material": material})
    obj = new_object("Grass", "grass")
    place.plant(obj)
    obj.data.materials.append(material)
    set_inputs(add_modifier(obj, display.grass.tree()), {"Field": field})
    obj.lock_location = obj.lock_rotation = obj.lock_scale = (True, True, True)
    obj.visible_shadow = obj.visible_raycast = False
    # EEVEE would draw all the grass again for a mirror, where the ground's color stands for it.
    obj.hide_probe_plane = True
    link(home_collection(ground).objects, obj)
    grass = Grass(obj)
    grass.update(**values)
    allow_cut_outs(scene_of(ground))
    return grass
