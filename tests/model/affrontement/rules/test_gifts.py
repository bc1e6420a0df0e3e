"""Every gift in the table, at each of its ranks."""

import pytest

from model import InvalidCommand
from model.affrontement.commands.announce import StepInside
from model.affrontement.commands.cards import ChooseCardSide, DiscardCard, DrawTheRest, TurnOver
from model.affrontement.commands.gear import SetItem
from model.affrontement.commands.sheet import AddSpeciality, RemoveSpeciality, SetState
from model.affrontement.commands.turn import EndFight, NextTurn
from model.affrontement.rules import movement
from model.affrontement.rules.charge import lane
from model.affrontement.rules.face_down_gifts import waiting_choice
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.fight import Modifier
from model.affrontement.state.roll import Twist
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import Gift, Trait
from model.characters.joining import Leave
from model.maps.catalogue import HideBoard
from model.maps.editing import BlockSquares, RoughenSquares
from model.maps.token_commands import TurnToken
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused

MARSH = RoughenSquares(squares={(x, y) for x in (6, 7) for y in range(12)})
STEELED = [(Gift.TOUGH, Pile.WOUNDS, Face.WEAKENED), (Gift.IRON_WILL, Pile.DISTURBANCES, Face.SHAKEN)]


def gifted(gift, rank=1, apart=1, gear=(), **options):
    return duel(apart, {"gifts": [gift] * rank, "gear": gear}, **options)


def told(table):
    """The gifts that the log credits, without their ranks."""
    names = [line["gift"] for line in table.logged("log.gift")]
    return [Gift(name.args.get("gift", name).key.removeprefix("gift.")) for name in names]


@pytest.mark.parametrize("rank", [0, 1])
def test_a_battering_ram_pushes_one_metre_more(rank):
    table, hero, pirate = gifted(Gift.BATTERING_RAM, rank)
    table.act(hero, Action.PUSH, pirate, 2)
    assert (table.square(pirate), told(table)) == ((8 + rank, 5), [Gift.BATTERING_RAM] * rank)


def test_a_battering_ram_adds_to_the_push_after_a_charge_and_to_nothing_else():
    table, hero, pirate = gifted(Gift.BATTERING_RAM, apart=4)
    table.act(hero, Action.CHARGE, pirate, 2)
    table.announce(hero, Action.STRIKE, pirate)
    assert table.pool(hero).granted == ()
    table.act(hero, Action.PUSH, pirate, 1)
    assert table.square(pirate) == (9 + 2 + 1 + 1, 5)


def test_a_granted_success_does_not_make_a_roll_phenomenal():
    table, hero, pirate = gifted(Gift.BATTERING_RAM)
    table.announce(hero, Action.PUSH, pirate)
    table.roll({hero: 4})
    assert (table.fighter(hero).budget, table.fighter(hero).roll.phenomenal) == (5, False)


@pytest.mark.parametrize(("action", "pushed"), [(Action.HOLD_GROUND, 0), (Action.TAKE_BLOW, 3)])
def test_a_living_wall_has_one_more_success_to_hold_ground(action, pushed):
    table, hero, pirate = gifted(Gift.LIVING_WALL)
    table.announce(hero, action)
    table.announce(pirate, Action.PUSH, hero)
    table.play({hero: 2, pirate: 3})
    assert (table.square(hero), told(table)) == ((5 - pushed, 5), [] if pushed else [Gift.LIVING_WALL])


@pytest.mark.parametrize("rank", [0, 1, 2])
def test_the_caparisoned_have_fewer_openings(rank):
    table, hero, pirate = gifted(Gift.CAPARISONED, rank, gear=["buckler"])
    table.announce(pirate, Action.STRIKE, hero)
    table.play({pirate: 1}, Face.OPENING)
    assert (table.defence(hero)[0], told(table)) == (6 - rank, [Gift.CAPARISONED] * bool(rank))


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_the_enduring_have_more_endurance(rank):
    table, hero, _ = gifted(Gift.ENDURING, rank)
    assert table.sheet(hero).endurance == 9 + rank


