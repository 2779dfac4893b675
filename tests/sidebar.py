"""Drawing the sidebar without a window, into a layout that checks what Blender's would."""

from types import SimpleNamespace

import bpy
import pytest

import greensward
from greensward import panels
from greensward.features.handle import slot_of
from greensward.panels import pages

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


class Ruler(Layout):
    """Sections are as a new user finds them, menus are shut, and heights are added up in pixels.

    The sizes were read from Blender's own window.
    """

    ROW, GAP, FOLD, PANEL = 20, 5, 21, 42

    def __init__(self, drawn, is_row=False, gap=GAP):
        super().__init__(drawn)
        self.is_row, self.gap, self.scale_y, self.items = is_row, gap, 1, []

    def height(self):
        heights = [x.height() if isinstance(x, Ruler) else x for x in self.items]
        if not (heights := list(filter(None, heights))):
            return 0
        stacked = sum(heights) + self.gap * (len(heights) - 1)
        return (max(heights) if self.is_row else stacked) * self.scale_y

    def __getattr__(self, function):
        checked = super().__getattr__(function)

        def call(*arguments, **options):
            if function in ("row", "split", "column", "box"):
                gap = 0 if options.get("align") else self.GAP
                self.items.append(Ruler(self.drawn, function in ("row", "split"), gap))
                return self.items[-1]
            if function == "panel":
                self.drawn.folds += 1
                body = None if options["default_closed"] else Ruler(self.drawn)
                self.items += [self.FOLD - self.gap, body]
                return Layout(self.drawn), body
            rows = options.get("scale", options.get("rows", -0.4) + 1.4)
            self.items.append(self.ROW * (0.3 if function == "separator" else rows))
            is_shut = function in ("menu", "template_list")
            return None if is_shut else checked(*arguments, **options)

        return call


def measure(menu=None):
    """What the open page or a menu shows before any click, with its `height`."""
    drawn, rulers = _nothing_drawn(), []

    def new_ruler(cls):
        is_closed = "DEFAULT_CLOSED" in getattr(cls, "bl_options", ())
        rulers.append(None if is_closed else Ruler(drawn))
        return rulers[-1]

    if menu:
        menu.draw(SimpleNamespace(layout=(ruler := Ruler(drawn))), bpy.context)
        # A menu has no gaps between its lines.
        drawn.height = max(sum(column.items) for column in ruler.items[0].items)
    else:
        _draw_page(new_ruler)
        drawn.height = sum(Ruler.PANEL + x.height() if x else Ruler.FOLD + 8 for x in rulers)
    return drawn


def _draw_page(new_layout):
    for cls in panels.classes:
        if cls.poll(bpy.context):
            panel = SimpleNamespace(layout=new_layout(cls))
            panel.fill = cls.fill.__get__(panel)
            if panel.layout:
                cls.draw(panel, bpy.context)


def _nothing_drawn():
    bpy.context.view_layer.update()
    return SimpleNamespace(texts=[], buttons=[], rows={}, listed=[], label="", folds=0)


def draw():
    """All pages of the tab: their text, buttons, and rows by the property that they show."""
    drawn = _nothing_drawn()
    for page in pages.PAGES:
        pages.open_page(page)
        _draw_page(lambda _: Layout(drawn))
    # Each page has drawn the list.
    drawn.listed = list(dict.fromkeys(drawn.listed))
    bpy.context.window_manager.greensward_search = ""
    for name in {button.shelf for operator, button in drawn.buttons if operator == "open_shelf"}:
        getattr(bpy.types, name).fill(Layout(drawn), bpy.context)
    drawn.text = " ".join(filter(None, drawn.texts))
    drawn.operators = {name for name, _ in drawn.buttons}
    return drawn


def row_of(drawn, handle, name):
    """The label of a setting's row and whether it is active, or None if it is not drawn."""
    slot = slot_of(handle, name)
    return drawn.rows.get((slot.owner.as_pointer(), slot.property))
