"""What the GM does with an area: harm those caught, give them a condition, or leave it on the map."""

from model.board.areas import AreaEffect, Hazard, LastingArea, Outline
from model.board.board import board_of, tokens_on
from model.board.geometry import Square
from model.board.grid import Grid
from model.characters.condition_commands import GiveCondition
from model.characters.conditions import conditions_on_offer, shipped_conditions
from model.characters.recovery import Inflict
from model.core.command import Command
from model.core.conditions import lasting
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say, term
from model.core.state import BaseCharacter, State
from model.fight.durations import remove_area
from model.maps.placing import is_a_body, squares_under

# The shipped condition of whoever stands in each.
_INSIDE = {Hazard.FIRE: "burning", Hazard.SMOKE: "smoke"}


def caught(state: State, squares: frozenset[Square]) -> list[int]:
    """Those on the table's map who are still standing."""
    inside = (token.id for token in tokens_on(state) if not squares.isdisjoint(squares_under(state, token)))
    return [id for id in inside if not is_a_body(state, id)]


class ApplyArea(Command):
    outline: Outline
    effect: AreaEffect

    def _leave(self, draft: Draft, hazard: Hazard, squares: frozenset[Square]) -> None:
        """The GM's own condition of the same name stands in for the shipped one."""
        usual, rounds = shipped_conditions(draft.rules).get(_INSIDE.get(hazard, "")), self.effect.rounds
        inside = usual and next(c for c in conditions_on_offer(draft) if c.is_called(usual.name))
        inside = inside and inside.but(rounds=None, for_the_fight=False)
        map = board_of(draft).id
        draft.put(
            LastingArea(
                id=draft.new_id(), map=map, squares=squares, hazard=hazard, rounds=rounds, condition=inside
            )
        )
        draft.log("log.area", hazard=term(hazard), lasts=lasting(rounds))

    def run(self, draft: Draft) -> Message:
        effect, squares = self.effect, self.outline.squares(Grid.of(draft))
        if not squares or not ((ids := tuple(caught(draft, squares))) or effect.hazard):
            raise InvalidCommand(say("error.nobody_caught"))
        if effect.name and ids:
            names = tuple(draft.get(BaseCharacter, id).name for id in ids)
            draft.log("log.caught", name=effect.name, who=names)
        if effect.harm and ids:
            Inflict(characters=ids, harm=effect.harm, cause=effect.name or "").run(draft)
        if effect.condition and ids:
            GiveCondition(characters=ids, condition=effect.condition).run(draft)
        if effect.hazard:
            self._leave(draft, effect.hazard, squares)
        draft.put(effect)
        return say("step.area", shape=term(self.outline.shape))


class RemoveArea(Command):
    area: int

    def run(self, draft: Draft) -> Message:
        remove_area(draft, area := draft.get(LastingArea, self.area))
        return say("step.delete", who=term(area.hazard))
