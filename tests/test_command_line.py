"""The command line and `render`."""

import os
import signal
import subprocess
import sys

import bpy
import numpy as np
import pytest
from PIL import Image, ImageSequence
from studio import add_camera, add_plane, add_sun, census, render

import greensward as gs
from greensward.__main__ import main
from greensward.export.blend import save_blend
from greensward.export.files import atomic_folder
from greensward.export.render import rendering
from greensward.formats.gif import writing_gif

RECIPE = """
[terrain]
size = 6
resolution = 12
[[grass]]
lod = false
[[props]]
location = [1, 1]
[camera]
distance = 20
pitch = -40
ortho_scale = 3
[render]
size = [48, 32]
crisp = true
"""
# Without what this process's Blender set, which another would announce at startup.
SHELL = {name: value for name, value in os.environ.items() if name != "OCIO"}
ODD_NAME = 'a "b" é {x}\n#'


def command(*arguments):
    return [sys.executable, "-m", "greensward", *map(str, arguments)]


def pixels(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGB"))


def gif_frames(path):
    with Image.open(path) as gif:
        assert gif.info["loop"] == 0
        shown = [
            (np.array(f.convert("RGB")), f.info["duration"]) for f in ImageSequence.Iterator(gif)
        ]
    return np.array([frame for frame, _ in shown]), [duration for _, duration in shown]


@pytest.fixture(scope="module")
def blend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    (folder / "small.toml").write_text(RECIPE)
    changes = ["wind_strength=1.5", "step_rate=0", "grass.height=0.4", "shadow_tint=#ff0000"]
    options = [word for change in changes for word in ("--set", change)]
    arguments = ["build", str(folder / "small.toml"), "-o", str(folder / "small.blend")]
    assert main([*arguments, "--seed", "5", "--engine", "cycles", "--frames", "3-6", *options]) == 0
    return folder / "small.blend"


@pytest.fixture
def meadow(scene):
    gs.add_grass(add_plane(6), lod=False, patch_1_size=1, patch_1_cover=0.5).ground.apply_material()
    gs.weather().update(wind_strength=1.5, step_rate=0)
    add_sun()
    add_camera(3, 40, (40, 30))
    scene.render.engine = "CYCLES"
    return scene


def test_presets_are_listed(capfd):
    assert main(["presets"]) == 0
    assert "pixel_meadow" in capfd.readouterr().out.splitlines()


def test_build_holds_the_options_and_needs_no_other_file(blend):
    bpy.ops.wm.open_mainfile(filepath=str(blend))
    scene, (grass,) = bpy.context.scene, gs.fields()
    assert (scene.render.engine, scene.frame_start, scene.frame_end) == ("CYCLES", 3, 6)
    assert (grass.seed, grass.height, gs.weather().wind_strength) == (5, 0.4, 1.5)
    assert gs.weather().shadow_tint == (1, 0, 0)
    images = [image for image in bpy.data.images if image.source == "FILE"]
    assert images and all(image.packed_file for image in images)


def test_two_processes_halves_equal_one_run(blend, tmp_path):
    for frames in ("3-4", "1-2"):
        arguments = command("render", blend, "-o", tmp_path / "halves/f_##.png", "--frames", frames)
        done = subprocess.run(arguments, capture_output=True, text=True, check=True, env=SHELL)
        assert [line[-4:] for line in done.stdout.splitlines()] == [".png"] * 2, done.stdout
        assert all(line.startswith("[#") for line in done.stderr.splitlines())
        assert "100%" in done.stderr
    assert main(["render", str(blend), "-o", str(tmp_path / "f.png"), "--frames", "1-4"]) == 0
    whole = [pixels(tmp_path / f"f_{n:04}.png") for n in range(1, 5)]
    assert np.array_equal(whole, [pixels(tmp_path / f"halves/f_{n:02}.png") for n in range(1, 5)])
    assert not np.array_equal(whole[0], whole[3])


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without a signal")
def test_a_stopped_render_leaves_the_earlier_file(blend, tmp_path):
    (tmp_path / "a.gif").write_text("earlier")
    arguments = command("render", blend, "-o", tmp_path / "a.gif", "--frames", "1-30")
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as process:
        process.stderr.readline()
        process.send_signal(signal.SIGTERM)
        assert process.wait() == 130
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("a.gif", "earlier")]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("pixel_medow -o a.png", "pixel_meadow"),
        ("pixel_meadow -o a.jpg", ".png or .exr or .mp4 or .gif"),
        ("no_preset -o file/a.png", "Cannot write"),
        ("no_preset -o folder.png", "it is a folder"),
        ("pixel_meadow", "--output"),
        ("pixel_meadow -o a.png --size 0x10", "size cannot be 0"),
        ("pixel_meadow -o a.png --size big", "640x360"),
        ("pixel_meadow -o a.png --frames 9-3", "backward"),
        ("pixel_meadow -o a.png --engine povray", "eevee, cycles"),
        ("pixel_meadow -o a.png --set wind_strenght=1", "wind_strength"),
        ("pixel_meadow -o a.png --set wind_strength=nan", "wind_strength cannot be nan"),
        ("pixel_meadow -o a.png --set height=1", "grass.height or terrain.height"),
        ("pixel_meadow -o a.png --set fog", "name=value"),
        ("missing.blend -o a.png", "no such file"),
        ("junk.blend -o a.png", "cannot open"),
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(arguments, words, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder.png").mkdir()
    for name in ("file", "junk.blend"):
        (tmp_path / name).write_text("text")
    assert main(["render", *arguments.split()]) == 1
    (line,) = capfd.readouterr().err.splitlines()
    assert words in line
    assert len(list(tmp_path.rglob("*"))) == 3


@pytest.mark.parametrize(
    ("arguments", "written", "start"),
    [
        ("a.html --option panel=false", "a.html", b"<!doctype html>"),
        ("site --format web", "site/greensward.js", b"/*!"),
        ("game --format godot", "game/greensward/scene.tscn", b"[gd_scene"),
        ("a.glb --option texture_size=4", "a.glb", b"glTF"),
        ("a.usda --frames 1-1 --option lighting=none", "a.usda", b"#usda"),
        ("a.png --object Grass --option size=8 --option frame_count=1", "a.png", b"\x89PNG"),
        ("maps --format maps --option size=3", "maps/maps.json", b"{"),
    ],
)
def test_export_takes_every_format(arguments, written, start, meadow, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    gs.fields()[0].density = 2
    assert main(["export", str(save_blend("small.blend")), "-o", *arguments.split()]) == 0
    assert (tmp_path / written).read_bytes().startswith(start)
    printed = capfd.readouterr()
    assert printed.out.splitlines()[-1] == str(tmp_path / arguments.split()[0])
    assert ("without the wind" in printed.err) == written.endswith(".glb")
    if "maps" in arguments:
        assert pixels(tmp_path / "maps/color.png").shape == (3, 3, 3)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("-o level", "--format"),
        ("-o a.html --format unity", "invalid choice"),
        ("-o a.html --option playr=true", "player"),
        ("-o a.html --option player", "player=value"),
        ("-o a.glb --option texture_size=0", "cannot be 0"),
        ("-o a.html --object Grass", "whole scene"),
        ("-o a.html --format gltf", ".glb or .gltf"),
        ("-o file/a.html", "Cannot write"),
    ],
)
def test_export_refuses_bad_input_before_any_work(arguments, words, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").write_text("text")
    assert main(["export", "no_preset", *arguments.split()]) == 1
    (line,) = capfd.readouterr().err.splitlines()
    assert words in line and len(list(tmp_path.iterdir())) == 1


def test_movies_hold_the_frames_and_leave_the_scene(meadow, tmp_path):
    frames = [render(frame=number) for number in (1, 2, 3)]
    gs.weather().loop_frames = 0
    meadow.frame_end, meadow.render.filepath = 3, "own"
    meadow.render.image_settings.file_format = "OPEN_EXR"
    meadow.render.image_settings.color_depth = "32"
    meadow.frame_set(7)
    before = census()
    (gif,) = gs.render(tmp_path / f"{ODD_NAME}.gif")
    (mp4,) = gs.render(tmp_path / f"{ODD_NAME}.mp4", size=(41, 31))
    assert census() == before
    assert (meadow.frame_current, meadow.render.filepath) == (7, "own")
    assert (meadow.render.image_settings.color_depth, meadow.render.resolution_x) == ("32", 40)
    shown, durations = gif_frames(gif)
    assert np.abs(shown - frames).mean() < 0.5
    assert durations == [40, 40, 40]
    clip = bpy.data.images.load(str(mp4))
    assert (tuple(clip.size), clip.frame_duration) == ((42, 32), 3)
    decoded = np.reshape(clip.pixels[:], (32, 42, 4))[..., :3] * 255
    assert np.abs(decoded.mean((0, 1)) - frames[0].mean((0, 1))).max() < 4


def test_a_movie_is_one_loop_and_can_be_cancelled(meadow, tmp_path):
    gs.weather().loop_frames = 2
    assert len(gif_frames(gs.render(tmp_path / "loop.gif")[0])[0]) == 2
    job = rendering(tmp_path / "new/f.png", frames=(1, 3), size=(8, 8))
    assert next(job) < next(job)
    job.close()
    assert [path.name for path in tmp_path.iterdir()] == ["loop.gif"]
    assert meadow.render.resolution_x == 40


@pytest.mark.parametrize("colors", [1, 2, 4, 17, 255, 256])
def test_gif_colors_are_exact(colors, tmp_path):
    random = np.random.default_rng(colors)
    palette = random.integers(0, 256, (colors, 3), dtype=np.uint8)
    frames = palette[random.integers(0, colors, (4, 90, 130))]
    frames[1, 9:], frames[2] = frames[0, 9:], frames[1]
    list(writing_gif(tmp_path / "a.gif", frames.__getitem__, 4, 30, scale=2))
    shown, durations = gif_frames(tmp_path / "a.gif")
    assert np.array_equal(shown, frames.repeat(2, axis=1).repeat(2, axis=2))
    assert durations == [30, 40, 30, 30]


@pytest.mark.parametrize("colors", [1, 255, 900])
def test_a_gif_keeps_a_transparent_background(colors, tmp_path):
    """A bar moves on, and leaves nothing behind. The last frame is empty."""
    frames = np.zeros((3, 30, 90, 4), np.uint8)
    shades = np.arange(900).reshape(30, 30) % colors
    for number in (0, 1):
        bar = np.dstack([shades % 30 * 8, shades // 30 * 8, shades * 0, shades * 0 + 255])
        frames[number, :, number * 30 :][:, :30] = bar
    list(writing_gif(tmp_path / "a.gif", frames.__getitem__, 3, 25))
    with Image.open(tmp_path / "a.gif") as gif:
        shown = np.array([np.array(x.convert("RGBA"), int) for x in ImageSequence.Iterator(gif)])
    assert np.array_equal(shown[..., 3], frames[..., 3])
    assert np.abs(shown - frames)[frames[..., 3] > 0].max() <= (0 if colors < 256 else 16)


def test_a_transparent_film_gives_a_transparent_gif(meadow, tmp_path):
    meadow.render.film_transparent = True
    meadow.camera.data.shift_x = 0.5
    meadow.camera.data.ortho_scale *= 3
    still, gif = (gs.render(tmp_path / name, frames=1)[0] for name in ("a.png", "a.gif"))
    wanted, shown = (np.array(Image.open(x).convert("RGBA"))[..., 3] > 127 for x in (still, gif))
    assert 0 < wanted.mean() < 1 and np.array_equal(shown, wanted)


def test_a_gif_of_sixty_frames_a_second_keeps_its_speed(tmp_path):
    list(writing_gif(tmp_path / "a.gif", lambda n: np.full((4, 4, 3), n, np.uint8), 60, 60))
    shown, durations = gif_frames(tmp_path / "a.gif")
    assert durations == [20] * 50 and np.abs(shown[:, 0, 0, 0] - np.arange(50) * 1.2).max() < 1


def test_a_gif_of_many_colors_is_close_and_pays_only_for_change(tmp_path):
    y, x = np.mgrid[:128, :128]
    frame = np.dstack([x * 2, y * 2, x + y]).astype(np.uint8)
    for count in (1, 20):
        list(writing_gif(tmp_path / f"{count}.gif", lambda _: frame, count, 25))
    assert np.abs(gif_frames(tmp_path / "1.gif")[0] - frame.astype(int)).mean() < 4
    assert (tmp_path / "20.gif").stat().st_size < (tmp_path / "1.gif").stat().st_size + 20 * 30


def test_files_move_in_all_or_none(tmp_path):
    (tmp_path / "a").write_text("earlier")
    (tmp_path / "z").mkdir()
    with pytest.raises(gs.GreenswardError, match="folder"), atomic_folder(tmp_path) as staged:
        (staged / "m").mkdir()
        for name in ("a", "m/n", "z"):
            (staged / name).write_text("new")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a", "z"]
    assert (tmp_path / "a").read_text() == "earlier"
