import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greensward import GreenswardError
from greensward.formats.layer_script import (
    Condition,
    Layer,
    format_layers,
    parse_layers,
    read_layers,
    write_layers,
)

SCRIPT = """\
Meadow {
  color:#00ff00  # pure green
  grass:0.8
  Slope { angle_min:0  angle_max:28  blend_min:1.0  blend_max:0.7 }
  Flow { amount_min:0.25 amount_max:1 }
}
Snow {
  color:#ffffff
  Elevation {
    height_min:-40.0
    height_max:55.0+   # full cover from 55 m up
    blend_min:0.0
  }
  Exposition { angle_min:300  angle_max:60 }
  Sediment { amount_min:0.5 amount_max:0.5+ }
}
"""
LAYERS = [
    Layer("Meadow", (0, 1, 0), grass=0.8, slope=Condition(0, 28, 1, 0.7), flow=Condition(0.25, 1)),
    Layer(
        "Snow",
        (1, 1, 1),
        grass=0,
        elevation=Condition(-40, 55, 0, 1, open_ended=True),
        exposure=Condition(300, 60),
        sediment=Condition(0.5, 0.5, open_ended=True),
    ),
]
quick = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@pytest.mark.parametrize(
    "text",
    [
        SCRIPT,
        "\ufeff" + SCRIPT.replace("\n", "\r\n"),
        SCRIPT.replace(" ", "\t").rstrip(),
        SCRIPT.upper().replace("MEADOW", "Meadow").replace("SNOW", "Snow"),
        SCRIPT.replace(":", " : ").replace("0+", "0 +"),
        SCRIPT.replace("{", "\n{\n").replace("}", "\n}\n"),
        SCRIPT.replace(" {", " # note\n{").replace("Exposition", "Orientation"),
        SCRIPT.replace("  angle", ", angle").replace("color", "colour").replace(":300", ":-60"),
        re.sub(r"\s*([{}])\s*", r"\1", SCRIPT),
    ],
)
def test_scripts_as_people_type_them(tmp_path, text):
    (tmp_path / "layers.txt").write_bytes(text.encode())
    assert read_layers(tmp_path / "layers.txt") == LAYERS


def test_colors_are_srgb():
    assert parse_layers("A { color: #808080 }")[0].color == pytest.approx([0.2158605] * 3)


def test_names_suggest_a_look():
    grass, snow, sand, rock, rocks = parse_layers("grass{} SNOW{} Sandy{} Rock{} Mossy Rocks 2{}")
    assert (np.argmax(grass.color), grass.grass) == (1, 1)
    assert min(snow.color) > 0.8
    assert sand.color[0] > sand.color[1] > sand.color[2]
    assert (rocks.name, rocks.color) == ("Mossy Rocks 2", rock.color)
    assert snow.grass == sand.grass == rock.grass == 0


def test_textures_are_relative_to_the_script(tmp_path):
    texture = tmp_path.resolve() / "textures" / "new #1.png"
    texture.parent.mkdir()
    texture.touch()
    script = tmp_path / "layers.txt"
    script.write_text(r'Rock { texture:"textures\new #1.png" texture_size:2.5 }')
    [layer] = read_layers(script)
    assert (layer.texture, layer.texture_size) == (texture, 2.5)
    write_layers(script, [layer])
    assert 'texture:"textures/new #1.png"' in script.read_text()
    texture.unlink()
    with pytest.raises(GreenswardError, match="layers.txt: line 4: there is no texture"):
        read_layers(script)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#00ff00", "#00ff0", "line 2: .*six hex digits"),
        ("#00ff00", "120 160 60", "line 2: .*#88aa44"),
        ("0.8", "1.5", "line 3: .*from 0 to 1"),
        ("0.8", "0,8", "line 3: grass is '0,8'"),
        ("0.8", "", "line 3: grass has no value"),
        ("0.8", "0.8 grass:1", "line 3: .*grass twice"),
        ("Slope", "Slop", "line 4: .*did you mean slope"),
        ("angle_max:28", "angel_max:28", "line 4: .*did you mean angle_max"),
        ("angle_max:28", "", "line 4: Slope has no angle_max"),
        ("angle_max:28", "angle_max:0", "line 4: angle_min equals"),
        ("Snow", "Meadow", "line 7: .*two layers"),
        ("-40.0", "nan", "line 10: .*finite"),
        ("-40.0", "1e999", "line 10: .*finite"),
        ("-40.0", "4+", r"line 10: .*remove the \+"),
        ("-40.0", "90", "line 11: .*swap"),
        ("Sediment", "Exposure", "line 15: .*exposure twice"),
        ("0.5+ }", "0.5+", "line 7: .*never closed"),
        ("0.5+ }", "0.5+ }}", "line 16: expected a layer's name"),
        pytest.param(SCRIPT, "# nothing", "line 1: .*no layers", id="no layers"),
    ],
)
def test_errors_name_their_line(old, new, message):
    with pytest.raises(GreenswardError, match=message):
        parse_layers(SCRIPT.replace(old, new))


