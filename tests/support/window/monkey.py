"""Clicks, drags and types at random through the real window, under any ruleset."""

from functools import partial
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QDialog, QMenu, QScrollBar

from tests.support.window.driver import CTRL, LEFT, MIDDLE, PLAIN, RIGHT, SHIFT, items_of, settle, title_of

KEYS = (
    *["Return"] * 8,
    *["Ctrl+Z", "Ctrl+Return", "Tab", "Space", "Ctrl+1", "Ctrl+J"] * 3,
    *("F6", "F7", "F8", "Del", "Home", "End"),
    *("Ctrl+Y", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Esc", "Backspace", "Shift+Backtab", "R", "+", "-", "0"),
    *(f"{shift}{arrow}" for shift in ("", "Shift+") for arrow in ("Left", "Right", "Up", "Down")),
)
TEXTS = ("3\n", "=7\n", "-1\n", "9 8 7 3 1\n", "10 10 1", "4", "d1\n", " \n", "<b>Bob & Co {x}\n", "Éé’" * 30)


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.random = driver, Random(seed)
        self.trail = []  # what it did, for the report of a failure
        self.haunt = None  # a widget that gets most of the clicks while it shows

    def act(self):
        driver, popup = self.driver, QApplication.activePopupWidget()
        if isinstance(popup, QMenu):
            self._in_menu(popup)
        elif popup:
            self._type() if self.random.random() < 0.6 else driver.press("Esc")
        elif dialogs := driver.widgets(kind=QDialog):
            self._in_dialog(QApplication.activeModalWidget() or dialogs[-1])
        elif not driver.window.isVisible():
            self.trail.append("launch")
            driver.dispose()
            driver.launch()
        else:
            gestures = (self._click, self._key, self._type, self._drag, self._wheel, self._resize)
            self.random.choices(gestures, (48, 27, 9, 13, 2, 1))[0]()

    def _in_dialog(self, dialog):
        if self.random.random() < 0.15 or not self._controls(dialog):
            self.trail.append(f"close {dialog.windowTitle()}")
            dialog.close()
            settle()
        else:
            self.random.choices((partial(self._click, dialog), self._key, self._type), (6, 2, 2))[0]()

    def _in_menu(self, menu):
        shown = [item for item in items_of(menu) if menu.rect().contains(menu.actionGeometry(item))]
        if not shown or self.random.random() < 0.08:
            self._key() if self.random.random() < 0.3 else self.driver.press("Esc")
            return
        item = self.random.choice(shown)
        self.trail.append(f"pick {title_of(item)}")
        self.driver.click_item(item)

    def _point_in(self, widget):
        area = widget.visibleRegion().boundingRect()
        x, y = self.random.randint(area.left(), area.right()), self.random.randint(area.top(), area.bottom())
        return widget.mapTo(widget.window(), QPoint(x, y))

    def _controls(self, within):
        return [
            w for w in self.driver.widgets(within) if w.accessibleName() and not w.visibleRegion().isEmpty()
        ]

    def _control(self, within=None):
        if within is None and self.haunt in self.driver.widgets() and self.random.random() < 0.85:
            within = self.haunt
        return self.random.choice(self._controls(within) or self._controls(None))

    def _click(self, within=None):
        control = self._control(within)
        window = control.window()
        point, button = self._point_in(control), RIGHT if self.random.random() < 0.12 else LEFT
        under = window.childAt(point) or window
        if any(isinstance(widget, QScrollBar | QAbstractSpinBox) for widget in (under, under.parent())):
            button = LEFT  # Qt's own menus for these wait for a person
        self.trail.append(f"{button.name} on {control.accessibleName()}")
        twice = button == LEFT and self.random.random() < 0.05
        QTest.mouseMove(window.windowHandle(), point)
        (QTest.mouseDClick if twice else QTest.mouseClick)(window.windowHandle(), button, PLAIN, point)
        settle()

    def _key(self):
        self.trail.append(self.random.choice(KEYS))
        self.driver.press(self.trail[-1])

    def _type(self):
        text = self.random.choice(TEXTS)
        self.trail.append(f"type {text!r}")
        self.driver.type(text)

    def _on_board(self):
        board = self.driver.board
        if board.squares and self.random.random() < 0.7:
            x, y = self.random.choice(sorted(board.squares.values()))
            dx, dy = self.random.choice([(0, 0)] * 4 + [(1, 0), (-1, 1), (0, -2), (3, 0)])
            if board.rect().contains(point := board.camera.centre((x + dx, y + dy)).toPoint()):
                return board.mapTo(self.driver.window, point)
        return self._point_in(board)

    def _drag(self):
        driver, handle = self.driver, self.driver.window.windowHandle()
        if driver.window.view is None or not driver.board.isVisible():
            self._click()
            return
        button, keys = self.random.choice([(LEFT, PLAIN)] * 6 + [(LEFT, SHIFT), (MIDDLE, PLAIN)])
        points = [self._on_board() for _ in range(self.random.randint(2, 3))]
        if self.random.random() < 0.05:
            points.append(QPoint(-20, 5))
        self.trail.append(f"drag {button.name} {keys.name} {[point.toTuple() for point in points]}")
        QTest.mousePress(handle, button, keys, points[0])
        for point in points[1:]:
            QTest.mouseMove(handle, point)
            settle()
            if self.random.random() < 0.2:
                self._key()
        QTest.mouseRelease(handle, button, keys, points[-1])
        settle()

    def _wheel(self):
        window = self.driver.window
        turn, keys = self.random.choice([-1200, -120, 30, 120, 1200]), self.random.choice([PLAIN, CTRL])
        self.trail.append(f"wheel {turn}")
        phase = self.random.choice([Qt.ScrollPhase.NoScrollPhase] * 3 + [Qt.ScrollPhase.ScrollBegin])
        self.driver.wheel(window, (0, turn), self._point_in(self._control()), keys=keys, phase=phase)

    def _resize(self):
        size = self.random.choice([(1120, 620), (1366, 768), (1920, 1080)])
        self.trail.append(f"resize {size}")
        self.driver.window.resize(*size)
        settle()
