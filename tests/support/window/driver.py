"""Plays the window as a person does, under any ruleset.

Events go to the native window, not to a widget: Qt decides what is under the pointer and what has the focus,
so a control that is covered, hidden or out of sight cannot be used.
"""

from contextlib import contextmanager
from itertools import count
from warnings import catch_warnings

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QTextDocumentFragment,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QMenu, QScrollArea, QToolTip, QWidget

from gui.app.window import USUAL_SIZE, MainWindow
from gui.board.marks import Caption
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.cells import Cells
from gui.widgets.dots import Dots
from gui.widgets.text import Heading
from model import create_campaign
from model.core.state import BaseCharacter

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_TEXTS = {Qt.Key.Key_Return: "\r", Qt.Key.Key_Tab: "\t", Qt.Key.Key_Space: " "}


class FileDialog:
    """Stands in for the system's dialog, which would wait for a person. With no answer, it is cancelled."""

    Option = QFileDialog.Option

    def __init__(self):
        self.answer = ""

    def getOpenFileName(self, *_args, **_options):
        answer, self.answer = self.answer, ""
        return str(answer), ""

    getSaveFileName = getOpenFileName

    def getOpenFileNames(self, *_args, **_options):
        answer, self.answer = self.answer, ""
        return [str(path) for path in (answer if isinstance(answer, list) else [answer]) if path], ""


def settle():
    for _ in range(3):  # nested layouts settle one level a pass
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def plain(markup):
    """What a tooltip reads as."""
    return QTextDocumentFragment.fromHtml(markup).toPlainText()


def title_of(action):
    """What a menu item reads as, without its second column."""
    return action.text().split("\t")[0].replace("&&", "\0").replace("&", "").replace("\0", "&")


def items_of(menu):
    return [action for action in menu.actions() if action.text()]


