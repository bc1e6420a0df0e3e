"""For each thing that the app does with a fighter, a position in which it is the choice made."""

from itertools import product

import pytest

from model import InvalidCommand, apply
from model.board.areas import Hazard, LastingArea
from model.board.barriers import Fitting
from model.campaign.npc_commands import SetNpc, SetTemperament
from model.characters.conditions import shipped_conditions
from model.core.messages import say
from model.core.state import RandomState, Temperament
from model.garde.commands.act import (
    Attack,
    BreakOff,
    Engage,
    Feint,
    FillGuard,
    MendGuard,
    Move,
    Pass,
    PickUp,
    Prepare,
    Rush,
    SaveUp,
    Wield,
)
from model.garde.commands.fight import NextRound, SetOpeningGuard, SetPoints
from model.garde.commands.resolve import SpreadMargin
from model.garde.npcs import PlayNpcs, npcs_may_choose
from model.garde.rules.dice import dice_count
from model.garde.rules.guard import guard_of
from model.garde.rules.order import whose_turn
from model.garde.state.fight import Deed
from model.garde.state.gear import Score
from model.garde.state.sheet import Character
from model.garde.tactics.decisions import next_decision
from model.maps.doors import SetFixture
from model.maps.editing import DrawLine
from model.maps.token_commands import HideTokens
from tests.support.garde.encounters import patched
from tests.support.garde.table import Table, duel

BRUTE, CAREFUL, SKIRMISHER, LEADER, MINDLESS = Temperament


def edit(table, id, **sheet):
    table.state = patched(table.state, table.sheet(id).but(**sheet))


def facing(apart=1, temperament=None, hero=None, guard=0, own_guard=6, **brigand):
    """The brigand is to act, and Arty has no points left. The guards are in full boxes."""
    table, arty, npc = duel(apart, hero, brigand)
    table.do(SetPoints(fighter=arty, points=0))
    edit(table, arty, guard_filled=guard)
    edit(table, npc, guard_filled=own_guard, temperament=temperament)
    return table, arty, npc


def choice(table):
    made = next_decision(table.scene, lambda id: table.scene.name(id) not in ("Arty", "Brune"))
    return made and (made.command, made.reason.key.removeprefix("why."))


def reasons(table):
    return [line["reason"].key.removeprefix("why.") for line in table.logged("log.npc_reason")]


def until_a_blow(table, rounds=6):
    """The heroes stand still."""
    while not table.waiting and table.scene.fight.round <= rounds:
        if (made := choice(table)) and made[0]:
            table.lines.append(say("log.npc_reason", reason=say(f"why.{made[1]}")))
            table.do(made[0])
        else:
            table.do(Pass(fighter=whose_turn(table.scene)) if whose_turn(table.scene) else NextRound())
    return table.waiting


# Blows


@pytest.mark.parametrize("apart", [1, None])
def test_they_attack_whoever_is_in_reach_with_or_without_a_board(apart):
    table, arty, npc = facing(apart, gear=["sword"], points=3)
    assert choice(table) == (Attack(fighter=npc, target=arty), "open")


def test_they_are_sloppy_when_it_fits_in_a_blow():
    table, arty, npc = facing(gear=["sword"], sword=9)
    table.do(SetPoints(fighter=npc, points=2))
    assert choice(table) == (Attack(fighter=npc, target=arty, sloppy=True), "sloppy")


def test_they_prepare_against_a_high_guard_and_then_strike():
    table, _, npc = facing(gear=["sword"], guard=6, sword=4, brawl=0)
    assert choice(table) == (Prepare(fighter=npc, points=2), "aims")
    assert dice_count(until_a_blow(table).tests[0]) == 6


def test_they_feint_when_only_a_wide_margin_would_pass_the_armour():
    table, arty, _ = facing(hero={"dodge": 8, "gear": ["full_plate"]}, guard=8, points=6, brawl=0)
    command, reason = choice(table)
    assert (type(command), command.target, reason) == (Feint, arty, "feints")


def test_they_save_up_for_a_weapon_too_heavy_for_one_round():
    table, _, npc = facing(gear=["great_axe"], points=2, brawl=0)
    assert choice(table) == (SaveUp(fighter=npc, deed=Deed.ATTACK), "saves")
    assert until_a_blow(table).actor == npc
    assert reasons(table) == ["saves", "saved"]


def test_they_save_up_to_move_in_heavy_armour():
    table, _, npc = facing(3, gear=["dagger", "full_plate"], points=2)
    assert choice(table) == (SaveUp(fighter=npc, deed=Deed.MOVE), "saves")
    assert until_a_blow(table).actor == npc


