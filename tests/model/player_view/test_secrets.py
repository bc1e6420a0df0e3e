"""Changing anything secret leaves what the players are shown as it was."""

import random
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from model import apply
from model.affrontement.state import fight as turn
from model.affrontement.state import sheet as affrontement
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Card, Decks, Face, Pile, full_decks
from model.affrontement.state.gear import Carry
from model.affrontement.state.roll import Die
from model.affrontement.state.traits import Trait
from model.board.barriers import Fitting, Fixture
from model.board.board import MapLabel, Token, board_of
from model.board.decor import Floor, Ink, MapNote, Material, PenStroke, Prop, PropKind
from model.board.grid import Grid
from model.board.walls import Walls
from model.campaign.group_roll import GroupRoll
from model.characters.belongings import AddItem, Spot
from model.core.conditions import Condition
from model.core.items import Item
from model.core.messages import Name, say
from model.core.state import BaseCharacter, RandomState, Side
from model.dice.decks import Deck
from model.fight.scene import BaseFighter
from model.garde.state import fight as round_
from model.garde.state import sheet as garde
from model.maps.building import fixtures_of, walls_of
from model.maps.catalogue import NewMap
from model.maps.editing import DrawLine, PaintFog, SetFog
from model.maps.encounters import Encounter
from model.maps.fog import Veil, fog_of, heroes_see, knowledge, seen_tokens
from model.maps.token_commands import HideTokens
from model.player_view.filtering import player_view
from model.rulesets.registry import RULESETS
from tests.support.affrontement import random_play
from tests.support.fog import VISIBLE, known_of
from tests.support.garde import random_play as garde_play

SEEDS, STEPS = range(5), 160


