"""The turn's title, its three phases, and the one highlighted thing to do next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from gui import theme
from gui.campaign_view import go_to
from gui.document import CampaignDocument
from gui.language import tr
from gui.widgets.button import Button, Look
from gui.widgets.fields import LineField, hand_over_typing
from gui.widgets.layout import row
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from gui.wording import in_french, word
from model import Command
from model.affrontement.commands.announce import CloseAnnouncements, ReopenAnnouncements
from model.affrontement.commands.cards import DrawTheRest
from model.affrontement.commands.fight import CloseSummary, EndFight, Join, StartFight
from model.affrontement.commands.turn import NextTurn, Resolve, RollAll, next_to_roll
from model.affrontement.dealing import question
from model.affrontement.fight import Fight, Phase
from model.affrontement.scene import Scene
from model.affrontement.sheet import Character

PHASES = (Phase.ANNOUNCE, Phase.ADAPT, Phase.NARRATE)
# A click on a phase, from the phase before or after it.
_JUMPS: dict[tuple[Phase | None, Phase], type[Command]] = {
    (Phase.ANNOUNCE, Phase.ADAPT): CloseAnnouncements,
    (Phase.ADAPT, Phase.ANNOUNCE): ReopenAnnouncements,
    (Phase.ADAPT, Phase.NARRATE): Resolve,
    (Phase.NARRATE, Phase.ANNOUNCE): NextTurn,
}


class TurnHeader(QWidget):
    def __init__(self, document: CampaignDocument, chosen: Callable[[], tuple[int, ...]]) -> None:
        super().__init__()
        self._document, self._chosen = document, chosen
        self.title = Label(font=theme.title_font(19))
        self.title.setMinimumWidth(84)
        self.phases = {phase: Button(do=partial(self._jump, phase)).sized(12) for phase in PHASES}
        self._join = Button(tr("Bring in"), icon="plus", look=Look.QUIET, menu=self._fill_newcomers).sized(12)
        self._end = Button(tr("End the fight"), lambda: document.submit(EndFight()), look=Look.QUIET).sized(
            12
        )
        self.primary = Button(do=self._press, look=Look.PRIMARY)
        self.primary.setMinimumWidth(190)
        self.setFixedHeight(40)
        self.setLayout(
            row(
                self.title,
                *self.phases.values(),
                None,
                self._join,
                self._end,
                self.primary,
                gap=6,
                margins=(10, 4, 6, 4),
            )
        )

    def _jump(self, phase: Phase) -> None:
        if command := _JUMPS.get((Scene(self._document.state).phase, phase)):
            self._document.submit(command())

    def _fill_newcomers(self, menu: Menu) -> None:
        scene = Scene(self._document.state)
        for character in scene.state.all(Character):
            if not scene.in_fight(character.id):
                menu.item(character.name, partial(self._document.submit, Join(character=character.id)))
        menu.addSeparator()
        menu.item(tr("Someone new…"), partial(go_to, self, "characters"))

    def _next(self) -> tuple[str, Command | None]:
        scene = Scene(self._document.state)
        if scene.phase is None:
            if self._document.selected is None:
                return tr("Add characters"), None
            return tr("Start the fight"), StartFight(characters=self._chosen())
        if scene.phase is Phase.OVER:
            return tr("Close the summary"), CloseSummary()
        if scene.phase is Phase.ADAPT:
            waiting = next_to_roll(scene)
            if waiting and waiting[0].announcement.initiative:
                return tr("Roll for the initiative"), RollAll()
            return (tr("Roll for everyone"), RollAll()) if waiting else (tr("Resolve"), Resolve())
        if scene.phase is Phase.NARRATE and question(scene.state):
            return tr("Let the app draw"), DrawTheRest()
        someone_lost = len(scene.standing()) < len(scene.fighters) or scene.state.get(Fight).tallies
        if scene.decided and someone_lost:
            return tr("End the fight"), EndFight()
        return (
            (tr("To the dice"), CloseAnnouncements())
            if scene.phase is Phase.ANNOUNCE
            else (tr("Next turn"), NextTurn())
        )

    def _press(self) -> None:
        """Dice being typed go in first. If they are refused, or were the last, the click stops there."""
        shown, field = self._next(), self.window().focusWidget()
        if isinstance(field, LineField) and field.pending:
            field.commit()
            if field.text().strip() or self._next() != shown:
                return
        self.primary.setFocus()
        self.confirm()

    def confirm(self) -> None:
        hand_over_typing(self.window())
        command = self._next()[1]
        if command is None:
            go_to(self, "characters")
        else:
            self._document.submit(command)

    def _title(self, fight: Fight | None) -> str:
        if fight is None:
            return tr("Who fights?")
        if fight.phase is not Phase.OVER:
            return tr("Turn {turn}", turn=fight.turn)
        if fight.winner:
            return tr("Victory after {turns:# turn|# turns}: {side}", turns=fight.turn, side=fight.winner)
        return tr("No winner after {turns:# turn|# turns}", turns=fight.turn)

    def refresh(self) -> None:
        scene, (text, command) = Scene(self._document.state), self._next()
        self.title.setText(self._title(scene.state.find(Fight)))
        self.primary.set_label(f"{text}  ⏎")
        self.primary.setAccessibleName(text)
        self._join.setVisible(scene.fighting)
        self._end.setVisible(scene.fighting and not isinstance(command, EndFight))
        for number, (phase, button) in enumerate(self.phases.items(), start=1):
            done = scene.phase in PHASES[number:]
            button.setVisible(scene.fighting)
            button.set_look(Look.CHOSEN if phase is scene.phase else Look.QUIET)
            button.set_label(f"{'✓' if done else number}  {word(phase)}", in_french(phase))
