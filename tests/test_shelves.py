"""Choosing mixes and species by their pictures."""

from types import SimpleNamespace

import bpy
from sidebar import Layout, draw, ops, select  # noqa: F401
from studio import add_plane

import greensward as gs
from greensward.operators.starts import mix_folder
from greensward.panels import shelves
from greensward.recipes.plans import BUILT_IN


def offered(shelf, search=""):
    bpy.context.window_manager.greensward_search = search
    drawn = SimpleNamespace(texts=[], buttons=[], rows={}, label="")
    shelf.fill(Layout(drawn), bpy.context)
    return [{k: v for k, v in vars(x).items() if k != "known"} for _, x in drawn.buttons]


def test_every_species_and_mix_has_a_picture_and_a_button(ops):  # noqa: F811
    for shelf, key, names in (
        (shelves.GREENSWARD_PT_scatters, "kind", gs.kinds()),
        (shelves.GREENSWARD_PT_props, "kind", gs.kinds()),
        (shelves.GREENSWARD_PT_mixes, "mix", gs.mixes()),
    ):
        assert [x[key].lower() for x in offered(shelf) if key in x] == list(names)
        assert [x for x in names if not (BUILT_IN / f"{key}_{x}.png").is_file()] == []


def test_a_search_finds_the_starts_of_words_in_any_order(ops):  # noqa: F811
    shelf = shelves.GREENSWARD_PT_scatters
    assert offered(shelf, " SILVER  medit") == [{"kind": "OLIVE"}]
    assert offered(shelf, "live silver") == []
    assert {"mix": "SAVANNA"} in offered(shelves.GREENSWARD_PT_mixes, "acacia")


def test_a_saved_mix_is_on_the_shelf_and_covers_a_ground(ops):  # noqa: F811
    mix_folder().mkdir(parents=True, exist_ok=True)
    own, broken = mix_folder() / "mine.toml", mix_folder() / "broken.toml"
    own.write_text('format = 3\ntitle = "Red Plain"\n[ground]\ncolor = "#ff0000"\n')
    broken.write_text("[")
    try:
        assert offered(shelves.GREENSWARD_PT_mixes, "broken") == [{"filepath": str(broken)}]
        (button,) = offered(shelves.GREENSWARD_PT_mixes, "red plain")
        select(plane := add_plane())
        ops.apply_mix(**button)
    finally:
        own.unlink()
        broken.unlink()
    assert tuple(gs.ground(plane).color) == (1, 0, 0) and "Red Plain" in draw().text
