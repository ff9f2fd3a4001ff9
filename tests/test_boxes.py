import numpy as np
import pytest

from edge_agent.api import Size
from edge_agent.errors import ModelError
from edge_agent.imaging.geometry import Placement
from edge_agent.inference.heads.binned_boxes import decode_boxes

INPUT = Size(640, 384)
PLACEMENT = Placement.of(Size(1280, 720), INPUT)


def outputs_with(*cells):
    """Each cell is (level, row, column, class, logit, distances to its four edges in cells)."""
    grids = [(384 // stride, 640 // stride) for stride in (8, 16, 32)]
    outputs = [np.full((channels, *grid), -20, np.float32) for grid in grids for channels in (2, 64)]
    for level, row, column, class_id, logit, distances in cells:
        outputs[2 * level][class_id, row, column] = logit
        outputs[2 * level + 1][np.arange(4) * 16 + distances, row, column] = 20
    return outputs


def test_a_cell_becomes_a_box_in_frame_pixels():
    found = decode_boxes(outputs_with((1, 5, 10, 1, 0.0, [1, 2, 3, 4])), INPUT, PLACEMENT, 0.25)
    # The cell's centre is (168, 88) in the input, which has 12 rows of padding and half the frame's scale.
    assert found.boxes.tolist() == [[304, 88, 432, 280]]
    assert (found.scores.tolist(), found.class_ids.tolist()) == ([0.5], [1])


def test_overlaps_are_suppressed_within_a_class_only():
    cells = [(0, 20, 20, 1, 2, [8] * 4), (0, 20, 21, 1, 1, [8] * 4), (0, 21, 20, 0, 0, [8] * 4)]
    assert decode_boxes(outputs_with(*cells), INPUT, PLACEMENT, 0.25).class_ids.tolist() == [1, 0]


def test_more_weeds_than_ultralytics_keeps_are_all_reported():
    cells = [(0, row, column, 1, 1, [1] * 4) for row in range(4, 44, 2) for column in range(2, 42, 2)]
    assert len(decode_boxes(outputs_with(*cells), INPUT, PLACEMENT, 0.25)) == 400


def test_a_box_in_the_padding_is_dropped():
    assert len(decode_boxes(outputs_with((0, 0, 5, 1, 3, [1, 0, 1, 1])), INPUT, PLACEMENT, 0.25)) == 0


@pytest.mark.parametrize(("output", "cell"), [(0, (0, 0, 0)), (1, (3, 20, 20))])
def test_nan_is_an_error_and_not_clean_ground(output, cell):
    outputs = outputs_with((0, 20, 20, 1, 2, [1] * 4))
    outputs[output][cell] = np.nan
    with pytest.raises(ModelError, match="NaN"):
        decode_boxes(outputs, INPUT, PLACEMENT, 0.25)
