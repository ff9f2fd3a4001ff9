import numpy as np
import pytest

from edge_agent.api import Size
from edge_agent.errors import ModelError
from edge_agent.imaging.geometry import Placement
from edge_agent.inference.heads.binned_boxes import BinnedBoxes

INPUT = Size(640, 384)
PLACEMENT = Placement.of(Size(1280, 720), INPUT)


def decode(outputs, conf=0.25):
    return BinnedBoxes(crop_ids=(0,)).decode(outputs, INPUT, PLACEMENT, conf)


def outputs_with(*cells):
    """Each cell is (level, row, column, class, logit, distances to its four edges in cells)."""
    grids = [(384 // stride, 640 // stride) for stride in (8, 16, 32)]
    outputs = [np.full((channels, *grid), -20, np.float32) for grid in grids for channels in (2, 64)]
    for level, row, column, class_id, logit, distances in cells:
        outputs[2 * level][class_id, row, column] = logit
        outputs[2 * level + 1][np.arange(4) * 16 + distances, row, column] = 20
    return outputs


def test_a_cell_becomes_a_box_in_frame_pixels():
    found = decode(outputs_with((1, 5, 10, 1, 0.0, [1, 2, 3, 4])))
    # The cell's centre is (168, 88) in the input, which has 12 rows of padding and half the frame's scale.
    assert found.boxes.tolist() == [[304, 88, 432, 280]]
    assert (found.scores.tolist(), found.class_ids.tolist()) == ([0.5], [1])


def test_overlaps_are_suppressed_within_a_class_only():
    cells = [(0, 20, 20, 1, 2, [8] * 4), (0, 20, 21, 1, 1, [8] * 4), (0, 21, 20, 0, 0, [8] * 4)]
    assert decode(outputs_with(*cells)).class_ids.tolist() == [1, 0]


def test_no_number_of_weeds_crowds_out_a_crop():
    weeds = [(0, row, column, 1, 3, [1] * 4) for row in range(4, 44, 2) for column in range(2, 78)]
    found = decode(outputs_with(*weeds, (1, 5, 5, 0, -1, [1] * 4)))
    assert found.class_ids.tolist() == [1] * 1520 + [0]


@pytest.mark.parametrize(("conf", "class_ids"), [(0.01, [1, 0]), (0.25, [1, 0]), (0.95, [0]), (1, [0])])
def test_a_crop_is_given_at_any_threshold_even_where_a_weed_scores_higher(conf, class_ids):
    found = decode(outputs_with((0, 20, 20, 0, 1.99, [2] * 4), (0, 20, 20, 1, 2.09, [2] * 4)), conf)
    assert found.class_ids.tolist() == class_ids
    assert found.scores[-1] == pytest.approx(0.88, abs=0.001)


def test_a_low_threshold_adds_no_doubtful_crop_to_a_weed():
    outputs = outputs_with((0, 20, 20, 0, -2, [2] * 4), (0, 20, 20, 1, 2, [2] * 4))
    assert decode(outputs, 0.01).class_ids.tolist() == [1]


def test_a_box_in_the_padding_is_dropped():
    assert len(decode(outputs_with((0, 0, 5, 1, 3, [1, 0, 1, 1])))) == 0


@pytest.mark.parametrize(("output", "cell"), [(0, (0, 0, 0)), (1, (3, 20, 20))])
def test_nan_is_an_error_and_not_clean_ground(output, cell):
    outputs = outputs_with((0, 20, 20, 1, 2, [1] * 4))
    outputs[output][cell] = np.nan
    with pytest.raises(ModelError, match="NaN"):
        decode(outputs)
