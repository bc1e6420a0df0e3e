"""The gestures of a Garde game master."""

from gui.garde.round.actions import ActionButton
from gui.text.language import tr
from gui.widgets.button import Button, Look
from model.garde.rules.order import whose_turn
from model.garde.state.scene import Scene
from tests.support.garde.table import duel, melee
from tests.support.window.driver import RIGHT, Driver


class GameMaster(Driver):
    def duel(self, *args, **options):
        """Arty at (5, 5), to act, and Brigand to the east. Each has 5 AP, a dagger, and 6 in every skill."""
        self.load(duel(*args, **options)[0].state)

    def melee(self, *points):
        """Arty, Brigand and Brune, with that many AP, each within reach of the others."""
        self.load(melee(*points)[0].state)

    @property
    def scene(self):
        return Scene(self.state)

    @property
    def actor(self):
        return whose_turn(self.scene) and self.scene.name(whose_turn(self.scene))

    def sheet(self, name):
        return self.scene.character(self.id_of(name))

    def points(self, *names):
        return [self.scene.fighter(self.id_of(name)).points for name in names]

    def levels(self, name):
        """Those of the marked Wound boxes, then of the Fatigue ones."""
        sheet = self.sheet(name)
        return tuple(sorted(level for level, _ in boxes) for boxes in (sheet.wounds, sheet.fatigue))

    # The sheet

    def on_sheet(self, control):
        return self.find(control, self.table.sheet)

    @property
    def sheet_texts(self):
        return self.texts(self.table.sheet)

    def mark(self, *boxes):
        for box in boxes:
            self.click_cell(self.on_sheet(box), 0)

    def more(self, *titles):
        self.choose("More for this character", *titles)

    def add_character(self, button, name, body, mind, skills, weapon=None, armour=None):
        """On the Characters screen."""
        self.click(button)
        self.type(name)
        self.tab_to("Body")
        self.type(f"{body}{mind}")
        for skill, dots in skills.items():
            self.click_cell(skill, dots - 1)
        for shelf, item in (("Add a weapon", weapon), ("Change armour", armour)):
            if item:
                self.choose(shelf, item)

    # The round

    def in_line(self, name, control):
        return self.find(control, self.table.round.lines[self.id_of(name)])

    def line_texts(self, name):
        return self.texts(self.table.round.lines[self.id_of(name)])

    @property
    def track(self):
        return self.table.round.controls.track

    @property
    def order(self):
        """From left to right, as the track reads aloud."""
        return self.track.accessibleDescription()

    def select(self, name):
        self.track.timeline.skip()  # a person waits for the token to stop
        self.click_cell(self.track, [fighter.id for fighter in self.track.fighters].index(self.id_of(name)))

    def token_menu(self, name, *titles):
        self.click_square(name, RIGHT)
        self.pick(*titles)

    def action(self, name):
        return self.find(name, self.table.round.controls.buttons)

    def act(self, name, *titles):
        self.choose(self.action(name), *titles)

    @property
    def offers(self):
        return [button.label.removesuffix("  ⏎") for button in self.widgets(kind=ActionButton)]

    @property
    def highlighted(self):
        """What the table says that Enter will do."""
        buttons = [button for button in self.widgets(self.table, Button) if button.look is Look.PRIMARY]
        [label] = {button.label for button in buttons}
        return label.removesuffix("  ⏎")

    def set_chip(self, chip, count):
        chip = self.find(chip) if isinstance(chip, str) else chip
        for _ in range(count - chip.value):
            self.click_cell(chip, chip.value)
        if chip.value > count:
            self.click_cell(chip, count if count in (0, chip.value - 1) else count - 1)
        if chip.value > count:
            self.click_cell(chip, count)
        assert chip.value == count

    # The action under way

    @property
    def beside(self):
        return self.texts(self.table.action)

    @property
    def spread(self):
        """What is added to Severity, Shock, Penetration and Impact."""
        tracks = {track.accessibleName(): track for track in self.table.action.scores.tracks.values()}
        return [tracks[tr(name)].added for name in ("Severity", "Shock", "Penetration", "Impact")]

    def engage(self, first, second):
        """Whoever is to act attacks, the target engages, and they get that many successes."""
        self.act("Attack")
        self.click("Engage")
        self.type(f"={first}\n={second}\n")
