"""A fight as data, with one row for each fighter, and the `Scene` that answers plain questions about it."""

from collections.abc import Callable
from enum import auto
from typing import Literal, Self

from pydantic import Field, NonNegativeInt

from model.affrontement.state.actions import SPECS, Action, ActionSpec
from model.affrontement.state.options import HouseRules
from model.affrontement.state.roll import Roll, Twist
from model.affrontement.state.sheet import Character, RuleState
from model.affrontement.state.traits import Gift, Trait
from model.board.geometry import Square
from model.board.grid import Grid
from model.core.frozen import EMPTY, Frozen, FrozenMap
from model.core.messages import GameTerm, Message
from model.core.state import LARGEST_TOKEN, Entity, Memo
from model.core.texts import Text
from model.fight.scene import BaseFight, BaseFighter, BaseScene

MOST_EXTRA = 20
NO_TWISTS: frozenset[Twist] = frozenset()


class Phase(GameTerm, prefix="phase"):
    ANNOUNCE = auto()
    ADAPT = auto()
    NARRATE = auto()
    OVER = auto()


class Modifier(GameTerm, prefix="modifier"):
    HAMPERED = auto()
    IMMOBILISED = auto()
    FLANK = auto()
    BEHIND = auto()
    TOO_CLOSE = auto()
    IMPROVISED = auto()
    POINT_BLANK = auto()
    RANGE = auto()
    TARGET_PRONE = auto()
    POST = auto()
    WALL = auto()
    HEAD_ONLY = auto()
    TARGET_MOVING = auto()
    SHOOTER_RUNNING = auto()
    RUN = auto()
    PINCER = auto()
    OWN_PRONE = auto()
    OWN_POST = auto()
    OWN_WALL = auto()
    OWN_HEAD_ONLY = auto()
    FROM_COVER = auto()
    DODGING = auto()


class Chore(GameTerm, prefix="chore"):
    """What a side cost pays for."""

    STAND = auto()
    DRAW = auto()
    SHEATHE = auto()
    PICK_UP = auto()
    DROP = auto()


# The two ways to be rid of a weapon in hand.
PutAway = Literal[Chore.SHEATHE, Chore.DROP]


class Composition(Frozen):
    """What goes into a pool, in or out of a fight."""

    attribute: Trait = Trait.DEXTERITY
    ability: Trait | None = None
    speciality: bool = False
    extra_dice: int = Field(default=0, ge=-MOST_EXTRA, le=MOST_EXTRA)
    extra_difficulty: int = Field(default=0, ge=-MOST_EXTRA, le=MOST_EXTRA)
    twists: frozenset[Twist] = NO_TWISTS

    @property
    def traits(self) -> tuple[Trait, ...]:
        return (self.attribute,) if self.ability is None else (self.attribute, self.ability)


class Announcement(Composition, defer_build=False):
    action: Action = Action.PASS
    target: int | None = None
    weapon: int | None = None  # none: bare hands, or whatever lies around
    # What becomes of the weapons in hand when this one is taken; none: they stay there.
    swap: PutAway | None = None
    intention: Text = ""
    initiative: bool = False
    # The GM's ticks and unticks, over what the board proposes.
    ticks: FrozenMap[Modifier, bool] = EMPTY
    run_to: Square | None = None
    # The length of a charge when there is no board to measure it on.
    run: int = Field(default=3, ge=1, le=MOST_EXTRA)

    @property
    def spec(self) -> ActionSpec:
        return SPECS[self.action]

    @property
    def rolls(self) -> bool:
        return bool(self.spec.attributes)

    @property
    def moves(self) -> bool:
        return self.rolls and self.attribute is Trait.DEXTERITY

    @property
    def takes_target(self) -> bool:
        return self.spec.span is not None or self.action in (Action.FREE, Action.MOVE)

    def aimed_at(self, target: int | None) -> Self:
        return self.but(target=target, ticks={}, run_to=None)


class SideCost(Frozen):
    chore: Chore
    item: int | None = None


class Allocation(Frozen):
    main: NonNegativeInt = 0
    target: int | None = None  # in place of the one announced
    path: tuple[Square, ...] = ()
    metres: NonNegativeInt = 0  # movement when there is no board
    counters: FrozenMap[int, NonNegativeInt] = EMPTY  # by the fighter whose action they go against
    side_costs: tuple[SideCost, ...] = ()
    lure_to: Square | None = None
    reach_forced: bool = False  # the GM overruled a refusal of this announcement
    # Things that the GM lets this fighter pick up, wherever they lie.
    fetched: frozenset[int] = frozenset()
    # Until the GM touches it, it is the app's proposal and follows the other rolls.
    by_hand: bool = False

    def without_counter(self, against: int) -> Self:
        return self.but(counters={other: count for other, count in self.counters.items() if other != against})


UNSPENT = Allocation.model_construct()


class HeldOpenings(Frozen):
    """Ouverture cards set aside from a fighter's Défense deck by someone who sought them."""

    seeker: int
    count: int
    last_turn: int
    played: int = 0  # in the blow being resolved
    lasting: bool = False  # thanks to a gift, playing one does not send the others back


class FadingPanache(Frozen):
    """What a gift leaves of a panache after its first turn. `count` is that turn's, and falls by 1 a turn."""

    twist: Twist
    count: int
    first_turn: int
    last_turn: int


