"""What each of the nine Attributes can do."""

import pytest

from model.affrontement.commands.allocate import LureTo, SetSideCost
from model.affrontement.commands.gear import SetItem
from model.affrontement.commands.sheet import SetState
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face
from model.affrontement.state.fight import Chore, SideCost
from model.affrontement.state.gear import Carry
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import ATTRIBUTES, Gift, Trait
from model.core.messages import InvalidCommand, term
from model.maps.editing import BlockSquares
from model.player_view.filtering import player_view
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused

SOCIAL = [Trait.CHARISMA, Trait.MANIPULATION, Trait.APPEARANCE]


@pytest.mark.parametrize("action", [Action.STRIKE, Action.ATTACK, Action.IMPROVISE, Action.THROW])
def test_each_success_that_lands_deals_a_wound_the_first_face_down(action):
    table, hero, pirate = duel()
    table.act(hero, action, pirate, 3, Face.WEAKENED, Face.WEAKENED)
    assert table.wounds(pirate) == [None, Face.WEAKENED, Face.WEAKENED]


def test_each_action_lays_its_own_first_card_face_down():
    table = Table()
    hero, ally, pirate = table.hero((5, 5)), table.hero((5, 6)), table.pirate((6, 5))
    table.start()
    for who in (hero, ally):
        table.announce(who, Action.STRIKE, pirate)
    table.play({hero: 1, ally: 2}, Face.WEAKENED)
    assert table.wounds(pirate) == [None, None, Face.WEAKENED]


def test_by_the_letter_of_the_text_an_improvised_weapon_deals_no_card():
    table, hero, pirate = duel(wits_wound=False)
    table.act(hero, Action.IMPROVISE, pirate, 3)
    assert (table.wounds(pirate), table.fighter(hero).landed) == ([], 3)


def test_any_ability_may_be_paired_but_the_attribute_limits_the_action():
    table, hero, pirate = duel()
    table.announce(hero, Action.STRIKE, pirate, ability=Trait.THEOLOGY)
    with refused("refusal.attribute"):
        table.announce(hero, Action.STRIKE, pirate, attribute=Trait.CHARISMA)
    with refused("refusal.two_attributes"):
        table.announce(hero, Action.STRIKE, pirate, ability=Trait.DEXTERITY)


@pytest.mark.parametrize("attribute", ATTRIBUTES)
def test_a_free_action_rolls_and_logs_and_leaves_the_effect_to_the_gm(attribute):
    table, hero, pirate = duel()
    before = table.sheet(pirate)
    table.act(hero, Action.FREE, pirate, 3, attribute=attribute, intention="Coupe la drisse")
    assert [line["deed"] for line in table.logged("log.deed_on")] == ["Coupe la drisse"]
    assert table.sheet(pirate) == before


def test_a_push_moves_the_target_straight_away_a_metre_a_success():
    table = Table()
    hero, pirate = table.hero((5, 5)), table.pirate((6, 6))
    table.start()
    table.act(hero, Action.PUSH, pirate, 3)
    assert (table.square(hero), table.square(pirate), table.wounds(pirate)) == ((5, 5), (9, 9), [])


@pytest.mark.parametrize("obstacle", ["wall", "fighter", "edge"])
def test_a_push_stops_short_of_an_obstacle(obstacle):
    table = Table()
    hero, pirate = table.hero((3, 5)), table.pirate((2, 5))
    if obstacle == "wall":
        table.do(BlockSquares(squares={(0, 5)}))
    elif obstacle == "fighter":
        table.pirate((0, 5))
    table.start()
    table.act(hero, Action.PUSH, pirate, 5)
    assert table.square(pirate) == ((0, 5) if obstacle == "edge" else (1, 5))


def test_one_success_knocks_down_and_one_stands_up_with_any_attribute():
    table, hero, pirate = duel()
    table.act(hero, Action.KNOCK_DOWN, pirate, 1)
    assert table.scene.has(pirate, RuleState.PRONE)
    table.act(pirate, Action.DISTURB, hero, 2)
    assert not table.scene.has(pirate, RuleState.PRONE)
    assert table.disturbances(hero) == [None]


