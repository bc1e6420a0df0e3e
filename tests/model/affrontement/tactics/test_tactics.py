"""Non-player characters: a position for each thing that they do, and for each temperament."""

import pytest

from model import InvalidCommand, apply
from model.affrontement.autoplay import PlayTurn
from model.affrontement.commands.allocate import ProposeAgain, SetMain
from model.affrontement.commands.announce import AskAdvice, CloseAnnouncements
from model.affrontement.commands.gear import GiveGear
from model.affrontement.npcs import PlayNpcs
from model.affrontement.rules.face_down_gifts import waiting_choice
from model.affrontement.rules.side_costs import STAND
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.fight import Chore, Fighter
from model.affrontement.state.gear import Carry, Slot, shipped_protections
from model.affrontement.state.sheet import Character, RuleState
from model.affrontement.state.traits import Gift
from model.board.areas import Hazard, LastingArea
from model.board.barriers import Fitting, Fixture, Fixtures
from model.board.board import Board, Token
from model.board.walls import Walls
from model.characters.conditions import shipped_conditions
from model.core.state import RandomState, Temperament
from tests.support.affrontement.table import Table
from tests.support.refusals import refused

MUTE = {"charisma": 1, "manipulation": 1, "appearance": 1}
SWORD = {"gear": ["short_sword"], **MUTE}
BOW = {"gear": ["bow"], "melee": 0, "brawl": 0, **MUTE}
WALL = Walls(segments=[(7, 3, 7, 8)])


class Stage(Table):
    """Ysolde at (5, 5) and a pirate to the east, whom the app plays."""

    def __init__(self, apart=1, temperament=None, sheet=SWORD, hero=None, **options):
        super().__init__(real_cards=False, **options)
        self.ysolde, self.npc = self.hero((5, 5), **hero or {}), self.pirate((5 + apart, 5), **sheet)
        self.set(self.npc, temperament=temperament)

    def put(self, *entities):
        self.state = self.state.patched({entity.key: entity for entity in entities})

    def set(self, who, **changes):
        self.put(self.state.get(Character, who).but(**changes))

    def intends(self, who=None):
        if not self.scene.fighting:
            self.start()
        self.do(PlayNpcs())
        self._announced |= {f.id for f in self.scene.fighters if f.reason and not f.advised}
        row = self.fighter(who or self.npc)
        return row.announcement.action, row.reason.key.removeprefix("why.")

    def spends(self, successes, others=None):
        self.roll({self.npc: successes, **(others or {})})
        self.do(PlayNpcs())
        return self.fighter(self.npc).allocation

    def under_attack(self, wounds, mine, theirs):
        self.start()
        self.deal(self.npc, times=wounds)
        self.announce(self.npc, Action.ATTACK, self.ysolde)
        self.announce(self.ysolde, Action.STRIKE, self.npc)
        allocation = self.spends(mine, {self.ysolde: theirs})
        return allocation.main, allocation.counters.get(self.ysolde, 0)

    @property
    def target(self):
        return self.fighter(self.npc).announcement.target


def test_closes_in_round_a_wall():
    stage = Stage(4)
    stage.put(WALL)
    assert stage.intends() == (Action.MOVE, "closes_in")
    assert {(7, 2), (7, 8)} & set(stage.spends(6).path)
    stage.resolve()
    assert stage.square(stage.npc)[0] < 7


def test_runs_when_far_and_strikes_with_what_is_left_when_near():
    assert Stage(15).intends() == (Action.MOVE, "closes_in")
    stage = Stage(3)
    stage.intends()
    allocation = stage.spends(5)
    assert (allocation.path, allocation.main) == (((7, 5), (6, 5)), 3)


def test_walks_up_to_a_closed_door_then_opens_it():
    stage, door = Stage(5), Fixture(fitting=Fitting.DOOR, bounds=(7, 5, 7, 6))
    stage.put(Walls(segments=[(7, 0, 7, 5), (7, 6, 7, 12)]), Fixtures(all=[door]))
    stage.intends()
    assert stage.spends(6).path[-1] == (7, 5)
    stage.resolve()
    stage.next_turn()
    assert not stage.state.get(Fixtures).all[0].open
    assert stage.intends()[0] is Action.ATTACK
    assert stage.state.get(Fixtures).all[0].open
    assert stage.logged("log.opens_door") == [{"who": "Pirate"}]


