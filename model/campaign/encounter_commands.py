"""What the GM does with groups of opponents, and who fights unless the GM says otherwise."""

import math
from collections.abc import Iterable, Sequence

from pydantic import Field

from model.board.board import Token, board_of, tokens_on
from model.characters.roster import DeleteCharacter
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import BaseCharacter, State
from model.fight.names import checked_name
from model.maps.encounters import Encounter, encounter_of, encounters_on, enrol, waiting
from model.maps.fog import eyes, heroes_see
from model.maps.placing import place_with_side, put_back
from model.maps.travel import LARGEST_PARTY, party
from model.rulesets.registry import ruleset


class NewEncounter(Command):
    """Groups those of the characters who are no heroes. Any who are on no map are put on the table's."""

    name: str
    characters: tuple[int, ...] = Field(min_length=1)

    def run(self, draft: Draft) -> Message:
        name = checked_name(self.name)
        ids = [
            id for id in dict.fromkeys(self.characters) if draft.get(BaseCharacter, id).side != draft.heroes
        ]
        if not ids:
            raise InvalidCommand(say("error.only_heroes"))
        for id in (id for id in ids if not draft.find(Token, id)):
            place_with_side(draft, id)
        enrol(draft, Encounter(id=draft.new_id(), name=name, map=draft.get(Token, ids[0]).map), ids)
        return say("step.new_preparation", name=name)


class JoinEncounter(Command):
    encounter: int
    characters: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        encounter = draft.get(Encounter, self.encounter)
        enrol(draft, encounter, dict.fromkeys(self.characters))
        return say("step.edit", who=encounter.name)


class RenameEncounter(Command):
    encounter: int
    name: str

    def run(self, draft: Draft) -> Message:
        return say("step.edit", who=draft.edit(Encounter, self.encounter, name=checked_name(self.name)).name)


class ResetEncounter(Command):
    """Back in their places, unhurt. What was taken from them stays taken."""

    encounter: int

    def run(self, draft: Draft) -> Message:
        encounter, scene = draft.edit(Encounter, self.encounter, met=False), ruleset(draft.rules).scene(draft)
        if any(map(scene.in_fight, encounter.members)):
            raise InvalidCommand(say("error.phase"))
        draft.log("log.encounter_reset", name=encounter.name)
        for id in encounter.members:
            ruleset(draft.rules).rest(draft, id, True)
            draft.edit(BaseCharacter, id, conditions=(), retreat=None)
        put_back(draft, encounter.places)
        return say("step.reset_encounter", name=encounter.name)


class DeleteEncounter(Command):
    """With `opponents`, those who are in no other group are deleted too."""

    encounter: int
    opponents: bool = False

    def run(self, draft: Draft) -> Message:
        encounter = draft.get(Encounter, self.encounter)
        draft.remove(Encounter, encounter.id)
        for id in encounter.members if self.opponents else ():
            if not encounter_of(draft, id) and draft.get(BaseCharacter, id).side != draft.heroes:
                DeleteCharacter(character=id).run(draft)
        return say("step.delete", who=encounter.name)


def able(state: State, ids: Iterable[int]) -> list[int]:
    """Those who can fight on the table's map: they are on it, or on none."""
    scene, map = ruleset(state.rules).scene(state), board_of(state).id
    return [
        id for id in ids if scene.can_fight(id) and ((t := state.find(Token, id)) is None or t.map == map)
    ]


def ungrouped(state: State) -> list[int]:
    """The opponents in no group who are on the table's map, then those on none, unless they are a crowd."""
    known, map = {id for encounter in state.all(Encounter) for id in encounter.members}, board_of(state).id
    heroes = state.heroes
    ids = [
        c.id for c in state.all(BaseCharacter) if c.side != heroes and not c.drafting and c.id not in known
    ]
    here = [id for id in ids if (token := state.find(Token, id)) and token.map == map]
    nowhere = [id for id in ids if not state.find(Token, id)]
    return here + nowhere if len(nowhere) <= LARGEST_PARTY else here


def against_the_party(state: State, opponents: Iterable[int]) -> list[int]:
    """With the heroes who are here or, if all are on other maps, with those."""
    heroes, scene = party(state), ruleset(state.rules).scene(state)
    return sorted({*(able(state, heroes) or filter(scene.can_fight, heroes)), *able(state, opponents)})


def _likely_opponents(state: State) -> list[int]:
    """Whoever is in sight, if a group is; else those in no group; else the nearest group."""
    groups = [
        ids for group in encounters_on(state, board_of(state).id) if (ids := able(state, group.members))
    ]
    tokens, loose = {t.id: t for t in tokens_on(state)}, able(state, ungrouped(state))

    def shows(id: int) -> bool:
        return id in tokens and not tokens[id].hidden and heroes_see(state, tokens[id].square)

    if met := [id for group in groups if any(map(shows, group)) for id in group]:
        return met + list(filter(shows, loose))
    heroes = [token.square for token in eyes(state)]

    def remoteness(group: list[int]) -> tuple[bool, float]:
        placed = [tokens[id] for id in group if id in tokens]
        gaps = (math.dist(token.square, hero) for token in placed for hero in heroes)
        return all(token.hidden for token in placed), min(gaps, default=math.inf)

    return loose or min(groups, key=remoteness, default=[])


def likely_fighters(state: State, selection: Sequence[int] = ()) -> list[int]:
    """A selection with both heroes and opponents fights as it is. Opponents alone bring their groups."""
    scene, chosen = ruleset(state.rules).scene(state), able(state, selection)
    opponents = [id for id in chosen if scene.side(id) != state.heroes]
    if len({scene.side(id) for id in chosen}) > 1:
        return sorted(chosen)
    kin = [id for one in opponents if (group := encounter_of(state, one)) for id in group.members]
    # The one whose sheet happens to be open is no choice.
    meant = kin + opponents if kin or len(opponents) > 1 else _likely_opponents(state)
    return against_the_party(state, meant)


def have_met(state: State, fighters: Sequence[int], selection: Sequence[int]) -> bool:
    """False while the opponents all wait in groups, out of the heroes' sight, and the GM points at none."""
    scene, unmet = ruleset(state.rules).scene(state), waiting(state)
    opponents = (id for id in fighters if scene.side(id) != state.heroes)
    return any(
        id not in unmet
        or id in selection
        or ((t := state.find(Token, id)) and not t.hidden and heroes_see(state, t.square))
        for id in opponents
    )
