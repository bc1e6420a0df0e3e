"""Encounters prepared in advance. They hold places, never sheets, so wounds and wear carry over."""

from model.board.grid import Token, board_of
from model.core.draft import Draft
from model.core.state import BaseCharacter, Entity, Side, State, Title
from model.rulesets.registry import ruleset


class Encounter(Entity):
    """While it is the open one, it follows the tokens on the board. Starting its fight closes it."""

    kind = "preparation"
    name: Title
    map: int = 0
    places: tuple[Token, ...] = ()
    is_open: bool = False

    @property
    def cast(self) -> set[int]:
        return {token.id for token in self.places}


def open_preparation(state: State) -> Encounter | None:
    return next((found for found in state.all(Encounter) if found.is_open), None)


def is_hero(state: State, character: BaseCharacter) -> bool:
    return character.side == state.all(Side)[0].id


def waiting_elsewhere(state: State) -> set[int]:
    """The opponents who belong to prepared encounters, and are not on the board."""
    cast = {id for found in state.all(Encounter) for id in found.cast if not state.find(Token, id)}
    return {id for id in cast if not is_hero(state, state.get(BaseCharacter, id))}


def follow_the_table(draft: Draft) -> None:
    """After every command, updates the open encounter from the tokens on the board."""
    for encounter in draft.all(Encounter):
        if encounter.is_open and ruleset(draft.rules).scene(draft).fighting:
            draft.put(encounter.but(is_open=False))
        elif encounter.is_open:
            draft.put(encounter.but(map=board_of(draft).id, places=draft.all(Token)))


def strike_off(draft: Draft, character: int) -> None:
    for encounter in draft.all(Encounter):
        if character in encounter.cast:
            draft.put(encounter.but(places=[token for token in encounter.places if token.id != character]))
