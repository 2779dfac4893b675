import numpy as np
import pytest
import tifffile
from PIL import Image

from greensward import GreenswardError
from greensward.formats.images import read_picture, write_image
from greensward.formats.keying import key_out_background
from greensward.formats.pixels import read_pixels

GREEN = (60, 180, 30)


def leaf():
    """Green at the top left, with a half-transparent rim, on transparent black."""
    pixels = np.zeros((12, 16, 4), np.uint8)
    pixels[1:6, 2:8] = (*GREEN, 128)
    pixels[2:5, 3:7, 3] = 255
    return pixels


def assert_is_leaf(sprite, tolerance=1e-5):
    assert sprite.dtype == np.float32
    np.testing.assert_allclose(sprite[..., 3], leaf()[..., 3] / 255, atol=1e-6)
    everywhere_green = np.full((12, 16, 3), GREEN) / 255
    np.testing.assert_allclose(sprite[..., :3], everywhere_green, atol=tolerance)


@pytest.mark.parametrize("suffix", ["png", "tga", "webp", "tif"])
def test_alpha_is_straight_and_color_bleeds(tmp_path, suffix):
    Image.fromarray(leaf()).save(tmp_path / f"leaf.{suffix}", lossless=True)
    assert_is_leaf(read_picture(tmp_path / f"leaf.{suffix}"))


