"""What the passing of a round, and the end of a fight, do to conditions and areas."""

from collections.abc import Callable

from model.board.areas import LastingArea, areas_on
from model.core.beats import Act
from model.core.conditions import Condition, Harm
from model.core.draft import Draft
from model.core.messages import say, term
from model.core.state import BaseCharacter, State
from model.fight.scene import BaseScene

Inflicting = Callable[[Draft, int, Harm], None]


def _keep(draft: Draft, id: int, after: Callable[[Condition], Condition | None]) -> None:
    character, kept = draft.get(BaseCharacter, id), []
    for condition in character.conditions:
        if left := after(condition):
            kept.append(left)
        else:
            draft.log("log.condition_ends", who=character.name, condition=condition.name.message)
    if tuple(kept) != character.conditions:
        draft.put(character.but(conditions=kept))


def _a_round_later(condition: Condition) -> Condition | None:
    if condition.rounds is None:
        return condition
    return condition.but(rounds=condition.rounds - 1) if condition.rounds > 1 else None


def end_conditions(draft: Draft, id: int, ending: Callable[[Condition], bool]) -> None:
    _keep(draft, id, lambda condition: None if ending(condition) else condition)


def remove_area(draft: Draft, area: LastingArea) -> None:
    draft.remove(LastingArea, area.id)
    draft.log("log.area_ends", hazard=term(area.hazard))


def is_counting_down(state: State) -> bool:
    """Whether the passing of a round would change anything."""
    own = (c for character in state.all(BaseCharacter) for c in character.conditions)
    return any(c.rounds or c.harm for c in own) or any(area.rounds for area in state.all(LastingArea))


def end_round(draft: Draft, scene: BaseScene, inflict: Inflicting) -> None:
    """Harm comes first, so that three rounds of poison hurt three times. The fallen take no more."""
    for character in draft.all(BaseCharacter):
        if conditions := scene.conditions(character.id):
            for condition in conditions:
                if condition.harm and not scene.is_out(character.id):
                    named = {"words" if condition.secret else "cause": condition.name.message}
                    with draft.beat(Act.HARM, say("beat.suffers"), character.id, None, **named):
                        draft.log("log.condition_harms", who=character.name, condition=condition.name.message)
                        inflict(draft, character.id, condition.harm)
            _keep(draft, character.id, _a_round_later)
    for area in draft.all(LastingArea):
        if area.rounds == 1:
            remove_area(draft, area)
        elif area.rounds:
            draft.put(area.but(rounds=area.rounds - 1))


def end_with_the_fight(draft: Draft, map: int) -> None:
    """A condition counted in rounds goes on, since a poison does not know that the fight is over."""
    for character in draft.all(BaseCharacter):
        end_conditions(draft, character.id, lambda condition: condition.for_the_fight)
    for area in areas_on(draft, map):
        if area.rounds:
            remove_area(draft, area)
