import pytest

from tests.support.garde.master import GameMaster


@pytest.fixture
def gm(drive):
    return drive(GameMaster)


@pytest.fixture
def demo(gm):
    gm.click("The Ambush · Garde")
    return gm
