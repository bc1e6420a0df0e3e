"""What the fighters can tell of one another. No face-down card is read, and no die to come."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from model.affrontement.odds.dice import net_odds
from model.affrontement.rules.blows import pile_dealt
from model.affrontement.rules.defence import defence_deck
from model.affrontement.rules.pool import card_twists
from model.affrontement.state.cards import HELD_PILES, Pile
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.options import HouseRules
from model.affrontement.state.roll import BASE_DIFFICULTY, Twist
from model.affrontement.state.sheet import Aptitudes, Character, RuleState
from model.affrontement.state.traits import Trait
from model.board.board import Token
from model.board.door_paths import Pathfinder, pathfinder_of
from model.board.grid import Square, closest, footprint
from model.board.pathfinding import Path
from model.board.trails import Goal
from model.core.memo import by_identity
from model.dice.odds import MOST_DICE

# The pool that a stranger is supposed to have.
USUAL_DICE = 6


@lru_cache(maxsize=4096)
def mean_left(dice: int, difficulty: int, twists: frozenset[Twist], spent: int) -> float:
    """The successes to expect once that many have gone to something else."""
    return net_odds(min(dice, MOST_DICE), difficulty, twists).expect(lambda net: max(0, net - spent))


LONG_MARCH = 8  # squares


@by_identity(128)
def _read(sheet: Character, rules: HouseRules) -> tuple[dict[Pile, int], Aptitudes, frozenset[Twist], int]:
    """A turn asks twice, for its announcements and for its dice."""
    left = {pile: sheet.cards_to_fall(pile, rules) for pile in HELD_PILES}
    return left, sheet.aptitudes, card_twists(sheet), sheet.card_dice


class Participant:
    """A fighter, with the figures that tactics keep asking for."""

    def __init__(self, scene: Scene, row: Fighter, square: Square | None) -> None:
        self.scene, self.row, self.id, self.square = scene, row, row.id, square
        self.sheet = sheet = scene.character(row.id)
        self.side, self.size, self.temperament = sheet.side, sheet.size, sheet.temperament
        self.prone, token = RuleState.PRONE in sheet.states, scene.state.find(Token, row.id)
        self.hidden = token is not None and token.hidden
        # `left` is how many more cards of each pile put them out.
        self.left, self.aptitudes, twists, card_dice = _read(sheet, scene.rules)
        self.cards_to_fall, self.hazards = min(self.left.values()), scene.hazards(row.id)
        self.twists = row.panache | twists
        # With what their conditions add or take.
        self.card_dice = card_dice + scene.roll_modifier(row.id)

    @cached_property
    def through(self) -> float:
        """The share of hits that their protections let by."""
        deck = defence_deck(self.scene, self.id)
        return max(0.05, deck.opening / len(deck)) if deck.protects else 1

    @cached_property
    def deals(self) -> Pile | None:
        return pile_dealt(self.scene, self.row.announcement.action)

    @property
    def spare_willpower(self) -> int:
        """The points that they could lose without falling or panicking."""
        return self.left[Pile.DISTURBANCES] - 1

    def dice(self, attribute: Trait, ability: Trait) -> int:
        return max(1, self.aptitudes.usable[attribute] + self.aptitudes.ratings[ability] + self.card_dice)

    def expects(self, dice: int, difficulty: int = BASE_DIFFICULTY, spent: int = 0) -> float:
        return mean_left(dice, difficulty, self.twists, spent)

    def chance(self, pool: tuple[Trait, Trait], needed: int) -> float:
        """Of that many successes or more."""
        return net_odds(min(self.dice(*pool), MOST_DICE), BASE_DIFFICULTY, self.twists).at_least(needed)

    def feared_successes(self, spent: int = 0) -> float:
        """The successes that others expect of them, before any die is thrown."""
        return self.expects(max(1, USUAL_DICE + self.card_dice), spent=spent)

    def knows_of(self, other: "Participant") -> bool:
        return not other.hidden or other.side == self.side or self.side in other.row.known_to


class Situation:
    """Made once for everyone's choices, so that none of them goes through the whole state again."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.grid, self.squares = scene, scene.grid, scene.squares()
        self.pathfinder: Pathfinder = pathfinder_of(self.grid)
        self.people = {row.id: Participant(scene, row, self.squares.get(row.id)) for row in scene.fighters}
        self.standing = [person for person in self.people.values() if person.cards_to_fall > 0]
        self._foes: dict[int, list[Participant]] = {}
        self._rough_trails: dict[int, tuple[Participant, Path] | None] = {}
        self._barred: dict[tuple[int, int], set[Square]] = {}

    def foes(self, me: Participant) -> list[Participant]:
        """The enemies still standing that this fighter's side knows of, the frailest first."""
        if me.side not in self._foes:
            known = (other for other in self.standing if other.side != me.side and me.knows_of(other))
            self._foes[me.side] = sorted(known, key=lambda foe: foe.cards_to_fall)
        return self._foes[me.side]

    def nearest(self, me: Participant, count: int) -> list[Participant]:
        foes = self.foes(me)
        if me.square is None:
            return foes[:count]
        x, y = me.square[0] + me.size / 2, me.square[1] + me.size / 2

        def remoteness(foe: Participant) -> float:
            (i, j), half = foe.square or (x, y), foe.size / 2
            return max(abs(i + half - x), abs(j + half - y)) - half

        return sorted(foes, key=remoteness)[:count]

    def way(self, start: Square, size: int, goal: Goal) -> Path | None:
        """A long walk among walls only has to set out right, which spares a search at each turn."""
        if self.grid.barriers.solid and not goal.by_sight and not goal.is_met(self.grid, start, size):
            rough = self.pathfinder.landmarks.way(start, size, [goal.square])
            if rough and len(rough[1]) > LONG_MARCH + goal.reach:
                return rough[1]
        return self.pathfinder.way(start, size, goal)

    def _rough_trail(self, me: Participant, here: Square) -> tuple[Participant, Path] | None:
        if me.id not in self._rough_trails:
            foes = {foe: foe.square for foe in self.foes(me) if foe.square}
            found = self.pathfinder.landmarks.way(here, me.size, list(foes.values()))
            self._rough_trails[me.id] = found and (list(foes)[found[0]], found[1])
        return self._rough_trails[me.id]

    def trail(self, me: Participant) -> tuple[Participant, Path] | None:
        """The enemy who is nearest on foot, however long the way."""
        if me.square is None:
            return None
        if (rough := self._rough_trail(me, me.square)) and len(rough[1]) > LONG_MARCH:
            return rough
        foes = {foe: Goal(foe.square, foe.size, 1) for foe in self.foes(me) if foe.square}
        found = self.pathfinder.trails(me.size, tuple(foes.values())).from_(me.square)
        return found and (list(foes)[found[0]], found[1])

    def march(self, me: Participant, targets: Iterable[Square | None]) -> tuple[Participant, Path] | None:
        """The trail, if it is long and those are out of sight: no other way is then worth a search."""
        here, grid = me.square, self.grid
        if not here or not grid.barriers.solid:
            return None
        if all(there and not grid.is_clear(here, there, shot=True) for there in targets):
            trail = self._rough_trail(me, here) or self.trail(me)
            return trail if trail and len(trail[1]) > LONG_MARCH else None
        return None

    def friends(self, me: Participant) -> Iterator[Participant]:
        return (other for other in self.standing if other.side == me.side and other is not me)

    def distance(self, me: Participant, other: Participant) -> int:
        """With no board, everyone is at hand."""
        if me.square is None or other.square is None:
            return 1
        if me.size == other.size == 1:
            return self.grid.distance(me.square, other.square)
        return self.grid.distance(*closest(me.square, me.size, other.square, other.size))

    def barred(self, me: Participant) -> set[Square]:
        if (key := (me.side, me.size)) not in self._barred:
            self._barred[key] = self.scene.barred(me.id, self.squares)
        return self._barred[key]

    @cached_property
    def occupants(self) -> dict[Square, int]:
        """Who stands on each square, or has said that they are going there."""
        standing = ((id, square) for id, square in self.squares.items() if self.scene.takes_room(id))
        return {s: id for id, square in standing for s in footprint(square, self.scene.size(id))}

    def is_free(self, me: Participant, square: Square) -> bool:
        """To stop on: nobody is there, and it does no harm."""
        empty = all(self.occupants.get(under, me.id) == me.id for under in footprint(square, me.size))
        return empty and square not in me.hazards

    def claim(self, me: Participant, square: Square) -> None:
        for under in footprint(square, me.size):
            self.occupants.setdefault(under, me.id)
