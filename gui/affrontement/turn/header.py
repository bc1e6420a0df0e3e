"""The turn's title, its three phases, and the one highlighted thing to do next."""

from functools import partial

from PySide6.QtCore import Qt

from gui.affrontement.turn.beat_controls import BeatControls
from gui.document.document import CampaignDocument
from gui.table.fight_header import FightHeader
from gui.text.keys import Shortcut, bind
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets.button import Button, Look
from gui.widgets.layout import row
from model import Command
from model.affrontement.commands.announce import CloseAnnouncements, ReopenAnnouncements
from model.affrontement.npcs import PlayNpcs, npcs_are_due, npcs_to_play
from model.affrontement.rules.face_down_gifts import waiting_choice
from model.affrontement.rules.initiative import next_to_roll
from model.affrontement.rules.turn.dealing import question
from model.affrontement.state.fight import Fight, Phase, Scene

PHASES = (Phase.ANNOUNCE, Phase.ADAPT, Phase.NARRATE)


class TurnHeader(FightHeader):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self.phases = {phase: Button(do=partial(self._jump, phase)).sized(12) for phase in PHASES}
        self.beats: BeatControls | None = None
        self._after_phases = row()
        # Only where Enter left the keyboard: elsewhere, Space clicks what has the focus.
        self._pause = bind(self.primary, Shortcut.PAUSE)
        self._pause.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._pause.activated.connect(document.playback.toggle)
        self.lay_out(*self.phases.values(), self._after_phases)

    def _jump(self, phase: Phase) -> None:
        """From the phase before or after it."""
        from model.affrontement.commands.turn import NextTurn, Resolve

        jumps: dict[tuple[Phase | None, Phase], type[Command]] = {
            (Phase.ANNOUNCE, Phase.ADAPT): CloseAnnouncements,
            (Phase.ADAPT, Phase.ANNOUNCE): ReopenAnnouncements,
            (Phase.ADAPT, Phase.NARRATE): Resolve,
            (Phase.NARRATE, Phase.ANNOUNCE): NextTurn,
        }
        if command := jumps.get((Scene(self.document.state).phase, phase)):
            self.document.submit(command())

    def ending(self) -> Command:
        from model.affrontement.commands.turn import EndFight

        return EndFight()

    def going_on(self) -> tuple[str, Command]:
        scene = Scene(self.document.state)
        if scene.phase is Phase.ANNOUNCE and not (waiting_choice(scene.state) or scene.is_won):
            return tr("To the dice"), CloseAnnouncements()
        return self._once_announced(scene)

    def _once_announced(self, scene: Scene) -> tuple[str, Command]:
        from gui.affrontement.turn.card_prompts import side_chosen
        from model.affrontement.commands.cards import ChooseCardSide, DrawTheRest
        from model.affrontement.commands.turn import EndFight, NextTurn, Resolve, RollAll

        if asked := waiting_choice(scene.state):
            return side_chosen(asked.lay_down), ChooseCardSide(lay_down=asked.lay_down)
        if scene.phase is Phase.ADAPT:
            waiting = next_to_roll(scene)
            if waiting and waiting[0].announcement.initiative:
                return tr("Roll for the initiative"), RollAll()
            return (tr("Roll for everyone"), RollAll()) if waiting else (tr("Resolve"), Resolve())
        if scene.phase is Phase.NARRATE and question(scene.state):
            return tr("Let the app draw"), DrawTheRest()
        return (tr("End the fight"), EndFight()) if scene.is_won else (tr("Next turn"), NextTurn())

    def npc_command(self) -> Command | None:
        return PlayNpcs() if npcs_to_play(Scene(self.document.state)) else None

    def npcs_are_due(self) -> bool:
        return npcs_are_due(Scene(self.document.state))

    def heading(self) -> str:
        fight = self.document.state.get(Fight)
        if fight.phase is not Phase.OVER:
            return tr("Turn {turn}", turn=fight.turn)
        if fight.winner:
            return tr("Victory after {turns:# turn|# turns}: {side}", turns=fight.turn, side=fight.winner)
        return tr("No winner after {turns:# turn|# turns}", turns=fight.turn)

    def fit(self, roomy: bool) -> None:
        """In a narrow window only the present phase is named."""
        super().fit(roomy)
        scene = Scene(self.document.state)
        telling = scene.phase is Phase.NARRATE and bool(self.document.playback.beats)
        if telling and not self.beats:
            self.beats = BeatControls(self.document.playback)
            self._after_phases.addWidget(self.beats)
        if self.beats:
            self.beats.setVisible(telling)
            self.beats.refresh()
        self._pause.setEnabled(telling)
        roomy = roomy and not telling
        for number, (phase, button) in enumerate(self.phases.items(), start=1):
            done = scene.phase in PHASES[number:]
            button.setVisible(scene.fighting and (not telling or self.width() >= self.ROOMY))
            button.set_look(Look.CHOSEN if phase is scene.phase else Look.QUIET)
            mark = "✓" if done else str(number)
            if phase is scene.phase or roomy:
                button.set_label(f"{mark}  {word(phase)}", in_french(phase))
            else:
                button.set_label(mark, word(phase), in_french(phase))
                button.setAccessibleName(f"{mark}  {word(phase)}")
