"""Conditions, areas, modifiers, retreats and ammunition, the same under both rulesets."""

import pytest

from model import apply
from model.affrontement.commands import turn as affrontement_turn
from model.affrontement.state.actions import Action
from model.board.areas import AreaEffect, Hazard, Outline, Shape
from model.board.board import Token
from model.board.grid import Grid
from model.campaign.area_commands import ApplyArea
from model.campaign.autoplay import next_command
from model.characters.belongings import AddItem
from model.characters.condition_commands import GiveCondition
from model.characters.conditions import shipped_conditions
from model.characters.joining import Leave
from model.characters.recovery import Inflict, Rest
from model.core.conditions import Harm
from model.core.items import Item
from model.core.messages import InvalidCommand
from model.core.state import Fate
from model.garde.commands import fight as garde_fight
from model.maps.editing import DrawLine
from model.rulesets.registry import ruleset
from model.simulation.one_fight import LONGEST_FIGHT, arena, play_out
from tests.support.affrontement import table as affrontement
from tests.support.garde import table as garde
from tests.support.refusals import refused

DUELS = {"affrontement": lambda apart: affrontement.duel(apart, real_cards=False), "garde": garde.duel}
both = pytest.mark.parametrize("rules", DUELS)


def end_round(table):
    if table.state.rules == "garde":
        table.next_round()
    else:
        table.play({})
        table.next_turn()


def give(table, who, key, **changes):
    condition = shipped_conditions(table.state.rules)[key].but(**changes)
    table.do(GiveCondition(characters=[who], condition=condition))


def dice(table, who, target):
    if table.state.rules == "garde":
        table.attack(who, target)
        return garde.dice_to_roll(table)
    table.announce(who, Action.STRIKE, target)
    return table.pool(who).dice


@both
def test_three_rounds_of_poison_hurt_three_times_and_end(rules):
    table, hero, _ = DUELS[rules](1)
    give(table, hero, "poisoned")
    left = []
    for _ in range(4):
        end_round(table)
        left.append([condition.rounds for condition in table.sheet(hero).conditions])
    assert (left, len(table.logged("log.condition_harms"))) == ([[2], [1], [], []], 3)
    assert len(table.wounds(hero)) >= 3


@both
def test_modifiers_of_conditions_and_of_smoke_add_up(rules):
    plain, table = DUELS[rules](1), (duel := DUELS[rules](1))[0]
    give(table, duel[1], "blessed")
    smoke = AreaEffect(hazard=Hazard.SMOKE, rounds=2)
    table.do(ApplyArea(outline=Outline(shape=Shape.CIRCLE, start=(5, 5), end=(5, 6)), effect=smoke))
    assert dice(*duel) == dice(*plain) + 1 - 2


@both
def test_the_fights_end_lifts_only_what_lasts_for_the_fight_and_rest_what_wears_off(rules):
    table, hero, foe = DUELS[rules](1)
    for key in ("blessed", "frightened", "cursed"):
        give(table, hero, key)
    table.do(Leave(fighter=foe, retreat=Fate.SURRENDERED))
    assert (table.scene.sides_standing(), table.scene.square(foe)) == ({table.state.heroes}, (6, 5))
    table.do(garde_fight.EndFight() if rules == "garde" else affrontement_turn.EndFight())
    assert [c.name.en for c in table.sheet(hero).conditions] == ["Frightened", "Cursed"]
    table.do(Rest(characters=[hero]))
    assert [c.name.en for c in table.sheet(hero).conditions] == ["Cursed"]


@pytest.mark.parametrize(
    ("shape", "end", "count"),
    [
        (Shape.CIRCLE, (6, 5), 9),
        (Shape.LINE, (8, 5), 4),
        (Shape.RECTANGLE, (7, 6), 6),
        (Shape.CONE, (8, 5), 7),
    ],
)
def test_an_area_covers_its_shape_and_a_wall_stops_it(shape, end, count):
    table, outline = garde.Table(), Outline(shape=shape, start=(5, 5), end=end)
    whole = outline.squares(Grid.of(table.state))
    table.do(DrawLine(points=((6, 0), (6, 12))))
    assert (len(whole), outline.squares(Grid.of(table.state))) == (count, {s for s in whole if s[0] < 6})


