"""What stays true whatever is played."""

import json
from collections import Counter
from functools import cache

import pytest

from model import Session, apply, create_campaign, describe
from model.affrontement.rules import movement
from model.affrontement.rules.defence import defence_deck
from model.affrontement.rules.dropped_items import lying
from model.affrontement.rules.initiative import speaking_order
from model.affrontement.rules.pool import pool_of
from model.affrontement.rules.turn.allocating import cost
from model.affrontement.rules.turn.announcing import cautions, refusals
from model.affrontement.rules.turn.dealing import question
from model.affrontement.rules.turn.turn_preview import obstacles_to, preview_turn
from model.affrontement.state.cards import HELD_PILES, MAKE_UP, Decks, Face
from model.affrontement.state.fight import Phase, Scene
from model.affrontement.state.gear import Carry
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Gift
from model.board.board import Board, Token
from model.campaign.encounter_commands import ResetEncounter
from model.characters.belongings import EquipItem, PassGear, TakeEverything
from model.characters.recovery import Rest
from model.core.beats import CardMoved, Motion
from model.core.messages import term
from model.player_view.filtering import player_view
from model.rulesets.registry import ruleset
from model.simulation.adjusting import Rebalance
from tests.support.affrontement.random_play import check_reopening_and_undoing, opening_state, play

STEPS = 400
LEGAL, FORCED = range(6), range(6, 10)
any_game = pytest.mark.parametrize("seed", [*LEGAL, *FORCED])
a_few_games = pytest.mark.parametrize("seed", [0, 1, 7])


@cache
def game(seed):
    """A forced command that raises anything but `InvalidCommand` fails every test of its seed."""
    return list(play(opening_state(seed), seed, STEPS, forcing=0.7 if seed in FORCED else 0))


def states(seed):
    return [outcome.state for *_, outcome in game(seed)]


def test_the_games_go_through_every_phase_and_stop_on_questions():
    seen = [state for seed in LEGAL for state in states(seed)]
    assert {Scene(state).phase for state in seen} >= set(Phase)
    assert len({asked.pile for state in seen if (asked := question(state))}) == 3


@any_game
def test_no_wound_or_disturbance_is_lost_or_duplicated(seed):
    for state in states(seed):
        held = [card for character in state.all(Character) for card in character.cards]
        assert len({card.id for card in held}) == len(held)
        for pile in HELD_PILES:
            deck, faces = state.get(Decks).of(pile), [card.face for card in held if card.pile is pile]
            assert deck.size >= 0
            assert deck.size + deck.discarded + len(faces) == 50 * deck.copies
            known = Counter(deck.unseen) + Counter(deck.discards) + Counter(filter(None, faces))
            assert known == {face: count * deck.copies for face, count in MAKE_UP[pile].items()}


def changes_gear(command):
    passes = isinstance(command, PassGear | EquipItem | TakeEverything | Rebalance)
    return passes or type(command).__module__.endswith(".gear")


@any_game
def test_no_defence_card_is_lost_or_duplicated(seed):
    for before, command, _, outcome in game(seed):
        scene = Scene(outcome.state)
        for character in outcome.state.all(Character):
            id, deck = character.id, defence_deck(scene, character.id)
            pools = scene.fighter(id).exposures if scene.in_fight(id) else ()
            assert all(scene.in_fight(pool.seeker) and pool.count > 0 for pool in pools)
            closed = character.rank(Gift.CAPARISONED)
            assert deck.opening == max(0, 6 - closed - sum(pool.count for pool in pools))
            assert sum(pool.count for pool in pools) <= 6
            repairs = isinstance(command, Rest | ResetEncounter)
            if before.find(Character, id) and not repairs and not changes_gear(command):
                spent = [
                    cue
                    for beat in outcome.beats
                    for cue in beat.effects_of(CardMoved)
                    if cue.motion is Motion.SPENT
                ]
                was = {piece.id: piece.worn for sheet in before.all(Character) for piece in sheet.pieces}
                worn = sum(piece.worn - was[piece.id] for piece in character.pieces)
                assert worn == sum(cue.holder == id for cue in spent)


@any_game
def test_a_fight_loses_no_item_and_what_is_dropped_lies_on_the_board(seed):
    def items(state):
        return sorted(item.id for sheet in state.all(Character) for item in sheet.equipment)

    for before, command, _, outcome in game(seed):
        scene, ground = Scene(outcome.state), lying(Scene(outcome.state))
        if not changes_gear(command) and not type(command).__module__.endswith(".roster"):
            assert items(outcome.state) == items(before)
        assert all(scene.grid.board.contains(thing.square) for thing in ground.values())
        carried = [item for fighter in scene.fighters for item in scene.character(fighter.id).equipment]
        assert all((item.id in ground) == (item.carry is Carry.DROPPED) for item in carried)


