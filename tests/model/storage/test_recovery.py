"""Crashes, a system that refuses to write, and copies."""

import sys

import pytest

from model import Session, read_campaign
from model.campaign.commands import Narrate, SetPortrait
from model.characters.roster import AddCharacter
from model.core.state import BaseCharacter
from tests.support.files.campaign_file import STALLED_WRITE, contents, names, other_process, saved


@pytest.mark.parametrize("read_first", [False, True])
def test_a_process_killed_mid_write_loses_only_that_command(tmp_path, read_first):
    path = saved(tmp_path, "Ysolde")
    with other_process(path, STALLED_WRITE):
        assert path.stat().st_size > 400_000
    assert path.with_name(f"{path.name}-journal").exists()
    if read_first:
        assert names(read_campaign(path)) == ["Ysolde", "Gaspard"]
    with Session(path) as session:
        assert names(session.state) == ["Ysolde", "Gaspard"]
        assert names(session.undo().state) == ["Ysolde"]
    assert contents(tmp_path).keys() == {path}


# The system itself refuses to let the file grow.
CRAMPED = """
import os, resource, signal
from model.campaign.commands import Narrate

signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
_, most = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (session.path.stat().st_size + 20_000, most))
for number in range(20):
    session.submit(Narrate(text=f"{number} " + "houle " * 500))
assert session.save_failure and len(session.log()) == 20
rescue = session.path.with_name("secours.escarmouche")
try:
    session.move_to(rescue)
except FileProblem:
    assert not rescue.exists()
resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
session.save_copy(rescue)
session.submit(Narrate(text="calme"))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of files")
def test_running_out_of_room_for_a_while_loses_nothing(tmp_path):
    with other_process(path := saved(tmp_path), CRAMPED):
        pass
    with Session(path) as cramped, Session(tmp_path / "secours.escarmouche") as rescued:
        assert (len(cramped.log()), len(rescued.log())) == (21, 20)


def test_pictures_leave_the_file_once_neither_the_state_nor_a_step_names_them(tmp_path):
    with Session(path := saved(tmp_path, "Ysolde")) as session:
        hero = session.state.all(BaseCharacter)[0].id
        former, present, undone, stray = (session.store_picture(bytes([n]) * 500_000) for n in range(4))
        for name in (former, present, undone):
            session.submit(SetPortrait(character=hero, picture=name))
        session.undo()

        def kept():
            session.drop_unused_pictures()
            return [name for name in (former, present, undone, stray) if session.picture(name)]

        assert kept() == [former, present, undone]
        session.submit(Narrate(text="No way to redo now."))
        assert kept() == [former, present]
        assert (path.stat().st_size < 1_100_000, session.save_failure) == (True, None)


def test_a_copy_carries_the_history_and_play_stays_in_the_original(tmp_path):
    path, copy = saved(tmp_path, "Ysolde"), tmp_path / "copie.escarmouche"
    with Session(path) as session:
        session.save_copy(copy)
        session.submit(AddCharacter(name="Gaspard"))
    with Session(copy) as session:
        assert (names(session.state), names(session.undo().state)) == (["Ysolde"], [])
