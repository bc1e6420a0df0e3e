"""Processor time from a key to the finished repaint, with motion reduced. It needs a display."""

import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gui.app.launch import application
from gui.app.window import MainWindow
from gui.players.controller import PlayersController
from gui.settings import preferences
from gui.widgets.art import painting
from model import Session, apply, create_campaign, new_campaign
from model.board.board import Token
from model.campaign.encounter_commands import likely_fighters
from model.characters.bestiary import Summon
from model.characters.joining import StartFight
from model.core.beats import CardMoved
from model.maps.catalogue import NewMap, ShowToPlayers
from model.rulesets.registry import RULESETS
from tests.benchmarks.measuring import Row
from tests.benchmarks.play import settle
from tests.support.window.pacing import hold_at

SIZE = (1920, 1080)
RUNS = 7
CTRL = Qt.KeyboardModifier.ControlModifier


def fight(rules, heroes, opponents):
    """Two lines of brigands, face to face."""
    state = new_campaign(rules, language="en", seed=1)
    for command in (
        NewMap(name="Field", width=40, height=24),
        ShowToPlayers(),
        Summon(template="brigand", count=heroes, side="Heroes"),
        Summon(template="brigand", count=opponents),
    ):
        state = apply(state, command).state
    tokens = state.all(Token)
    lines = [(19 - n // 20, 2 + n % 20) for n in range(heroes)]
    lines += [(20 + n // 20, 2 + n % 20) for n in range(opponents)]
    state = state.patched({t.key: t.but(square=square) for t, square in zip(tokens, lines, strict=True)})
    return apply(state, StartFight(characters=likely_fighters(state))).state


def opened(folder, rules, heroes, opponents, players=False):
    create_campaign(
        path := folder / f"{rules}-{heroes}-{opponents}.escarmouche", fight(rules, heroes, opponents)
    )
    window = MainWindow(SIZE, remembers=False)
    window.play(Session(path))
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    if players:
        screen = PlayersController.of(window.document).open().window
        screen.resize(*SIZE)
        assert QTest.qWaitForWindowExposed(screen)
    return window


def processor(do):
    start = time.process_time()
    do()
    for _ in range(3):
        settle()
    return (time.process_time() - start) * 1000


def one_pass(window):
    """Through a turn or a round, and back by undo. It yields each gesture's name and cost."""
    document, table = window.document, window.view.table
    start = document.state
    names = ("the opponents announce", "Enter: to the dice", "Enter: roll", "the opponents allocate")
    names += ("Enter: resolve", "Enter: next turn")
    if start.rules == "garde":
        names = ("the opponents guard", "Enter: on guard", "Enter: attack", "Enter: roll", "Enter: apply")
    for name in names:
        yield name, processor(table.confirm if name.startswith("Enter") else table.play_npcs)
    if start.rules == "garde":
        while not table.round.header.npc_command():
            processor(table.confirm)
        yield "the opponents act", processor(table.play_npcs)
    costs = []
    while document.state != start:
        costs.append(processor(document.undo))
    yield "undo", median(costs)


def costs(*windows):
    """The windows take turns, so that a busy machine slows them all."""
    found = [defaultdict(list) for _ in windows]
    for _ in range(RUNS):
        for window, own in zip(windows, found, strict=True):
            window.raise_()
            settle()
            for name, cost in one_pass(window):
                own[name].append(cost)
            own["repaint"].append(processor(window.repaint))
    return [{name: median(runs) for name, runs in own.items()} for own in found]


class Blit(QWidget):
    def __init__(self):
        super().__init__()
        self.resize(*SIZE)
        self.pixmap = QPixmap(*SIZE)
        self.pixmap.fill("grey")

    def paintEvent(self, event):
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self.pixmap)


def beat_frames(window):
    """The blow that deals the most cards, frame by frame while they fly."""
    table, playback = window.view.table, window.document.playback
    screen, blit = PlayersController.of(window.document).feed.window, Blit()
    for _ in range(3):
        table.confirm()
    preferences.remember("reduce_motion", False)
    playback.go_to(
        max(range(len(playback.beats)), key=lambda n: len(playback.beats[n].effects_of(CardMoved)))
    )
    blit.show()
    assert QTest.qWaitForWindowExposed(blit)
    frames, blits = [], []
    for now in range(0, 800, 16):
        frames.append(processor(lambda: [hold_at(s.beats.timeline, now) for s in (table, screen)]))  # noqa: B023
        blits.append(2 * processor(blit.repaint))
    preferences.remember("reduce_motion", True)
    return Row("a frame of a beat, on both screens / a blit on each", median(frames), median(blits), 4)


def rows():
    application()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, name)
        preferences.remember("reduce_motion", True)
        for rules in RULESETS:
            windows = opened(folder, rules, 40, 40), opened(folder, rules, 3, 3)
            crowd, few = costs(*windows)
            for gesture in list(crowd)[:-1]:
                yield Row(f"{rules}: {gesture}, 40 / 3 a side", crowd[gesture], few[gesture], 2.5)
            for window in windows:
                window.close()
            [usual] = costs(window := opened(folder, rules, 4, 10, players=True))
            for gesture in list(usual)[:-1]:
                yield Row(
                    f"{rules}: {gesture}, 4 against 10 / a repaint", usual[gesture], usual["repaint"], 4
                )
            if rules == "affrontement":
                yield beat_frames(window)
            window.close()