def test_waits_when_walled_off_but_goes_for_anyone_who_is_not():
    stage = Stage(6)
    stage.put(Walls(segments=[(7, 0, 7, 12)]))
    for y in (4, 6):
        stage.hero((5, y))
    assert stage.intends() == (Action.PASS, "no_way")
    stage = Stage(6)
    stage.put(Walls(segments=[(7, 0, 7, 12)]))
    *_, outside = (stage.hero(square) for square in ((5, 4), (5, 6), (23, 5)))
    assert (stage.intends()[0], stage.target) == (Action.MOVE, outside)


def test_takes_the_long_way_round_on_a_large_map():
    stage = Stage(6)
    stage.put(Board(width=60, height=60), Walls(segments=[(7, 0, 7, 55)]))
    assert stage.intends() == (Action.MOVE, "closes_in")
    assert stage.spends(5).path[-1][1] == 10


def test_steps_onto_the_fallen_who_fill_a_corridor():
    stage = Stage(2)
    stage.put(Walls(segments=[(0, 5, 24, 5), (0, 6, 24, 6)]))
    stage.set(stage.ysolde, states={RuleState.INSENSIBLE})
    stage.deal(stage.hero((6, 5)), times=8)
    stage.intends()
    assert stage.spends(4).path == ((6, 5),)


def test_shoots_with_a_line_and_moves_to_get_one():
    assert Stage(8, sheet=BOW).intends() == (Action.SHOOT, "clear_shot")
    stage = Stage(4, sheet=BOW)
    stage.put(Walls(segments=[(8, 5, 8, 6)]))
    assert stage.intends() == (Action.SHOOT, "seeks_line")
    allocation = stage.spends(4)
    stage.resolve()
    assert allocation.path
    assert stage.fighter(stage.npc).landed == allocation.main > 0


def test_reloads_at_a_distance_and_draws_a_blade_at_close_quarters():
    for apart, expected in ((9, Action.RELOAD), (1, Action.ATTACK)):
        stage = Stage(apart, sheet={**SWORD, "gear": ["pistol", "dagger"]})
        stage.put(stage.sheet(stage.npc).with_item(stage.sheet(stage.npc).arms[0].id, loaded=False))
        assert stage.intends()[0] is expected
    assert [cost.chore for cost in stage.spends(3).side_costs] == [Chore.DRAW]


@pytest.mark.parametrize("apart", range(2, 10))
def test_charges_only_from_the_right_distance(apart):
    stage = Stage(apart, sheet={**SWORD, "strength": 4, "dexterity": 2})
    assert (stage.intends()[0] is Action.CHARGE) == (4 <= apart <= 7)


def test_follows_a_charge_through():
    stage = Stage(5, Temperament.BRUTE)
    stage.intends()
    stage.spends(1)
    stage.resolve()
    stage.next_turn()
    assert stage.intends() == (Action.STRIKE, "follows_through")


@pytest.mark.parametrize(
    ("temperament", "wounds", "main_and_counters"),
    [
        (None, 0, (4, 0)),
        (None, 6, (2, 2)),
        (Temperament.BRUTE, 6, (4, 0)),
        (Temperament.CAREFUL, 0, (1, 3)),
    ],
)
def test_counters_when_in_danger_as_far_as_temperament_allows(temperament, wounds, main_and_counters):
    assert Stage(1, temperament).under_attack(wounds, mine=4, theirs=3) == main_and_counters


def test_buys_a_success_only_when_it_decides_something():
    stage = Stage()
    assert stage.under_attack(7, mine=2, theirs=3) == (0, 3)
    assert stage.sheet(stage.npc).willpower == 4
    stage.do(PlayNpcs())
    assert stage.sheet(stage.npc).willpower == 4
    stage = Stage()
    stage.deal(stage.ysolde, times=5)
    assert stage.under_attack(0, mine=2, theirs=1) == (3, 0)
    stage = Stage()
    stage.deal(stage.npc, pile=Pile.DISTURBANCES, times=4)
    assert stage.under_attack(7, mine=2, theirs=3) == (2, 0)


