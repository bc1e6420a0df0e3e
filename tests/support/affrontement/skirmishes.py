"""Fights for the tactics to play: even ones to be measured on, and odd ones to be tried on."""

import random

from model import apply, new_campaign
from model.affrontement.creation.random_character import randomise
from model.affrontement.state.fight import Scene
from model.affrontement.state.options import OPTIONS
from model.affrontement.state.sheet import Character
from model.board.barriers import Fitting, Fixture, Fixtures
from model.board.board import Board, Token
from model.board.walls import Walls
from model.campaign.commands import SetOption
from model.characters.bestiary import Summon
from model.characters.joining import StartFight
from model.characters.templates import bestiary
from model.core.draft import Draft
from model.core.state import Side, Temperament
from model.maps.placing import place_with_side
from model.rulesets.registry import ruleset
from model.simulation.one_fight import arena


def _made_up(draft, side, **sheet):
    id = draft.put(Character(id=draft.new_id(), name="Mousse", side=side.id, **sheet)).id
    randomise(draft, id)
    return id


def mirrored(seed, each=4):
    """Random characters facing their doubles across 7 m, in ranks of 20. The first side has the lower ids."""
    chance, draft = random.Random(seed), Draft(new_campaign("affrontement", seed=seed))
    west, east = draft.all(Side)
    draft.put(Board(width=24, height=2 * min(each, 20) + 3))
    temperaments = [chance.choice([None, *Temperament]) for _ in range(4)]
    models = [_made_up(draft, west, temperament=temperament) for temperament in temperaments]
    sheets = [draft.get(Character, id) for id in models]
    for side, front, back, facing in ((west, 8, -1, 0), (east, 15, 1, 4)):
        for place in range(each):
            id, (rank, file) = draft.new_id(), divmod(place, 20)
            draft.put(sheets[place % 4].but(id=id, side=side.id))
            draft.put(ruleset("affrontement").renewed(draft, id))
            draft.put(Token(id=id, square=(front + back * rank, 2 + 2 * file), facing=facing))
    fighters = [token.id for token in draft.all(Token)]
    return arena(draft.before.patched(draft.changes()), fighters)


def side_of(state, number):
    return [sheet.id for sheet in state.all(Character) if sheet.side == state.all(Side)[number].id]


def motley(seed):
    """Any characters, sizes and options, on ground strewn with walls, doors, windows and crates."""
    chance, draft = random.Random(seed), Draft(new_campaign("affrontement", seed=seed))

    def square():
        return chance.randrange(24), chance.randrange(12)

    def segment(length):
        x, y = square()
        return (x, y, min(24, x + length), y) if chance.random() < 0.5 else (x, y, x, min(12, y + length))

    blocked, difficult = ({square() for _ in range(most)} for most in (8, 30))
    draft.put(Board(blocked=blocked, difficult=difficult, hidden=chance.random() < 0.15))
    door = chance.randrange(11)
    walls = [(12, 0, 12, door), (12, door + 1, 12, 12)] if door and chance.random() < 0.4 else []
    draft.put(Walls(segments=[*walls, *(segment(chance.randint(1, 5)) for _ in range(chance.randrange(8)))]))
    fixtures = [Fixture(fitting=chance.choice(list(Fitting)), bounds=segment(1)) for _ in range(8)]
    draft.put(Fixtures(all=[*fixtures, Fixture(fitting=Fitting.DOOR, bounds=(12, door, 12, door + 1))]))
    for side in draft.all(Side):
        for _ in range(chance.randint(1, 3)):
            place_with_side(draft, _made_up(draft, side, size=chance.choice([1, 1, 1, 1, 2, 3])))
        template = chance.choice(bestiary(draft.before, "fr"))
        Summon(template=template.key, count=chance.randint(1, 2), side=side.name).run(draft)
    for sheet in draft.all(Character):
        draft.put(sheet.but(temperament=chance.choice([None, *Temperament])))
        draft.edit(Token, sheet.id, hidden=chance.random() < 0.1)
    for option in OPTIONS:
        value = chance.randint(1, 12) if option.span else chance.random() < 0.4
        SetOption(name=option.name, value=value).run(draft)
    state = draft.before.patched(draft.changes())
    state = apply(state, StartFight(characters=[sheet.id for sheet in state.all(Character)])).state
    assert not Scene(state).decided
    return state
