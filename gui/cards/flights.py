"""Where each moving card is at a given moment. Nothing here draws or keeps time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF

from gui.cards.faces import Picture
from model.core.beats import CardMoved, Effect, Motion, Shuffled

# Milliseconds. No single motion lasts 400.
TRAVEL = 380
FLIP = 340
RIFFLE = 380
STAGGER = 130
LONGEST_SPREAD = 2200
RIFFLED_CARDS = 8
_NOT_FLOWN = (Motion.PEEKED, Motion.SHOWN, Motion.SPENT)


class Places(Protocol):
    """Where things lie, in the coordinates of the layer on which cards fly."""

    def deck(self, deck: str) -> QRectF: ...
    def discards(self, deck: str) -> QRectF: ...
    def held(self, holder: int, card: int | None) -> QRectF: ...

    def picture(self, deck: str, face: str | None) -> Picture: ...


class Pose(NamedTuple):
    picture: Picture
    centre: QPointF
    width: float
    squeeze: float = 1  # a card seen edge on, half way through a flip, is at 0
    angle: float = 0


@dataclass(frozen=True)
class Flight:
    start: int
    duration: int
    origin: QRectF
    goal: QRectF
    first: Picture
    last: Picture
    card: int | None = None
    swell: float = 0  # how much wider it grows in mid-flight
    sway: float = 0  # how far it swings sideways
    waits: bool = False  # lies at its origin before it starts
    lingers: int = 0
    tilt: float = 0  # once it has landed

    @property
    def landing(self) -> int:
        return self.start + self.duration

    @property
    def end(self) -> int:
        return self.landing + self.lingers

    def pose(self, now: int) -> Pose | None:
        if now >= self.end or (now < self.start and not self.waits):
            return None
        time = min(1, max(0, (now - self.start) / self.duration))
        progress, arc = time * time * (3 - 2 * time), math.sin(math.pi * time)
        travel = self.goal.center() - self.origin.center()
        centre = (
            self.origin.center() + travel * progress + QPointF(self.sway * arc, -abs(travel.x()) * 0.05 * arc)
        )
        width = self.origin.width() + (self.goal.width() - self.origin.width()) * progress + self.swell * arc
        turn = min(1, progress * (2.2 if self.origin != self.goal else 1))  # early, to be read on the way
        squeeze = abs(math.cos(math.pi * turn)) if self.first != self.last else 1
        angle = (self.sway * 0.6 + max(-9, min(9, travel.x() / 40))) * arc + self.tilt * progress
        return Pose(self.first if turn < 0.5 else self.last, centre, width, squeeze, angle)


def _riffle(deck: QRectF, back: Picture, start: int) -> list[Flight]:
    """The two halves part, then fall back one card after another."""
    return [
        Flight(
            start + 14 * n, RIFFLE - 14 * RIFFLED_CARDS, deck, deck, back, back, sway=(12 + 2 * n) * (-1) ** n
        )
        for n in range(RIFFLED_CARDS)
    ]


def _moved(cue: CardMoved, places: Places, start: int) -> Flight:
    picture, held = places.picture(cue.deck, cue.face), places.held(cue.holder, cue.card)
    if cue.motion is Motion.DEALT:
        return Flight(start, TRAVEL, places.deck(cue.deck), held, picture.back, picture, cue.card, swell=60)
    if cue.motion is Motion.FLIPPED:
        return Flight(start, FLIP, held, held, picture.back, picture, cue.card, swell=30, waits=True)
    if cue.motion is Motion.RECALLED:
        return Flight(start, TRAVEL, held, places.deck(cue.deck), picture, picture.back, waits=True)
    return Flight(start, TRAVEL, held, places.discards(cue.deck), picture, picture, waits=True)


def plan(cues: Sequence[Effect], places: Places) -> list[Flight]:
    """Motions overlap, and crowd together when there are many, so that a big turn is not a long wait."""
    cues = [
        cue
        for cue in cues
        if isinstance(cue, Shuffled) or (isinstance(cue, CardMoved) and cue.motion not in _NOT_FLOWN)
    ]
    stagger = min(STAGGER, LONGEST_SPREAD // max(1, len(cues)))
    flights: list[Flight] = []
    clock = 0
    for cue in cues:
        if isinstance(cue, Shuffled):
            back = places.picture(cue.deck, None)
            returning = [flight.landing for flight in flights if flight.last == back and flight.card is None]
            flights += _riffle(places.deck(cue.deck), back, max([clock, *returning]))
            clock += 0 if returning else RIFFLE
        elif isinstance(cue, CardMoved):
            flight = _moved(cue, places, clock)
            for index, earlier in enumerate(flights):
                if cue.card is not None and earlier.card == cue.card:  # dealt, then turned over by a chain
                    flight = replace(flight, start=max(clock, earlier.landing), waits=False)
                    flights[index] = replace(earlier, lingers=flight.start - earlier.landing)
            flights.append(flight)
            clock += stagger
    return flights
