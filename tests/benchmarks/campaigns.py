"""The campaigns that the benchmarks open."""

import random

from model import Command, Session, create_campaign, new_campaign
from model.board.walls import add_walls
from model.characters.templates import bestiary, embody
from model.core.messages import say
from model.core.state import BaseCharacter, Side
from model.maps.building import add_map

CHARACTERS, MAPS, WALLS_A_MAP, LOG_LINES = 500, 20, 300, 10_000


class Enlarge(Command):
    """Each unit of `size` adds 500 characters, 20 maps of 300 walls, and 10,000 lines of log."""

    size: int

    def run(self, draft):
        chance, templates, side = random.Random(1), bestiary(draft, "en"), draft.all(Side)[1].id
        for number in range(CHARACTERS * self.size - len(draft.all(BaseCharacter))):
            template = templates[number % len(templates)]
            embody(draft, template, draft.new_id(), name=f"{template.sheet.name} {number}", side=side)
        for number in range(MAPS * self.size):
            corners = [(chance.randrange(58), chance.randrange(38)) for _ in range(WALLS_A_MAP)]
            walls = [(x, y, x + x % 2, y + 1 - x % 2) for x, y in corners]
            add_walls(draft, add_map(draft, f"Map {number}", 60, 40).id, walls)
        for number in range(LOG_LINES * self.size):
            draft.log("log.narration", text=f"Line {number} of a long story.")
        return say("step.narrate")


def write_demo(folder, rules, name="demo"):
    path = folder / f"{rules} {name}.escarmouche"
    create_campaign(path, new_campaign(rules, demo=True, language="en"))
    return path


def write_large(folder, rules, size=1):
    """The demo's fight, in a campaign that has grown around it."""
    path = write_demo(folder, rules, f"large {size}")
    with Session(path) as session:
        session.submit(Enlarge(size=size))
    return path
