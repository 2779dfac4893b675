"""A storyboard's picture over the camera's view, to draw the land by."""

from bpy.types import Camera, CameraBackgroundImage, Context

from ..blender.actions import action, request_purge
from ..blender.images import SOURCE, as_image
from ..blender.transactions import assign, check_editable
from ..features.pixel_art.output import pixel_art_settings
from ..formats.paintings import PICTURES
from .base import Action, ReadsFile, file_filter
from .viewport import look_through_camera


def board_of(camera: Camera) -> CameraBackgroundImage | None:
    """The background image that Load Storyboard made. The user's own are left alone."""
    return next((x for x in camera.background_images if x.image and SOURCE in x.image), None)


class GREENSWARD_OT_load_storyboard(ReadsFile, Action):
    """Lay a picture over the camera's view, and give the frame its shape. It is never rendered"""

    bl_idname = "greensward.load_storyboard"
    bl_label = "Load Storyboard"
    modes = ("OBJECT",)

    filter_glob: file_filter(PICTURES)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        camera = context.scene.camera
        return None if camera and camera.type == "CAMERA" else "Add a camera first"

    def run(self, context: Context) -> None:
        camera, render = context.scene.camera.data, context.scene.render
        assert isinstance(camera, Camera)
        check_editable(camera)
        with action():
            image = as_image(self.path())
            width, height = image.size
            # Pixel art has worked out a size of its own.
            if not pixel_art_settings(context.scene):
                assign(render, resolution_x=round(render.resolution_y * width / height))
            assign(camera, show_background_images=True)
            board = board_of(camera) or camera.background_images.new()
            assign(board, image=image, display_depth="FRONT", frame_method="FIT", alpha=0.12)
            assign(board, show_background_image=True)
            request_purge()
        look_through_camera(context)