def test_they_rush_to_strike_before_a_dangerous_hero():
    table, arty, npc = duel(hero={"gear": ["great_axe"], "axe": 9}, brigand={"gear": ["sword"], "sword": 9})
    assert choice(table) == (Rush(fighter=npc, extra=1), "rushes")
    table.do(PlayNpcs())
    assert (table.waiting.actor, table.waiting.target, table.waiting.rank) == (npc, arty, 6)


def test_they_do_not_rush_a_hero_who_threatens_nobody():
    assert choice(duel(6, brigand={"gear": ["bow"]})[0]) is None


def test_they_spread_a_margin_for_the_best_and_apply_it():
    table, arty, npc = facing()
    table.attack(npc, arty, 5)
    best = table.waiting.added
    table.do(SpreadMargin(score=Score.IMPACT, added=4))
    table.do(PlayNpcs())
    assert (table.wounds(arty), best.severity, reasons(table)) == ([6], 4, ["finishes"])
    assert not npcs_may_choose(table.scene)


# The guard


def test_they_raise_an_empty_guard_before_closing_in():
    table, _, _ = facing(9, own_guard=0, guard=6, hero={"gear": ["sword"]}, gear=["sword", "mail"])
    command, reason = choice(table)
    assert (type(command), reason) == (FillGuard, "fills")


def test_they_mend_a_damaged_guard():
    table, _, npc = facing(hero={"gear": ["sword"]}, guard=6, gear=["sword"])
    edit(table, npc, guard_damage=2)
    table.do(SetPoints(fighter=npc, points=2))
    assert choice(table) == (MendGuard(fighter=npc, points=2), "mends")


def test_a_broken_guard_is_mended_before_it_is_filled():
    table, _, npc = facing(temperament=CAREFUL, own_guard=6, points=7)
    edit(table, npc, guard_damage=7)
    assert choice(table) == (MendGuard(fighter=npc, points=7), "mends")


def test_no_point_goes_into_a_guard_unless_it_raises_its_level():
    for filled, damage, points in product(range(7), range(8), range(1, 5)):
        table, _, npc = facing(9, CAREFUL, own_guard=filled)
        edit(table, npc, guard_damage=damage)
        table.do(SetPoints(fighter=npc, points=points))
        command, before = choice(table)[0], guard_of(table.sheet(npc))
        if isinstance(command, FillGuard | MendGuard):
            short = (
                apply(table.state, command.but(points=command.points - 1)).state
                if command.points > 1
                else None
            )
            table.do(command)
            less = guard_of(short.get(Character, npc)) if short else before
            assert guard_of(table.sheet(npc)).level > less.level


@pytest.mark.parametrize("temperament", [BRUTE, MINDLESS])
def test_a_brute_two_squares_away_closes_in(temperament):
    table, _, _ = facing(2, temperament, own_guard=0, points=3, gear=["mace", "padded_leather"])
    assert isinstance(choice(table)[0], Move)


# Engagements


def test_they_engage_a_clumsier_attacker():
    table, arty, npc = duel(hero={"dagger": 4}, brigand={"dagger": 9})
    table.attack(arty, npc)
    assert choice(table) == (Engage(), "engages")
    table.do(PlayNpcs())
    assert table.waiting.deed is Deed.EXCHANGE


def test_they_stay_behind_their_guard_against_a_better_one():
    table, arty, npc = duel(hero={"dagger": 9}, brigand={"dagger": 4, "dodge": 8})
    edit(table, npc, guard_filled=8)
    table.attack(arty, npc)
    table.do(PlayNpcs())
    assert (table.waiting.deed, reasons(table)) == (Deed.ATTACK, ["declines"])
    assert not npcs_may_choose(table.scene)


def engaged(*successes):
    table, arty, npc = duel(hero={"points": 7}, brigand={"points": 7})
    table.engage(arty, npc, *successes)
    return table, npc


def test_they_break_off_once_their_lead_will_fell_the_other():
    table, npc = engaged(0, 4)
    assert choice(table) == (BreakOff(fighter=npc), "cashes_in")
    table.do(PlayNpcs())
    assert (table.scene.is_won, reasons(table)) == (True, ["cashes_in"])


def test_they_follow_when_a_break_would_fell_them_but_the_hero_decides():
    table, _ = engaged(4, 0)
    table.do(PlayNpcs())
    assert (table.waiting, reasons(table)) == (None, ["presses"])


