"""The F-curves of data-blocks."""

from bpy.types import ID, AnimData, FCurve, NlaStrip, bpy_struct


def _curves_of(user: AnimData | NlaStrip | None) -> list[FCurve]:
    """The F-curves of the action that animation data or an NLA strip uses."""
    if not (user and user.action and user.action_slot):
        return []
    strips = [strip for layer in user.action.layers for strip in layer.strips]
    bags = [strip.channelbag(user.action_slot) for strip in strips]
    return [curve for bag in bags if bag for curve in bag.fcurves]


def keyframe_curves(block: ID | None) -> list[FCurve]:
    """The F-curves of a data-block's action."""
    return _curves_of(block.animation_data if block else None)


def all_curves(block: ID) -> list[FCurve]:
    """The F-curves of a data-block's action, NLA strips and drivers."""
    animation = block.animation_data
    if not animation:
        return []
    users = [animation, *(strip for track in animation.nla_tracks for strip in track.strips)]
    return [*animation.drivers, *(curve for user in users for curve in _curves_of(user))]


def copy_properties(old: bpy_struct, new: bpy_struct, skipped: tuple[str, ...] = ()) -> None:
    """Copy all of a struct's writable numbers, booleans and strings to another struct."""
    for prop in old.bl_rna.properties:
        is_plain = prop.type not in ("POINTER", "COLLECTION") and not prop.is_readonly
        if is_plain and not prop.identifier.endswith(("_ui", "_raw", "_handle", *skipped)):
            setattr(new, prop.identifier, getattr(old, prop.identifier))


def move_animation(old: ID, new: ID) -> None:
    """Give a data-block the action, NLA strips and drivers of the one that it replaces."""
    source = old.animation_data
    if not source:
        return
    animation = new.animation_data_create()
    for curve in source.drivers:
        animation.drivers.from_existing(src_driver=curve)
    if source.action:
        animation.action = source.action
        animation.action_slot = source.action_slot
    for track in source.nla_tracks:
        twin = animation.nla_tracks.new()
        twin.name, twin.mute = track.name, track.mute
        for strip in [strip for strip in track.strips if strip.action]:
            copy = twin.strips.new(strip.name, int(strip.frame_start), strip.action)
            copy.action_slot = strip.action_slot
            copy_properties(strip, copy)