class Driver:
    def __init__(self, home, dialog, size=USUAL_SIZE):
        self.home, self.dialog, self.size = home, dialog, size
        self.gestures = 0
        self.launch()

    # The application

    def launch(self):
        self.window = MainWindow(self.size)
        self.window.show_welcome()
        self.window.show()
        self.window.activateWindow()
        settle()

    def dispose(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
        if not self.window.close():  # saving has failed
            self.window.notice.take_way_out()
        self.window.deleteLater()
        settle()

    def restart(self):
        """Quits, launches again, and goes on with the campaign from the Welcome screen."""
        path = self.path
        self.press("Ctrl+Q")
        assert not self.window.isVisible()
        self.dispose()
        self.launch()
        self.click(path.stem)

    def open(self, path):
        self.dialog.answer = path
        self.press("Ctrl+O")

    def load(self, campaign):
        paths = (self.home / f"campaign {number}.escarmouche" for number in count(1))
        path = next(path for path in paths if not path.exists())
        create_campaign(path, campaign)
        self.open(path)
        assert self.path == path

    @property
    def document(self):
        return self.window.document

    @property
    def state(self):
        return self.document.state

    @property
    def path(self):
        return self.document.session.path

    @property
    def table(self):
        return self.window.view.table

    def id_of(self, name):
        [id] = [persona.id for persona in self.state.all(BaseCharacter) if persona.name == name]
        return id

    @property
    def names(self):
        return [persona.name for persona in self.state.all(BaseCharacter)]

    def edit(self):
        """Goes to the selected character's editor."""
        self.press("Ctrl+2")
        self.click(tr("Edit"))

    # Looking

    def widgets(self, within=None, kind=QWidget):
        return [widget for widget in (within or self.window).findChildren(kind) if widget.isVisible()]

    def find_all(self, name, within=None):
        return [widget for widget in self.widgets(within) if widget.accessibleName() == name]

    def find(self, name, within=None):
        found = self.find_all(name, within)
        if len(found) != 1:
            known = sorted({widget.accessibleName() for widget in self.widgets(within)})
            raise AssertionError(f"{len(found)} controls are called {name!r}, among {known}")
        return found[0]

    def texts(self, within=None):
        """What is written on the screen."""
        texts = [label.text() for label in self.widgets(within, QLabel)]
        texts += [heading.figure for heading in self.widgets(within, Heading)]
        texts += [getattr(widget, "label", "") for widget in self.widgets(within)]
        return [text for text in texts if text]

    def tooltip(self, widget, at=None):
        at = widget.rect().center() if at is None else QPointF(at).toPoint()
        event = QHelpEvent(QEvent.Type.ToolTip, at, widget.mapToGlobal(at))
        QApplication.sendEvent(widget, event)
        text = QToolTip.text() if QToolTip.isVisible() else ""
        for tip in QApplication.topLevelWidgets():
            if tip.windowType() == Qt.WindowType.ToolTip:
                tip.close()  # `hideText` would wait for a timer
                tip.deleteLater()
        settle()
        return plain(text)

    def everything_readable(self):
        """All that a person or a screen reader could find, even in a hidden widget."""
        texts = [*self.texts(), *self.log, *self.log_shown, *filter(None, self.window.view.history_texts())]
        for widget in self.window.findChildren(QWidget):
            texts += [widget.accessibleName(), widget.accessibleDescription(), plain(widget.toolTip())]
            if isinstance(widget, Cells):
                texts += [plain(widget.cell_tip(index)) for index in range(widget.count())]
        texts += [about for figure in self.board.figures.values() for about in figure.status.about]
        return "\n".join(texts)

    @property
    def notice(self):
        return self.window.notice.reason.text() if self.window.notice.isVisible() else None

    @property
    def log(self):
        """Every line, folded or not."""
        return [word(line.message) for line in self.document.session.log(400)]

    @property
    def log_shown(self):
        return self.table.log.text.toPlainText().splitlines()

    @property
    def undo_text(self):
        return plain(self.window.view.undo.toolTip())

    # The pointer

    def _spot(self, target, at=None):
        """Scrolls to it, and checks that nothing lies over it."""
        widget = self.find(target) if isinstance(target, str) else target
        at = widget.rect().center() if at is None else QPointF(at).toPoint()
        for area in widget.window().findChildren(QScrollArea):
            if area.widget().isAncestorOf(widget):
                inside = widget.mapTo(area.widget(), at)
                area.ensureVisible(inside.x(), inside.y(), 0, 4)
        point = widget.mapTo(widget.window(), at)
        under = widget.window().childAt(point) or widget.window()
        assert under is widget or widget.isAncestorOf(under), f"{under} lies over {widget.accessibleName()!r}"
        return widget.window().windowHandle(), point

    def click(self, target, at=None, button=LEFT, keys=PLAIN):
        """`target` is a widget, or the accessible name of the only visible one so called."""
        handle, point = self._spot(target, at)
        QTest.mouseMove(handle, point)
        QTest.mouseClick(handle, button, keys, point)
        self.gestures += 1
        settle()

    @contextmanager
    def at_most(self, gestures):
        """A gesture is a click, a drag, a key, or one typed entry."""
        before = self.gestures
        yield
        assert self.notice is None
        assert self.gestures - before <= gestures

    def click_cell(self, target, index, button=LEFT):
        """A box, a card or a dot, counted from 0."""
        widget = self.find(target) if isinstance(target, str) else target
        if isinstance(widget, Dots):
            self.click(widget, widget.dot(index), button)
        else:
            cell = widget.cell(index)  # near its left edge, which the next card does not cover
            self.click(widget, QPointF(cell.left() + 4, cell.center().y()), button)

    def wheel(self, widget, angle, at=None, pixels=(0, 0), keys=PLAIN, phase=Qt.ScrollPhase.NoScrollPhase):
        handle, point = self._spot(widget, at)
        places = QPointF(point), QPointF(handle.mapToGlobal(point))
        turn = QPoint(*pixels), QPoint(*angle)
        QApplication.sendEvent(
            handle, QWheelEvent(*places, *turn, Qt.MouseButton.NoButton, keys, phase, False)
        )
        settle()

    def drop(self, *paths, on=None, let_go=True):
        """Drags files from another program. Gives whether the window would take them."""
        handle, point = self._spot(on or self.window)
        self._dragged = data = QMimeData()
        data.setUrls([path if isinstance(path, QUrl) else QUrl.fromLocalFile(str(path)) for path in paths])
        rest = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, data, LEFT, PLAIN
        with catch_warnings(action="ignore", category=DeprecationWarning):  # older Qt takes no QPointF here
            events = [QDragEnterEvent(point, *rest), QDragMoveEvent(point, *rest)]
        for event in events + [QDropEvent(QPointF(point), *rest)] * let_go:
            QApplication.sendEvent(handle, event)
        settle()
        return events[0].isAccepted()

    # Menus

    @property
    def menu(self):
        popup = QApplication.activePopupWidget()
        assert isinstance(popup, QMenu), "no menu is open"
        return popup

    def item(self, title):
        """By its whole title, or else by how it begins."""
        items = items_of(self.menu)
        found = [item for item in items if title_of(item) == title]
        found = found or [item for item in items if title_of(item).startswith(title)]
        assert len(found) == 1, f"{len(found)} items are called {title!r}, among {list(map(title_of, items))}"
        return found[0]

    def click_item(self, item):
        menu = self.menu
        at = menu.actionGeometry(item).center()
        QTest.mouseMove(menu.windowHandle(), at - QPoint(2, 0))  # a menu ignores a pointer that never moved
        self.click(menu, at)

    def pick(self, *titles):
        """In the open menu, and on through its submenus."""
        for title in titles:
            item = self.item(title)
            assert item.isEnabled(), f"{title!r} is disabled"
            self.click_item(item)

    def choose(self, target, *titles):
        self.click(target)
        self.pick(*titles)
        assert not isinstance(QApplication.activePopupWidget(), QMenu), "the menu is still open"

    # The keyboard

    def _key(self, key, text, modifiers):
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
        if front is self.window and not front.isActiveWindow():
            front.activateWindow()  # as a window manager does when a dialog closes
            settle()
        if text.isascii():
            QTest.sendKeyEvent(QTest.KeyAction.Click, front.windowHandle(), key, text, modifiers)
        else:  # older versions of PySide would give QTest only its first byte
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                QApplication.sendEvent(front.windowHandle(), QKeyEvent(kind, key, modifiers, text))

    def press(self, *combinations):
        """Such as `Return` or `Ctrl+Z`."""
        for combination in combinations:
            keys = QKeySequence(combination)[0]
            text = combination.lower() if len(combination) == 1 else _TEXTS.get(keys.key(), "")
            self._key(keys.key(), text, keys.keyboardModifiers())
            self.gestures += 1
            settle()

    def type(self, text):
        """Wherever the focus is. A line break is Enter."""
        entries = self.gestures + len(text.rstrip("\n").split("\n"))
        for letter in text:
            if letter in "\n\t":
                self.press("Return" if letter == "\n" else "Tab")
            else:
                key = Qt.Key(ord(letter.upper())) if letter.isascii() else Qt.Key.Key_unknown
                self._key(key, letter, PLAIN)
        self.gestures = entries
        settle()

    def fill(self, target, text):
        self.click(target)
        self.press("Ctrl+A")
        self.type(text)

    def tab_to(self, target):
        widget = self.find(target) if isinstance(target, str) else target
        for _ in self.widgets():
            if widget.hasFocus():
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {widget.accessibleName()!r}")

    # The board

    @property
    def board(self):
        return self.table.board.view

    def marks(self, kind):
        return [mark for mark in self.board.marks if isinstance(mark, kind)]

    @property
    def captions(self):
        return [caption.text for caption in self.marks(Caption)]

    def square_of(self, name):
        return self.board.squares[self.id_of(name)]

    def _centre(self, place):
        """Of a square, or of the token with that name."""
        centre = self.board.camera.centre(self.square_of(place) if isinstance(place, str) else place)
        assert QRectF(self.board.rect()).contains(centre), f"{place} is out of sight"
        return centre

    def click_square(self, place, button=LEFT):
        self.click(self.board, self._centre(place), button)

    def move_to(self, place):
        handle, self._pointer = self._spot(self.board, self._centre(place))
        QTest.mouseMove(handle, self._pointer)
        settle()

    @contextmanager
    def dragging(self, origin, goal, button=LEFT, keys=PLAIN):
        """Holds the button down over the goal. It is let go wherever `move_to` last took the pointer."""
        handle, start = self._spot(self.board, self._centre(origin))
        self.gestures += 1
        QTest.mouseMove(handle, start)
        QTest.mousePress(handle, button, keys, start)
        settle()
        self.move_to(goal)
        yield
        QTest.mouseRelease(handle, button, keys, self._pointer)
        settle()

    def drag_out(self, target, goal, at=None):
        """From a list onto the board."""
        handle, start = self._spot(target, at)
        QTest.mousePress(handle, LEFT, PLAIN, start)
        QTest.mouseMove(handle, start + QPoint(-20, 0))
        settle()
        self.move_to(goal)
        QTest.mouseRelease(handle, LEFT, PLAIN, self._pointer)
        self.gestures += 1
        settle()

    def summon(self, who, count, square):
        self.click(tr("Bestiary"))
        numbers = self.find(tr("How many: {who}", who=who))
        self.drag_out(numbers, square, numbers.cell(count - 1).center())

    def click_door(self, bounds, button=LEFT):
        middle = (bounds[0] + bounds[2] - 1) / 2, (bounds[1] + bounds[3] - 1) / 2
        self.click(self.board, self.board.camera.centre(middle), button)

    def drag(self, origin, goal, button=LEFT, keys=PLAIN):
        with self.dragging(origin, goal, button, keys):
            pass
