"""Who is in a fight, where they stand, and how each fared. How a fight flows is each ruleset's own."""

from collections.abc import Callable, Iterable
from typing import Self

from model.board.areas import Hazard, LastingArea, areas_on
from model.board.barriers import Fixtures
from model.board.board import Board, Token, board_of, stage_of, tokens_on
from model.board.cover import Shelter, shelter
from model.board.decor import Floor, Prop
from model.board.geometry import Square
from model.board.grid import Grid, closest, footprint
from model.board.walls import Walls
from model.core.conditions import Condition
from model.core.draft import Draft
from model.core.frozen import Frozen
from model.core.messages import GameTerm, InvalidCommand, Message, say
from model.core.options import Options
from model.core.state import BaseCharacter, Entity, Fate, Memo, Side, State, Temperament


class BaseFighter(Entity):
    """Has the id of its character. `dealt` and `taken` count cards or boxes, for the summary."""

    kind = "fighter"
    dealt: int = 0
    taken: int = 0

    def displaced(self, where: Callable[[Square], Square]) -> Self:
        """Once the map is stretched, and each square has gone `where` it says."""
        return self


class Tally(Frozen):
    character: int | None = None
    name: str
    side: str
    dealt: int
    taken: int
    fate: Fate


class BaseFight(Entity):
    """Until the end, the tallies are those of fighters who have left."""

    kind = "fight"
    tallies: tuple[Tally, ...] = ()
    winner: str | None = None

    def displaced(self, where: Callable[[Square], Square]) -> Self:
        return self


# Both by map.
_GRIDS = Memo(dict[int, Grid], Board, Walls, Fixtures, Floor, Prop, Options)
_CLUTTER = Memo(dict[int, frozenset[Square]], Token, BaseCharacter, Options, LastingArea)


