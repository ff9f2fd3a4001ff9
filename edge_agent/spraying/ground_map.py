"""Weeds, crops and seen ground in metres, across frames and cameras. Importing it loads no OpenCV."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from edge_agent.api import DEFAULT_CONF, DetectReply, Rig, Size
from edge_agent.api.replies import Box
from edge_agent.imaging.geometry import Matrix
from edge_agent.inference.detections import Detections
from edge_agent.spraying.lanes import STANDING_STILL_MPS, Lanes, by_nozzle, passes, ticks
from edge_agent.spraying.odometry import Movement, Odometry, Pose, Sweep
from edge_agent.spraying.plants import Crops, Table, Weeds, corners, sightings
from edge_agent.spraying.rig import RigError, camera_named, lane_edges_m, patches_of
from edge_agent.spraying.roles import Mask, reaches, roles
from edge_agent.spraying.seen_ground import CELL_M, FARTHEST_M, SeenGround

# Of `conf`: a sighting that scores less is no evidence. A stone looks alike in every frame, so it would add up too.
FAINT_SHARE = 0.75
_WIDEST_BOOM_M = 60
_OLDEST_FRAME_S = 10
_EDGE_PIXELS = 2


class Outlook(NamedTuple):
    """What the nozzles are about to pass: when to command each for it, in ticks from now."""

    weeds: Lanes  # with their margins
    crops: Lanes  # with their buffers; none while crops are not protected
    unknown: Lanes
    speeds_mps: list[float] | None  # of each nozzle; None while the motion is not known


class GroundMap:
    """The ground around the sprayer. Times are seconds on any one clock. Use it from one thread at a time."""

    def __init__(self, rig: Rig, conf: float = DEFAULT_CONF, motion_holds_s: float = 1.5) -> None:
        self.rig, self.conf, self._motion_holds_s = rig, conf, motion_holds_s
        self.protecting = rig.boom.protects(model_has_crops=True)  # until a frame says otherwise
        boom, self._edges = rig.boom, lane_edges_m(rig.boom)
        if 2 * self._edges[-1] > _WIDEST_BOOM_M:
            raise RigError(f"The boom is {2 * self._edges[-1]:g} m wide, and the limit is {_WIDEST_BOOM_M} m.")
        # Points across each lane, a little inside its edges, which are only known to a cell.
        half = max(0, boom.spacing_m / 2 - 0.75 * CELL_M)
        self._nozzles = (self._edges[:-1] + self._edges[1:]) / 2
        self._across_lanes = np.add.outer(self._nozzles, np.linspace(-half, half, math.ceil(half / CELL_M) + 1))
        lead_m = max(abs(camera.ahead_m + boom.behind_camera_m) for camera in rig.all_cameras)
        self._memory_m = 2 * lead_m + FARTHEST_M
        widest_m = max(self._edges[-1], *(abs(camera.right_m) for camera in rig.all_cameras))
        self._reach_m = math.hypot(widest_m + FARTHEST_M, lead_m + FARTHEST_M)
        self.forget()

    @property
    def faintest_conf(self) -> float:
        """Ask the model for plants from this score up, so that faint sightings can add up."""
        return FAINT_SHARE * self.conf

    def forget(self) -> None:
        self._odometry = Odometry(self.rig.boom, _OLDEST_FRAME_S)
        self._seen, self._weeds, self._crops = SeenGround(self._reach_m, self._memory_m), Weeds(), Crops()

    def move(self, at: float, movement: Movement) -> None:
        """Give each reading of the motion. After a silence nothing is where the map has it, so all is forgotten."""
        if not all(map(math.isfinite, (at, *movement))):
            raise ValueError(f"{movement} at {at} is not a motion")
        if self._odometry.times and at > self._motion_ends:
            self.forget()
        self._odometry.add(at, movement)

    def pose_at(self, at: float) -> Pose | None:
        """None for a time that the motion does not cover."""
        times = self._odometry.times
        return self._odometry.pose_at(at) if times and times[0] <= at <= self._motion_ends else None

    def add_reply(self, reply: DetectReply, captured: float, crops: Collection[str]) -> bool:
        """`crops` are the names of the model's crop classes. See `add`."""
        plants = reply.detections + (reply.faint or [])
        found = Detections(
            np.array([one.box for one in plants], np.float32).reshape(-1, 4),
            np.array([one.score for one in plants], np.float32),
            np.array([one.label in crops for one in plants], np.int64),
        )
        size = Size(reply.width, reply.height)
        return self.add(found, size, captured, [1] if crops else [], reply.camera, reply.blind)

    def add(
        self,
        found: Detections,
        frame: Size,
        captured: float,
        crop_ids: Sequence[int],
        camera: str | None = None,
        blind: Sequence[Box] = (),
    ) -> bool:
        """Put a frame on the map. False if it can't be placed, as the motion at its capture is not known."""
        mount, boom = camera_named(self.rig, camera), self.rig.boom
        patches = patches_of(mount, frame, np.concatenate([found.boxes, np.reshape(blind, (-1, 4))]))
        if not (pose := self.pose_at(captured)):
            return False
        self.protecting = boom.protects(bool(crop_ids))
        self._seen.add(mount, frame, pose, patches[len(found) :], boom.crop_buffer_m * self.protecting)
        whole = (np.minimum(found.boxes[:, :2], frame - found.boxes[:, 2:]) >= _EDGE_PIXELS).all(axis=1)
        seen = sightings(patches[: len(found)], found.scores, whole, pose)
        kinds = roles(found, crop_ids, self.faintest_conf, boom)
        for plants, of_its_kind in zip((self._weeds, self._crops), kinds, strict=True):
            plants.forget_before(pose.swept_m - self._memory_m)
            if of_its_kind.any():
                plants.add(seen[of_its_kind])
        return True

    def plants(self) -> tuple[Table, Table]:
        """The weeds that there is enough evidence for, and the crops. `plants.corners` gives their places."""
        return self._weeds.table[reaches(self._weeds.table["evidence"], self.conf)], self._crops.table

    def outlook(self, now: float, seconds: float) -> Outlook:
        """For the next `seconds`, if the newest motion holds."""
        boom, nozzles = self.rig.boom, range(self.rig.boom.nozzles)
        if not (pose := self.pose_at(now)):
            return Outlook({}, {}, {nozzle: [(-math.inf, math.inf)] for nozzle in nozzles}, None)
        movement = self._odometry.movement_at(now)
        sweep = Sweep(boom, movement)
        speeds_mps = sweep.speeds_mps(self._nozzles).tolist()
        fastest_mps = float(np.abs(sweep.speeds_mps(self._edges)).max())
        if fastest_mps < STANDING_STILL_MPS:  # only to tell what each nozzle stands over
            sweep, fastest_mps = Sweep(boom, Movement(STANDING_STILL_MPS)), STANDING_STILL_MPS
        at_the_boom = pose._replace(place=pose.place - 1j * boom.behind_camera_m * pose.facing)
        first_s, last_s = boom.valve_delay_ms / 1000, boom.valve_delay_ms / 1000 + seconds

        def lanes_over(plants: Table, around_m: float) -> Lanes:
            gaps_m = np.abs(at_the_boom.to_rig(plants["centre"]).imag) - np.abs(plants["half"]) - 2 * around_m
            near = plants[gaps_m < fastest_mps * last_s]
            along, when = sweep.crossings(at_the_boom.to_rig(corners(near, around_m)))
            return by_nozzle(passes(along.min(axis=1), along.max(axis=1), when.min(axis=1), when.max(axis=1), boom))

        weeds, crops = self.plants()
        times = np.linspace(first_s, last_s, math.ceil(fastest_mps * seconds / CELL_M) + 2)
        ground = at_the_boom.to_field(sweep.places(self._across_lanes.ravel(), times))
        known = self._seen.has(ground, pose.swept_m).reshape(boom.nozzles, -1, len(times)).all(axis=1)
        known &= times - first_s <= self._motion_ends - now
        return Outlook(
            lanes_over(weeds, boom.margin_m),
            lanes_over(crops, boom.crop_buffer_m) if self.protecting else {},
            self._spans(~known, times),
            speeds_mps,
        )

    @property
    def _motion_ends(self) -> float:
        return self._odometry.times[-1] + self._motion_holds_s

    def _spans(self, flags: Mask, times: Matrix) -> Lanes:
        """Each run of flags (nozzles, times), out to the times on either side of it."""
        nozzles, steps = np.nonzero(np.diff(flags, axis=1, prepend=False, append=False))
        bounds = np.r_[-math.inf, ticks(times, self.rig.boom), math.inf]
        runs = zip(nozzles[::2].tolist(), bounds[steps[::2]].tolist(), bounds[steps[1::2] + 1].tolist(), strict=True)
        return by_nozzle([(range(nozzle, nozzle + 1), (start, end)) for nozzle, start, end in runs])