@pytest.mark.parametrize(
    ("temperament", "apart", "spent", "reason"),
    [
        (None, 1, 9, "breathless"),
        (None, 15, 7, "lull"),
        (None, 1, 7, "in_reach"),
        (Temperament.BRUTE, 1, 9, "hits_hard"),
    ],
)
def test_catches_breath(temperament, apart, spent, reason):
    stage = Stage(apart, temperament)
    stage.set(stage.npc, endurance_spent=spent)
    assert stage.intends()[1] == reason


def test_even_a_brute_rests_rather_than_fall():
    stage = Stage(1, Temperament.BRUTE)
    stage.set(stage.npc, endurance_spent=10, willpower_spent=4)
    assert stage.intends() == (Action.PASS, "exhausted")


def test_stands_up():
    stage = Stage()
    stage.set(stage.npc, states={RuleState.PRONE})
    assert stage.intends()[1] == "stands"
    allocation = stage.spends(3)
    assert (allocation.side_costs, allocation.main) == ((STAND,), 2)


def test_two_shields_forced_on_someone_do_not_keep_them_from_standing_up():
    stage = Stage()
    shield = next(gear.key for gear in shipped_protections().values() if gear.slot is Slot.SHIELD)
    for _ in range(2):
        stage.do(GiveGear(character=stage.npc, gear=shield), forced=True)
    stage.set(stage.npc, states={RuleState.PRONE})
    stage.intends()
    assert STAND in stage.spends(1).side_costs


def test_picks_up_their_weapon():
    stage = Stage(sheet={**SWORD, "brawl": 0})
    stage.start()
    stage.deal(stage.npc, Face.DROP_ALL)
    assert stage.intends() == (Action.ATTACK, "picks_up")
    assert stage.spends(3).main == 2
    stage.resolve()
    assert stage.sheet(stage.npc).arms[0].carry is Carry.DRAWN


def test_fetches_someone_elses_blade():
    stage = Stage(9, sheet={**MUTE, "brawl": 0})
    fallen = stage.pirate((17, 5), **SWORD)
    stage.start()
    stage.deal(fallen, Face.DROP_ALL)
    stage.deal(fallen, times=7)
    assert stage.intends() == (Action.MOVE, "picks_up")
    stage.spends(3)
    stage.resolve()
    assert [arm.gear.key for arm in stage.sheet(stage.npc).in_hand] == ["short_sword"]


def test_breaks_free():
    stage = Stage()
    stage.start()
    stage.act(stage.ysolde, Action.GRAPPLE, stage.npc, 4)
    stage.next_turn()
    assert stage.intends() == (Action.BREAK_FREE, "held")


def test_flees_in_a_panic():
    stage = Stage()
    stage.set(stage.npc, states={RuleState.PANICKED})
    assert stage.intends() == (Action.FLEE, "panics")
    assert len(stage.spends(3).path) == 3


def test_uses_words_if_they_are_a_strength_and_the_enemy_feels_them():
    orator = {"gear": ["dagger"], "charisma": 5}
    assert Stage(sheet=orator).intends() == (Action.DISTURB, "words")
    stage = Stage(sheet=orator)
    stage.set(stage.ysolde, states={RuleState.INSENSIBLE})
    assert stage.intends()[0] is Action.ATTACK


def test_lays_a_bad_card_face_down():
    stage = Stage(sheet={**SWORD, "gifts": [Gift.TOUGH]})
    stage.start()
    stage.deal(stage.npc, Face.WEAKENED)
    assert waiting_choice(stage.state)
    stage.do(PlayNpcs())
    assert (waiting_choice(stage.state), stage.wounds(stage.npc)) == (None, [None])


