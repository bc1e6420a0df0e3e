"""What the board asks of a ruleset."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import partial

from gui.board.marks import Link, Mark, placing_marks
from gui.board.tokens import Status, TokenLook
from gui.board.world_marks import walk_marks
from gui.document.document import CampaignDocument, Interest
from gui.document.health import Health, health
from gui.document.likeness import likeness
from gui.document.selection import Selection
from gui.widgets.menu import Menu
from model.board.board import Token, board_of, tokens_on
from model.board.geometry import Square
from model.board.grid import Grid
from model.core.command import Command
from model.core.memo import by_identity
from model.core.state import BaseCharacter, Campaign
from model.fight.scene import BaseFighter
from model.maps.fog import seen_tokens
from model.maps.travel import Explore


class BoardGestures(ABC):
    # The entities on which statuses and marks depend.
    interests: tuple[Interest, ...]

    # The menus of a character, and of what lies on a square.
    fill_character: Callable[[Menu, CampaignDocument, int], None]
    fill_pickups: Callable[[Menu, CampaignDocument, Square | None], None]

    def __init__(self, document: CampaignDocument) -> None:
        self.document = document

    def fill_menu(self, menu: Menu, token: int) -> None:
        if self.shows_the_fight:
            self.fill_pickups(menu, self.document, self.document.scene.square(token))
        self.fill_character(menu, self.document, token)

    @property
    def shows_the_fight(self) -> bool:
        """False while the GM works on another map than the fight's."""
        return self.document.scene.map == board_of(self.document.state).id

    def _walkers(self, token: int) -> tuple[int, ...]:
        return tuple(id for id in self.document.along_with(token) if not self.document.scene.in_fight(id))

    def _command(self, token: int, waypoints: Sequence[Square], freely: bool) -> Command:
        from model.maps.token_commands import PlaceToken

        if self.document.scene.in_fight(token):
            return self.meaning(token, waypoints, freely)
        if freely:
            return PlaceToken(character=token, square=waypoints[-1])
        return Explore(characters=self._walkers(token), waypoints=tuple(waypoints))

    def drop(self, token: int, waypoints: Sequence[Square], freely: bool) -> None:
        self.document.submit(self._command(token, waypoints, freely), forced=freely)

    def preview(self, token: int, waypoints: Sequence[Square], freely: bool) -> list[Mark]:
        """What a drop at the last waypoint would do."""
        state = self.document.state
        if self.document.scene.in_fight(token):
            return self.drag_marks(token, waypoints, freely)
        if freely:
            return placing_marks(Grid.of(state), token, state.get(Token, token).square, waypoints[-1])
        return list(walk_marks(state, self._walkers(token), waypoints))

    def nudge(self, token: int, direction: Square) -> None:
        """By an arrow key."""
        x, y = self.document.state.get(Token, token).square
        if self.document.scene.in_fight(token):
            self.step(token, direction)
        else:
            self.drop(token, [(x + direction[0], y + direction[1])], freely=False)

    def placement(self, token: int, square: Square, freely: bool) -> Command | None:
        """What simply puts the token there, unless the drop means something else, such as a paid move."""
        from model.maps.token_commands import PlaceToken

        on_the_spot = self._command(token, [self.document.state.get(Token, token).square], freely)
        return on_the_spot.but(square=square) if isinstance(on_the_spot, PlaceToken) else None

    def turn(self, token: int, facing: int) -> None:
        from model.maps.token_commands import TurnToken

        placed = Selection.around(self.document, token).only(partial(self.document.state.find, Token))
        placed.submit(lambda id: TurnToken(character=id, facing=facing))

    @abstractmethod
    def status(self, token: int) -> Status: ...

    @abstractmethod
    def marks(self) -> list[Mark]: ...

    @abstractmethod
    def meaning(self, token: int, waypoints: Sequence[Square], freely: bool) -> Command:
        """What a fighter's drop at the last waypoint does. `freely` is the GM's hand, outside the rules."""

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


@by_identity(1)
def _looks(state: Campaign, document: CampaignDocument, gestures: BoardGestures) -> dict[int, TokenLook]:
    """Of those on the table's map, and of the fighters, who may be on another."""
    seen, table = seen_tokens(state), board_of(state).id
    return {
        token.id: TokenLook(
            state.get(BaseCharacter, token.id).name,
            likeness(document, token.id),
            gestures.status(token.id),
            token.facing,
            state.get(BaseCharacter, token.id).size,
            unseen=token.id not in seen and token.map == table,
        )
        for token in state.all(Token)
        if token.map == table or state.find(BaseFighter, token.id)
    }


def so_far(status: Status, now: Health, ahead: Collection[str]) -> Status:
    """Without what the beats still to come will do. A state's badge has the name of its measure."""
    badges = tuple(badge for badge in status.badges if badge not in ahead)
    return status._replace(out=now.out, harm=now.harm, badges=badges)


def figures(document: CampaignDocument, gestures: BoardGestures) -> dict[int, TokenLook]:
    looks = all_figures(document, gestures)
    return {token.id: looks[token.id] for token in tokens_on(document.state)}


def all_figures(document: CampaignDocument, gestures: BoardGestures) -> dict[int, TokenLook]:
    looks = dict(_looks(document.state, document, gestures))
    for id, ahead in document.playback.ahead.items():
        if id in looks:
            looks[id] = looks[id]._replace(status=so_far(looks[id].status, health(document, id), ahead))
    return looks