class Fighter(BaseFighter):
    announcement: Announcement = Announcement.model_construct()
    # Until the GM announces or a turn is played, the announcement is the app's suggestion.
    suggested: bool = True
    # A hero who follows the tactics' advice is advised again for the dice, and next turn.
    advised: bool = False
    forced: bool = False  # the GM overruled a refusal of this announcement
    # Why the app chose as it did for a non-player character, until the GM chooses otherwise.
    reason: Message | None = None

    # Settled when Annonce closes, so that someone who falls during the turn still acts.
    acting: bool = False
    roll: Roll | None = None
    tie_die: int = Field(default=1, ge=1, le=10)
    allocation: Allocation = UNSPENT
    openings_allowed: NonNegativeInt | None = None  # none: as many as there are
    landed: int = 0
    outcome: Message | None = None
    shrugged: bool = False  # has already ignored a Blessure this turn
    dazed_next: bool = False
    tried_inside: bool = False  # has rolled for the gift Dans l'allonge this turn

    # Carried from one turn to the next.
    has_fought: bool = False
    last_action: Action | None = None
    # The sides that this fighter has acted on, and so is no longer hidden from.
    known_to: frozenset[int] = frozenset()
    moved: bool = False
    aim: int = 0  # turns spent aiming
    aim_at: int | None = None
    reserve: int | None = None  # successes banked by a charge
    holds: int | None = None  # by Étreindre
    panache: frozenset[Twist] = frozenset()
    fading: tuple[FadingPanache, ...] = ()
    inside_until: int = 0  # the last turn with no penalty for being too close
    exposures: tuple[HeldOpenings, ...] = ()

    @property
    def must_roll(self) -> bool:
        return self.acting and self.announcement.rolls and self.roll is None

    @property
    def rolled(self) -> int:
        """The successes of the dice alone, which say who speaks and who moves first."""
        return max(0, self.roll.net) if self.roll else 0

    @property
    def budget(self) -> int:
        return self.roll.successes + (self.reserve or 0) if self.roll else 0

    def displaced(self, where: Callable[[Square], Square]) -> Self:
        """A run or a walk that was planned no longer has the same length, so it is dropped."""
        lure_to = self.allocation.lure_to
        return self.but(
            announcement=self.announcement.but(run_to=None),
            allocation=self.allocation.but(path=(), lure_to=lure_to and where(lure_to)),
        )


class Fight(BaseFight):
    turn: int = 1
    phase: Phase = Phase.ANNOUNCE
    # Pushes and states wait until the last card of the Narration is drawn.
    concluded: bool = False
    # Where each dropped item lies. It stays on its owner's sheet until someone else takes it.
    ground: FrozenMap[int, Square] = EMPTY
    # By character, each use of a gift that counts them.
    gifts_used: tuple[tuple[int, Gift], ...] = ()

    def displaced(self, where: Callable[[Square], Square]) -> Self:
        return self.but(ground={item: where(square) for item, square in self.ground.items()})


class FreeRoll(Entity):
    """A character's last roll from the sheet."""

    kind = "free_roll"
    roll: Roll


_OUT = Memo(dict[int, bool], Character, HouseRules)


class Scene(BaseScene):
    @property
    def rules(self) -> HouseRules:
        return self.state.get(HouseRules)

    @property
    def phase(self) -> Phase | None:
        fight = self.state.find(Fight)
        return fight.phase if fight else None

    @property
    def turn(self) -> int:
        return self.state.get(Fight).turn

    @property
    def fighters(self) -> list[Fighter]:
        return self.state.all(Fighter)

    def character(self, id: int) -> Character:
        return self.state.get(Character, id)

    def fighter(self, id: int) -> Fighter:
        return self.state.get(Fighter, id)

    def grid_for(self, id: int) -> Grid:
        grid = super().grid_for(id)
        return grid.unhindered() if self.character(id).rank(Gift.RAMBLER) else grid

    def squares_near(
        self, centre: Square, metres: int, among: dict[int, Square] | None = None
    ) -> dict[int, Square]:
        """The squares of the tokens that may be within that distance, allowing for the largest size."""
        (x, y), most, squares = centre, metres + LARGEST_TOKEN, self.squares() if among is None else among
        return {id: at for id, at in squares.items() if abs(at[0] - x) < most and abs(at[1] - y) < most}

    def is_out(self, id: int) -> bool:
        out = self.state.kept(_OUT)
        if id not in out:
            out[id] = self.character(id).is_out(self.rules)
        return out[id]

    def pays_for_actions(self, id: int) -> bool:
        """Not before the first dice, nor for someone who has just arrived."""
        return self.in_fight(id) and self.fighter(id).has_fought and not self.is_out(id)

    def may_turn(self, id: int) -> bool:
        return not self.in_fight(id) or self.phase is Phase.ANNOUNCE

    def has(self, id: int, condition: RuleState) -> bool:
        return condition in self.character(id).states

    def is_fit(self, id: int) -> bool:
        return not (self.is_out(id) or self.has(id, RuleState.DAZED))

    def can_act(self, id: int) -> bool:
        return self.fighter(id).forced or self.is_fit(id)

    def acts(self, fighter: Fighter) -> bool:
        """In this turn. Once Annonce is closed, a fall or a daze no longer changes it."""
        return self.can_act(fighter.id) if self.phase is Phase.ANNOUNCE else fighter.acting

    def target(self, fighter: Fighter) -> int | None:
        target = fighter.allocation.target or fighter.announcement.target
        return target if self.in_fight(target) else None

    def victim(self, fighter: Fighter, *actions: Action) -> Character | None:
        """The target, if the fighter's action was one of these and a success landed."""
        if fighter.landed and fighter.announcement.action in actions:
            return self.state.find(Character, self.target(fighter))
        return None