@cache
def moments(rules, seed):
    """States of a random game, under some kind of fog and with someone hidden."""
    games = garde_play if rules == "garde" else random_play
    chance, found = random.Random(seed), []
    steps = list(random_play.play(games.opening_state(seed), seed, STEPS, gm=games.Whim))
    for *_, outcome in steps[::4]:
        state, tokens = outcome.state, [token.id for token in outcome.state.all(Token)]
        if seed % 2:
            state = apply(state, DrawLine(points=((3, 0), (3, 4), (0, 4)))).state
            state = apply(state, DrawLine(points=((3, 1), (3, 2)), fitting=Fitting.DOOR)).state
        if tokens:
            state = apply(state, HideTokens(characters=(chance.choice(tokens),))).state
        state = apply(state, SetFog(veil=chance.choice(list(Veil)), sight_metres=chance.randint(1, 6))).state
        found.append(
            apply(state, PaintFog(squares=chance.sample(squares(state), len(squares(state)) // 2))).state
        )
    return found


def squares(state, *levels):
    """All of them, or those of which the players know that much."""
    every = product(*map(range, board_of(state).size))
    return [square for square in every if not levels or known_of(state, square) in levels]


def pitch_dark(state):
    """With nothing explored in them, and too far from any token to change where it stands in its square."""
    known, tokens = knowledge(state), [token.square for token in state.all(Token)]
    dark = ((x, y) for x, y in squares(state) if known and not known.explored.meets((x, y, x + 1, y + 1)))
    return [square for square in dark if all(Grid.of(state).distance(square, at) > 1 for at in tokens)]


def unseen(state):
    seen = seen_tokens(state)
    return [token for token in state.all(Token) if token.id not in seen]


def opponents(state):
    return [sheet for sheet in state.all(BaseCharacter) if sheet.side != state.all(Side)[0].id]


def the_unseen_move_and_change_names(state, chance):
    for token in unseen(state):
        places = squares(state) if token.hidden else squares(state, 0, 1)
        yield token.but(square=chance.choice(places), facing=chance.randrange(8))
        yield state.get(BaseCharacter, token.id).but(name="Nobody", portrait="secret")


def the_unseen_do_otherwise(state, chance):
    for fighter in filter(None, (state.find(BaseFighter, token.id) for token in unseen(state))):
        victim = chance.choice(state.all(BaseFighter)).id
        if isinstance(fighter, round_.Fighter):
            yield fighter.but(points=chance.randrange(12), rush=chance.randrange(3), passed=False)
        else:
            deed = turn.Announcement(action=Action.GRAPPLE, target=victim, initiative=chance.random() < 0.5)
            yield fighter.but(announcement=deed, acting=True, roll=None, holds=victim, suggested=False)


def an_ambusher_lies_in_wait(state, chance):
    if fighters := state.all(BaseFighter):
        model = chance.choice(fighters)
        yield model.but(id=9000)
        yield state.get(BaseCharacter, model.id).but(id=9000, name="Ambusher", side=state.all(Side)[-1].id)
        yield Token(id=9000, square=chance.choice(squares(state)), hidden=True)


def a_group_waits_behind_a_wall(state, chance):
    """Not hidden, and even with no fog. Only the GM's hand on the fog shows what no hero sees."""
    shown = (
        squares(state, VISIBLE)
        if fog_of(state).veil is Veil.HAND
        else [s for s in squares(state) if heroes_see(state, s)]
    )
    if (out_of_sight := sorted(set(squares(state)) - set(shown))) and opponents(state):
        token = Token(id=9000, square=chance.choice(out_of_sight))
        yield opponents(state)[0].but(id=9000, name="Sentry", size=1)
        yield from (token, Encounter(id=9001, name="The watch", places=[token]))


def walls_are_secret_doors(state, chance):
    for batch in walls_of(state).batches[-1:]:
        walls = batch.segments
        door = Fixture(
            fitting=Fitting.DOOR, bounds=chance.choice(walls), secret=True, locked=chance.random() < 0.5
        )
        yield batch.but(segments=[wall for wall in walls if wall != door.bounds])
        yield fixtures_of(state).but(all=(*fixtures_of(state).all, door))


def closed_doors_are_locked(state, chance):
    doors = fixtures_of(state)
    yield doors.but(all=[door.but(locked=not door.open and not door.locked) for door in doors.all])


def everyone_is_secretly_cursed(state, chance):
    curse = Condition(name=Name(fr="Sort", en="Hex"), modifier=chance.choice([-2, 3]), rounds=2, secret=True)
    yield from (sheet.but(conditions=(curse, *sheet.conditions)) for sheet in state.all(BaseCharacter))


def the_party_rolled_in_secret(state, chance):
    results = [(sheet.id, say("roll.successes", count=2)) for sheet in state.all(BaseCharacter)]
    yield GroupRoll(title=say("roll.successes", count=1), results=results, secret=True)


def opponents_carry_other_things(state, chance):
    for sheet in opponents(state):
        yield sheet.but(items=(*sheet.items, Item(name="The key")), purse=999, backstory="A traitor")


def opponents_have_other_traits(state, chance):
    """As long as nobody falls or gets up for it, which anyone would see."""
    for sheet in (sheet for sheet in opponents(state) if not sheet.appraised):
        if isinstance(sheet, garde.Character):
            skills = {key: chance.randrange(12) for key in sheet.skills}
            yield sheet.but(
                mind=chance.randint(1, 5), skills=skills, armour="mail", guard_damage=chance.randrange(9)
            )
        elif len(sheet.cards) < min(4, sheet.willpower) and not sheet.fallen:
            traits = {trait: chance.randint(1, 5) for trait in Trait}
            conditions = sheet.states ^ {affrontement.RuleState.INSENSIBLE}
            dropped = [piece for piece in sheet.pieces if piece.carry is Carry.DROPPED]
            yield sheet.but(
                traits=traits, max_willpower=10, pieces=dropped, states=conditions, endurance_spent=20
            )


def opponents_threw_other_dice_to_the_same_result(state, chance):
    strangers = {sheet.id for sheet in opponents(state) if not sheet.appraised}
    for fighter in state.all(BaseFighter):
        if isinstance(fighter, turn.Fighter) and fighter.roll and fighter.id in strangers:
            yield fighter.but(roll=fighter.roll.but(dice=[Die(face=4)] * chance.randint(1, 9)))
    if state.rules == "garde" and (fight := state.find(round_.Fight)):
        yield fight.but(
            last_tests=[t.but(faces=(2, 2)) if t.who in strangers else t for t in fight.last_tests]
        )


def the_cards_are_others(state, chance):
    if state.find(Decks):
        yield full_decks().but(wounds=Deck.of({Face.ALARM: chance.randint(1, 9)}))
        hidden = {token.id for token in unseen(state)}
        for sheet in state.all(BaseCharacter):
            cards = [c.but(id=c.id + 500, face=c.shown or chance.choice(list(Face))) for c in sheet.cards]
            more = [Card(id=sheet.id + 7000, pile=Pile.WOUNDS)] * (sheet.id in hidden)
            yield sheet.but(cards=[*more, *cards])


def the_gm_keeps_other_notes(state, chance):
    board = board_of(state)
    secret = MapLabel(square=chance.choice(squares(state)), text="Trap")
    yield board.but(name="The traitor’s lair", labels=(*board.labels, secret), places=state.all(Token))
    yield MapNote(id=9000, map=board.id, square=chance.choice(squares(state)), text="The floor gives way")
    yield state.get(RandomState).but(seed=chance.randrange(1000))
    yield from (sheet.but(notes="A spy", concept="A spy") for sheet in state.all(BaseCharacter))
    for fighter in state.all(BaseFighter):
        if isinstance(fighter, turn.Fighter):
            yield fighter.but(announcement=fighter.announcement.but(intention="Covers the ambusher"))


def the_fog_hides_other_ground(state, chance):
    if dark := pitch_dark(state):
        board, some = board_of(state), set(chance.sample(dark, len(dark) // 2))
        label = MapLabel(square=chance.choice(dark), text="Exit", public=True)
        yield board.but(
            blocked=board.blocked ^ some, difficult=board.difficult ^ some, labels=(*board.labels, label)
        )
        inside = [(x + 0.4, y + 0.5, x + 0.6, y + 0.5) for x, y in some]
        (x, y), on_map = chance.choice(dark), {"map": board.id}
        yield Walls(id=9000, segments=inside[::2], **on_map)
        yield Floor(id=9001, material=Material.WATER, box=(x, y, x + 1, y + 1), **on_map)
        yield Prop(id=9002, what=chance.choice([PropKind.CHEST, PropKind.STATUE]), square=(x, y), **on_map)
        yield PenStroke(id=9003, ink=Ink.RED, points=((x + 0.3, y + 0.3), (x + 0.6, y + 0.6)), **on_map)
        doors = (Fixture(fitting=Fitting.DOOR, bounds=bounds) for bounds in inside[1::2])
        yield fixtures_of(state).but(all=(*fixtures_of(state).all, *doors))


def things_lie_elsewhere_in_the_fog(state, chance):
    if (fight := state.find(turn.Fight)) and (dark := squares(state, 0, 1)):
        if isinstance(fight, turn.Fight):
            yield fight.but(
                ground={id: chance.choice(dark) if at in dark else at for id, at in fight.ground.items()}
            )
        elif fighters := state.all(BaseFighter):
            thing = round_.DroppedWeapon(owner=fighters[0].id, weapon="dagger", square=chance.choice(dark))
            yield fight.but(ground=(*fight.ground, thing))


SECRETS = (
    the_unseen_move_and_change_names,
    the_unseen_do_otherwise,
    an_ambusher_lies_in_wait,
    opponents_have_other_traits,
    opponents_threw_other_dice_to_the_same_result,
    the_cards_are_others,
    the_gm_keeps_other_notes,
    the_fog_hides_other_ground,
    things_lie_elsewhere_in_the_fog,
    a_group_waits_behind_a_wall,
    walls_are_secret_doors,
    closed_doors_are_locked,
    everyone_is_secretly_cursed,
    the_party_rolled_in_secret,
    opponents_carry_other_things,
)


@pytest.mark.parametrize(
    ("rules", "secret"),
    [case for case in product(RULESETS, SECRETS) if case != ("garde", the_cards_are_others)],
)
def test_changing_anything_secret_leaves_the_player_view_unchanged(rules, secret):
    chance, tried = random.Random(1), 0
    for state in (state for seed in SEEDS for state in moments(rules, seed)):
        other = state.patched({entity.key: entity for entity in secret(state, chance)})
        # A new wall may cast a shadow, and then it is no secret.
        if other != state and knowledge(other) == knowledge(state):
            focus, tried = chance.choice(state.all(BaseCharacter)).id, tried + 1
            assert player_view(other, focus) == player_view(state, focus)
            # Menaces is there to show how far those in sight can go, which their traits decide.
            if tried % 8 == 1 and secret is not opponents_have_other_traits:
                assert player_view(other, threats=True) == player_view(state, threats=True)
    assert tried >= 3


@pytest.mark.parametrize("rules", RULESETS)
def test_the_random_views_are_full_of_play_and_never_name_the_unseen(rules):
    views = []
    for state in (state for seed in SEEDS for state in moments(rules, seed)):
        views.append(view := player_view(state))
        ids, play = {fighter.id for fighter in view.fighters}, view.play
        assert ids == seen_tokens(state)
        assert ids >= {*play.order, *(id for line in play.lines for id in (line.token, line.other))}
        assert play.actor is None or play.actor in ids
        assert play.reachable | play.litter <= set(squares(state, VISIBLE))
        for token in unseen(state):
            assert player_view(state, token.id) == view
            name = state.get(BaseCharacter, token.id).name
            assert any(name in f.name for f in view.fighters) or repr(name) not in repr(
                replace(view, terrain=None)
            )
    for part in ("actor", "lines", "reachable"):
        assert any(getattr(view.play, part) for view in views), part
    assert any(fighter.showing.dice for view in views for fighter in view.fighters)


@pytest.mark.parametrize("rules", RULESETS)
def test_nothing_that_the_gm_does_on_another_map_is_seen(rules):
    for state in moments(rules, 1)[::4]:
        seen = player_view(state)
        state = apply(state, NewMap(name="The lair", width=9, height=9)).state
        gold = AddItem(holder=Spot(map=board_of(state).id, square=(0, 0)), text="Gold")
        for command in (DrawLine(points=((3, 0), (3, 4))), gold, SetFog(veil=Veil.OFF)):
            state = apply(state, command).state
            assert player_view(state) == seen