def test_a_quick_loader_is_proposed_a_shot_every_turn():
    table, hero, pirate = gifted(Gift.SHARPSHOOTER, apart=5, gear=["musket"])
    table.do(SetItem(character=hero, item=table.sheet(hero).arms[0].id, loaded=False))
    assert table.fighter(hero).announcement.action is Action.SHOOT
    table.act(hero, Action.SHOOT, pirate, 1)
    table.next_turn()
    assert (table.fighter(hero).announcement.action, table.sheet(hero).arms[0].loaded) == (Action.SHOOT, True)
    assert told(table) == [Gift.SHARPSHOOTER]


@pytest.mark.parametrize("rank", [1, 2])
def test_a_bird_of_prey_aims_in_fewer_turns_and_never_past_perception(rank):
    table, hero, pirate = gifted(Gift.HAWKEYE, rank, apart=5, gear=["bow"])
    for turns in range(3 - rank):
        table.announce(hero, Action.SHOOT, pirate)
        assert table.pool(hero).dice == 6 + (turns and turns + rank)
        table.act(hero, Action.AIM, pirate, None)
    with refused("refusal.aim_full"):
        table.announce(hero, Action.AIM, pirate)
    table.act(hero, Action.SHOOT, pirate, 1)
    assert (table.pool(hero).dice, told(table)) == (9, [Gift.HAWKEYE])


@pytest.mark.parametrize(("action", "gear"), [(Action.ATTACK, ["axe"]), (Action.SHOOT, ["bow"])])
@pytest.mark.parametrize("case", [None, 0, 2, RuleState.HAMPERED, RuleState.IMMOBILISED])
def test_an_opportunist_explodes_against_an_exposed_target(case, action, gear):
    table, hero, pirate = gifted(Gift.OPPORTUNIST, gear=gear)
    if isinstance(case, RuleState):
        table.do(SetState(character=pirate, condition=case))
    table.announce(hero, action, pirate)
    table.announce(pirate, Action.PASS)
    table.do(TurnToken(character=pirate, facing=case if isinstance(case, int) else 4))
    table.roll({hero: 0})
    exposed = case is not None
    assert (Twist.EXPLODE in table.pool(hero).twists, told(table)) == (exposed, [Gift.OPPORTUNIST] * exposed)


def test_with_no_board_a_ticked_flank_serves_the_opportunist_alone():
    table, hero, pirate = gifted(Gift.OPPORTUNIST)
    table.do(HideBoard(hidden=True))
    for who, target in ((hero, pirate), (pirate, hero)):
        table.announce(who, Action.ATTACK, target, ticks={Modifier.FLANK: True})
    assert (table.pool(hero).twists, table.pool(pirate).twists) == ({Twist.EXPLODE}, set())


@pytest.mark.parametrize("rank", [0, 1, 2])
def test_quick_steps_are_free_squares_that_the_proposal_uses(rank):
    table, hero, pirate = gifted(Gift.QUICK_STEPS, rank, apart=4)
    table.announce(hero, Action.ATTACK, pirate)
    table.roll({hero: 3})
    allocation = table.fighter(hero).allocation
    assert (len(allocation.path), allocation.main) == (3, rank)
    assert movement.allowance(table.scene, table.fighter(hero)) == 3 + rank


def test_quick_steps_need_no_success_but_need_dexterity():
    table, hero, pirate = gifted(Gift.QUICK_STEPS, 2, apart=6)
    table.act(hero, Action.ATTACK, pirate, 0)
    assert (table.square(hero), told(table)) == ((7, 5), [Gift.QUICK_STEPS])
    table.announce(hero, Action.TAKE_BLOW)
    table.roll({hero: 2})
    with refused("refusal.no_movement"):
        table.allot(hero, to=(8, 5))


@pytest.mark.parametrize(("deed", "difficulty"), [(Action.STRIKE, 5), (Action.DISTURB, 6)])
def test_a_pincer_is_easier_when_an_ally_fights_the_same_target(deed, difficulty):
    table = Table()
    hero, ally = table.hero((5, 5), gifts=[Gift.PINCER]), table.hero((5, 6), "Bastien")
    pirate = table.pirate((6, 5))
    table.start()
    table.announce(hero, Action.STRIKE, pirate)
    table.announce(ally, deed, pirate)
    table.roll({hero: 0})
    assert (table.pool(hero).difficulty, table.pool(ally).difficulty) == (difficulty, 6)
    assert told(table) == [Gift.PINCER] * (6 - difficulty)


