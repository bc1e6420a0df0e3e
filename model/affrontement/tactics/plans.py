"""An intention with its worth, and what allies tell one another of theirs."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from model.affrontement.rules.dropped_items import lying
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import Announcement
from model.affrontement.state.traits import Trait
from model.affrontement.tactics.situation import Participant, Situation
from model.board.pathfinding import Path
from model.core.messages import Message
from model.core.state import Temperament

CONSIDERED = 3
# In metres: an enemy this near can strike within the turn.
NEAR = 3


class Intention(NamedTuple):
    worth: float
    reason: Message
    action: Action
    pool: tuple[Trait, Trait | None] = (Trait.DEXTERITY, None)
    foe: Participant | None = None
    weapon: int | None = None
    cards: float = 0  # that the foe should take
    way: Path = ()

    @property
    def announcement(self) -> Announcement:
        return announcement_of(self.action, self.pool, self.foe.id if self.foe else None, self.weapon)


@lru_cache(maxsize=4096)
def announcement_of(
    action: Action, pool: tuple[Trait, Trait | None], target: int | None, weapon: int | None
) -> Announcement:
    return Announcement(action=action, attribute=pool[0], ability=pool[1], target=target, weapon=weapon)


class SidePlans:
    """What allies tell one another as they choose. Each side reads only its own part."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self.things = situation, list(lying(situation.scene).values())
        self.held = {person.row.holds for person in situation.people.values()}
        self.numbers = Counter(person.side for person in situation.standing)
        # The cards that each side already means to deal, by side, enemy and pile.
        self.promised = defaultdict[tuple[int, int, Pile], float](float)
        self.tried = set[tuple[int, int, Action]]()  # by side and enemy, which is 0 for none
        self.marks: dict[int, Participant] = {}  # by side, the enemy that its leader points out

    def note(self, me: Participant, choice: Intention) -> None:
        self.tried.add((me.side, choice.foe.id if choice.foe else 0, choice.action))
        if choice.foe:
            pile = Pile.DISTURBANCES if choice.action is Action.DISTURB else Pile.WOUNDS
            self.promised[me.side, choice.foe.id, pile] += choice.cards
        if me.temperament is Temperament.LEADER and me.side not in self.marks:
            nearest = self.situation.nearest(me, CONSIDERED)
            if mark := choice.foe or min(nearest, key=lambda foe: foe.cards_to_fall, default=None):
                self.marks[me.side] = mark