def test_palette_png(tmp_path):
    image = Image.fromarray(leaf()[..., 3] // 127, "P")
    image.putpalette([0, 0, 0, *GREEN, *GREEN])
    image.save(tmp_path / "leaf.png", transparency=bytes([0, 128, 255]), bits=2)
    assert_is_leaf(read_picture(tmp_path / "leaf.png"))


def test_16_bit_png(tmp_path):
    write_image(tmp_path / "leaf.png", leaf().astype(np.uint16) * 257, np.uint16)
    assert_is_leaf(read_picture(tmp_path / "leaf.png"))


def test_exr_is_linear_and_premultiplied(tmp_path):
    linear_green = [0.045186, 0.456411, 0.012983, 1]
    write_image(tmp_path / "leaf.exr", leaf()[..., 3:] / 255 * linear_green, np.float32)
    assert_is_leaf(read_picture(tmp_path / "leaf.exr"))


def test_premultiplied_tiff(tmp_path):
    pixels = np.rint(leaf()[..., 3:] / 255 * [*GREEN, 255]).astype(np.uint8)
    tifffile.imwrite(tmp_path / "leaf.tif", pixels, extrasamples=["assocalpha"])
    assert_is_leaf(read_picture(tmp_path / "leaf.tif"), tolerance=0.005)


def test_gray_with_alpha_and_with_a_color_key(tmp_path):
    Image.fromarray(np.array([[[51, 102], [0, 0]]], np.uint8)).save(tmp_path / "alpha.png")
    Image.fromarray(np.array([[51, 9]], np.uint8)).save(tmp_path / "key.png", transparency=9)
    for name, alpha in [("alpha.png", 0.4), ("key.png", 1)]:
        expected = [[[0.2, 0.2, 0.2, alpha], [0.2, 0.2, 0.2, 0]]]
        np.testing.assert_allclose(read_picture(tmp_path / name), expected, atol=1e-6)


def test_jpeg_is_opaque(tmp_path):
    Image.new("RGB", (8, 8), GREEN).save(tmp_path / "leaf.jpg", quality=95)
    expected = np.full((8, 8, 4), [*GREEN, 255]) / 255
    np.testing.assert_allclose(read_picture(tmp_path / "leaf.jpg"), expected, atol=0.01)


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
@pytest.mark.parametrize("key", [(255, 0, 255), (255, 255, 255), (0, 0, 0)])
def test_a_soft_sprite_is_keyed_out_with_no_fringe(tmp_path, suffix, key):
    radius = np.hypot(*np.mgrid[-47.5:16, -31.5:32])
    cover = np.clip(24.5 - radius, 0, 1)[..., None]
    shaded = np.add(GREEN, np.linspace(-12, 12, 64)[:, None])
    flat = np.rint(cover * shaded + (1 - cover) * key).astype(np.uint8)
    Image.fromarray(flat).save(tmp_path / f"bush.{suffix}", quality=90)
    sprite = read_picture(tmp_path / f"bush.{suffix}")
    assert key_out_background(sprite)
    assert sprite[radius < 23, 3].all() and not sprite[radius > 25, 3].any()
    assert np.abs(sprite[..., :3] * 255 - GREEN).max() < 60


def test_a_picture_with_no_plain_background_is_not_keyed(tmp_path):
    halves = np.repeat([[(9, 9, 9)], [GREEN]], 8, axis=0).repeat(16, axis=1).astype(np.uint8)
    Image.fromarray(halves).save(tmp_path / "halves.png")
    sprite = read_picture(tmp_path / "halves.png")
    assert key_out_background(sprite) is None and sprite[..., 3].all()


def test_each_edge_bleeds_its_own_color(tmp_path):
    pixels = np.zeros((8, 64, 4), np.uint8)
    pixels[:, :4], pixels[:, -4:] = (255, 0, 0, 255), (0, 0, 255, 255)
    Image.fromarray(pixels).save(tmp_path / "atlas.png")
    beside_edges = read_picture(tmp_path / "atlas.png")[4, [4, -5]]
    np.testing.assert_allclose(beside_edges, [[1, 0, 0, 0], [0, 0, 1, 0]], atol=0.05)


@pytest.mark.parametrize("suffix", ["png", "jpg", "tga", "webp", "bmp", "tif"])
@pytest.mark.parametrize("share", [0.01, 0.6, 0.95])
def test_truncated_sprite(tmp_path, suffix, share):
    path = tmp_path / f"noise.{suffix}"
    Image.fromarray(np.random.default_rng(1).integers(0, 256, (64, 64, 3), np.uint8)).save(path)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    with pytest.raises(GreenswardError, match="truncated"):
        read_picture(path)


def test_unusable_sprites(tmp_path):
    Image.new("RGBA", (4, 4)).save(tmp_path / "clear.png")
    Image.new("L", (8193, 1)).save(tmp_path / "wide.png")
    (tmp_path / "page.png").write_text("<html>Not found</html>")
    for name, cause in [
        ("clear.png", "every pixel is transparent"),
        ("wide.png", "limit of 8192"),
        ("page.png", "not an image"),
        ("absent.png", "no such file"),
        ("", "folder"),
    ]:
        with pytest.raises(GreenswardError, match=cause):
            read_picture(tmp_path / name)


@pytest.mark.parametrize("channels", [1, 3, 4])
def test_png_is_written_unchanged(tmp_path, channels):
    pixels = np.random.default_rng(2).integers(0, 256, (5, 7, channels), np.uint8).squeeze()
    write_image(tmp_path / "map.png", pixels, np.uint8)
    with Image.open(tmp_path / "map.png") as image:
        np.testing.assert_array_equal(image, pixels)
        assert not {"gamma", "srgb"} & set(image.info)


def test_floats_are_rounded_to_full_scale(tmp_path):
    write_image(tmp_path / "map.png", [[-1, 0.25], [0.2, 2]], np.uint16)
    with Image.open(tmp_path / "map.png") as image:
        assert np.array(image).tolist() == [[0, 16384], [13107, 65535]]


def test_exr_keeps_every_bit(tmp_path):
    values = np.random.default_rng(3).normal(0, 1000, (5, 7, 4)).astype(np.float32)
    write_image(tmp_path / "map.exr", values, np.float32)
    pixels = read_pixels(tmp_path / "map.exr", max_side=7)
    np.testing.assert_array_equal(pixels.color, values[..., :3])
    np.testing.assert_array_equal(pixels.alpha, values[..., 3])


@pytest.mark.parametrize(
    ("name", "shape", "dtype", "cause"),
    [
        ("map.png", (2, 2), np.float32, "use .png for uint8"),
        ("map.png", (2, 2, 2), np.uint8, "1, 3 or 4 channels"),
        ("absent/map.png", (2, 2), np.uint8, "folder exists"),
        ("absent/map.exr", (2, 2), np.float32, "folder exists"),
    ],
)
def test_unwritable_images(tmp_path, name, shape, dtype, cause):
    with pytest.raises(GreenswardError, match=cause):
        write_image(tmp_path / name, np.zeros(shape), dtype)
