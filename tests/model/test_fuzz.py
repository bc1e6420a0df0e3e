"""A short run of the fuzzers of `tests/benchmarks/fuzz.py`, and the kinds of damage that they look for."""

import pytest

from model import FileProblem, InvalidCommand, Session, create_campaign, new_campaign
from model.board.board import Token
from model.campaign.commands import Describe
from model.core.command import Command
from model.core.messages import say
from model.core.state import BaseCharacter
from model.rulesets.registry import RULESETS
from model.storage.integrity import first_fault
from tests.support.affrontement.random_play import play
from tests.support.files.campaign_file import execute
from tests.support.files.fuzzing import GAMES, READERS, is_accepted
from tests.support.refusals import refused


@pytest.mark.parametrize("reader", READERS, ids=lambda reader: reader.__name__)
def test_damaged_input_gives_a_clear_error_or_something_playable(reader):
    assert {is_accepted(reader, seed) for seed in range(40)} == {True, False}


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("seed", range(3))
def test_no_state_that_play_reaches_is_taken_for_damage(rules, seed):
    game = GAMES[rules]
    for *_, outcome in play(game.opening_state(seed), seed, 150, forcing=0.5, gm=game.Whim):
        assert first_fault(outcome.state) is None


def changed(kind, path, value):
    return f"UPDATE entities SET data = json_set(data, '$.{path}', json('{value}')) WHERE kind = '{kind}'"


SHARED = (
    """INSERT OR REPLACE INTO entities VALUES ('stage', 0, '{"map": 77}')""",
    "DELETE FROM entities WHERE kind = 'fight'",
    "DELETE FROM entities WHERE kind = 'token'",
    "UPDATE entities SET id = id + 100 WHERE kind = 'token'",
    changed("token", "square", "[400, 3]"),
    changed("serial", "last", "1"),
    "CREATE TRIGGER undoing AFTER INSERT ON steps BEGIN DELETE FROM entities; END",
)
OWN = {
    "affrontement": (
        changed("fighter", "holds", "999"),
        changed("fighter", "reserve", "1000000000"),
        changed("decks", "wounds.unseen.joker", "3"),
    ),
    "garde": (
        changed("character", "in_hand", '"ray gun"'),
        changed("fighter", "points", "1999"),
        changed("character", "wounds", "[[99, 0]]"),
        """INSERT INTO entities VALUES ('engagement', 1, '{"id": 1, "first": 998, "second": 999}')""",
    ),
}


def demo_file(folder, rules):
    create_campaign(path := folder / "demo.escarmouche", new_campaign(rules, demo=True, seed=1))
    return path


@pytest.mark.parametrize(("rules", "damage"), [(r, d) for r in RULESETS for d in (*SHARED, *OWN[r])])
def test_a_well_formed_file_that_makes_no_sense_is_damaged(tmp_path, rules, damage):
    execute(path := demo_file(tmp_path, rules), damage)
    with refused("file.damaged", FileProblem):
        Session(path)


def test_an_undo_step_that_makes_no_sense_is_not_taken(tmp_path):
    with Session(path := demo_file(tmp_path, "garde")) as session:
        hero = session.state.all(BaseCharacter)[0]
        state = session.submit(Describe(character=hero.id, name="Zoé")).state
    execute(path, f"UPDATE steps SET changes = replace(changes, '{hero.armour}', 'force field')")
    with Session(path) as session:
        with refused("file.damaged", FileProblem):
            session.undo()
        assert session.state == state


def test_a_command_cannot_write_what_would_not_open_again(tmp_path):
    class Haunt(Command):
        def run(self, draft):
            draft.put(Token(id=draft.new_id(), square=(0, 0)))
            return say("step.narrate")

    with Session(demo_file(tmp_path, "garde")) as session:
        with refused("error.value", InvalidCommand):
            session.submit(Haunt())
        assert session.undo_label is None
