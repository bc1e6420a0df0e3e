"""Starting, joining, leaving and ending a fight."""

from model import InvalidCommand
from model.affrontement.commands.announce import CloseAnnouncements
from model.affrontement.commands.sheet import SetTrait
from model.affrontement.commands.turn import EndFight, NextTurn, Resolve, RollAll
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.fight import Fight
from model.affrontement.state.traits import Trait
from model.characters.joining import CloseSummary, Join, Leave
from model.characters.roster import DuplicateCharacter
from model.core.state import Fate
from tests.support.affrontement.table import HEROES, Table, duel
from tests.support.refusals import refused


def test_a_fight_takes_two_sides():
    table = Table()
    table.hero(), table.hero()
    with refused("refusal.one_side"):
        table.start()


def test_five_sides_of_three_each_find_a_square():
    table = Table()
    for n in range(15):
        table.add("Marin", f"Bord {n % 5}")
    table.start()
    assert len(set(table.scene.squares().values())) == 15


def test_someone_who_joins_after_annonce_acts_from_the_next_turn():
    table, hero, _ = duel()
    late = table.pirate((5, 6))
    table.close()
    table.do(Join(character=late))
    with refused("error.no_roll", InvalidCommand):
        table.roll({late: 1})
    table.resolve()
    table.act(late, Action.STRIKE, hero, 1)
    assert table.wounds(hero) == [None]


def test_someone_who_joins_dazed_in_mid_turn_still_misses_a_turn():
    table, _, _ = duel()
    late = table.pirate((5, 6))
    table.deal(late, Face.DAZED, Pile.DISTURBANCES)
    table.close()
    table.do(Join(character=late))
    table.resolve()
    with refused("refusal.dazed"):
        table.announce(late, Action.DEFEND)


def test_copies_of_a_fighter_come_as_reinforcements():
    table, _, pirate = duel()
    table.do(DuplicateCharacter(character=pirate, copies=3))
    assert len(table.scene.fighters) == len(set(table.scene.squares().values())) == 5


def test_blows_and_counters_aimed_at_someone_who_leaves_mid_turn_are_lost():
    table, hero, pirate = duel()
    table.announce(hero, Action.ATTACK, pirate)
    table.announce(pirate, Action.STRIKE, hero)
    table.roll({hero: 3, pirate: 3})
    table.allot(hero, main=2, counters={pirate: 1})
    table.do(Leave(fighter=pirate))
    table.resolve()
    assert (table.wounds(hero), table.wounds(pirate), table.square(pirate)) == ([], [], (6, 5))


def test_the_end_sums_up_the_fight_and_the_fallen_stay_down_without_their_cards():
    table = Table()
    hero, pirate, coward = table.hero((5, 5)), table.pirate((6, 5), stamina=1), table.pirate((9, 9))
    table.start()
    table.do(Leave(fighter=coward))
    for _ in range(2):
        table.act(hero, Action.STRIKE, pirate, 3, Face.WEAKENED, Face.WEAKENED)
    table.do(EndFight())
    summary = table.state.get(Fight)
    assert (summary.winner, summary.turn) == (HEROES, 2)
    assert [(tally.name, tally.dealt, tally.taken, tally.fate) for tally in summary.tallies] == [
        ("Ysolde", 6, 0, Fate.STANDING),
        ("Pirate", 0, 6, Fate.OUT),
        ("Pirate 2", 0, 0, Fate.LEFT),
    ]
    table.do(CloseSummary())
    assert (table.scene.phase, table.scene.is_out(pirate), table.sheet(pirate).cards) == (None, True, ())
    assert table.deck().size + table.deck().discarded == 50


def test_someone_who_leaves_and_comes_back_has_one_line_in_the_summary():
    table, hero, pirate = duel()
    table.act(hero, Action.STRIKE, pirate, 1)
    table.do(Leave(fighter=pirate))
    table.do(Join(character=pirate))
    table.do(EndFight())
    tallies = table.state.get(Fight).tallies
    assert [(tally.name, tally.taken, tally.fate) for tally in tallies[1:]] == [("Pirate", 1, Fate.STANDING)]


def test_a_fight_broken_off_has_no_winner_and_another_can_start():
    table, _, _ = duel()
    table.do(EndFight())
    assert table.state.get(Fight).winner is None
    table.start()
    assert table.scene.turn == 1


def test_the_apps_own_suggestions_play_a_fight_to_its_end():
    table, _, _ = duel(9, {"gear": ["longsword"]}, {"gear": ["pistol", "axe"]}, real_cards=False)
    while not table.scene.decided and table.scene.turn < 30:
        for command in (CloseAnnouncements(), RollAll(), Resolve(), NextTurn()):
            table.do(command)
    assert table.scene.decided


def test_a_command_reports_only_what_it_changed():
    table, hero, _ = duel()
    outcome = table.do(SetTrait(character=hero, trait=Trait.LAW, value=5))
    assert list(outcome.changes) == [("character", hero)]