def test_the_games_use_gifts_and_drop_things():
    logged = {line.key for seed in LEGAL for *_, outcome in game(seed) for line in outcome.lines}
    assert logged >= {"log.gift", "log.sees", "log.laid_down", "log.dropped", "log.pick_up"}


@any_game
def test_every_fighter_stops_on_an_open_square_where_nobody_stands(seed):
    """Two can still share one, if a body gets up under someone's feet."""
    for before, _, _, outcome in game(seed):
        state = outcome.state
        standing = [token for token in state.all(Token) if not Scene(state).is_out(token.id)]
        moved = [token for token in standing if token.square != Scene(before).square(token.id)]
        assert all([other.square for other in standing].count(token.square) == 1 for token in moved)
        assert all(state.get(Board).is_open(token.square) for token in state.all(Token))
        assert all(state.find(Token, fighter.id) for fighter in Scene(state).fighters)


@pytest.mark.parametrize("seed", LEGAL)
def test_the_app_never_proposes_more_than_was_rolled(seed):
    for before, command, _, outcome in game(seed):
        scene = Scene(outcome.state)
        if type(command).__name__ in ("RollDice", "RollAll", "RollTogether", "ProposeAgain"):
            for fighter in (f for f in scene.fighters if f != before.at(f.key)):
                assert cost(scene, fighter.id, fighter.allocation) <= fighter.budget


@any_game
def test_whatever_a_screen_asks_has_an_answer(seed):
    for state in states(seed)[::2]:
        scene = Scene(state)
        result = preview_turn(scene)
        result.shoves()
        for fighter in speaking_order(scene):
            assert pool_of(scene, fighter.id).dice >= 1
            assert movement.allowance(scene, fighter) >= 0
            refusals(scene, fighter.id, fighter.announcement)
            list(cautions(scene, fighter.id, fighter.announcement))
            result.threats(fighter), obstacles_to(result, fighter)


def shown(state):
    """All that is printed or shown to the players."""
    summaries = [ruleset(state.rules).sum_up(state, character.id) for character in state.all(Character)]
    return json.dumps(describe(state)), summaries, player_view(state)


def face_down(state):
    return [(c, card) for c in state.all(Character) for card in c.cards if card.face and not card.face_up]


@any_game
def test_what_is_shown_is_the_same_whatever_a_face_down_card_is(seed):
    for state in [state for state in states(seed) if face_down(state)][::4]:
        for character, card in face_down(state):
            swapped = character.with_card(
                card.but(face=Face.SURGE if card.face is Face.ALARM else Face.ALARM)
            )
            assert shown(state.patched({character.key: swapped})) == shown(state)


@any_game
def test_the_log_and_the_undo_menu_name_only_cards_that_were_just_shown(seed):
    for *_, outcome in game(seed):
        moved = [cue for beat in outcome.beats for cue in beat.effects_of(CardMoved)]
        hidden = {card.id for c in outcome.state.all(Character) for card in c.cards if not card.face_up}
        assert all(
            cue.face is None for cue in moved if cue.card in hidden and cue.motion is not Motion.PEEKED
        )
        public = Counter(cue.face for cue in moved if cue.motion is not Motion.PEEKED)
        log = "".join(line.model_dump_json() for line in outcome.lines)
        assert "face." not in outcome.label.model_dump_json()
        assert all(log.count(f'"{term(face).key}"') <= public[face] for face in Face)


def test_the_games_do_peek_at_cards():
    assert sum(any(map(face_down, states(seed))) for seed in LEGAL) >= 3


@pytest.fixture
def path(tmp_path, seed):
    create_campaign(tmp_path / "hasard.escarmouche", opening_state(seed))
    return tmp_path / "hasard.escarmouche"


@a_few_games
def test_reopening_at_any_step_gives_the_same_state_and_undoing_everything_the_start(tmp_path, seed):
    check_reopening_and_undoing(tmp_path / "hasard.escarmouche", game(seed)[:200])


@a_few_games
def test_undo_then_the_same_command_gives_the_same_dice_and_cards(path, seed):
    with Session(path) as session:
        for before, command, forced, outcome in game(seed)[:150]:
            session.submit(command, forced=forced)
            if ("chance", 0) in outcome.changes:
                assert session.undo().state == before
                assert session.submit(command, forced=forced) == outcome


def test_a_command_leaves_the_state_it_was_given_untouched():
    for before, command, forced, _ in game(7)[:100]:
        written = [entity.model_dump() for entity in before]
        apply(before, command, forced=forced)
        assert [entity.model_dump() for entity in before] == written
