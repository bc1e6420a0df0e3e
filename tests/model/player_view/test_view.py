"""What the players are shown of a map, a fight and its cards."""

from dataclasses import replace
from itertools import product

import pytest

from model.affrontement.commands.cards import DealCard, ResetDeck, ShuffleDiscards, TurnOver
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile, full_decks
from model.board.barriers import Fitting
from model.board.grid import Token
from model.core.beats import CardMoved, Motion, Shuffled, Walked
from model.core.messages import say
from model.dice.decks import Deck
from model.garde.commands.resolve import ApplyHit
from model.garde.commands.sheet import SetAppraised
from model.maps.catalogue import HideBoard
from model.maps.doors import SetFixture
from model.maps.editing import DrawLine, PaintFog, SetFog, WriteLabel
from model.maps.fog import Veil
from model.maps.placing import HideTokens
from model.player_view.filtering import player_view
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
    assert player_view(table.state).terrain.walls == ((3, 4, 8, 4),)
    table.do(PaintFog(squares={(12, 3), (13, 3)}))
    assert player_view(table.state).terrain.walls == ((3, 4, 8, 4), (12, 4, 14, 4))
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


def test_an_opponents_result_is_public_but_the_pool_and_harm_wait_for_an_appraisal():
    table, hero, pirate = duel(4)

    def rolled():
        table.announce(pirate, Action.MOVE)
        table.roll({pirate: "9 8 7 3 2 2"})
        showing = player_view(table.state).fighters[1].showing
        table.resolve()
        return showing.result.args["count"], [die.face for die in showing.dice], showing.harm

    table.deal(pirate)
    assert rolled() == (3, [], 0)
    table.act(hero, Action.APPRAISE_TECHNIQUE, pirate, 1)
    assert rolled() == (
        3,
        [9, 8, 7, 3, 2, 2],
        1 / (table.sheet(pirate).bearable(Pile.WOUNDS, table.scene.rules) + 1),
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
    assert (view.play.lines, view.play.news.key) == ((Line(arty, brigand, locked=True),), "log.leads")
    table.do(HideTokens(characters=(brigand,)))
    view = player_view(table.state)
    assert (view.play.lines, view.play.news, view.fighters[0].showing.badges) == ((), None, ())


def test_in_garde_a_hidden_victim_is_not_mistaken_for_a_namesake_in_sight():
    table = garde_table.Table()
    arty, victim, _ = table.hero((5, 5)), table.brigand((6, 5)), table.brigand((9, 9))
    table.start()
    table.attack(arty, victim, 4)
    assert player_view(table.state).play.news == say("players.hits", who="Arty", target="Brigand", margin=3)
    table.do(HideTokens(characters=(victim,)))
    assert player_view(table.state).play.news is None
    table.do(ApplyHit())
    assert player_view(table.state).play.news is None


def test_in_garde_points_and_dice_show_once_the_gm_says_so():
    table, arty, brigand = garde_table.duel(brigand={"points": 7})
    table.attack(brigand, arty, "5 5 4 3 2 1")
    showing = player_view(table.state).fighters[1].showing
    assert (showing.figure, showing.dice, showing.traits, showing.result.args["count"]) == (None, (), (), 3)
    table.do(SetAppraised(characters=(brigand,)))
    showing = player_view(table.state).fighters[1].showing
    assert (showing.figure.args["count"], len(showing.dice)) == (table.points(brigand), 6)
    assert dict(showing.traits)[say("term.body")] == 3


def test_with_the_board_hidden_nothing_of_the_map_is_given():
    table, _, _ = corridor()
    table.do(HideBoard(hidden=True))
    view = player_view(table.state)
    assert (view.terrain, [fighter.square for fighter in view.fighters]) == (None, [None, None])


def cued(table, command):
    outcome = table.do(command)
    assert outcome.cues
    return player_cues(outcome.state, outcome.cues)


def test_the_cards_of_the_unseen_neither_fly_nor_leave_a_gap():
    table, hero, pirate = duel(1, pirate={"gear": ["brigandine_half"]}, real_cards=False)
    assert Shuffled(Pile.DEFENCE) in cued(table, blow(pirate, 1))
    table.do(HideTokens(characters=(pirate,)))
    assert cued(table, blow(pirate, 1)) == ()
    assert cued(table, DealCard(character=pirate, pile=Pile.WOUNDS)) == ()
    dealt = CardMoved(Motion.DEALT, Pile.WOUNDS, hero, card=0)
    assert cued(table, DealCard(character=hero, pile=Pile.WOUNDS)) == (dealt,)
    recalled = replace(dealt, motion=Motion.RECALLED, card=None)
    assert cued(table, ResetDeck(pile=Pile.WOUNDS)) == (recalled, Shuffled(Pile.WOUNDS))
    assert cued(table, ShuffleDiscards(pile=Pile.WOUNDS)) == (Shuffled(Pile.WOUNDS),)


@pytest.mark.parametrize("real_cards", [False, True])
@pytest.mark.parametrize("hidden", [False, True])
def test_a_deck_that_runs_out_for_someone_hidden_is_shuffled_in_silence(hidden, real_cards):
    table, _, pirate = duel(1, real_cards=real_cards)
    table.do(HideTokens(characters=(pirate,), hidden=hidden))
    decks = full_decks().but(wounds=Deck(make_up={Face.WEAKENED: 2}, unseen={}, discards={Face.WEAKENED: 2}))
    table.state = table.state.patched({decks.key: decks})
    cues = cued(table, DealCard(character=pirate, pile=Pile.WOUNDS, face_up=True))
    assert cues[:1] == (() if hidden else (Shuffled(Pile.WOUNDS),))


def test_a_peek_shows_nothing_and_turning_the_card_over_does():
    table, hero, _ = duel(1, real_cards=False)
    table.deal(hero)
    before, turning = player_view(table.state), TurnOver(character=hero, card=table.sheet(hero).cards[0].id)
    assert cued(table, turning.but(peek=True, face=Face.WEAKENED)) == ()
    assert player_view(table.state) == before
    assert cued(table, turning) == (CardMoved(Motion.FLIPPED, Pile.WOUNDS, hero, 0, Face.WEAKENED),)


def test_an_opponents_walk_starts_where_it_last_left_the_fog():
    table = Table()
    hero, pirate, far = table.hero((5, 5)), table.pirate((6, 5)), table.pirate((15, 5))
    table.do(SetFog(veil=Veil.SIGHT, sight_metres=2))
    back_and_forth = [
        Walked(pirate, ((7, 4), (8, 4), (9, 5))),
        Walked(pirate, ((9, 5), (8, 5), (7, 5), (6, 5))),
    ]
    leaving, own = Walked(far, ((7, 6), (8, 6), (15, 5))), Walked(hero, ((1, 5), (2, 5), (5, 5)))
    assert player_cues(table.state, [*back_and_forth, leaving, own]) == (
        Walked(pirate, ((7, 5), (6, 5))),
        own,
    )
