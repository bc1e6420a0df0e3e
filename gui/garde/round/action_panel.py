"""Beside the board: the action being resolved, from its dice to its damage."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.garde.text.explain import price_details
from gui.garde.text.odds import exchange_told, roll_told
from gui.garde.widgets.roll_box import RollBox
from gui.garde.widgets.scores import ScoreBoard
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import column, framed, row
from gui.widgets.odds import OddsButton, OddsFigure
from gui.widgets.text import Label
from model.core.state import CampaignSettings
from model.garde.commands import legal_actions
from model.garde.commands.act import Engage
from model.garde.commands.resolve import ApplyHit, ModifyTest, RollTest, SpreadForTheBest, SpreadMargin
from model.garde.odds.actions import engaging_odds
from model.garde.rules.dice import SIDES, threshold
from model.garde.state.fight import Deed, Fight, Fighter, PendingHit, PendingRoll, Test
from model.garde.state.gear import Armoury
from model.garde.state.options import HouseRules
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character
from model.garde.tactics.default_action import advice


class ActionPanel(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._tests: tuple[Test, ...] = ()
        self._due: int | None = None
        self.story = Label(colour=theme.MUTED, font=theme.font(12), wrap=True)
        self.title = Label(font=theme.title_font(18))
        self.throws = [
            RollBox(partial(self._make, position), partial(self._modify, position)) for position in range(2)
        ]
        self.odds = OddsFigure()
        self.engage = OddsButton(tr("Engage"), icon="swords")
        self.engage.clicked.connect(lambda: document.submit(Engage()))
        self.scores = ScoreBoard()
        self.scores.wanted.connect(
            lambda score, added: document.submit(SpreadMargin(score=score, added=added))
        )
        self.apply = Button(
            f"{tr('Apply')}  ⏎", partial(document.submit, ApplyHit()), look=Look.PRIMARY, name=tr("Apply")
        )
        best = Button(
            do=partial(document.submit, SpreadForTheBest()), icon="hint", name=tr("Back to the best spread")
        )
        self._spreading = framed(column(self.scores, row((self.apply, 1), best, gap=4), gap=4))
        parts = (self.story, self.title, *self.throws, self.odds, self.engage, self._spreading)
        self.setLayout(column(*parts, gap=4, margins=(0, 0, 0, 8)))
        document.dice_rolled.connect(self._tumble)
        document.watch(self, self.refresh, Fight, Fighter, Character, HouseRules, Armoury, CampaignSettings)

    def _make(self, position: int, typed: str | None) -> bool:
        return position < len(self._tests) and self._document.submit(
            RollTest(fighter=self._tests[position].who, typed=typed)
        )

    def _modify(self, position: int, modifier: int) -> None:
        if position < len(self._tests):
            self._document.submit(ModifyTest(fighter=self._tests[position].who, modifier=modifier))
            self.await_dice()

    def _show_roll(self, scene: Scene, roll: PendingRoll) -> None:
        names = {"who": scene.name(roll.actor), "target": scene.name(roll.target)}
        test = roll.tests[0]
        difficulty = " + ".join(
            str(part) for part in (test.difficulty, threshold(test) - test.difficulty) if part
        )
        if roll.deed is Deed.EXCHANGE:
            self.story.setText(tr("{who} and {target} are engaged", **names))
            self.title.setText(tr("Exchange at rank {rank}", rank=roll.rank))
            return
        if roll.deed is Deed.ATTACK:
            self.story.setText(tr("{who} attacks {target}", **names))
            self.title.setText(tr("Against Guard {guard}", guard=difficulty))
        else:
            self.story.setText(tr("{who} feints at {target}", **names))
            self.title.setText(tr("Complexity {complexity}", complexity=difficulty))
        offer = legal_actions.engage(scene, roll.target, roll.actor)
        text = tr("{who} engages · {count} AP", who=names["target"], count=offer.price.total)
        about = tr("A counter-attack, which replaces this action by an opposed test.")
        if offer.refusal:
            text, about = tr("Cannot engage"), word(offer.refusal)
        self.engage.set_look(Look.QUIET if offer.refusal else Look.CHOSEN)
        if advice(self._document.state):
            text = f"{text}  ⏎"
            self.engage.set_look(Look.PRIMARY)
            self.throws[0].roll.set_look(Look.PLAIN)
            self.throws[0].roll.set_label(tr("Roll"))
        self.engage.set_label(text, about, *price_details(offer.price))
        odds = None if offer.refusal else engaging_odds(scene, test, roll.target)
        self.engage.tell(exchange_told(scene, odds, first=roll.target))
        self.engage.sized(12, 36 if self.engage.told else theme.CONTROL_HEIGHT)

    def _show_spread(self, scene: Scene, spread: PendingHit) -> None:
        self.story.setText(
            tr("{who} hits {target}", who=scene.name(spread.actor), target=scene.name(spread.target))
        )
        left = max(0, spread.margin - spread.added.total)
        if not spread.margin:
            self.title.setText(tr("Margin 0: a bare hit"))
        elif left:
            self.title.setText(tr("Margin {margin}, {left} left to spread", margin=spread.margin, left=left))
        else:
            self.title.setText(tr("Margin {margin} to spread", margin=spread.margin))
        self.scores.show_blow(scene, spread.target, spread.base, spread.added)

    def _show_throws(self, scene: Scene, rolling: bool) -> None:
        due = next((position for position, test in enumerate(self._tests) if test.margin is None), None)
        for position, throw in enumerate(self.throws):
            throw.setVisible(position < len(self._tests))
            if position < len(self._tests):
                test = self._tests[position]
                throw.show_test(test, scene.name(test.who) if len(self._tests) > 1 else "")
                throw.formula.setVisible(not isinstance(scene.waiting, PendingHit))
                throw.roll.set_look(Look.PRIMARY if rolling else Look.PLAIN)
                throw.roll.set_label(f"{tr('Roll')}  ⏎")
            else:
                throw.typed.clear()
        previous, self._due = self._due, due
        if due != previous and self.isVisible():
            self.await_dice()

    def focused_roll(self) -> int | None:
        focus = self.window().focusWidget()
        boxes = zip(self.throws, self._tests, strict=False)
        return next((test.who for box, test in boxes if focus and box.isAncestorOf(focus)), None)

    def _tumble(self, ids: Collection[int]) -> None:
        for box, test in zip(self.throws, self._tests, strict=False):
            if test.who in ids:
                box.dice.tumble(SIDES)

    def await_dice(self) -> None:
        if self._due is not None:
            self.throws[self._due].typed.setFocus()

    def refresh(self) -> None:
        scene = Scene(self._document.state)
        waiting, outcome = scene.waiting, scene.fight.last_outcome if scene.fighting else None
        self.setVisible(bool(waiting or outcome))
        self._tests = (
            waiting.tests if isinstance(waiting, PendingRoll) else scene.fight.last_tests if outcome else ()
        )
        if isinstance(waiting, PendingHit) and len(self._tests) > 1:
            self._tests = ()  # the log has them, and the spread needs the room
        self.title.setVisible(waiting is not None)
        self.engage.setVisible(isinstance(waiting, PendingRoll) and waiting.deed is not Deed.EXCHANGE)
        self._spreading.setVisible(isinstance(waiting, PendingHit))
        self._show_throws(scene, rolling=isinstance(waiting, PendingRoll))
        self.odds.tell(roll_told(scene, waiting) if isinstance(waiting, PendingRoll) else None)
        if isinstance(waiting, PendingRoll):
            self._show_roll(scene, waiting)
        elif waiting:
            self._show_spread(scene, waiting)
        elif outcome:
            self.story.setText(word(outcome))
