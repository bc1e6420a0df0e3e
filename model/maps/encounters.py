"""Rencontres: named groups of opponents who wait on a map. They hold places, never sheets."""

from collections.abc import Collection

from model.board.board import Token
from model.core.draft import Draft
from model.core.state import Entity, State
from model.core.texts import Title
from model.fight.scene import BaseFighter


class Encounter(Entity):
    """Until the group is `met` in a fight, its places follow its tokens. A reset goes back to them."""

    kind = "preparation"
    name: Title
    map: int = 0
    places: tuple[Token, ...] = ()
    met: bool = False

    @property
    def members(self) -> list[int]:
        return [token.id for token in self.places]


def encounters_on(state: State, map: int) -> list[Encounter]:
    return [encounter for encounter in state.all(Encounter) if encounter.map == map]


def encounter_of(state: State, character: int | None) -> Encounter | None:
    return next((found for found in state.all(Encounter) if character in found.members), None)


def waiting(state: State) -> set[int]:
    """The members of the groups that have not been fought."""
    return {id for encounter in state.all(Encounter) if not encounter.met for id in encounter.members}


def update_encounters(draft: Draft) -> None:
    """After every command."""
    for encounter in draft.all(Encounter):
        if encounter.met or not encounter.places:
            continue
        if any(draft.find(BaseFighter, id) for id in encounter.members):
            draft.put(encounter.but(met=True))
            continue
        now = {id: token for id in encounter.members if (token := draft.find(Token, id))}
        if moved := {id: token for id, token in now.items() if token is not draft.before.find(Token, id)}:
            places = [moved.get(token.id, token) for token in encounter.places]
            draft.put(encounter.but(places=places, map=places[0].map))


def strike_off(draft: Draft, characters: Collection[int]) -> None:
    """Takes them out of their groups. A group that loses its last member goes too."""
    for encounter in draft.all(Encounter):
        left = [token for token in encounter.places if token.id not in characters]
        if encounter.places and not left:
            draft.remove(Encounter, encounter.id)
        elif len(left) < len(encounter.places):
            draft.put(encounter.but(places=left))


def enrol(draft: Draft, encounter: Encounter, characters: Collection[int]) -> None:
    """Adds them to the group, in the places where they stand."""
    new = [draft.get(Token, id) for id in characters if id not in encounter.members]
    strike_off(draft, {token.id for token in new})
    draft.put(encounter.but(places=(*encounter.places, *new)))
