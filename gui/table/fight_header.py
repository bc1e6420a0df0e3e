"""The top line of the panel under the board: a title, reinforcements, the end, and what Enter does."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.document.playback import GLANCE, duration
from gui.sheet.roster_menus import bestiary_button, open_bestiary
from gui.table.map_bar import joining
from gui.table.party_tools import PartyTools
from gui.text.keys import Shortcut
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import LineField, hand_over_typing
from gui.widgets.layout import Part, row
from gui.widgets.menu import Menu
from gui.widgets.text import Label, tip
from model import Command
from model.board.board import Token
from model.characters.joining import CloseSummary, Join, StartFight
from model.core.state import BaseCharacter, CampaignSettings
from model.fight.scene import BaseFight
from model.maps.encounters import encounters_on
from model.maps.travel import party

MOST_NAMED = 20
TOOLS_ROOMY = 940


class FightHeader(QWidget):
    """A ruleset's header extends it, to say how its fight starts, goes on and ends."""

    # The width from which every button has room for its words.
    ROOMY = 980

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self.document = document
        self.tools: PartyTools | None = None
        self._after_title = row()
        self.title = Label(font=theme.title_font(19))
        self._join = Button(tr("Bring in"), icon="plus", look=Look.QUIET, menu=self._fill_newcomers).sized(12)
        self._end = Button(
            tr("End the fight"), lambda: document.submit(self.ending()), look=Look.QUIET
        ).sized(12)
        self._bestiary = bestiary_button(document).sized(12)
        self._npcs = Button(tr("Play the NPCs"), self.play_npcs, icon="mask").sized(12)
        self._npcs.explained(
            tr("Fills in their choices. You may change any before going on."), Shortcut.PLAY_NPCS.text
        )
        self._automatic = Button(
            tr("Auto"), self._toggle_automatic, icon="play", name=tr("Automatic opponents")
        ).sized(12)
        self._about_automatic = (
            tr("Automatic opponents"),
            tr("They play by themselves, until a hero has a choice or a die to roll."),
        )
        # They get one step for each of the GM's, and none after an undo.
        self._their_step = self._playing = False
        self._wait = QTimer(self, singleShot=True, interval=0)
        self._wait.timeout.connect(self._play_when_told)
        document.stepped.connect(self._note_step)
        document.rewound.connect(self._hold_npcs)
        document.playback.ended.connect(self._wake)
        self._simulate = Button(
            tr("Simulate"), self._open_simulation, icon="chart", look=Look.QUIET, name=tr("Simulate")
        )
        self.primary = Button(do=self._press, look=Look.PRIMARY)
        self.primary.setMinimumWidth(170)
        self._wordy = {button: (button.label, button.toolTip()) for button in (self._npcs, self._join)}
        self.setFixedHeight(40)

    def lay_out(self, *middle: Part) -> None:
        parts = (
            row(self.title, margins=(0, 0, 12, 0)),
            self._after_title,
            *middle,
            None,
            self._npcs,
            self._automatic,
            self._simulate.sized(12),
            self._bestiary,
            self._join,
            self._end,
            self.primary,
        )
        self.setLayout(row(*parts, gap=6, margins=(10, 4, 6, 4)))

    def chosen(self) -> tuple[int, ...]:
        """Who would start the next fight."""
        from model.campaign.encounter_commands import likely_fighters

        return tuple(likely_fighters(self.document.state, self.document.company))

    def going_on(self) -> tuple[str, Command]:
        """With no text, the button that Enter presses is elsewhere on the table."""
        raise NotImplementedError

    def ending(self) -> Command:
        raise NotImplementedError

    def npc_command(self) -> Command | None:
        """What fills in the choices of the non-player characters, if they have any to make now."""
        return None

    def npcs_are_due(self) -> bool:
        """Whether, playing by themselves, they would do so now."""
        return self.npc_command() is not None

    @property
    def is_automatic(self) -> bool:
        return self.document.state.get(CampaignSettings).automatic

    def _toggle_automatic(self) -> None:
        from model.campaign.commands import SetAutomatic

        self.document.submit(SetAutomatic(on=not self.is_automatic))

    def _note_step(self) -> None:
        self._their_step = not self._playing and self.is_automatic
        self._wake()

    def _wake(self) -> None:
        if self._their_step:
            self._wait.start()

    def _hold_npcs(self) -> None:
        self._their_step = False

    def _play_when_told(self) -> None:
        """A blow or a walk is seen to its end first."""
        playback = self.document.playback
        shown = (*filter(None, [playback.showing]), *playback.coming)
        if not playback.is_busy or all(duration(beat) == GLANCE for beat in shown):
            self._take_their_step()

    def _take_their_step(self) -> bool:
        due, self._their_step = self._their_step, False
        if not (
            due and self.document.scene.fighting and self.npcs_are_due() and (command := self.npc_command())
        ):
            return False
        self._playing = True
        done = self.document.submit(command)
        self._playing = False
        return done

    def play_npcs(self) -> None:
        hand_over_typing(self.window())
        if self.document.scene.fighting and (command := self.npc_command()):
            self.document.submit(command)

    def _open_simulation(self) -> None:
        from gui.simulation.window import open_simulation

        open_simulation(self, self.document, self.chosen)

    def heading(self) -> str:
        raise NotImplementedError

    def _fill_newcomers(self, menu: Menu) -> None:
        scene = self.document.scene
        for encounter in encounters_on(self.document.state, scene.map):
            if ids := [id for id in encounter.members if scene.can_fight(id) and not scene.in_fight(id)]:
                menu.item(f"{encounter.name} ({len(ids)})", partial(self.document.submit, joining(ids)))
        menu.addSeparator()
        for character in self.document.state.all(BaseCharacter):
            token = self.document.state.find(Token, character.id)
            at_hand = not token or token.map == scene.map or character.side == self.document.state.heroes
            if at_hand and not scene.in_fight(character.id) and not scene.is_out(character.id):
                menu.item(character.name, partial(self.document.submit, Join(character=character.id)))
        menu.addSeparator()
        menu.item(tr("From the bestiary…"), partial(open_bestiary, self, self.document))
        menu.item(tr("Someone new…"), partial(self.document.go_to, "characters"))

    def _next(self) -> tuple[str, Command | None]:
        if self.document.scene.fighting:
            return self.going_on()
        return self._next_between_fights()

    def _next_between_fights(self) -> tuple[str, Command | None]:
        from model.campaign.encounter_commands import have_met

        if self.document.state.find(BaseFight):
            return tr("Close the summary"), CloseSummary()
        if self.document.selected is None:
            return tr("Add characters"), None
        if len(set(map(self.document.scene.side, chosen := self.chosen()))) < 2:
            return tr("Add opponents") if party(self.document.state) else tr("Add characters"), None
        # One Enter too many must not start a fight with those in the next room.
        text = tr("Start the fight") if have_met(self.document.state, chosen, self.document.company) else ""
        return text, StartFight(characters=chosen)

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
        if self._take_their_step():
            return
        text, command = self._next()
        if command:
            if text or self.document.scene.fighting:
                self.document.submit(command)
        elif party(self.document.state):
            open_bestiary(self, self.document)
        else:
            self.document.go_to("characters")

    def refresh(self) -> None:
        fighting, (text, command) = self.document.scene.fighting, self._next()
        self.title.setText(self.heading() if self.document.state.find(BaseFight) else tr("Exploration"))
        self.primary.setVisible(bool(text))
        starters = command.characters[:MOST_NAMED] if isinstance(command, StartFight) else ()
        self.primary.set_label(f"{text}  ⏎", ", ".join(map(self.document.scene.name, starters)))
        self._show_tools(not self.document.state.find(BaseFight))
        self.primary.setAccessibleName(text)
        self._bestiary.setVisible(not self.document.state.find(BaseFight))
        self._npcs.setVisible(fighting and not self.is_automatic and self.npc_command() is not None)
        self._automatic.setVisible(fighting)
        self._automatic.set_look(Look.CHOSEN if self.is_automatic else Look.QUIET)
        self._simulate.setVisible(
            fighting or (command is not None and not self.document.state.find(BaseFight))
        )
        self._simulate.set_label(
            "" if fighting else tr("Simulate"), tr("Is this fight fair? Plays it a thousand times.")
        )
        self._join.setVisible(fighting)
        self._end.setVisible(fighting and text != self._end.label)
        self.fit(self.width() >= self.ROOMY)

    def _show_tools(self, shown: bool) -> None:
        if shown and not self.tools:
            self.tools = PartyTools(self.document)
            self._after_title.addWidget(self.tools)
        if self.tools:
            self.tools.setVisible(shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit(self.width() >= self.ROOMY)

    def fit(self, roomy: bool) -> None:
        """In a narrow window, buttons that have an icon keep to it."""
        if self.tools and not self.tools.isHidden():
            self.tools.refresh(self.width() >= TOOLS_ROOMY)
        self._automatic.set_label(tr("Auto") if roomy else "", *self._about_automatic)
        for button, (text, about) in self._wordy.items():
            button.set_label(text if roomy else "")
            button.setAccessibleName(text)
            button.setToolTip(about if roomy else tip(text))
