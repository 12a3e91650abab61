"""Which pose a player takes, given its keys and the room that it has."""

from horizon.geometry.aabb import Aabb
from horizon.geometry.scalars import EPSILON
from horizon.java.floats import to_float
from horizon.physics.state import WIDTH, PlayerState, Pose, heights_in
from horizon.world.moving.surroundings import Surroundings


def fits(around: Surroundings, player: PlayerState, pose: Pose) -> bool:
    """`canPlayerFitWithinBlocksAndEntitiesWhen` says whether there is room for that pose."""
    feet, scale = player.position, player.stats.scale
    half, height = to_float(WIDTH * scale) / 2.0, heights_in(pose, scale)[0]
    room = Aabb(
        feet.x - half + EPSILON,
        feet.y + EPSILON,
        feet.z - half + EPSILON,
        feet.x + half - EPSILON,
        feet.y + height - EPSILON,
        feet.z + half - EPSILON,
    )
    return around.no_collision(player, room)


def is_crouching(around: Surroundings, player: PlayerState) -> bool:
    """Says whether it crouches by the sneak key of the tick before, or for lack of room."""
    if player.flying or player.swimming:
        return False
    stoops = player.descending or not fits(around, player, Pose.STANDING)
    return stoops and fits(around, player, Pose.CROUCHING)


def is_crawling(player: PlayerState) -> bool:
    """`isVisuallyCrawling` says whether it lies flat, though it neither swims nor glides."""
    pose = player.current_pose
    lying = pose is Pose.SWIMMING or (pose is Pose.FALL_FLYING and not player.gliding)
    return lying and not player.in_water


def update_pose(around: Surroundings, player: PlayerState) -> None:
    """`updatePlayerPose` takes the wanted pose, or a lower one. With no room at all, it stays."""
    pose = _wanted_pose(player)
    if not (player.spectator or fits(around, player, pose)):
        pose = Pose.CROUCHING if fits(around, player, Pose.CROUCHING) else Pose.SWIMMING
    if pose is not player.current_pose and fits(around, player, Pose.SWIMMING):
        player.resize(pose)


def _wanted_pose(player: PlayerState) -> Pose:
    if player.swimming:
        return Pose.SWIMMING
    if player.gliding:
        return Pose.FALL_FLYING
    return Pose.CROUCHING if player.descending and not player.flying else Pose.STANDING
