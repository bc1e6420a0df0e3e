"""The board on the heavy scene, against one blit of a widget of the same size. It needs a display."""

import random
import tempfile
from io import BytesIO
from itertools import cycle, product
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gui.affrontement.board.board_gestures import AffrontementGestures
from gui.affrontement.explain import card_picture
from gui.app.launch import application
from gui.board.view import BoardView
from gui.cards.flights import Flight
from gui.cards.layer import CardLayer
from gui.document.document import CampaignDocument
from gui.widgets.art import painting
from model import Session, create_campaign, new_campaign
from model.board.board import Backdrop, Token
from model.board.pathfinding import reachable
from model.board.steps import Steps
from model.board.walls import add_walls
from model.characters.bestiary import Summon
from model.characters.joining import StartFight
from model.core.command import Command
from model.maps.building import add_map, lay_out
from model.maps.editing import SetFog
from model.maps.fog import Veil
from tests.benchmarks.measuring import side_by_side
from tests.support.window.pacing import await_pictures, hold_at

VIEW = (1920, 1080)
SIDE, PIXELS, TOKENS, WALLS = 100, 7000, 200, 2000


def random_walls(chance):
    """Short runs on the grid, and one in five askew, as in a cave."""
    for number in range(WALLS):
        x, y = chance.randint(3, SIDE - 4), chance.randint(3, SIDE - 4)
        dx, dy = (
            chance.choice([(1, 0), (0, 1)]) if number % 5 else (chance.uniform(-1, 1), chance.uniform(-1, 1))
        )
        run = chance.randint(1, 2)
        yield x, y, x + dx * run, y + dy * run


class HeavyScene(Command):
    picture: str

    def run(self, draft):
        chance = random.Random(1)
        backdrop = Backdrop(picture=self.picture, pixels=(PIXELS, PIXELS), width=SIDE, height=SIDE)
        board = add_map(draft, "Heavy", SIDE, SIDE, backdrop=backdrop)
        add_walls(draft, board.id, list(random_walls(chance)))
        lay_out(draft, board.id)
        for side, count in (
            ("Heroes", 4),
            ("Opponents", 50),
            ("Opponents", 50),
            ("Opponents", 50),
            ("Opponents", 46),
        ):
            Summon(template="brigand", count=count, side=side).run(draft)
        squares = [
            (50, 50),
            *chance.sample([(x, y) for x in range(SIDE) for y in range(SIDE) if x != 50], TOKENS - 1),
        ]
        for token, square in zip(draft.all(Token), squares, strict=True):
            draft.put(token.but(square=square))
        SetFog(veil=Veil.SIGHT).run(draft)
        return StartFight(characters=tuple(token.id for token in draft.all(Token))).run(draft)


def heavy_document(folder):
    encoded = BytesIO()
    Image.effect_noise((700, 700), 40).convert("RGB").resize((PIXELS, PIXELS)).save(encoded, "JPEG")
    create_campaign(folder / "heavy", new_campaign("affrontement", language="en", seed=1))
    session = Session(folder / "heavy")
    session.submit(HeavyScene(picture=session.store_picture(encoded.getvalue())))
    return CampaignDocument(session)


class Blit(QWidget):
    def __init__(self):
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._pixmap = QPixmap(*VIEW)
        self._pixmap.fill(Qt.GlobalColor.gray)

    def paintEvent(self, event):
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)


def shown(widget):
    widget.setWindowFlag(Qt.WindowType.BypassWindowManagerHint)
    widget.setGeometry(0, 0, *VIEW)
    widget.show()
    assert QTest.qWaitForWindowExposed(widget)
    return widget


def card_frames(view):
    layer, back, face = CardLayer(view), card_picture("wounds", None), card_picture("wounds", "weakened")
    deck = QRectF(1700, 40, 64, 90)
    layer.play(
        [
            Flight(0, 380, deck, QRectF(40 + 130 * n, 300 + 50 * n, 50, 70), back, face, swell=60)
            for n in range(12)
        ]
    )
    moments = cycle(range(60, 340, 16))

    def frame():
        hold_at(layer.timeline, next(moments))
        view.repaint(layer._dirty)

    return frame


def rows():
    app = application()
    with tempfile.TemporaryDirectory() as folder:
        document = heavy_document(Path(folder))
        blit, view = shown(Blit()), shown(BoardView(document, AffrontementGestures(document)))
        view.repaint()
        await_pictures(document)

        def against_a_blit(what, do, target, prepare=lambda: None):
            return side_by_side(
                what, do, blit.repaint, target, prepare=lambda: (prepare(), app.processEvents())
            )

        def repainting(change):
            return lambda: (change(), view.repaint())

        yield against_a_blit("full repaint, whole map and its 200 tokens", view.repaint, 4)
        view.zoom(40 / view.camera.scale)
        view.sharpen()
        yield against_a_blit("full repaint, 40 pixels a metre", view.repaint, 4)
        view.show_preview(view.marks)
        yield against_a_blit("full repaint during a drag, only the ground cached", view.repaint, 4)
        view.show_preview(None)
        yield against_a_blit("pan, onto new ground", repainting(lambda: view.pan(QPoint(-16, -9))), 2.5)
        factors = cycle([1 / 1.2] * 5 + [1.2] * 5)
        zoom = repainting(lambda: view.zoom(next(factors)))
        yield against_a_blit("zoom step, from a sharp frame", zoom, 8, prepare=repainting(view.sharpen))
        yield against_a_blit(
            "  the sharp frame, once the wheel stops", repainting(view.sharpen), None, prepare=zoom
        )
        scene, squares = document.scene, iter([(5 + n * 37 % 90, 5 + n * 23 % 90) for n in range(82)])

        def reach_and_sight():
            square, hero = next(squares), document.selected
            reachable(scene.grid_for(hero), [square], 10, scene.barred(hero))
            scene.grid.seen_from(square, 30)

        barriers = scene.grid.barriers
        for square in product(range(SIDE), repeat=2):  # what follows from the walls alone
            barriers.solid[square], barriers.standing[square]

        def forget():
            scene.grid._exits.clear()
            barriers.steps = Steps(barriers.solid, barriers.standing)

        yield against_a_blit(
            "reach (10 m) and sight (30 m), no step or view remembered", reach_and_sight, 8, prepare=forget
        )
        yield against_a_blit(
            "  and no standing point either",
            reach_and_sight,
            None,
            prepare=lambda: (forget(), barriers.standing.clear()),
        )
        yield against_a_blit("frame with 12 cards in flight", card_frames(view), 3)
        for widget in (view, blit):
            widget.close()
        document.session.close()