def test_two_npcs_go_on_to_the_next_exchange():
    table, arty, npc = duel(hero={"points": 7, "dagger": 4}, brigand={"points": 7, "dagger": 4})
    table.engage(arty, npc, 1, 1)
    table.do(SetNpc(character=arty, npc=True))
    table.do(SetTemperament(characters=(arty, npc), temperament=BRUTE))
    for id in (arty, npc):
        edit(table, id, guard_filled=6)
    assert say("beat.exchanges") in [beat.verb for beat in table.do(PlayNpcs()).beats]


# The map


def walled(*fittings, **brigand):
    """A wall between the two, from the top down to row 9."""
    table, arty, npc = facing(4, **brigand)
    table.do(DrawLine(points=((7, 0), (7, 9))))
    for fitting in fittings:
        table.do(DrawLine(points=((7, 5), (7, 6)), fitting=fitting))
    return table, arty, npc


def test_they_close_in_round_a_wall():
    table, arty, npc = walled()
    command, reason = choice(table)
    assert (type(command), command.waypoints[-1][1], reason) == (Move, 8, "closes_in")
    assert until_a_blow(table).target == arty
    assert table.scene.distance(arty, npc) == 1


def test_they_open_a_door_on_the_way():
    table, arty, _ = walled(Fitting.DOOR)
    assert until_a_blow(table, rounds=1).target == arty
    assert reasons(table)[:3] == ["closes_in", "door", "closes_in"]


def test_they_open_a_door_on_someone_who_stands_just_behind_it():
    table, _, _ = facing()
    table.do(DrawLine(points=((6, 0), (6, 12))))
    table.do(DrawLine(points=((6, 5), (6, 6)), fitting=Fitting.DOOR))
    assert choice(table) == (SetFixture(bounds=(6, 5, 6, 6), map=0, open=True), "door")


def test_an_archer_shoots_through_a_window():
    table, arty, npc = walled(Fitting.WINDOW, gear=["bow"], points=4)
    assert choice(table) == (Attack(fighter=npc, target=arty), "shoots")


def test_an_archer_moves_to_get_a_line():
    table, arty, npc = walled(gear=["bow"], brawl=0)
    assert choice(table)[1] == "seeks_line"
    assert until_a_blow(table).target == arty
    assert table.scene.distance(arty, npc) > 1


def test_those_who_are_walled_off_end_their_turn():
    table, _, npc = facing(9)
    table.do(DrawLine(points=((9, 0), (9, 12))))
    assert until_a_blow(table) is None
    assert table.scene.square(npc)[0] == 9


# Weapons


def test_an_archer_at_close_quarters_draws_a_blade():
    table, _, npc = facing(gear=["sword", "bow"], sword=8, archery=3)
    assert choice(table) == (Wield(fighter=npc, weapon="sword"), "weapon")


def test_they_go_and_pick_up_a_weapon():
    table, arty, npc = facing(7, gear=["sword"], brawl=2)
    table.do(Wield(fighter=npc, drop=True))
    assert choice(table) == (PickUp(fighter=npc, thing=table.scene.fight.ground[0]), "weapon")
    table.do(Move(fighter=npc, waypoints=((9, 5),)))
    assert choice(table)[1] == "fetches"
    assert until_a_blow(table).target == arty
    assert table.sheet(npc).in_hand == "sword"


# What they know


def test_a_hidden_hero_is_unknown_until_the_first_blow():
    table, arty, npc = facing(gear=["sword"], points=3)
    table.do(HideTokens(characters=(arty,)))
    assert choice(table) == (Pass(fighter=npc), "sees_nobody")
    table.attack(arty, npc, 0, forced=True)
    assert choice(table)[0] == Attack(fighter=npc, target=arty)


def test_the_dice_to_come_change_no_choice():
    table, _, _ = facing(guard=6)
    expected = choice(table)
    for seed in range(20):
        table.state = patched(table.state, RandomState(seed=seed, counter=seed))
        assert choice(table) == expected


# Temperaments


def test_each_temperament_opens_in_its_own_way():
    table = Table()
    table.hero((5, 5), gear=["sword"])
    ids = [table.brigand((6, 4 + n), gear=["sword"], dodge=8) for n in range(3)]
    for id, temperament in zip(ids, (BRUTE, None, CAREFUL), strict=True):
        edit(table, id, temperament=temperament)
    table.open()
    table.do(PlayNpcs())
    brute, balanced, careful = (table.fighter(id).guard_points for id in ids)
    assert 0 == brute < balanced < careful == 4


def test_the_brute_charges_where_the_careful_guards():
    made = [choice(facing(5, t, {"gear": ["sword"]}, own_guard=0)[0]) for t in (BRUTE, CAREFUL)]
    assert [(type(command), reason) for command, reason in made] == [
        (Move, "straight_in"),
        (FillGuard, "fills"),
    ]


