"""What the GM does with prepared encounters."""

from model.board.grid import Board, Token
from model.characters.roster import DeleteCharacter
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import Persona, State
from model.fight.names import checked_name
from model.fight.scene import Encounter
from model.maps.catalogue import lay_out
from model.maps.encounters import Preparation, is_hero, open_preparation, waiting_elsewhere
from model.maps.placing import place_with_side, put_back
from model.rulesets.registry import ruleset

# In a larger campaign, the GM picks who fights rather than who does not.
USUAL_PARTY = 20


def _between_fights(draft: Draft) -> None:
    if ruleset(draft.rules).lineup(draft).fighting:
        raise InvalidCommand(say("error.phase"))


def _clear_the_table(draft: Draft) -> None:
    _between_fights(draft)
    draft.remove(Encounter)
    if current := open_preparation(draft):
        draft.put(current.but(is_open=False))
    for token in draft.all(Token):
        draft.remove(Token, token.id)


def _bring_the_heroes(draft: Draft) -> None:
    heroes = [persona for persona in draft.all(Persona) if is_hero(draft, persona) and not persona.drafting]
    for hero in heroes if len(heroes) <= USUAL_PARTY else ():
        place_with_side(draft, hero.id)


class NewPreparation(Command):
    """It starts with the heroes, and with the opponents just put on the board for no encounter yet."""

    name: str

    def run(self, draft: Draft) -> Message:
        name, lineup = checked_name(self.name), ruleset(draft.rules).lineup(draft)
        claimed = {id for found in draft.all(Preparation) for id in found.cast}
        fresh = [
            token for token in draft.all(Token) if token.id not in claimed and not lineup.is_out(token.id)
        ]
        _clear_the_table(draft)
        for token in fresh:
            draft.put(token)
        _bring_the_heroes(draft)
        draft.put(Preparation(id=draft.new_id(), name=name, is_open=True))
        return say("step.new_preparation", name=name)


class OpenPreparation(Command):
    """Puts its fighters back in their places. With no id, the board is cleared for an unprepared fight."""

    preparation: int | None

    def run(self, draft: Draft) -> Message:
        _clear_the_table(draft)
        if self.preparation is None:
            return say("step.close_preparation")
        preparation = draft.edit(Preparation, self.preparation, is_open=True)
        if draft.find(Board, preparation.map):
            lay_out(draft, preparation.map)
        put_back(draft, preparation.places)
        for token in preparation.places:
            place_with_side(draft, token.id, token.hidden)
        if not any(is_hero(draft, draft.get(Persona, id)) for id in preparation.cast):
            _bring_the_heroes(draft)  # it was prepared before they were made
        return say("step.open_preparation", name=preparation.name)


class RenamePreparation(Command):
    preparation: int
    name: str

    def run(self, draft: Draft) -> Message:
        return say(
            "step.edit", who=draft.edit(Preparation, self.preparation, name=checked_name(self.name)).name
        )


class DeletePreparation(Command):
    """With `opponents`, those who appear in no other encounter are deleted too."""

    preparation: int
    opponents: bool = False

    def run(self, draft: Draft) -> Message:
        _between_fights(draft)
        preparation = draft.get(Preparation, self.preparation)
        draft.remove(Preparation, preparation.id)
        needed = {id for other in draft.all(Preparation) for id in other.cast}
        for id in sorted(preparation.cast - needed) if self.opponents else ():
            if not is_hero(draft, draft.get(Persona, id)):
                DeleteCharacter(character=id).run(draft)
        return say("step.delete", who=preparation.name)


class Cast(Command):
    """Puts a character on the board before the fight, or takes them off it."""

    character: int
    present: bool = True

    def run(self, draft: Draft) -> Message:
        _between_fights(draft)
        name = draft.get(Persona, self.character).name
        if self.present:
            place_with_side(draft, self.character)
            return say("step.join", who=name)
        draft.remove(Token, self.character)
        return say("step.leave", who=name)


def likely_fighters(state: State) -> set[int]:
    """Who is to start the next fight, unless the GM says otherwise."""
    placed, personas = {token.id for token in state.all(Token)}, state.all(Persona)
    if open_preparation(state):
        return placed
    lineup, elsewhere = ruleset(state.rules).lineup(state), waiting_elsewhere(state)
    free = {persona.id for persona in personas if not persona.drafting} - elsewhere
    return {id for id in (free if len(free) <= USUAL_PARTY else placed) if not lineup.is_out(id)}