def test_a_prone_fighter_cannot_move_without_standing_up():
    table, hero, _ = duel()
    table.do(SetState(character=hero, condition=RuleState.PRONE))
    table.announce(hero, Action.MOVE)
    table.roll({hero: 3})
    table.do(SetSideCost(fighter=hero, side_cost=SideCost(chore=Chore.STAND), paid=False))
    with refused("refusal.prone"):
        table.allot(hero, to=(4, 5))
    table.do(SetSideCost(fighter=hero, side_cost=SideCost(chore=Chore.STAND)))
    table.allot(hero, to=(3, 5))


def test_stamina_ignores_only_the_first_wound_of_the_turn():
    table = Table()
    hero, first, second = table.hero((5, 5)), table.pirate((6, 5)), table.pirate((6, 6))
    table.start()
    for wounds in (1, 2):
        table.announce(hero, Action.TAKE_BLOW)
        for pirate in (first, second):
            table.announce(pirate, Action.STRIKE, hero)
        table.play({hero: 0, first: 1, second: 1})
        assert len(table.wounds(hero)) == wounds


def test_a_hit_that_the_armour_stops_is_not_the_wound_that_stamina_ignores():
    table, hero, pirate = duel(hero={"gear": ["leather_half"]})
    table.announce(hero, Action.TAKE_BLOW)
    table.announce(pirate, Action.STRIKE, hero)
    table.play({hero: 0, pirate: 2}, Face.PROTECTION, Face.OPENING)
    assert table.wounds(hero) == []


@pytest.mark.parametrize("attribute", SOCIAL)
def test_no_armour_stops_a_disturbance(attribute):
    table, hero, pirate = duel(4, pirate={"gear": ["plate_full"]})
    table.act(hero, Action.DISTURB, pirate, 2, Face.SHAKEN, attribute=attribute)
    assert table.disturbances(pirate) == [None, Face.SHAKEN]


def test_a_house_rule_allows_one_disturbance_an_action():
    table, hero, pirate = duel(one_disturbance=True)
    table.act(hero, Action.DISTURB, pirate, 4)
    assert table.disturbances(pirate) == [None]


@pytest.mark.parametrize("action", [Action.DISTURB, Action.LURE])
def test_words_do_nothing_to_someone_insensible(action):
    table, hero, pirate = duel(5)
    table.do(SetState(character=pirate, condition=RuleState.INSENSIBLE))
    table.act(hero, action, pirate, 3)
    assert (table.disturbances(pirate), table.square(pirate)) == ([], (10, 5))


@pytest.mark.parametrize("action", [Action.DISTURB, Action.LURE, Action.APPRAISE_GEAR])
@pytest.mark.parametrize(
    ("apart", "options", "landed"), [(10, {}, 1), (11, {}, 0), (11, {"social_range": 12}, 1)]
)
def test_social_and_mental_actions_carry_ten_metres(action, apart, options, landed):
    table, hero, pirate = duel(apart, **options)
    table.act(hero, action, pirate, 1)
    assert table.fighter(hero).landed == landed


def test_the_range_of_a_voice_is_not_that_of_a_thrown_stool():
    table, hero, pirate = duel(4, social_range=2)
    table.act(hero, Action.THROW, pirate, 1)
    assert table.wounds(pirate) == [None]


@pytest.mark.parametrize("action", [Action.DISTURB, Action.APPRAISE_TECHNIQUE, Action.SHOOT])
def test_a_wall_in_mid_field_blocks_sight(action):
    table, hero, pirate = duel(6, {"gear": ["bow"]})
    table.do(BlockSquares(squares={(8, y) for y in range(12)}))
    table.announce(hero, action, pirate)
    table.roll({hero: 2})
    table.allot(hero, main=2)
    table.resolve()
    assert table.fighter(hero).outcome.key == "miss.obstacle"