def test_the_careful_let_the_enemy_come_but_only_once():
    table, arty, npc = facing(4, CAREFUL, gear=["sword", "mail"])
    assert choice(table) == (Prepare(fighter=npc, points=5), "waits")
    assert until_a_blow(table, rounds=3).target == arty
    assert choice(facing(4, gear=["sword", "mail"])[0])[1] == "closes_in"


def test_the_skirmisher_steps_out_of_reach_to_shoot():
    table, arty, npc = facing(1, SKIRMISHER, gear=["bow"], brawl=0)
    assert until_a_blow(table, rounds=1).target == arty
    assert (reasons(table)[0], table.scene.distance(arty, npc)) == ("backs_off", 4)
    assert type(choice(facing(1, gear=["bow"], brawl=0, points=4)[0])[0]) is Attack


def gang(*temperaments):
    """Each brigand has Arty, with no guard, and Brune, on guard, in reach. The first is to act."""
    table = Table()
    arty, brune = table.hero((5, 5), points=1), table.hero((5, 6), "Brune", points=1, dodge=4)
    ids = [table.brigand((6, 5 + n), gear=["sword"], points=3) for n in range(len(temperaments))]
    table.start()
    edit(table, brune, guard_filled=4)
    for id, temperament in zip(ids, temperaments, strict=True):
        edit(table, id, temperament=temperament, guard_filled=6)
    return table, arty, brune, *ids


@pytest.mark.parametrize("temperament", [None, SKIRMISHER])
def test_the_skirmisher_picks_on_the_weakest(temperament):
    table, arty, brune, _ = gang(temperament)
    table.mark(brune, wounds=3)
    command, reason = choice(table)
    assert (command.target, reason) == ((brune, "weakest") if temperament else (arty, "open"))


@pytest.mark.parametrize("temperament", [None, LEADER])
def test_the_side_follows_its_leaders_target(temperament):
    table, arty, brune, first, _ = gang(temperament, None)
    table.attack(first, brune, 0)
    command, reason = choice(table)
    assert (command.target, reason) == ((brune, "follows") if temperament else (arty, "open"))


@pytest.mark.parametrize("temperament", [None, LEADER])
def test_the_leader_opens_a_guard_for_the_others(temperament):
    table = Table()
    arty, first = table.hero((5, 5), points=1), table.brigand((6, 5))
    table.brigand((6, 6), points=3), table.brigand((6, 4), points=3)
    table.start()
    edit(table, arty, guard_filled=6)
    edit(table, first, temperament=temperament, guard_filled=6)
    assert (choice(table)[1] == "opens_for_allies") == (temperament is LEADER)


# The command


def test_the_opening_leaves_heroes_and_the_gms_own_choices_alone():
    table = Table()
    ids = table.hero((5, 5)), table.brigand((9, 5)), table.brigand((9, 7))
    edit(table, ids[2], temperament=CAREFUL)
    table.open()
    table.do(SetOpeningGuard(fighter=ids[1], points=1))
    table.do(PlayNpcs())
    assert [table.fighter(id).guard_points for id in ids] == [None, 1, 3]
    with pytest.raises(InvalidCommand, match="no_npc_choice"):
        table.do(PlayNpcs())


def test_it_goes_on_through_moves_and_dice_to_the_heros_turn():
    table, arty, npc = facing(6, BRUTE, gear=["sword"])
    [*_, blow] = (beat for beat in table.do(PlayNpcs()).beats if beat.verb)
    assert (blow.who, blow.target, table.points(npc), table.waiting) == (npc, arty, 0, None)


def test_it_stops_at_a_heros_turn_and_its_reasons_go_with_the_next_change():
    table, arty, npc = duel(14, brigand={"points": 7})
    edit(table, npc, guard_filled=6)
    table.do(PlayNpcs())
    assert (whose_turn(table.scene), table.points(arty, npc)) == (arty, (5, 5))
    assert [reason.args["reason"].key for reason in table.scene.fight.reasons] == ["why.closes_in"]
    table.do(Pass(fighter=arty))
    assert table.scene.fight.reasons == ()


@pytest.mark.parametrize(("temperament", "stays"), [(None, False), (MINDLESS, True)])
def test_only_the_mindless_stay_in_a_fire(temperament, stays):
    table, _, _ = facing(1, temperament)
    burning = shipped_conditions("garde")["burning"]
    fire = LastingArea(id=999, map=table.scene.map, squares=[(6, 5)], hazard=Hazard.FIRE, condition=burning)
    table.state = patched(table.state, fire)
    assert (choice(table)[1] != "leaves_hazard") == stays
