"""Rooms, floors, props, pen strokes and notes on the map that is on the table."""

from pydantic import Field, FiniteFloat

from model.board.board import Token, board_of, tokens_on
from model.board.decor import (
    DECOR,
    MOST_PEN_POINTS,
    Ink,
    MapNote,
    Material,
    PenStroke,
    Prop,
    PropKind,
    PropRole,
    squares_in,
)
from model.board.geometry import Extent, Square
from model.board.grid import LARGEST_BOARD
from model.board.parts import parts_on
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say, term
from model.core.state import BaseCharacter, State
from model.fight.scene import BaseFighter
from model.maps.building import add_decor, lay_floor
from model.maps.placing import note_displaced, put_near, squares_under


class LayFloor(Command):
    box: Extent
    material: Material
    walls: bool = False

    def run(self, draft: Draft) -> Message:
        lay_floor(draft, self.material, self.box, self.walls)
        return say("step.draw", what=say("term.room") if self.walls else term(self.material))


def _checked(draft: Draft, prop: Prop) -> Prop:
    """Whoever stands where an obstacle goes steps aside."""
    board, under = board_of(draft), set(squares_in(prop.box))
    if not all(map(board.contains, under)):
        raise InvalidCommand(say("error.off_board"))
    before = draft.all(Token)
    for token in tokens_on(draft) if prop.role is PropRole.OBSTACLE else ():
        if not under.isdisjoint(squares_under(draft, token)):
            if draft.find(BaseFighter, token.id):
                draft.refuse(say("refusal.square_taken", who=draft.get(BaseCharacter, token.id).name))
            put_near(draft, token)
    note_displaced(draft, before)
    return prop


class PlaceProps(Command):
    what: PropKind
    squares: tuple[Square, ...] = Field(min_length=1, max_length=LARGEST_BOARD)
    turns: int = 0

    def run(self, draft: Draft) -> Message:
        there = {(p.what, p.square, p.turns) for p in parts_on(draft, Prop, board_of(draft).id)}
        for square in dict.fromkeys(self.squares):
            if (self.what, square, self.turns) not in there:
                _checked(draft, add_decor(draft, Prop(what=self.what, square=square, turns=self.turns)))
        return say("step.draw", what=term(self.what))


class MoveProp(Command):
    """Moves it, or a copy of it."""

    prop: int
    square: Square
    turns: int
    copies: bool = False

    def run(self, draft: Draft) -> Message:
        moved = draft.get(Prop, self.prop).but(square=self.square, turns=self.turns)
        if moved.map != board_of(draft).id:
            raise InvalidCommand(say("error.gone"))
        _checked(draft, add_decor(draft, moved) if self.copies else draft.put(moved))
        return say("step.draw", what=term(moved.what))


class RemoveDecor(Command):
    part: int

    def run(self, draft: Draft) -> Message:
        kind = next((kind for kind in DECOR if draft.find(kind, self.part)), None)
        if kind is None:
            raise InvalidCommand(say("error.gone"))
        draft.remove(kind, self.part)
        return say("step.erase")


class DrawWithPen(Command):
    points: tuple[tuple[FiniteFloat, FiniteFloat], ...] = Field(min_length=1)
    ink: Ink

    def run(self, draft: Draft) -> Message:
        width, height = board_of(draft).size
        points = [(round(max(0, min(width, x)), 2), round(max(0, min(height, y)), 2)) for x, y in self.points]
        for start in range(0, max(1, len(points) - 1), MOST_PEN_POINTS - 1):
            piece = points[start : start + MOST_PEN_POINTS]
            add_decor(draft, PenStroke(ink=self.ink, points=tuple(piece if piece[1:] else piece * 2)))
        return say("step.draw", what=say("term.pen_stroke"))


def note_at(state: State, square: Square) -> MapNote | None:
    return next(
        (note for note in parts_on(state, MapNote, board_of(state).id) if note.square == square), None
    )


class PinNote(Command):
    """With no text, it removes the note of that square."""

    square: Square
    text: str

    def run(self, draft: Draft) -> Message:
        if not board_of(draft).contains(self.square):
            raise InvalidCommand(say("error.off_board"))
        if old := note_at(draft, self.square):
            draft.remove(MapNote, old.id)
        if self.text.strip():
            add_decor(draft, MapNote(square=self.square, text=self.text.strip()))
        return say("step.note")