@pytest.mark.parametrize("rank", [0, 1, 2])
def test_a_sniper_is_less_hindered_by_their_own_shelter_and_gains_nothing_in_the_open(rank):
    table, hero, pirate = gifted(Gift.SNIPER, rank, apart=6, gear=["bow"])
    table.announce(hero, Action.SHOOT, pirate)
    assert table.pool(hero).difficulty == 6
    table.do(BlockSquares(squares={(6, 5)}))
    table.roll({hero: 0})
    assert (table.pool(hero).difficulty, told(table)) == (9 - rank, [Gift.SNIPER] * bool(rank))


@pytest.mark.parametrize(("rank", "paid"), [(0, 5), (1, 3)])
def test_difficult_ground_slows_a_walk_and_hardens_a_charge_but_not_a_ramblers(rank, paid):
    table, hero, pirate = gifted(Gift.RAMBLER, rank, apart=4)
    table.do(MARSH)
    table.announce(hero, Action.CHARGE, pirate)
    assert lane(table.scene, hero, table.fighter(hero).announcement).metres == paid
    table.act(hero, Action.ATTACK, pirate, paid)
    assert (table.square(hero), table.wounds(pirate), told(table)) == ((8, 5), [], [Gift.RAMBLER] * rank)


def test_difficult_ground_gives_no_run_up_and_stops_no_push():
    table, hero, pirate = duel(3)
    table.do(MARSH)
    with refused("refusal.run_length"):
        table.announce(hero, Action.CHARGE, pirate)
    table, hero, pirate = duel()
    table.do(MARSH)
    table.act(hero, Action.PUSH, pirate, 2)
    assert table.square(pirate) == (8, 5)


@pytest.mark.parametrize("rank", [1, 2, 3])
@pytest.mark.parametrize(("gift", "pile", "face"), STEELED)
def test_a_card_seen_can_be_laid_face_down_once_a_rank_in_each_fight(gift, pile, face, rank):
    table, hero, _ = gifted(gift, rank)
    for used in range(rank):
        table.deal(hero, face, pile)
        asked = waiting_choice(table.state)
        assert (asked.card.face, asked.card.face_up, asked.uses) == (face, False, rank - used)
        table.do(ChooseCardSide(lay_down=True))
    table.deal(hero, face, pile)
    assert [card.shown for card in table.sheet(hero).cards] == [None] * rank + [face]
    assert waiting_choice(table.state) is None
    table.do(EndFight())
    table.start()
    table.deal(hero, face, pile)
    assert waiting_choice(table.state).uses == rank


def test_with_real_cards_the_card_is_named_then_chosen_for_and_the_turn_waits():
    table, hero, pirate = gifted(Gift.TOUGH)
    table.act(pirate, Action.STRIKE, hero, 3, Face.TWO_WOUNDS)
    table.do(DrawTheRest())
    with refused("refusal.choice_waiting"):
        table.next_turn()
    table.do(ChooseCardSide(lay_down=False))
    table.name(Face.PRONE)
    table.do(ChooseCardSide(lay_down=True))
    table.name(Face.WEAKENED, Face.WEAKENED)
    assert table.sheet(hero).states == set()
    assert table.wounds(hero) == [None, Face.TWO_WOUNDS, None, Face.WEAKENED, Face.WEAKENED]
    with refused("error.no_question", InvalidCommand):
        table.do(ChooseCardSide(lay_down=True))


def test_a_card_flipped_by_an_effect_is_asked_about_but_not_one_that_the_gm_turns_over():
    table, hero, _ = gifted(Gift.TOUGH, 2)
    table.deal(hero)
    table.deal(hero, Face.TURN_WOUND)
    table.do(ChooseCardSide(lay_down=False))
    table.name(Face.PRONE)
    table.do(ChooseCardSide(lay_down=True))
    assert table.wounds(hero) == [None, Face.TURN_WOUND]
    table.do(TurnOver(character=hero, card=table.sheet(hero).cards[0].id))
    assert table.wounds(hero) == [Face.PRONE, Face.TURN_WOUND]


