"""Characters that strain a printed sheet, and ways to read what was printed."""

from io import BytesIO

from pypdf import PdfReader
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPicture

from model import new_campaign
from model.affrontement.state import gear as affrontement_gear
from model.affrontement.state.cards import Card, Face, Pile
from model.affrontement.state.traits import Gift, NotedGift, Trait
from model.core.messages import Name
from model.core.state import BaseCharacter, ExperienceEntry
from model.garde.state import gear as garde_gear

LONG_NAME = "<b>Wilhelmine-Marguerite & Co de la Tour d’Auvergne-Montmorency de Saint-Amand 2"
SENTENCE = "Elle doit trois cents couronnes au capitaine du port, qui ne l’a pas oublié. "
LEDGER = (ExperienceEntry(points=20), ExperienceEntry(points=-9, trait="melee", level=4))


def with_changes(state, *entities):
    return state.patched({entity.key: entity for entity in entities})


def _named(gear, number):
    name = f"{number} {LONG_NAME}"[: 20 + number * 13 % 60]
    return gear.but(key=f"own-{number}", name=Name(fr=name, en=name))


def _laden_affrontement(state, hero, count):
    weapons = list(affrontement_gear.shipped_weapons().values())
    protections = affrontement_gear.shipped_protections()
    heaviest = max(protections.values(), key=lambda gear: gear.protection + gear.wear)
    faces = [None, Face.WEAKENED, Face.WEAKENED, Face.PRONE]
    hero = hero.but(
        traits=dict.fromkeys(Trait, 5),
        specialities={trait: LONG_NAME[: 12 + 9 * n] for n, trait in enumerate(list(Trait)[:count])},
        backgrounds={"fortune": 3},
        weakness="influence",
        purse=1234,
        gifts=(Gift.TOUGH, Gift.TOUGH, *list(Gift)[:count][5:]),
        noted_gifts=[NotedGift(name=f"Don {n}", note=SENTENCE * (n % 3)) for n in range(count // 2)],
        arms=[
            affrontement_gear.Arm(id=1000 + n, gear=_named(weapons[n % len(weapons)], n))
            for n in range(count)
        ],
        pieces=[affrontement_gear.Piece(id=999, gear=heaviest, worn=2)],
        cards=[
            Card(id=2000 + n, pile=Pile.WOUNDS, face=faces[n % 4] or Face.ALARM, face_up=bool(faces[n % 4]))
            for n in range(count)
        ],
        endurance_spent=count,
        willpower_spent=1,
        states={"prone"},
    )
    return with_changes(state, hero)


def _laden_garde(state, hero, count):
    weapons = [_named(garde_gear.shipped_weapons()["rapier"], n) for n in range(count)]
    hero = hero.but(
        skills={**hero.skills, **{f"own:{weapon.name.fr}": n % 13 for n, weapon in enumerate(weapons)}},
        weapons=[*hero.weapons, *(weapon.key for weapon in weapons)],
        wounds={(1, 0), (3, 0)},
        fatigue={(4, 0)},
        guard_filled=5,
        guard_damage=count // 2,
    )
    armoury = state.get(garde_gear.Armoury).but(edited_weapons={weapon.key: weapon for weapon in weapons})
    return with_changes(state, hero, armoury)


def laden(rules, count, notes=SENTENCE, language="en"):
    """The demo, and the id of a hurt character with a long name and `count` of everything."""
    state = new_campaign(rules, demo=True, language=language)
    hero = state.all(BaseCharacter)[0].but(
        name=LONG_NAME, concept=SENTENCE * count, notes=notes, ledger=LEDGER
    )
    return {"affrontement": _laden_affrontement, "garde": _laden_garde}[rules](state, hero, count), hero.id


def pages_of(pdf):
    return PdfReader(BytesIO(pdf if isinstance(pdf, bytes) else pdf.read_bytes())).pages


def text_of(page):
    return " ".join(page.extract_text().split())


class Proof(QPainter):
    """Notes where each text, box and dot of a page lands."""

    def __init__(self, page):
        super().__init__()
        self.texts, self.boxes, self.dots = [], [], []
        scrap = QPicture()
        self.begin(scrap)
        try:
            page(self)
        finally:
            self.end()

    def drawText(self, rect, flags, text):
        if text:
            line = QFontMetricsF(self.font()).boundingRect(QRectF(rect), int(flags), text)
            spacing = (QFontMetricsF(self.font()).height() - self.font().pixelSize()) / 2
            self.texts.append((text, self.transform().mapRect(line.adjusted(0, spacing, 0, -spacing))))

    def drawRoundedRect(self, rect, *_corners):
        if self.pen().style().value:  # not the inside of a full box
            self.boxes.append(("a box", self.transform().mapRect(rect)))

    def drawEllipse(self, centre, across, down):
        rect = QRectF(-across, -down, 2 * across, 2 * down).translated(centre)
        self.dots.append(("a dot", self.transform().mapRect(rect)))

    @property
    def marks(self):
        return self.texts + self.boxes + self.dots

    def overlaps(self):
        """A figure may be written in a box."""
        marks, found = sorted(self.marks, key=lambda mark: mark[1].top()), []
        for index, (name, rect) in enumerate(marks):
            for other, place in marks[index + 1 :]:
                if place.top() >= rect.bottom():
                    break
                boxed = "a box" in (name, other) and min(len(name), len(other)) <= 4
                if rect.intersects(place) and not boxed:
                    found.append((name, other))
        return found
