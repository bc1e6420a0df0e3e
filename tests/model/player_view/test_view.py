"""What the players are shown of a map, a fight and its cards."""

from itertools import product

from model.affrontement.commands.cards import DealCard, ResetDeck, TurnOver
from model.affrontement.commands.turn import Resolve
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.board.barriers import Fitting
from model.board.board import Token
from model.core.beats import Beat, CardMoved, Changed, Motion, Walked
from model.core.messages import say
from model.garde.commands.act import Attack
from model.garde.commands.sheet import SetAppraised
from model.maps.catalogue import HideBoard
from model.maps.doors import SetFixture
from model.maps.editing import DrawLine, PaintFog, SetFog, WriteLabel
from model.maps.fog import Veil
from model.maps.token_commands import HideTokens
from model.player_view.filtering import player_beat, player_view
from model.player_view.view import Line
from tests.support.affrontement.table import Table, blow, duel
from tests.support.garde import table as garde_table


def corridor():
    """The hero at (5, 5) sees 2 m. A long wall runs along y = 4, and a door stands at x = 7."""
    table, hero, pirate = duel(9, real_cards=False)
    table.do(DrawLine(points=((0, 4), (20, 4))))
    table.do(DrawLine(points=((7, 5), (7, 6)), fitting=Fitting.DOOR))
    table.do(SetFog(veil=Veil.SIGHT, sight_metres=2))
    return table, hero, pirate


def test_a_wall_stops_where_the_fog_begins():
    table, _, _ = corridor()
    assert player_view(table.state).terrain.walls == ((3.5, 4, 7.5, 4),)
    table.do(PaintFog(squares={(12, 3), (13, 3)}))
    assert player_view(table.state).terrain.walls == ((3.5, 4, 7.5, 4), (12, 4, 14, 4))
    table.do(SetFog(veil=Veil.OFF))
    assert player_view(table.state).terrain.walls == ((0, 4, 20, 4),)


def test_a_door_is_seen_open_only_while_it_is_in_sight():
    table, hero, _ = corridor()
    table.do(SetFixture(bounds=(7, 5, 7, 6), open=True))
    assert [door.open for door in player_view(table.state).terrain.fixtures] == [True]
    away = Token(id=hero, square=(1, 9))
    table.state = table.state.patched({away.key: away})
    remembered = player_view(table.state)
    assert [door.open for door in remembered.terrain.fixtures] == [False]
    table.do(SetFixture(bounds=(7, 5, 7, 6), open=False))
    assert player_view(table.state) == remembered


def test_only_public_labels_on_explored_ground_are_shown():
    table, _, _ = corridor()
    for square, text, public in (((5, 6), "Well", True), ((4, 6), "Trap", False), ((15, 6), "Exit", True)):
        table.do(WriteLabel(square=square, text=text, public=public))
    assert [label.text for label in player_view(table.state).terrain.board.labels] == ["Well"]


def test_the_parts_of_the_map_stay_the_same_objects_while_it_does_not_change():
    table, hero, _ = corridor()
    before = player_view(table.state).terrain
    table.deal(hero)
    after = player_view(table.state).terrain
    assert [part for part in vars(before) if getattr(before, part) is not getattr(after, part)] == []


def test_a_hidden_enemy_makes_no_hole_in_the_reachable_squares():
    table, hero, pirate = duel(2)
    table.announce(hero, Action.MOVE)
    table.roll({hero: 3})
    assert (7, 5) not in player_view(table.state).play.reachable
    table.do(HideTokens(characters=(pirate,)))
    assert player_view(table.state).play.reachable == set(product(range(2, 9), repeat=2))


def test_nothing_aims_at_or_is_held_by_someone_hidden():
    table, hero, pirate = duel(1)
    table.act(pirate, Action.GRAPPLE, hero, 5)
    table.announce(hero, Action.ATTACK, pirate, forced=True)
    view = player_view(table.state)
    assert {Line(hero, pirate), Line(pirate, hero, locked=True)} <= set(view.play.lines)
    assert view.fighters[0].showing.badges == ("held",)
    table.do(HideTokens(characters=(pirate,)))
    view = player_view(table.state)
    assert (view.play.lines, view.fighters[0].showing.badges, view.fighters[0].showing.notes) == ((), (), ())


def test_an_opponents_result_is_public_but_the_pool_and_hit_points_wait_for_an_appraisal():
    table, hero, pirate = duel(4)

    def rolled():
        table.announce(pirate, Action.MOVE)
        table.roll({pirate: "9 8 7 3 2 2"})
        showing = (seen := player_view(table.state).fighters[1]).showing
        table.resolve()
        return (
            showing.result.args["count"],
            [die.face for die in showing.dice],
            seen.readings.get("most_wounds"),
        )

    table.deal(pirate)
    assert rolled() == (3, [], None)
    table.act(hero, Action.APPRAISE_TECHNIQUE, pirate, 1)
    assert rolled() == (
        3,
        [9, 8, 7, 3, 2, 2],
        7,
    )