def test_each_temperament_does_its_own_thing_in_the_same_position():
    chosen = {}
    for temperament in (None, *Temperament):
        stage = Stage(7, temperament, {**SWORD, "gear": ["bow", "short_sword"]})
        for y in (4, 6):
            stage.pirate((13, y), **SWORD)
        stage.deal(stage.hero((2, 9)), times=3)
        chosen[temperament] = stage.intends()
    assert chosen == {
        None: (Action.SHOOT, "clear_shot"),
        Temperament.BRUTE: (Action.CHARGE, "charges"),
        Temperament.CAREFUL: (Action.AIM, "aims"),
        Temperament.SKIRMISHER: (Action.SHOOT, "weakest"),
        Temperament.LEADER: (Action.RALLY, "rallies"),
        Temperament.MINDLESS: (Action.CHARGE, "charges"),
    }


def test_the_careful_defend_sooner_but_never_twice_running():
    for temperament, action in ((None, Action.ATTACK), (Temperament.CAREFUL, Action.DEFEND)):
        stage = Stage(1, temperament)
        stage.deal(stage.npc, times=4)
        assert stage.intends()[0] is action
    stage.spends(2)
    stage.resolve()
    stage.next_turn()
    assert stage.intends()[0] is Action.ATTACK


def test_a_skirmisher_shoots_and_backs_away():
    stage = Stage(2, Temperament.SKIRMISHER, BOW)
    stage.intends()
    allocation = stage.spends(6)
    assert (allocation.main, allocation.path[-1][0]) == (4, 9)


def test_the_side_goes_for_its_leaders_target():
    for temperament, follows in ((None, False), (Temperament.LEADER, True)):
        stage = Stage(1, temperament)
        archer, other = stage.pirate((12, 9), **BOW), stage.hero((12, 11))
        stage.deal(other, times=3)
        assert stage.intends(archer)[1] == ("leaders_target" if follows else "clear_shot")
        assert stage.fighter(archer).announcement.target == (stage.ysolde if follows else other)


def test_a_leader_shields_an_ally_about_to_fall():
    stage = Stage(1, Temperament.LEADER)
    ally = stage.pirate((5, 6), **SWORD)
    stage.start()
    stage.deal(ally, times=6)
    stage.announce(stage.npc, Action.ATTACK, stage.ysolde)
    stage.announce(stage.ysolde, Action.STRIKE, ally)
    allocation = stage.spends(4, {stage.ysolde: 3})
    assert (allocation.main, allocation.counters) == (2, {stage.ysolde: 2})


def test_a_hidden_enemy_is_unknown_until_it_has_acted():
    stage = Stage()
    stage.put(stage.state.get(Token, stage.ysolde).but(hidden=True))
    assert stage.intends() == (Action.PASS, "sees_nobody")
    stage.act(stage.ysolde, Action.STRIKE, stage.npc, 1)
    stage.next_turn()
    assert (stage.intends()[0], stage.target) == (Action.ATTACK, stage.ysolde)


def test_choices_depend_on_no_hero_s_announcement_no_hidden_face_and_no_seed():
    found = set()
    for seed, action, face in ((1, Action.STRIKE, Face.WEAKENED), (2, Action.PASS, Face.SURGE)):
        stage = Stage(1, Temperament.CAREFUL)
        other = stage.pirate((4, 5), **SWORD)
        stage.start()
        stage.deal(stage.npc, times=3)
        stage.set(stage.npc, cards=[card.but(face=face) for card in stage.sheet(stage.npc).cards])
        stage.put(RandomState(seed=seed))
        stage.announce(stage.ysolde, action, (stage.npc, None)[seed - 1])
        stage.intends()
        found.add((stage.fighter(stage.npc), stage.fighter(other)))
        assert stage.state.get(RandomState).counter == 0
    assert len(found) == 1