@pytest.mark.parametrize(("goal", "end"), [((10, 0), (10, 2)), ((11, 5), (11, 5)), ((5, 5), (7, 5))])
def test_manipulation_moves_an_opponent_any_way_from_afar(goal, end):
    table, hero, pirate = duel(5)
    table.announce(hero, Action.LURE, pirate)
    table.roll({hero: 3})
    table.do(LureTo(fighter=hero, square=goal))
    table.resolve()
    assert table.square(pirate) == end


def test_nobody_is_lured_toward_a_square_off_the_board():
    table, hero, pirate = duel(5)
    table.announce(hero, Action.LURE, pirate)
    table.roll({hero: 3})
    with refused("error.off_board", InvalidCommand):
        table.do(LureTo(fighter=hero, square=(-1, 5)))


def test_appraising_shows_the_players_the_gear_and_then_the_technique():
    table, hero, pirate = duel(4, pirate={"gear": ["axe"], "melee": 5})

    def seen():
        return player_view(table.state).fighters[1].showing

    table.act(hero, Action.APPRAISE_GEAR, pirate, 0)
    assert (seen().gear, seen().traits) == ((), ())
    table.act(hero, Action.APPRAISE_GEAR, pirate, 1)
    assert ([name.args["fr"] for name in seen().gear], seen().traits) == (["Hache"], ())
    table.act(hero, Action.APPRAISE_TECHNIQUE, pirate, 1)
    assert dict(seen().traits)[term(Trait.MELEE)] == 5


@pytest.mark.parametrize(
    ("carry", "gifts", "landed"),
    [
        (Carry.SHEATHED, [], 1),
        (Carry.SHEATHED, [Gift.QUICK_DRAW], 2),
        (Carry.DROPPED, [], 1),
        (Carry.DROPPED, [Gift.QUICK_DRAW], 1),
    ],
)
def test_taking_a_weapon_in_hand_costs_a_success_unless_drawn_with_the_gift(carry, gifts, landed):
    table, hero, pirate = duel(hero={"gear": ["axe"], "gifts": gifts})
    table.do(SetItem(character=hero, item=table.sheet(hero).arms[0].id, carry=carry))
    table.act(hero, Action.STRIKE, pirate, 2, *[Face.WEAKENED] * (landed - 1))
    assert len(table.wounds(pirate)) == landed
    assert table.sheet(hero).arms[0].carry is Carry.DRAWN


def test_a_weapon_left_in_its_sheath_strikes_nobody():
    table, hero, pirate = duel(hero={"gear": ["axe"]})
    axe = table.sheet(hero).arms[0].id
    table.do(SetItem(character=hero, item=axe, carry=Carry.SHEATHED))
    table.announce(hero, Action.STRIKE, pirate)
    table.roll({hero: 3})
    table.do(SetSideCost(fighter=hero, side_cost=SideCost(chore=Chore.DRAW, item=axe), paid=False))
    with refused("refusal.not_in_hand"):
        table.allot(hero, main=3)


@pytest.mark.parametrize("weapon", ["pistol", "musket", "crossbow"])
def test_a_firearm_or_crossbow_takes_a_turn_to_reload(weapon):
    table, hero, pirate = duel(5, {"gear": [weapon]})
    table.act(hero, Action.SHOOT, pirate, 1)
    with refused("refusal.unloaded"):
        table.announce(hero, Action.SHOOT, pirate)
    table.act(hero, Action.RELOAD, None, None)
    table.act(hero, Action.SHOOT, pirate, 1)
    assert len(table.wounds(pirate)) == 2


def test_a_bow_shoots_every_turn_and_a_thrown_knife_leaves_the_hand():
    table, hero, pirate = duel(5, {"gear": ["bow"]}, {"gear": ["throwing_knife"]})
    table.act(hero, Action.SHOOT, pirate, 1)
    table.act(hero, Action.SHOOT, pirate, 1)
    table.act(pirate, Action.SHOOT, hero, 1)
    assert table.sheet(pirate).in_hand == []
