"""What the rows of the turn have in common."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QToolTip, QWidget

from gui.affrontement.explain import intention, pool_badge, pool_details, roll_details, roll_result
from gui.affrontement.menus import fill_character
from gui.affrontement.states import states_of
from gui.board.tokens import Status
from gui.document.document import CampaignDocument
from gui.table.fighter_line import NAME_WIDTH, FighterLine
from gui.table.strip import status_from
from gui.text.language import tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.dice import DiceStrip
from gui.widgets.layout import Part, column, framed
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from model.affrontement.rules.pool import pool_of
from model.affrontement.rules.turn.turn_preview import TurnPreview
from model.affrontement.state.fight import Fighter, Phase, Scene
from model.affrontement.state.sheet import RuleState
from model.core.memo import by_identity
from model.core.messages import Message, say
from model.core.state import Campaign
from model.fight.names import band_of

REASON_WIDTH = 18
DICE_WIDTH = 140


@by_identity(1)
def _attackers(state: Campaign) -> dict[int | None, list[str]]:
    scene, found = Scene(state), dict[int | None, list[str]]()
    for fighter in scene.fighters if scene.phase is not Phase.NARRATE else ():
        if scene.acts(fighter) and fighter.announcement.spec.span:
            found.setdefault(scene.target(fighter), []).append(scene.name(fighter.id))
    return found


class FighterRow(FighterLine):
    fold_asked = Signal(int)
    dice_typed = Signal()

    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        self.reason = Button(do=self._tell_reason, icon="hint", look=Look.CHOSEN, name=tr("Why this choice"))
        self.reason.setFixedSize(REASON_WIDTH, 22)

    def lay_out(self, *parts: Part, always: Part | None = None) -> None:
        super().lay_out(*parts, always=always)
        if isinstance(line := self.layout(), QBoxLayout):
            line.insertWidget(line.indexOf(self._name) + 1, self.reason)

    def _tell_reason(self) -> None:
        corner = self.reason.mapToGlobal(self.reason.rect().bottomLeft())
        QToolTip.showText(corner, self.reason.toolTip(), self.reason)

    def _show_reason(self, reason: Message | None) -> None:
        """Its room is taken from the name's, so that the columns stay in line."""
        text, line = sentence(reason) if reason else "", self.layout()
        self.reason.setVisible(bool(text))
        self.reason.explained(text, tr("The app chose this. You may change it."))
        self.reason.setAccessibleDescription(text)
        self._name.setFixedWidth(NAME_WIDTH - (REASON_WIDTH + line.spacing() if text and line else 0))

    @property
    def scene(self) -> Scene:
        return Scene(self.document.state)

    @property
    def fighter(self) -> Fighter:
        return self.scene.fighter(self.id)

    def fill_menu(self, menu: Menu) -> None:
        if self.band[1:] or len(band_of(self.document.state, self.id)) > 1:
            fold = partial(self.fold_asked.emit, self.id)
            menu.item(tr("The whole band on one row"), fold, ticked=bool(self.band[1:]))
        fill_character(menu, self.document, self.id)

    def status(self) -> Status:
        return status_from(states_of(self.scene, self.id))

    def attackers(self) -> list[str]:
        return [name for id in self.band for name in _attackers(self.document.state).get(id, ())]

    def _why_idle(self) -> str:
        scene = self.scene
        if scene.is_out(self.id):
            return tr("Out of the fight")
        dazed = scene.has(self.id, RuleState.DAZED)
        return tr("Dazed: no action this turn") if dazed else tr("Acts from next turn")

    def refresh(self, result: TurnPreview | None) -> None:
        scene = self.scene
        acts = scene.acts(self.fighter)
        self.show_fighter("" if acts else self._why_idle())
        self._show_reason(self.fighter.reason if acts and scene.phase is not Phase.NARRATE else None)
        if acts:
            self.show_action(result)

    def show_action(self, result: TurnPreview | None) -> None:
        raise NotImplementedError

    def follow_selection(self) -> None:
        """For a row that offers more to the selected fighter."""

    def follow_beats(self, gauges_move: bool) -> None:
        if gauges_move:
            self.show_health()

    def dice_field(self) -> QWidget | None:
        """Where its dice can be typed now."""
        return None


class RolledRow(FighterRow):
    """Once Annonce is closed: the intention and its dice."""

    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        self._deed = Label(font=theme.font(12))
        self._pool = Label(colour=theme.MUTED, font=theme.font(10))
        self.summary = framed(column(None, self._deed, self._pool, None, gap=0))
        self.summary.setFixedWidth(160)
        self.dice = DiceStrip(tr("Dice"), self.dice_clicked)
        self.dice.sized(12, 27).setFixedWidth(DICE_WIDTH)
        document.dice_rolled.connect(self._tumble)
        self.successes = Label(font=theme.font(12, bold=True))
        widest = (word(say("roll.successes", count=10)), tr("Botch!"))
        self.successes.setFixedWidth(max(map(self.successes.fontMetrics().horizontalAdvance, widest)) + 2)

    def _tumble(self, ids: Collection[int]) -> None:
        if self.id in ids:
            self.dice.tumble(10)

    def dice_clicked(self) -> None:
        self.select()

    def show_action(self, result: TurnPreview | None) -> None:
        fighter, roll = self.fighter, self.fighter.roll
        deed = intention(self.scene, fighter)
        self._deed.setText(tr("First: {deed}", deed=deed) if fighter.announcement.initiative else deed)
        self._pool.setVisible(fighter.announcement.rolls)
        if fighter.announcement.rolls:
            pool, traits = pool_of(self.scene, self.id), " + ".join(map(word, fighter.announcement.traits))
            self._pool.setText(pool_badge(pool, traits))
            self._pool.explain(*pool_details(pool))
        self.dice.setVisible(roll is not None)
        self.successes.setVisible(roll is not None)
        if roll:
            details = roll_details(roll, fighter.reserve)
            self.dice.set_dice(roll.shown, tr("total typed"), *details)
            with_reserve = f"{roll.successes} + {fighter.reserve} = {fighter.budget}"
            self.successes.setText(with_reserve if fighter.reserve else roll_result(roll, fighter.budget))
            colour = theme.BAD_TEXT if roll.botched else theme.ACCENT if roll.phenomenal else theme.TEXT
            self.successes.set_colour(colour)
            self.successes.explain(*details)