def test_eight_layers_at_most():
    eight = "".join(f"L{index} {{}}\n" for index in range(8))
    assert len(parse_layers(eight)) == 8
    with pytest.raises(GreenswardError, match="line 9: .*at most 8"):
        parse_layers(eight + "More {}")


def test_other_encodings_are_refused(tmp_path):
    (tmp_path / "layers.txt").write_text("A {}\nPré {}", encoding="latin-1")
    with pytest.raises(GreenswardError, match="line 2: .*UTF-8"):
        read_layers(tmp_path / "layers.txt")


def test_single_precision_is_written_short():
    gray, grass = float(np.float32(0.21586050011389926)), float(np.float32(0.7))
    text = format_layers([Layer("A", (gray, gray, gray), grass=grass)], single_precision=True)
    assert text == "A {\n  color:#808080\n  grass:0.7\n}\n"


def test_a_script_that_would_not_load_is_not_written():
    with pytest.raises(GreenswardError, match="layer 'Rock'.*swap"):
        format_layers([Layer("Rock", (0, 0, 0), slope=Condition(50, 20))])


def conditions(lowest, highest):
    ends = st.lists(st.floats(lowest, highest), min_size=2, max_size=2, unique=True).map(sorted)
    return st.none() | ends.flatmap(
        lambda pair: st.builds(Condition, *map(st.just, pair), SHARE, SHARE, st.booleans())
    )


SHARE = st.floats(0, 1)
ANY_LAYER = st.builds(
    Layer,
    name=st.text(max_size=8) | st.text(' "#{}:\\é,', max_size=5),
    color=st.tuples(SHARE, SHARE, SHARE),
    texture=st.none() | st.text(' "#{}é/a', min_size=1, max_size=6).map(Path),
    texture_size=st.floats(0.001, 1000),
    grass=SHARE,
    elevation=conditions(-1e20, 1e20),
    slope=conditions(0, 90),
    # A range that rounds to the full circle is read as 0 to 360.
    exposure=conditions(0, 360).filter(lambda c: not (c and c.low and c.high - c.low >= 360)),
    flow=conditions(0, 1),
)


@quick
@given(st.lists(ANY_LAYER, min_size=1, max_size=2, unique_by=lambda layer: layer.name))
def test_round_trip_is_exact(layers):
    assert parse_layers(format_layers(layers)) == layers


@quick
@given(st.integers(0, len(SCRIPT)), st.integers(0, 40), st.text() | st.text('{}#":+\\\n e1'))
def test_any_text_gives_layers_or_names_a_line(start, length, inserted):
    try:
        layers = parse_layers(SCRIPT[:start] + inserted + SCRIPT[start + length :])
    except GreenswardError as error:
        assert re.fullmatch(r"line \d+: .+", str(error))
    else:
        assert parse_layers(format_layers(layers)) == layers