def test_heroes_and_what_the_gm_allocated_are_left_alone():
    stage = Stage()
    stage.start()
    hero = stage.fighter(stage.ysolde)
    stage.intends()
    assert stage.fighter(stage.ysolde) == hero
    stage.do(CloseAnnouncements())
    stage.do(PlayNpcs())
    assert stage.fighter(stage.npc).roll
    assert stage.fighter(stage.ysolde).must_roll
    stage.do(SetMain(fighter=stage.npc, successes=0))
    assert stage.fighter(stage.npc).reason is None
    with refused("error.no_npc_choice", InvalidCommand):
        stage.do(PlayNpcs())
    stage.do(ProposeAgain(fighter=stage.npc))
    stage.do(PlayNpcs())
    assert stage.fighter(stage.npc).reason


def test_they_wait_for_a_hero_who_has_the_initiative():
    stage = Stage()
    stage.intends()
    stage.announce(stage.ysolde, Action.ATTACK, stage.npc, initiative=True)
    stage.close()
    with refused("error.no_npc_choice", InvalidCommand):
        stage.do(PlayNpcs())
    stage.roll({stage.ysolde: 2})
    stage.do(PlayNpcs())
    assert stage.fighter(stage.npc).roll


def test_with_the_board_hidden_everyone_is_in_reach():
    stage = Stage(15)
    stage.put(Board(hidden=True))
    assert stage.intends() == (Action.ATTACK, "in_reach")
    assert stage.spends(3).main == 3


def fire(stage, *squares):
    burning = shipped_conditions("affrontement")["burning"]
    stage.put(
        LastingArea(id=999, map=stage.scene.map, squares=squares, hazard=Hazard.FIRE, condition=burning)
    )


def test_a_brute_pushes_someone_into_the_fire():
    stage = Stage(1, Temperament.BRUTE)
    fire(stage, (4, 5), (3, 5))
    assert stage.intends() == (Action.PUSH, "into_hazard")
    stage.spends(2)
    stage.resolve()
    assert stage.square(stage.ysolde) in ((4, 5), (3, 5))


@pytest.mark.parametrize(("temperament", "stays"), [(None, False), (Temperament.MINDLESS, True)])
def test_only_the_mindless_stay_in_a_fire(temperament, stays):
    stage = Stage(1, temperament)
    fire(stage, (6, 5))
    stage.intends()
    assert (stage.spends(4).path == ()) == stays


def test_a_brawler_among_friends_grapples_or_trips():
    stage = Stage(1, Temperament.BRUTE, {**MUTE, "strength": 5, "brawl": 4}, hero={"strength": 2})
    for y in (4, 6):
        stage.pirate((6, y), **SWORD)
    assert stage.intends()[0] in (Action.GRAPPLE, Action.KNOCK_DOWN)


def test_a_duellist_seeks_an_opening_in_a_knights_armour_and_not_in_a_shirt():
    duellist = {**SWORD, "dexterity": 4, "melee": 4}
    assert Stage(sheet=duellist, hero={"gear": ["plate_full"]}).intends()[0] is Action.SEEK_OPENING
    assert Stage(sheet=duellist).intends()[0] is Action.ATTACK


def test_a_leader_takes_the_initiative():
    stage = Stage(1, Temperament.LEADER)
    stage.intends()
    assert stage.fighter(stage.npc).announcement.initiative


def test_only_one_of_a_side_daunts_the_enemy_in_a_turn():
    stage = Stage(1, sheet={"gear": ["dagger"]})
    for y in (3, 4, 6):
        stage.hero((5, y))
        stage.pirate((6, y), gear=["dagger"])
    stage.intends()
    assert [f.announcement.action for f in stage.scene.fighters if not f.advised].count(Action.DAUNT) == 1


def test_a_heros_advice_is_what_the_tactics_would_announce_until_the_gm_chooses():
    stage = Stage(8, hero=BOW)
    stage.start()
    advised = stage.fighter(stage.ysolde).announcement
    played = apply(stage.state, PlayTurn()).state.get(Fighter, stage.ysolde).announcement
    assert (advised, advised.action) == (played, Action.SHOOT)
    stage.act(stage.ysolde, Action.DEFEND, None, 0)
    stage.next_turn()
    assert stage.fighter(stage.ysolde).announcement.action is Action.DEFEND
    stage.do(AskAdvice(fighter=stage.ysolde))
    assert stage.fighter(stage.ysolde).announcement.action is Action.SHOOT