def test_in_garde_the_turn_goes_to_the_first_fighter_in_sight():
    table, arty, brigand, brune = garde_table.melee(4, 7, 3)
    assert (player_view(table.state).play.actor, player_view(table.state).play.reachable) == (brigand, set())
    table.do(HideTokens(characters=(brigand,)))
    play = player_view(table.state).play
    assert (play.actor, play.order, (6, 5) in play.reachable) == (arty, (arty, brune), True)


def test_in_garde_an_engagement_with_someone_hidden_does_not_show():
    table, arty, brigand = garde_table.duel()
    table.engage(arty, brigand, 3, 1)
    view = player_view(table.state)
    assert view.play.lines == (Line(arty, brigand, locked=True),)
    table.do(HideTokens(characters=(brigand,)))
    view = player_view(table.state)
    assert (view.play.lines, view.fighters[0].showing.badges) == ((), ())


def test_in_garde_a_hidden_victim_is_not_mistaken_for_a_namesake_in_sight():
    table = garde_table.Table()
    arty, victim, _ = table.hero((5, 5)), table.brigand((6, 5)), table.brigand((9, 9))
    table.start()
    [blow] = table.do(Attack(fighter=arty, target=victim)).beats
    assert player_beat(table.state, blow).names == {arty: "Arty", victim: "Brigand"}
    table.do(HideTokens(characters=(victim,)))
    assert player_beat(table.state, blow) is None


def test_in_garde_points_and_dice_show_once_the_gm_says_so():
    table, arty, brigand = garde_table.duel(brigand={"points": 7})
    table.attack(brigand, arty, "5 5 4 3 2 1")
    showing = player_view(table.state).fighters[1].showing
    assert (showing.resources, showing.dice, showing.traits, showing.result.args["count"]) == ((), (), (), 3)
    table.do(SetAppraised(characters=(brigand,)))
    showing = player_view(table.state).fighters[1].showing
    assert (showing.resources[1].args["count"], len(showing.dice)) == (table.points(brigand), 6)
    assert dict(showing.traits)[say("term.body")] == 3


def test_with_the_board_hidden_nothing_of_the_map_is_given():
    table, _, _ = corridor()
    table.do(HideBoard(hidden=True))
    view = player_view(table.state)
    assert (view.terrain, [fighter.square for fighter in view.fighters]) == (None, [None, None])


def cards_seen(table, command):
    outcome = table.do(command)
    assert any(beat.effects_of(CardMoved) for beat in outcome.beats)
    seen = filter(None, (player_beat(outcome.state, beat) for beat in outcome.beats))
    return [
        (card.motion, card.holder, card.card, card.face)
        for beat in seen
        for card in beat.effects_of(CardMoved)
    ]


def test_the_cards_of_the_unseen_neither_fly_nor_leave_a_gap():
    table, hero, pirate = duel(1, pirate={"gear": ["brigandine_half"]}, real_cards=False)
    assert cards_seen(table, blow(pirate, 1))
    table.do(HideTokens(characters=(pirate,)))
    assert (
        cards_seen(table, blow(pirate, 1))
        == cards_seen(table, DealCard(character=pirate, pile=Pile.WOUNDS))
        == []
    )
    assert cards_seen(table, DealCard(character=hero, pile=Pile.WOUNDS)) == [(Motion.DEALT, hero, None, None)]
    assert cards_seen(table, ResetDeck(pile=Pile.WOUNDS)) == [(Motion.RECALLED, hero, None, None)]


def test_a_blow_from_someone_hidden_shows_only_what_it_did():
    table, hero, pirate = duel(1, real_cards=False)
    table.do(HideTokens(characters=(pirate,)))
    table.announce(pirate, Action.STRIKE, hero)
    table.roll({pirate: 1})
    [struck] = (beat for beat in table.do(Resolve()).beats if beat.who == pirate and beat.verb)
    seen = player_beat(table.state, struck)
    assert (seen.who, seen.verb, seen.names) == (None, None, {hero: "Ysolde"})
    assert Changed(who=hero, measure="wounds", before=0, after=1) in seen.effects


def test_a_peek_shows_nothing_and_turning_the_card_over_does():
    table, hero, _ = duel(1, real_cards=False)
    table.deal(hero)
    before, turning = player_view(table.state), TurnOver(character=hero, card=table.sheet(hero).cards[0].id)
    assert cards_seen(table, turning.but(peek=True, face=Face.WEAKENED)) == []
    assert player_view(table.state) == before
    assert cards_seen(table, turning) == [(Motion.FLIPPED, hero, None, Face.WEAKENED)]


def test_an_opponents_walk_starts_where_it_last_left_the_fog():
    table = Table()
    hero, pirate, far = table.hero((5, 5)), table.pirate((6, 5)), table.pirate((15, 5))
    table.do(SetFog(veil=Veil.SIGHT, sight_metres=2))
    returning = Walked(token=pirate, squares=((7, 4), (8, 4), (9, 5), (8, 5), (7, 5), (6, 5)))
    leaving = Walked(token=far, squares=((7, 6), (8, 6), (15, 5)))
    own = Walked(token=hero, squares=((1, 5), (2, 5), (5, 5)))
    seen = player_beat(table.state, Beat(effects=(returning, leaving, own)))
    assert seen.effects == (Walked(token=pirate, squares=((7, 5), (6, 5))), own)