@pytest.mark.parametrize(
    ("face", "proposed"), [(Face.WEAKENED, True), (Face.TURN_WOUND, False), (Face.DROP_ALL, False)]
)
def test_the_app_keeps_the_gift_for_a_card_that_would_hurt(face, proposed):
    table, hero, _ = gifted(Gift.TOUGH)
    table.deal(hero, face)
    assert waiting_choice(table.state).lay_down is proposed


def test_nobody_is_asked_about_a_good_card_or_one_of_the_other_deck():
    table, hero, _ = gifted(Gift.TOUGH)
    table.deal(hero, Face.SURGE)
    table.deal(hero, Face.SHAKEN, Pile.DISTURBANCES)
    assert (table.wounds(hero), table.disturbances(hero)) == ([Face.SURGE], [Face.SHAKEN])


def test_forced_on_the_app_chooses_and_a_choice_goes_with_its_card_or_its_fighter():
    table, hero, pirate = gifted(Gift.TOUGH, 2)
    table.act(pirate, Action.STRIKE, hero, 2, Face.PRONE)
    table.do(NextTurn(), forced=True)
    table.deal(hero, Face.PRONE)
    table.do(DiscardCard(character=hero, card=waiting_choice(table.state).card.id))
    assert (waiting_choice(table.state), table.wounds(hero)) == (None, [None, None])
    table.deal(hero, Face.WEAKENED)
    table.do(Leave(fighter=hero))
    assert table.wounds(hero) == [None, None, Face.WEAKENED]


@pytest.mark.parametrize(
    ("gift", "attribute", "rating", "successes", "felt"),
    [
        (Gift.LASTING_PANACHE, Trait.CHARISMA, 4, 3, ["free", 2, 1, None]),
        (Gift.LASTING_ALLURE, Trait.APPEARANCE, 2, 5, ["free", 4, None, None]),
        (Gift.LASTING_ALLURE, Trait.CHARISMA, 4, 3, ["free", None, None, None]),
    ],
)
def test_a_lasting_panache_fades_by_one_die_a_turn(gift, attribute, rating, successes, felt):
    table = Table()
    speaker, ally = table.hero((5, 5), gifts=[gift], **{attribute: rating}), table.hero((4, 5))
    pirate = table.pirate((3, 5))
    table.start()
    table.act(speaker, Action.RALLY, None, successes, attribute=attribute)
    for expected in felt:
        table.act(ally, Action.ATTACK, pirate, 0)
        pool = table.pool(ally)
        assert (pool.limits.get(Twist.EXPLODE, "free") if Twist.EXPLODE in pool.twists else None) == expected


def test_inside_the_reach_lifts_the_penalty_for_as_many_turns_as_wits():
    table, hero, pirate = gifted(Gift.INSIDE_REACH, gear=["longsword"])
    table.do(StepInside(fighter=hero, typed="=1"))
    with refused("refusal.inside_reach"):
        table.do(StepInside(fighter=hero, typed="=1"))
    for difficulty in (6, 6, 6, 7):
        table.announce(hero, Action.ATTACK, pirate)
        assert table.pool(hero).difficulty == difficulty
        table.play({hero: 0})


def test_a_specialist_has_more_specialities_on_a_trait_at_five():
    table, hero, _ = duel(hero={"melee": 5})
    with refused("refusal.gift"):
        table.do(AddSpeciality(character=hero, trait=Trait.BRAWL, name="Clé"))
    for name in ("Botte", "Riposte", "Taille"):
        table.do(AddSpeciality(character=hero, trait=Trait.MELEE, name=name))
    with refused("refusal.specialist"):
        table.do(AddSpeciality(character=hero, trait=Trait.MELEE, name="Estoc"))
    table.do(RemoveSpeciality(character=hero, trait=Trait.MELEE, name="Riposte"))
    sheet = table.sheet(hero)
    assert (sheet.speciality(Trait.MELEE), sheet.rank(Gift.SPECIALIST)) == ("Botte / Taille", 3)
