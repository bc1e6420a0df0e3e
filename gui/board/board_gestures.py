"""What the board asks of a ruleset."""

from collections.abc import Sequence
from typing import Protocol

from gui.board.marks import Link, Mark
from gui.board.tokens import Status, TokenLook
from gui.document.document import CampaignDocument, Interest
from gui.document.likeness import likeness
from gui.widgets.menu import Menu
from model.board.grid import Square, Token
from model.core.command import Command
from model.core.state import BaseCharacter
from model.maps.fog import seen_tokens


class BoardGestures(Protocol):
    # The entities on which statuses and marks depend.
    interests: tuple[Interest, ...]

    def status(self, token: int) -> Status: ...

    def marks(self) -> list[Mark]: ...

    def drag_marks(self, token: int, waypoints: Sequence[Square], freely: bool) -> list[Mark]:
        """What a drop at the last waypoint would do. `freely` is the GM's hand, outside the rules."""

    def drop(self, token: int, waypoints: Sequence[Square], freely: bool) -> None: ...

    def placement(self, token: int, square: Square, freely: bool) -> Command | None:
        """What simply puts the token there, unless the drop means something else, such as a paid move."""

    def links(self) -> list[Link]:
        """Who is set against whom, for when there is no board to draw marks on."""

    def aim(self, token: int, other: int) -> None:
        """With no board, one token was dragged onto another."""

    def click(self, square: Square) -> None:
        """On an empty square."""

    def step(self, token: int, direction: Square) -> None: ...

    def turn(self, token: int, facing: int) -> None: ...

    def fill_menu(self, menu: Menu, token: int) -> None: ...

    def fill_square_menu(self, menu: Menu, square: Square) -> None:
        """For what lies on an empty square."""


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
