"""Drawing the sidebar without a window, into a layout that checks what Blender's would."""

from types import SimpleNamespace

import bpy
import pytest

import greensward
from greensward import panels
from greensward.features.handle import slot_of

_FUNCTIONS = bpy.types.UILayout.bl_rna.functions
_ICONS = _FUNCTIONS["label"].parameters["icon"].enum_items.keys()


@pytest.fixture
def ops(scene):
    greensward.register()
    yield bpy.ops.greensward
    greensward.unregister()


def select(*objects):
    bpy.context.view_layer.update()
    for obj in bpy.context.view_layer.objects:
        obj.select_set(obj in objects)
    bpy.context.view_layer.objects.active = objects[0] if objects else None


class _Button:
    def __init__(self, name):
        group, _, operator = name.partition(".")
        vars(self)["known"] = getattr(getattr(bpy.ops, group), operator).get_rna_type().properties

    def __setattr__(self, name, value):
        assert name in self.known
        vars(self)[name] = value


class Layout:
    """Every section is unfolded."""

    def __init__(self, drawn, active=True):
        self.drawn, self.active = drawn, active

    def __getattr__(self, function):
        parameters = _FUNCTIONS[function].parameters

        def call(*arguments, **options):
            assert set(options) <= set(parameters.keys())
            assert options.get("icon", "NONE") in _ICONS
            self.drawn.texts.append(options.get("text", ""))
            self.drawn.label = options.get("text") or self.drawn.label
            if function in ("prop", "prop_search", "template_icon_view"):
                owner, name = arguments[:2]
                owner.path_resolve(name)
                self.drawn.rows[owner.as_pointer(), name] = (self.drawn.label, self.active)
            if function == "prop_search":
                assert arguments[2].bl_rna.properties[arguments[3]].type == "COLLECTION"
            if function.startswith("operator"):
                self.drawn.buttons.append((arguments[0].partition(".")[2], _Button(arguments[0])))
                return self.drawn.buttons[-1][1]
            if function == "menu":
                getattr(bpy.types, arguments[0]).draw(SimpleNamespace(layout=self), bpy.context)
            if function == "template_list":
                self._list(getattr(bpy.types, arguments[0]), *arguments[2:4])
            if function == "panel":
                return Layout(self.drawn), Layout(self.drawn)
            return Layout(self.drawn, self.active)

        return call

    def _list(self, kind, owner, name):
        flags, order = kind.filter_items(SimpleNamespace(bitflag_filter_item=1), None, owner, name)
        assert sorted(order) == list(range(len(flags)))
        for _, flag, item in sorted(zip(order, flags, getattr(owner, name), strict=True)):
            if flag:
                kind.draw_item(None, None, self, owner, item, 0, None, "")
                self.drawn.listed.append(item)


def draw():
    """The whole tab: its text, its buttons, and its rows by the property that they show."""
    bpy.context.view_layer.update()
    drawn = SimpleNamespace(texts=[], buttons=[], rows={}, listed=[], label="")
    for cls in panels.classes:
        if not hasattr(cls, "poll") or cls.poll(bpy.context):
            panel = SimpleNamespace(layout=Layout(drawn))
            panel.fill = cls.fill.__get__(panel)
            cls.draw(panel, bpy.context)
    for name in {button.name for operator, button in drawn.buttons if operator == "call_panel"}:
        getattr(bpy.types, name).fill(Layout(drawn), bpy.context)
    drawn.text = " ".join(filter(None, drawn.texts))
    drawn.operators = {name for name, _ in drawn.buttons}
    return drawn


def row_of(drawn, handle, name):
    """The label of a setting's row and whether it is active, or None if it is not drawn."""
    slot = slot_of(handle, name)
    return drawn.rows.get((slot.owner.as_pointer(), slot.property))
