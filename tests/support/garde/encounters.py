"""Encounters for the app to play by itself."""

from random import Random

from model import Command, apply, new_campaign
from model.board.barriers import Fitting
from model.board.board import Board, Token
from model.characters.bestiary import Summon
from model.characters.templates import bestiary
from model.core.messages import say
from model.core.state import BaseCharacter, Side, Temperament
from model.garde.creation.random_character import randomise
from model.garde.state.options import HouseRules, Way
from model.garde.state.sheet import Character
from model.maps.catalogue import HideBoard
from model.maps.editing import BlockSquares, DrawLine, RoughenSquares
from model.maps.token_commands import Gather, HideTokens
from model.simulation.one_fight import arena, play_out

TROOP = ("brigand", "poacher", "watchman", "brigand_chief")


class Roll(Command):
    side: int
    size: int
    temperament: Temperament | None

    def run(self, draft):
        id = draft.new_id()
        draft.put(Character(id=id, name=f"N{id}", **self.model_dump()))
        randomise(draft, id)
        return say("step.start")


def after(state, *commands):
    for command in commands:
        state = apply(state, command).state
    return state


def patched(state, *entities):
    return state.patched({entity.key: entity for entity in entities})


def members(state, side):
    return [persona.id for persona in state.all(BaseCharacter) if persona.side == side.id]


def everyone(state):
    return arena(state, [persona.id for persona in state.all(BaseCharacter)])


def mirrored(each=4, troop=TROOP):
    """Two like lines, 9 m apart. The first side has all the lower ids."""
    state = patched(new_campaign("garde", seed=1), Board(width=24, height=2 * each + 3))
    for side, x in zip(state.all(Side), (7, 16), strict=True):
        for place in range(each):
            state = after(state, Summon(template=troop[place % len(troop)], side=side.name, language="en"))
            state = patched(state, Token(id=state.all(BaseCharacter)[-1].id, square=(x, 2 + 2 * place)))
    return everyone(state)


def against_chance(start, fights):
    """The share of these fights that tactics win, each side playing at random in turn."""
    sides = start.all(Side)
    bouts = (play_out(start, 1, n, members(start, sides[n % 2])) for n in range(fights))
    return sum(bout.winner == sides[1 - n % 2].id for n, bout in enumerate(bouts)) / fights


def motley(seed):
    """Any characters, of any size, on any ground, under any options."""
    random, state = Random(seed), new_campaign("garde", seed=seed)

    def square():
        return random.randrange(24), random.randrange(12)

    switches = [name for name, field in HouseRules.model_fields.items() if field.annotation is bool]
    options = {name: random.random() < 0.4 for name in switches}
    metres = random.choice((1, 2, 3, 3, 3, 8))
    state = patched(state, HouseRules(way=list(Way)[seed % len(Way)], move_metres=metres, **options))
    if seed % 3:
        x, y = random.randint(6, 18), random.randint(1, 9)
        state = after(
            state,
            DrawLine(points=((x, 0), (x, 12))),
            DrawLine(points=((x, y), (x, y + 2)), fitting=Fitting.DOOR),
            *(DrawLine(points=(square(), square()), fitting=kind) for kind in (Fitting.LOW_COVER,) * 2),
            BlockSquares(squares=[square() for _ in range(12)]),
            RoughenSquares(squares=[square() for _ in range(40)]),
        )
    keys = [template.key for template in bestiary(state, "en")]
    for side in state.all(Side):
        for _ in range(random.randint(1, 3)):
            if random.random() < 0.5:
                state = after(state, Summon(template=random.choice(keys), side=side.name, language="en"))
            else:
                size, temperament = random.choice((1, 1, 1, 1, 2, 3)), random.choice((None, *Temperament))
                state = after(state, Roll(side=side.id, size=size, temperament=temperament))
        state = after(state, Gather(characters=members(state, side), square=square()))
    hidden = [token.id for token in state.all(Token) if random.random() < 0.15]
    return everyone(after(state, HideTokens(characters=hidden), HideBoard(hidden=seed % 7 == 6)))
