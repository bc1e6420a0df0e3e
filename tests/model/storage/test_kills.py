"""A few of the kills that `tests/benchmarks/kills.py` makes by the hundred."""

import pytest

from tests.support.files.killing import ACTIVITIES, kill_and_check


@pytest.mark.parametrize("seed", range(8))
def test_a_killed_process_leaves_every_confirmed_step_and_no_half_of_one(tmp_path, seed):
    activity, _ = kill_and_check(tmp_path, seed)
    assert activity == ACTIVITIES[seed % 4]
