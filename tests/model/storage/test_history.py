"""Undo, redo and the log, kept in the campaign file."""

import pytest

from model import InvalidCommand, RuleViolation, Session
from model.affrontement.commands.sheet import SetMaxWillpower
from model.campaign.commands import Describe, Narrate
from model.characters.roster import AddCharacter
from model.core.state import BaseCharacter
from tests.support.files.campaign_file import names, saved


def narrate(session, *texts):
    for text in texts:
        session.submit(Narrate(text=str(text)))


def told(lines):
    return [line.message.args["text"] for line in lines]


def test_undo_and_redo_survive_a_restart(tmp_path):
    path = saved(tmp_path, "Ysolde", "Gaspard", "Mirabelle")
    with Session(path) as session:
        session.undo(), session.undo()
    with Session(path) as session:
        assert names(session.state) == ["Ysolde"]
        assert (session.undo_label.args, session.redo_label.args) == ({"who": "Ysolde"}, {"who": "Gaspard"})
        session.redo()
    with Session(path) as session:
        assert names(session.state) == ["Ysolde", "Gaspard"]


def test_undo_hides_a_steps_lines_and_a_new_command_ends_all_redo(tmp_path):
    with Session(saved(tmp_path)) as session:
        narrate(session, "un", "deux", "trois")
        session.undo(), session.undo()
        assert told(session.log()) == ["un"]
        session.redo()
        assert told(session.log()) == ["un", "deux"]
        narrate(session, "quatre")
        assert (session.redo(), told(session.log())) == (None, ["un", "deux", "quatre"])


def test_a_refused_or_idle_command_leaves_no_step_and_keeps_redo(tmp_path):
    with Session(saved(tmp_path, "Ysolde", "Gaspard")) as session:
        session.undo()
        [ysolde] = session.state.all(BaseCharacter)
        with pytest.raises(RuleViolation):
            session.submit(SetMaxWillpower(character=ysolde.id, value=1))
        session.submit(Describe(character=ysolde.id, name="Ysolde"))
        assert (session.undo_label.key, session.redo_label.key) == ("step.add", "step.add")


def test_the_last_thousand_steps_can_be_undone_and_the_log_is_kept_whole(tmp_path):
    path = saved(tmp_path)
    with Session(path) as session:
        narrate(session, *range(1003))
    with Session(path) as session:
        assert len(session.log(2000)) == 1003
        assert len(list(iter(session.undo, None))) == 1000
        narrate(session, "encore")
        assert told(session.log()) == ["0", "1", "2", "encore"]
        session.undo()
        assert (session.undo(), told(session.log())) == (None, ["0", "1", "2"])


def test_the_log_is_read_a_page_at_a_time_from_its_end(tmp_path):
    with Session(saved(tmp_path)) as session:
        narrate(session, *"abcdef")
        session.undo()
        pages = [session.log(2)]
        while pages[-1]:
            pages.append(session.log(2, before=pages[-1][0].id))
    assert list(map(told, pages)) == [["d", "e"], ["b", "c"], ["a"], []]


@pytest.mark.parametrize("text", ["l’épée « 🗡 »", "a\0b", "'); DROP TABLE log; --", "12"])
def test_any_text_comes_back_as_it_was_typed(tmp_path, text):
    path = saved(tmp_path, text)
    with Session(path) as session:
        narrate(session, text)
    with Session(path) as session:
        assert names(session.state) == told(session.log()) == [text]


@pytest.mark.parametrize("command", [lambda text: Narrate(text=text), lambda text: AddCharacter(name=text)])
def test_half_an_emoji_is_refused_and_not_mistaken_for_a_damaged_file(tmp_path, command):
    with Session(saved(tmp_path)) as session:
        with pytest.raises(InvalidCommand):
            session.submit(command("pirate \ud83d"))
        assert session.save_failure is None


def test_the_bookmark_survives_a_restart_and_is_no_undo_step(tmp_path):
    path = saved(tmp_path)
    with Session(path) as session:
        session.set_bookmark({"screen": "table", "zoom": 1.5})
    with Session(path) as session:
        assert (session.bookmark(), session.undo_label) == ({"screen": "table", "zoom": 1.5}, None)