class BaseScene:
    """Questions about a fight's state. It caches nothing, so it stays true while a draft changes."""

    def __init__(self, state: State) -> None:
        self.state = state

    def is_out(self, id: int) -> bool:
        raise NotImplementedError

    @property
    def fighting(self) -> bool:
        return self.phase not in (None, "over")

    @property
    def phase(self) -> GameTerm | None:
        raise NotImplementedError

    def during(self, phase: GameTerm) -> Self:
        """For a command that makes sense only in that phase."""
        if self.phase is not phase:
            raise InvalidCommand(say("error.phase"))
        return self

    def pays_for_actions(self, id: int) -> bool:
        """Whether the rules of the fight now price this token's steps."""
        raise NotImplementedError

    def may_turn(self, id: int) -> bool:
        return True

    @property
    def map(self) -> int:
        """Where the fight is, whichever map the GM is looking at. With no fight, the one on the table."""
        fighter = self.state.first(BaseFighter)
        return self.state.get(Token, fighter.id).map if fighter else stage_of(self.state).map

    @property
    def grid(self) -> Grid:
        known = self.state.kept(_GRIDS)
        if (map := self.map) not in known:
            known[map] = Grid.of(self.state, map)
        return known[map]

    def grid_for(self, id: int) -> Grid:
        """The grid with this mover's size and costs."""
        return self.grid.sized(self.size(id)).cluttered(self.clutter())

    def clutter(self) -> frozenset[Square]:
        """Bodies, and areas left as difficult ground."""
        known = self.state.kept(_CLUTTER)
        if (map := self.map) not in known:
            known[map] = self._clutter()
        return known[map]

    def _clutter(self) -> frozenset[Square]:
        map, is_out = self.map, self.is_out
        bodies = (token for token in self.state.all(Token) if token.map == map and is_out(token.id))
        areas = (area.squares for area in areas_on(self.state, map) if area.hazard is Hazard.DIFFICULT)
        under = (
            square
            for body in bodies
            if not body.hidden
            for square in footprint(body.square, self.size(body.id))
        )
        return frozenset(under).union(*areas)

    def hazards(self, id: int) -> frozenset[Square]:
        """Where it would hurt this token to end a round. The mindless do not notice."""
        character = self.state.get(BaseCharacter, id)
        if not self.state.first(LastingArea) or character.temperament is Temperament.MINDLESS:
            return frozenset()
        more = character.size - 1
        return frozenset(
            corner
            for area in areas_on(self.state, self.map)
            if area.condition and area.condition.harm and not area.condition.secret
            for x, y in area.squares
            for corner in footprint((x - more, y - more), character.size)
        )

    def conditions(self, id: int) -> tuple[Condition, ...]:
        """Their own, then those of the areas where they stand. Two of one name count once."""
        own = self.state.get(BaseCharacter, id).conditions
        token = self.state.first(LastingArea) and self.state.find(Token, id)
        for area in areas_on(self.state, token.map) if token else ():
            new = area.condition
            inside = token and not area.squares.isdisjoint(footprint(token.square, self.size(id)))
            if new and inside and not any(condition.is_called(new.name) for condition in own):
                own = (*own, new)
        return own

    def roll_modifiers(self, id: int) -> list[tuple[Message, int]]:
        return [(c.name.message, c.modifier) for c in self.conditions(id) if c.modifier]

    def roll_modifier(self, id: int) -> int:
        return sum([condition.modifier for condition in self.conditions(id)])

    def can_fight(self, id: int) -> bool:
        character = self.state.get(BaseCharacter, id)
        return not (character.drafting or character.retreat or self.is_out(id))

    def name(self, id: int) -> str:
        return self.state.get(BaseCharacter, id).name

    def side(self, id: int) -> int:
        return self.state.get(BaseCharacter, id).side

    def size(self, id: int | None) -> int:
        character = self.state.find(BaseCharacter, id)
        return character.size if character else 1

    def in_fight(self, id: int | None) -> bool:
        return self.state.find(BaseFighter, id) is not None

    def are_allies(self, a: int, b: int) -> bool:
        return self.side(a) == self.side(b)

    def _sides(self) -> dict[int, int]:
        """The side of each fighter still standing."""
        get, is_out = self.state.get, self.is_out
        return {f.id: get(BaseCharacter, f.id).side for f in self.state.all(BaseFighter) if not is_out(f.id)}

    def standing(self) -> list[int]:
        return [fighter.id for fighter in self.state.all(BaseFighter) if not self.is_out(fighter.id)]

    def allies(self, id: int) -> list[int]:
        """The allies still standing."""
        own = self.side(id)
        return [other for other, side in self._sides().items() if side == own and other != id]

    def enemies(self, id: int) -> list[int]:
        """The enemies still standing, nearest first."""
        own, here, grid, find = self.side(id), self.square(id), self.grid, self.state.find
        characters = (self.state.get(BaseCharacter, fighter.id) for fighter in self.state.all(BaseFighter))
        found, size = [p for p in characters if p.side != own and not self.is_out(p.id)], self.size(id)

        def remoteness(enemy: BaseCharacter) -> int:
            token = find(Token, enemy.id)
            return grid.distance(*closest(here, size, token.square, enemy.size)) if here and token else 0

        return [enemy.id for enemy in sorted(found, key=remoteness)]

    def sides_standing(self) -> set[int]:
        return set(self._sides().values())

    @property
    def decided(self) -> bool:
        """It stops at the first opponent who is standing, since nothing is asked more often."""
        fighters = self.state.all(BaseFighter)
        first = next((self.side(f.id) for f in fighters if not self.is_out(f.id)), None)
        return all(self.side(f.id) == first or self.is_out(f.id) for f in reversed(fighters))

    @property
    def all_hidden(self) -> bool:
        """Those who are left would then wait for one another for ever."""
        return all(self.state.get(Token, id).hidden for id in self.standing())

    @property
    def is_won(self) -> bool:
        """Decided by someone falling or leaving, and not because only one side ever came."""
        fallen = len(self.standing()) < len(self.state.all(BaseFighter))
        return self.decided and (fallen or bool(self.state.get(BaseFight).tallies))

    def square(self, id: int | None) -> Square | None:
        """None on another map, or when the board is hidden: distances are then the GM's call."""
        find = self.state.find
        if (token := find(Token, id)) is None or not (find(BaseFighter, id) or token.map == self.map):
            return None
        return None if self.state.get(Board, token.map).hidden else token.square

    def squares(self) -> dict[int, Square]:
        """Those of all who take up room: a hidden bystander does not, or a detour would give them away."""
        board = board_of(self.state, self.map)
        tokens = [] if board.hidden else tokens_on(self.state, board.id)
        return {token.id: token.square for token in tokens if not token.hidden or self.in_fight(token.id)}

    def distance(self, a: int, b: int) -> int | None:
        here, there = self.square(a), self.square(b)
        return None if here is None or there is None else self.grid.distance(*self.between(a, here, b, there))

    def between(self, id: int, here: Square, other: int | None, there: Square) -> tuple[Square, Square]:
        """The squares between which reach and sight are measured, for two tokens standing there."""
        return closest(here, self.size(id), there, self.size(other))

    def can_touch(self, id: int, here: Square | None, square: Square) -> bool:
        """Whether what lies on that square can be picked up from here. With no board, it can."""
        return self.within_reach(id, here, None, square, 1)

    def within_reach(
        self, id: int, here: Square | None, other: int | None, there: Square | None, metres: int
    ) -> bool:
        if here is None or there is None:
            return True
        grid, ends = self.grid, self.between(id, here, other, there)
        return grid.distance(*ends) <= metres and grid.is_clear(*ends)

    def line_to(self, id: int, other: int | None) -> tuple[Square, Square] | None:
        """The two squares between which reach and sight are measured. None with no board."""
        here, there = self.square(id), self.square(other)
        return None if here is None or there is None else self.between(id, here, other, there)

    def carried_to(self, id: int, origin: Square, metres: int, shot: bool) -> set[Square]:
        """The squares that this token's blows or shots would reach from there."""
        under = footprint(origin, self.size(id))
        return {square for start in under for square in self.grid.carried_to(start, metres, shot)}

    def shelter(self, shooter: int, target: int) -> Shelter | None:
        ends = self.line_to(shooter, target)
        return shelter(self.grid, *ends) if ends else None

    def _overlapping(self, id: int, others: Iterable[tuple[int, Square]]) -> set[Square]:
        """Where this token would lie over one of these, counting the size of both."""
        get, others = self.state.get, list(others)
        more = get(BaseCharacter, id).size - 1
        if not more and all(get(BaseCharacter, other).size == 1 for other, _ in others):
            return {square for _, square in others}
        return {
            s for other, (x, y) in others for s in footprint((x - more, y - more), self.size(other) + more)
        }

    def barred(self, id: int, squares: dict[int, Square] | None = None) -> set[Square]:
        """The squares that a path cannot cross: those of enemies who can still fight."""
        side, others = self.side(id), (self.squares() if squares is None else squares).items()
        return self._overlapping(
            id, (o for o in others if self.side(o[0]) != side and self.stands_firm(o[0]))
        )

    def stands_firm(self, id: int) -> bool:
        return not (self.is_out(id) or self.state.get(BaseCharacter, id).retreat)

    def takes_room(self, id: int) -> bool:
        """In a fight those who gave up do not, or one of them could plug a doorway for good."""
        return self.stands_firm(id) or not (self.fighting or self.is_out(id))

    def taken(self, id: int, squares: dict[int, Square] | None = None) -> set[Square]:
        """The squares where a path cannot end: those of anyone else who is standing."""
        others = (self.squares() if squares is None else squares).items()
        return self._overlapping(id, (o for o in others if o[0] != id and self.takes_room(o[0])))

    def tally(self, id: int, fate: Fate) -> Tally:
        fighter, side = self.state.get(BaseFighter, id), self.state.get(Side, self.side(id)).name
        fate = Fate.OUT if self.is_out(id) else fate
        return Tally(
            character=id, name=self.name(id), side=side, dealt=fighter.dealt, taken=fighter.taken, fate=fate
        )

    def verdict(self) -> dict[str, object]:
        """The fields of the `BaseFight` if it ended now."""
        sides = self.sides_standing()
        present = [self.tally(fighter.id, Fate.STANDING) for fighter in self.state.all(BaseFighter)]
        winner = self.state.get(Side, sides.pop()).name if len(sides) == 1 else None
        return {"tallies": (*present, *self.state.get(BaseFight).tallies), "winner": winner}


def resume_tally(draft: Draft, id: int) -> None:
    """Gives a fighter who comes back the harm that they had dealt and taken."""
    tallies = draft.get(BaseFight).tallies
    if earlier := next((tally for tally in tallies if tally.character == id), None):
        draft.edit(BaseFighter, id, dealt=earlier.dealt, taken=earlier.taken)
        draft.edit(BaseFight, tallies=[tally for tally in tallies if tally != earlier])


def count_harm(draft: Draft, victim: int, by: int | None, amount: int = 1) -> None:
    if not draft.is_told:
        return
    if fighter := draft.find(BaseFighter, victim):
        draft.put(fighter.but(taken=fighter.taken + amount))
    if fighter := draft.find(BaseFighter, by):
        draft.put(fighter.but(dealt=fighter.dealt + amount))
