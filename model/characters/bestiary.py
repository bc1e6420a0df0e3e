"""Bringing opponents out of the bestiary, and adding to it."""

import re
from collections.abc import Sequence

from model.board.board import Token, board_of
from model.board.geometry import Square
from model.board.grid import Grid
from model.characters.joining import join
from model.characters.roster import MOST_COPIES, fresh_sheet
from model.characters.templates import (
    BestiaryEntry,
    Template,
    bestiary,
    bestiary_entry_type,
    embody,
    template_called,
)
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.spelling import folded
from model.core.state import BaseCharacter, Side, State
from model.fight.names import numbered_names, side_named, stem_of
from model.maps.encounters import Encounter, encounters_on, enrol
from model.maps.placing import gather, place_with_side
from model.rulesets.registry import ruleset

SAME_GROUP_METRES = 4


def read_order(text: str) -> tuple[str, int]:
    """Reads `Brigand × 5`, `brigand x5` or `5 brigands` as a search and a count."""
    if before := re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[x×*]\s|[×*]|\s)(.*?)\s*", text, re.IGNORECASE):
        return before[2], int(before[1])
    if after := re.fullmatch(r"(.*?)\s*(?:\sx|[×*]|\s)\s*([0-9]{1,3})\s*", text, re.IGNORECASE):
        return after[1], int(after[2])
    return re.sub(r"(\sx|[×*])\s*$", "", text), 1


def look_up(templates: Sequence[Template], search: str) -> tuple[list[Template], int]:
    """The templates that match, and the index of the likeliest. A plural finds its singular."""
    singular = re.sub(r"(?<=\w\w)[sx]\b", "", search, flags=re.IGNORECASE)
    found = [template for template in templates if template.matches(singular)]
    wanted = (folded(search), folded(singular))
    names = (folded(template.sheet.name) for template in found)
    ranks = [(*(name != text for text in wanted), *(text not in name for text in wanted)) for name in names]
    return found, ranks.index(min(ranks)) if ranks else 0


def _group_near(state: State, square: Square, side: int) -> Encounter | None:
    """A group of that side that waits within a few steps, with no wall in between."""
    map, near = board_of(state).id, Grid.of(state).seen_from(square, SAME_GROUP_METRES)
    for encounter in encounters_on(state, map):
        kin = (token for token in encounter.places if state.get(BaseCharacter, token.id).side == side)
        if not encounter.met and any(token.map == map and token.square in near for token in kin):
            return encounter
    return None


class Summon(Command):
    """Adds numbered opponents to the map on the table, around `square` or else with their side.

    With no square they join a fight that is going on there. Otherwise they wait, in a group.
    """

    template: str
    count: int = 1
    side: str | None = None
    language: str = "fr"
    square: Square | None = None

    def run(self, draft: Draft) -> Message:
        if not 1 <= self.count <= MOST_COPIES:
            raise InvalidCommand(say("error.copies", most=MOST_COPIES))
        system = ruleset(draft.rules)
        template = template_called(bestiary(draft, self.language), self.template)
        side = draft.all(Side)[1] if self.side is None else side_named(draft, self.side)
        names = numbered_names(draft, template.sheet.name, self.count, side.id)
        scene, map, ids = system.scene(draft), board_of(draft).id, []
        for name in names:
            embody(draft, template, id := draft.new_id(), name=name, side=side.id)
            ids.append(id)
            if self.square:
                gather(draft, [id], map, self.square)
            elif scene.fighting and scene.map == map:
                join(draft, id)
            else:
                place_with_side(draft, id)
        if side.id != draft.heroes and not scene.in_fight(ids[0]):
            near = _group_near(draft, draft.get(Token, ids[0]).square, side.id)
            enrol(draft, near or Encounter(id=draft.new_id(), name=template.sheet.name, map=map), ids)
        return say("step.summon", who=template.sheet.name, count=self.count)


class KeepInBestiary(Command):
    """Copies a character there, unhurt and unnumbered, over any entry of the GM's with that name."""

    character: int

    def run(self, draft: Draft) -> Message:
        sheet, gear = ruleset(draft.rules).creation().strip(fresh_sheet(draft, self.character))
        sheet = sheet.but(id=0, side=0, name=stem_of(sheet.name), drafting=False, ledger=())
        namesakes = (
            kept.id for kept in draft.all(BestiaryEntry) if folded(kept.sheet.name) == folded(sheet.name)
        )
        draft.put(
            bestiary_entry_type(draft.rules)(id=next(namesakes, 0) or draft.new_id(), sheet=sheet, gear=gear)
        )
        draft.log("log.kept", who=sheet.name)
        return say("step.keep", who=sheet.name)


class DropFromBestiary(Command):
    specimen: int

    def run(self, draft: Draft) -> Message:
        name = draft.get(BestiaryEntry, self.specimen).sheet.name
        draft.remove(BestiaryEntry, self.specimen)
        return say("step.delete", who=name)
