"""The one object between the widgets and the model."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmap

from gui.document.playback import Playback
from gui.document.screens import speak_of
from gui.document.story import Story
from gui.text.wording import word
from model import Campaign, Command, EscarmoucheError, FileProblem, Message, Outcome, RuleViolation, Session
from model.core.beats import Rolled
from model.core.messages import say
from model.core.state import BaseCharacter, Entity, Key
from model.fight.scene import BaseScene
from model.rulesets.registry import ruleset
from model.storage.damaged_pictures import picture_of
from model.storage.integrity import messages_in
from model.storage.saver import WRITE_PATIENCE_SECONDS

Interest = type[Entity] | Callable[[Key], bool]


class Refusal(NamedTuple):
    reason: Message
    forceable: Command | None = None


def _check_wording(session: Session, messages: Iterable[Message | None]) -> None:
    """A garbled row can still be a well-formed message, with a key or an argument that nobody knows."""
    try:
        for message in filter(None, messages):
            word(message)
    except LookupError as error:
        raise FileProblem(say("file.damaged", file=str(session.path))) from error


def check_history(session: Session) -> None:
    """Raises `FileProblem` unless the state, the nearest steps and the last lines of the log can be shown."""
    speak_of(session.state.rules)
    _check_wording(session, (session.undo_label, session.redo_label))
    _check_wording(session, messages_in(session.state))
    Story(session).read_older()


class _Watcher(QObject):
    """A child of the widget it serves, so that it is disconnected when that widget goes."""

    def __init__(self, owner: QObject, refresh: Callable[[], None], interests: tuple[Interest, ...]) -> None:
        super().__init__(owner)
        self._refresh = refresh
        self._kinds = {kind.kind for kind in interests if isinstance(kind, type) and issubclass(kind, Entity)}
        self._tests = [test for test in interests if not isinstance(test, type)]

    def notice(self, keys: frozenset[Key]) -> None:
        if any(key.kind in self._kinds or any(test(key) for test in self._tests) for key in keys):
            self._refresh()


class CampaignDocument(QObject):
    changed = Signal(object)  # the keys of the entities that changed, and no others
    dice_rolled = Signal(object)  # the ids of those for whom the app just rolled
    stepped = Signal()  # a step was made, undone or redone
    rewound = Signal()  # a step was undone or redone
    refused = Signal(object)
    selection_changed = Signal()
    pinged = Signal(object)  # a square that the GM points at, on every screen
    screen_asked = Signal(str)  # by a button that leads to another screen
    alignment_asked = Signal(object)  # with the `GridSource` of a picture whose grid is to be checked
    saving_checked = Signal()  # `session.save_failure` may have changed
    picture_missed = Signal()  # one could not be read
    pictures_reloaded = Signal(object)  # the names of those that are worth reading again

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self._selected: int | None = None
        self._company: frozenset[int] = frozenset()
        self._pictures: dict[str, QPixmap] = {}
        self._missing: set[str] = set()
        self._fighting = self.scene.fighting
        speak_of(session.state.rules)
        self.story = Story(session)
        self.playback = Playback(self.story, self)
        self.read_log(self.story.read_older)
        self.playback.stop()
        remembered = session.bookmark().get("selected")
        self.select(remembered if isinstance(remembered, int) else None)

    @property
    def state(self) -> Campaign:
        return self.session.state

    @property
    def scene(self) -> BaseScene:
        return ruleset(self.state.rules).scene(self.state)

    def watch(self, owner: QObject, refresh: Callable[[], None], *interests: Interest) -> None:
        """Calls `refresh` after each change to an entity of these kinds, or whose key passes these tests."""
        self.changed.connect(_Watcher(owner, refresh, interests).notice)

    def submit(self, command: Command, *, forced: bool = False) -> bool:
        try:
            outcome = self.session.submit(command, forced=forced)
        except EscarmoucheError as error:
            self.refused.emit(Refusal(error.reason, command if isinstance(error, RuleViolation) else None))
            return False
        if outcome.changes or outcome.beats:
            self.story.add(outcome.beats)
        loose = self.playback.load(outcome.beats)
        self._publish(outcome)
        self.playback.start(loose)
        if rolls := {roll.who for beat in outcome.beats for roll in beat.effects_of(Rolled)}:
            self.dice_rolled.emit(rolls)
        return True

    def read_log(self, read: Callable[[], object]) -> bool:
        """Only the end of the history is checked on opening. Damage farther back is told when it is met."""
        try:
            return bool(read())
        except FileProblem as problem:
            self.refused.emit(Refusal(problem.reason))
            return False

    def step_label(self, back: bool) -> Message | None:
        try:
            label = self.session.undo_label if back else self.session.redo_label
            _check_wording(self.session, (label,))
        except FileProblem as problem:
            self.refused.emit(Refusal(problem.reason))
            return None
        return label

    @property
    def played(self) -> bool:
        return bool(self.step_label(back=True) or self.step_label(back=False))

    def undo(self) -> None:
        self._travel(self.session.undo)

    def redo(self) -> None:
        self._travel(self.session.redo)

    def _travel(self, step: Callable[[], Outcome | None]) -> None:
        try:
            outcome = step()
        except EscarmoucheError as error:
            self.refused.emit(Refusal(error.reason))
            return
        if outcome:
            self.read_log(self.story.follow_history)
            self.playback.stop()
            self._publish(outcome)
            self.rewound.emit()
            self.playback.cleared.emit()
            self.playback.changed.emit()

    def _publish(self, outcome: Outcome) -> None:
        # Settled first, so that no widget is asked to show a character who is gone.
        previous, self._selected = self._selected, self._valid(self._selected)
        was_fighting, self._fighting = self._fighting, self.scene.fighting
        if disbanded := self._fighting and not was_fighting and bool(self._company):
            self._company = frozenset()  # or a party selected to walk would get one hero's orders
        if outcome.changes:
            self.changed.emit(frozenset(outcome.changes))
        if self._selected != previous or disbanded:
            self.selection_changed.emit()
        self.stepped.emit()
        self.saving_checked.emit()

    def go_to(self, screen: str) -> None:
        self.screen_asked.emit(screen)

    def check_file(self, thorough: bool = False) -> None:
        self.session.saver.check(WRITE_PATIENCE_SECONDS if thorough else 0, thorough)
        self.saving_checked.emit()

    @property
    def selected(self) -> int | None:
        """The character whose sheet is shown. It is None only in a campaign with no characters."""
        return self._selected

    def is_selected(self, key: Key) -> bool:
        return key.id == self._selected

    def _valid(self, id: int | None) -> int | None:
        if self.state.find(BaseCharacter, id):
            return id
        ids = [character.id for character in self.state.all(BaseCharacter)]
        return min(ids, key=lambda other: abs(other - (id or 0)), default=None)

    def select(self, id: int | None) -> None:
        """Looking at one of several who are selected keeps them together."""
        if (valid := self._valid(id)) != self._selected:
            self._selected = valid
            self._company = self._company if valid in self._company else frozenset()
            self.selection_changed.emit()

    @property
    def company(self) -> list[int]:
        """Everyone who is selected, starting with the one whose sheet is shown."""
        if self._selected is None:
            return []
        others = sorted(self._company - {self._selected}) if self._selected in self._company else []
        return [self._selected, *(id for id in others if self.state.find(BaseCharacter, id))]

    def select_together(self, ids: Iterable[int]) -> None:
        self._company = frozenset(ids)
        if self._company and self._selected not in self._company:
            self._selected = self._valid(min(self._company))
        self.selection_changed.emit()

    def toggle_selected(self, id: int) -> None:
        self.select_together(set(self.company) ^ {id})

    def along_with(self, id: int) -> list[int]:
        """Those to whom a gesture on this character applies."""
        company = self.company
        return [id, *(other for other in company if other != id)] if id in company else [id]

    def allies_with(self, id: int) -> list[int]:
        """Those to whom a choice made for this character applies: it never crosses sides."""
        return [other for other in self.along_with(id) if self.scene.are_allies(id, other)]

    def select_newest(self) -> None:
        self.select(max((character.id for character in self.state.all(BaseCharacter)), default=None))

    def picture(self, name: str | None) -> QPixmap | None:
        if name is None:
            return None
        if name not in self._pictures:
            if (data := self.session.picture(name)) is None:  # not kept: it may only be out of reach
                if name not in self._missing:
                    self.miss_picture(name)
                return None
            self._pictures[name] = QPixmap()
            self._pictures[name].loadFromData(data)
        return None if self._pictures[name].isNull() else self._pictures[name]

    def miss_picture(self, name: str) -> None:
        self._missing.add(name)
        self.picture_missed.emit()

    def reload_missing_pictures(self) -> None:
        """Once the file is back within reach, or mended."""
        missing, self._missing = self._missing, set()
        self.pictures_reloaded.emit(missing)
        if keys := frozenset(entity.key for entity in self.state if picture_of(entity) in missing):
            self.changed.emit(keys)
