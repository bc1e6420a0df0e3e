"""What the board asks of a ruleset."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from gui.board.marks import Link, Mark
from gui.board.tokens import Status, TokenLook
from gui.document.document import CampaignDocument, Interest
from gui.document.likeness import likeness
from gui.widgets.menu import Menu
from model.board.geometry import Square
from model.board.grid import Token
from model.core.command import Command
from model.core.state import BaseCharacter
from model.maps.fog import seen_tokens
from model.maps.placing import PlaceToken, TurnToken


class BoardGestures(ABC):
    # The entities on which statuses and marks depend.
    interests: tuple[Interest, ...]

    # The menus of a character, and of what lies on a square.
    fill_character: Callable[[Menu, CampaignDocument, int], None]
    fill_pickups: Callable[[Menu, CampaignDocument, Square | None], None]

    def __init__(self, document: CampaignDocument) -> None:
        self.document = document

    def fill_menu(self, menu: Menu, token: int) -> None:
        self.fill_pickups(menu, self.document, self.document.scene.square(token))
        self.fill_character(menu, self.document, token)

    def drop(self, token: int, waypoints: Sequence[Square], freely: bool) -> None:
        self.document.submit(self.meaning(token, waypoints, freely), forced=freely)

    def placement(self, token: int, square: Square, freely: bool) -> Command | None:
        """What simply puts the token there, unless the drop means something else, such as a paid move."""
        on_the_spot = self.meaning(token, [self.document.scene.squares()[token]], freely)
        return on_the_spot.but(square=square) if isinstance(on_the_spot, PlaceToken) else None

    def turn(self, token: int, facing: int) -> None:
        self.document.submit(TurnToken(character=token, facing=facing))

    @abstractmethod
    def status(self, token: int) -> Status: ...

    @abstractmethod
    def marks(self) -> list[Mark]: ...

    @abstractmethod
    def meaning(self, token: int, waypoints: Sequence[Square], freely: bool) -> Command:
        """What a drop at the last waypoint does. `freely` is the GM's hand, outside the rules."""

    @abstractmethod
    def drag_marks(self, token: int, waypoints: Sequence[Square], freely: bool) -> list[Mark]: ...

    @abstractmethod
    def links(self) -> list[Link]:
        """Who is set against whom, for when there is no board to draw marks on."""

    @abstractmethod
    def aim(self, token: int, other: int) -> None:
        """With no board, one token was dragged onto another."""

    @abstractmethod
    def click(self, square: Square) -> None:
        """On an empty square."""

    @abstractmethod
    def step(self, token: int, direction: Square) -> None: ...


def figures(document: CampaignDocument, gestures: BoardGestures) -> dict[int, TokenLook]:
    state, seen = document.state, seen_tokens(document.state)
    return {
        token.id: TokenLook(
            state.get(BaseCharacter, token.id).name,
            likeness(document, token.id),
            gestures.status(token.id),
            token.facing,
            state.get(BaseCharacter, token.id).size,
            unseen=token.id not in seen,
        )
        for token in state.all(Token)
    }
