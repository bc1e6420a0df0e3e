"""What the GM does with prepared encounters."""

from model.board.grid import Board, Token
from model.characters.roster import DeleteCharacter
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import BaseCharacter, State
from model.fight.names import checked_name
from model.fight.scene import BaseFight
from model.maps.catalogue import lay_out
from model.maps.encounters import Encounter, is_hero, open_preparation, waiting_elsewhere
from model.maps.placing import place_with_side, put_back
from model.rulesets.registry import ruleset

# In a larger campaign, the GM picks who fights rather than who does not.
USUAL_PARTY = 20


def _between_fights(draft: Draft) -> None:
    if ruleset(draft.rules).scene(draft).fighting:
        raise InvalidCommand(say("error.phase"))


def _clear_the_table(draft: Draft) -> None:
    _between_fights(draft)
    draft.remove(BaseFight)
    if current := open_preparation(draft):
        draft.put(current.but(is_open=False))
    for token in draft.all(Token):
        draft.remove(Token, token.id)


def _bring_the_heroes(draft: Draft) -> None:
    heroes = [
        character
        for character in draft.all(BaseCharacter)
        if is_hero(draft, character) and not character.drafting
    ]
    for hero in heroes if len(heroes) <= USUAL_PARTY else ():
        place_with_side(draft, hero.id)


class NewEncounter(Command):
    """Prepares an encounter with the heroes, and the opponents on the board who belong to no other."""

    name: str

    def run(self, draft: Draft) -> Message:
        name, scene = checked_name(self.name), ruleset(draft.rules).scene(draft)
        claimed = {id for found in draft.all(Encounter) for id in found.cast}
        fresh = [
            token for token in draft.all(Token) if token.id not in claimed and not scene.is_out(token.id)
        ]
        _clear_the_table(draft)
        for token in fresh:
            draft.put(token)
        _bring_the_heroes(draft)
        draft.put(Encounter(id=draft.new_id(), name=name, is_open=True))
        return say("step.new_preparation", name=name)


class OpenEncounter(Command):
    """Puts its fighters back in their places. With no id, the board is cleared for an unprepared fight."""

    encounter: int | None

    def run(self, draft: Draft) -> Message:
        _clear_the_table(draft)
        if self.encounter is None:
            return say("step.close_preparation")
        encounter = draft.edit(Encounter, self.encounter, is_open=True)
        if draft.find(Board, encounter.map):
            lay_out(draft, encounter.map)
        put_back(draft, encounter.places)
        for token in encounter.places:
            place_with_side(draft, token.id, token.hidden)
        if not any(is_hero(draft, draft.get(BaseCharacter, id)) for id in encounter.cast):
            _bring_the_heroes(draft)  # it was prepared before they were made
        return say("step.open_preparation", name=encounter.name)


class RenameEncounter(Command):
    encounter: int
    name: str

    def run(self, draft: Draft) -> Message:
        return say("step.edit", who=draft.edit(Encounter, self.encounter, name=checked_name(self.name)).name)


class DeleteEncounter(Command):
    """With `opponents`, those who appear in no other encounter are deleted too."""

    encounter: int
    opponents: bool = False

    def run(self, draft: Draft) -> Message:
        _between_fights(draft)
        encounter = draft.get(Encounter, self.encounter)
        draft.remove(Encounter, encounter.id)
        needed = {id for other in draft.all(Encounter) for id in other.cast}
        for id in sorted(encounter.cast - needed) if self.opponents else ():
            if not is_hero(draft, draft.get(BaseCharacter, id)):
                DeleteCharacter(character=id).run(draft)
        return say("step.delete", who=encounter.name)


class SetInEncounter(Command):
    """Puts a character on the board before the fight, or takes them off it."""

    character: int
    present: bool = True

    def run(self, draft: Draft) -> Message:
        _between_fights(draft)
        name = draft.get(BaseCharacter, self.character).name
        if self.present:
            place_with_side(draft, self.character)
            return say("step.join", who=name)
        draft.remove(Token, self.character)
        return say("step.leave", who=name)


def likely_fighters(state: State) -> set[int]:
    """Who is to start the next fight, unless the GM says otherwise."""
    placed, characters = {token.id for token in state.all(Token)}, state.all(BaseCharacter)
    if open_preparation(state):
        return placed
    scene, elsewhere = ruleset(state.rules).scene(state), waiting_elsewhere(state)
    free = {character.id for character in characters if not character.drafting} - elsewhere
    return {id for id in (free if len(free) <= USUAL_PARTY else placed) if not scene.is_out(id)}