@both
def test_an_archer_counts_arrows_down_and_the_app_then_fights_on_without_them(rules):
    table = garde.Table() if rules == "garde" else affrontement.Table(real_cards=False)
    archer = table.hero((1, 5), gear=["bow", "dagger"])
    table.add("Ogre", "Adversaires", (22, 5), gear=["dagger", "plate_full" if rules != "garde" else "mail"])
    table.add("Troll", "Adversaires", (22, 6), gear=["dagger"])
    table.do(AddItem(holder=archer, text="arrows ×1 [Bow]"))
    table.start()
    while command := next_command(table.state):
        table.do(command)
    assert table.sheet(archer).items == (Item(name="arrows", count=0, ammunition_for="Bow"),)
    assert len(table.logged("log.last_shot")) == 1


@both
def test_prisoners_do_not_plug_a_corridor(rules):
    table = garde.Table() if rules == "garde" else affrontement.Table(real_cards=False)
    for y in (5, 6):
        table.do(DrawLine(points=((0, y), (24, y))))
    table.hero((4, 5), gear=["dagger"])
    prisoners = [table.add("Captif", "Adversaires", (x, 5), gear=["dagger"]) for x in range(5, 9)]
    table.add("Brigand", "Adversaires", (9, 5), gear=["dagger"])
    table.start()
    for id in prisoners:
        table.do(Leave(fighter=id, retreat=Fate.SURRENDERED))
    state = table.state
    for _ in range(300):
        state = apply(state, command).state if (command := next_command(state)) else state
    assert next_command(state) is None


@both
def test_a_fight_in_a_doorway_finds_a_winner(rules):
    table = garde.Table() if rules == "garde" else affrontement.Table(real_cards=False)
    for points in (((6, 0), (6, 5), (9, 5), (9, 0)), ((6, 12), (6, 6), (9, 6), (9, 12))):
        table.do(DrawLine(points=points))
    for y in range(3, 7):
        table.hero((4, y), gear=["dagger"])
        table.add("Brigand", "Adversaires", (11, y), gear=["dagger"])
    assert all(play_out(arena(table.state), 0, number).rounds < LONGEST_FIGHT for number in range(3))


@pytest.mark.parametrize(
    ("typed", "item"),
    [
        ("12 flèches", Item(name="flèches", count=12)),
        (
            "Flèches x12 [Arc] : barbelées",
            Item(name="Flèches", count=12, note="barbelées", ammunition_for="Arc"),
        ),
        ("Corde: 15 m: usée", Item(name="Corde", note="15 m: usée")),
        ("3 dés à 6 faces", Item(name="dés à 6 faces", count=3)),
        ("Livre:: tome 2", Item(name="Livre: tome 2")),
    ],
)
def test_an_item_is_read_as_typed_and_written_back(typed, item):
    assert Item.read(typed) == item == Item.read(item.written)


@pytest.mark.parametrize(
    ("text", "key"), [("", "error.name"), ("x" * 81, "error.name"), ("100000 clous", "error.item")]
)
def test_an_item_past_its_limits_is_refused(text, key):
    with refused(key, InvalidCommand):
        Item.read(text)


@both
def test_whoever_is_healed_under_someone_steps_aside(rules):
    table = garde.Table() if rules == "garde" else affrontement.Table(real_cards=False)
    fallen, other = table.hero((4, 5)), table.add("Brigand", "Adversaires", (6, 5))
    harm = Harm(scores=dict(ruleset(rules).harm_scores), armoured=False)
    table.do(Inflict(characters=(fallen, fallen), harm=harm))
    state = table.state.patched({(token := table.state.get(Token, other)).key: token.but(square=(4, 5))})
    state = apply(state, Rest(characters=(fallen,), heals=True)).state
    assert state.get(Token, other).square == (4, 5)
    assert Grid.of(state).distance(state.get(Token, fallen).square, (4, 5)) == 1
