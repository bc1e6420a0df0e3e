"""Changes that make the opponents of a fight stronger or weaker, as one command."""

from typing import Literal

from model.board.board import Token
from model.characters.joining import join
from model.characters.roster import DeleteCharacter, DuplicateCharacter
from model.characters.templates import bestiary, embody, template_called
from model.core.command import Command
from model.core.draft import Draft
from model.core.frozen import Frozen
from model.core.messages import Message, say
from model.core.state import BaseCharacter, State
from model.fight.names import numbered_names
from model.fight.scene import BaseFight
from model.maps.encounters import encounter_of, enrol
from model.maps.placing import put_near
from model.rulesets.registry import ruleset


class Retrain(Frozen):
    who: int
    trait: str
    by: Literal[-1, 1]


class Rearm(Frozen):
    """With no `armour`, they wear none."""

    who: int
    armour: str | None


class Copy(Frozen):
    who: int


class Dismiss(Frozen):
    who: int


class Replace(Frozen):
    """By an entry of the bestiary."""

    who: int
    template: str
    language: str


Adjustment = Retrain | Rearm | Copy | Dismiss | Replace


def armour_of(state: State, id: int) -> str | None:
    """If it is one of those that are changed."""
    worn = state.get(BaseCharacter, id).gear_keys
    return next((key for key in ruleset(state.rules).creation().armours if key in worn), None)


def _replace(draft: Draft, change: Replace) -> None:
    old, scene = draft.get(BaseCharacter, change.who), ruleset(draft.rules).scene(draft)
    template = template_called(bestiary(draft, change.language), change.template)
    [name] = numbered_names(draft, template.sheet.name, 1, old.side)
    embody(draft, template, id := draft.new_id(), name=name, side=old.side, items=old.items, purse=old.purse)
    token = draft.find(Token, old.id)
    if token:
        put_near(draft, token.but(id=id))
    if scene.in_fight(old.id):
        join(draft, id)
    if token and (encounter := encounter_of(draft, old.id)):
        enrol(draft, encounter, [id])
    _dismiss(draft, old.id)


def _dismiss(draft: Draft, id: int) -> None:
    DeleteCharacter(character=id).run(draft)
    if fight := draft.find(BaseFight):  # they were never there, so nobody's morale suffers
        draft.put(fight.but(tallies=[tally for tally in fight.tallies if tally.character != id]))


def adjust(draft: Draft, change: Adjustment) -> bool:
    """Says whether it could be made."""
    creation = ruleset(draft.rules).creation()
    match change:
        case Retrain():
            return creation.retrain(draft, change.who, change.trait, change.by)
        case Rearm():
            if worn := armour_of(draft, change.who):
                creation.take_back(change.who, worn).run(draft)
            if change.armour:
                creation.give(change.who, change.armour).run(draft)
        case Copy():
            DuplicateCharacter(character=change.who).run(draft)
        case Dismiss():
            _dismiss(draft, change.who)
        case Replace():
            _replace(draft, change)
    return True


class Rebalance(Command):
    changes: tuple[Adjustment, ...]

    def run(self, draft: Draft) -> Message:
        for change in self.changes:
            adjust(draft, change)
        return say("step.balance")
