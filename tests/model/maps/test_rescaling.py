"""Aligning and rescaling a map that is already drawn on."""

from itertools import product

import pytest

from model import InvalidCommand, apply, new_campaign
from model.board.alignment import Lattice, dragged
from model.board.board import Token, board_of
from model.board.cells import Cells
from model.maps.catalogue import HideBoard, NewMap, RenameMap, ResizeBoard, ShowMap
from model.maps.doors import SetFixture
from model.maps.editing import BlockSquares, DrawLine, Erase, PaintFog, RoughenSquares, WriteLabel
from model.maps.fog import explored_cells
from model.maps.rescaling import AlignPicture, RemovePicture, RescaleMap, SetPicture
from model.maps.token_commands import Gather
from model.maps.travel import BringParty
from model.rulesets.registry import RULESETS
from tests.support.files.maps import last_map, picture, vtt
from tests.support.files.parties import imported, written


def after(state, *commands):
    for command in commands:
        state = apply(state, command).state
    return state


@pytest.fixture(params=RULESETS)
def cave(tmp_path, request):
    """9 × 7 squares of 20 pixels."""
    path = written(tmp_path, vtt((9, 7), image=picture((180, 140))), "cave.uvtt")
    return after(imported(new_campaign(request.param, demo=True, seed=1), path), BringParty(square=(2, 2)))


def test_everything_on_a_map_is_rescaled_with_it(cave):
    someone = cave.all(Token)[0].id
    state = after(
        cave,
        Gather(characters=(someone,), square=(8, 6)),
        BlockSquares(squares={(0, 0)}),
        RoughenSquares(squares={(1, 0)}),
        WriteLabel(square=(2, 5), text="Pit"),
        PaintFog(squares={(8, 0)}),
    )
    doubled = after(state, RescaleMap(cell_metres=2))
    board, shown = board_of(doubled), last_map(doubled)
    assert (board.width, board.height, board.backdrop.width, board.backdrop.height) == (18, 14, 18, 14)
    assert (shown["walls"], shown["doors"][0]["bounds"]) == ([[8, 0, 8, 4], [8, 6, 8, 12]], [8, 4, 8, 6])
    assert (board.blocked, board.difficult) == (set(product((0, 1), (0, 1))), set(product((2, 3), (0, 1))))
    assert (board.labels[0].square, doubled.get(Token, someone).square) == ((5, 11), (17, 13))
    assert explored_cells(doubled) == Cells.of([(16, 0), (17, 0), (16, 1), (17, 1)], board.size)
    back = after(doubled, RescaleMap(cell_metres=1.5), RescaleMap(cell_metres=1))
    assert last_map(back) | {"tokens": []} == last_map(state) | {"tokens": []}
    assert board_of(back).backdrop == board_of(state).backdrop


def test_tokens_make_room_for_each_other_on_a_shrunken_map(cave):
    squares = {token.square for token in after(cave, RescaleMap(cell_metres=0.5)).all(Token)}
    assert len(squares) == len(cave.all(Token))


@pytest.mark.parametrize(
    ("command", "key"),
    [
        (RescaleMap(cell_metres=0), "error.cell_size"),
        (AlignPicture(lattice=Lattice(across=0.3, down=0.3)), "error.map_too_large"),
    ],
)
def test_an_absurd_scale_is_refused(cave, command, key):
    with pytest.raises(InvalidCommand) as caught:
        apply(cave, command)
    assert caught.value.reason.key == key


def test_walls_follow_the_picture_unless_it_moves_alone(cave):
    lattice = Lattice(across=10, down=10, x=35, y=21)
    followed = after(cave, AlignPicture(lattice=lattice))
    board = board_of(followed)
    assert (board.width, board.height, board.backdrop.left) == (19, 14, 0.5)
    assert board.backdrop.top == pytest.approx(-0.1)
    assert last_map(followed)["walls"][0] == [8.5, 0, 8.5, 3.9]
    alone = after(cave, AlignPicture(lattice=lattice, alone=True))
    assert (last_map(alone)["walls"], board_of(alone).backdrop) == (last_map(cave)["walls"], board.backdrop)


def test_the_alignment_survives_every_other_edit(cave):
    state = after(cave, AlignPicture(lattice=Lattice(across=10, down=10, x=5)))
    board = board_of(state)
    for command in (
        SetFixture(bounds=(8.5, 4, 8.5, 6), open=True),
        DrawLine(points=((1, 1), (3, 1))),
        BlockSquares(squares={(0, 0)}),
        RoughenSquares(squares={(1, 0)}),
        WriteLabel(square=(2, 5), text="Pit"),
        Erase(squares={(0, 0), (2, 1)}),
        PaintFog(squares={(8, 0)}),
        ResizeBoard(width=40, height=30),
        RenameMap(map=board.id, name="Grotto"),
        HideBoard(hidden=True),
        NewMap(name="Elsewhere"),
        ShowMap(map=board.id),
    ):
        state = after(state, command)
        assert state.at(board.key).backdrop == board.backdrop
    night = board_of(after(state, SetPicture(picture="night", pixels=(360, 280)))).backdrop
    assert night == board.backdrop.but(picture="night", pixels=(360, 280))


def test_a_picture_of_another_shape_is_fitted_inside_the_board(cave):
    state = after(cave, RemovePicture())
    assert last_map(state) == {**last_map(cave), "has_picture": False, "cell_pixels": None}
    backdrop = board_of(after(state, SetPicture(picture="square", pixels=(700, 700)))).backdrop
    assert (backdrop.width, backdrop.height) == (7, 7)


def test_a_shaky_drag_finds_the_grid_that_fills_the_picture_and_no_other():
    assert dragged((2100, 1400), (143, 68), (347, 283), 3, slack=6) == Lattice(across=70, down=70)
    assert dragged((2100, 1400), (375, 305), (165, 240), 3, slack=6) == Lattice(
        across=70, down=70, x=375, y=305
    )
