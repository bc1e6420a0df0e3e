"""The buttons of whoever is to act, each with its whole cost."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QContextMenuEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.document.document import CampaignDocument
from gui.document.odds_switch import fill_odds_switch, odds_shown
from gui.garde.menus.selection import with_selected
from gui.garde.menus.weapons import can_change, fill_changes
from gui.garde.picks import Picks
from gui.garde.text.explain import points, price_details
from gui.garde.text.odds import blow_told, chance_text, exchange_told
from gui.text.language import percent, tr
from gui.text.wording import in_french, word
from gui.widgets.button import Button, Look
from gui.widgets.layout import row
from gui.widgets.menu import Menu, pop_up
from gui.widgets.odds import OddsButton, Told
from gui.widgets.text import tip
from model import Command
from model.core.messages import Message, say, term
from model.core.state import CampaignSettings
from model.garde.commands.act import (
    Attack,
    Feint,
    FillGuard,
    MendGuard,
    Move,
    Pass,
    PassTogether,
    Prepare,
    SaveUp,
)
from model.garde.commands.engage import BreakOff, Oppose
from model.garde.commands.legal_actions import declared_test
from model.garde.odds.actions import better_prepared, opposing_odds
from model.garde.rules import action_points
from model.garde.rules.after_command import may_hold_over
from model.garde.rules.movement import closing_in, move_refusals
from model.garde.state.fight import Deed, Engagement, Phase
from model.garde.state.scene import Scene
from model.garde.tactics.default_action import next_command


def _guard_text(scene: Scene, command: FillGuard | MendGuard) -> str:
    if isinstance(command, MendGuard):
        return tr("Mend {count:# box|# boxes}", count=command.points)
    character = scene.character(command.fighter)
    boxes = character.filling_guard(command.points).guard_full - character.guard_full
    return tr("Fill {count:# box|# boxes}", count=boxes)


class ActionButton(OddsButton):
    """One that the rules refuse is dimmed, but a click still gives the reason and Forcer."""

    def __init__(
        self, name: str, document: CampaignDocument, choices: Callable[[Menu], object] | None = None
    ) -> None:
        """With no command to submit, it opens its `choices`."""
        super().__init__(name)
        self._document, self._choices = document, choices
        self.command: Command | None = None
        self.offered, self.padding = False, 4
        self.clicked.connect(self._press)
        self.sized(13, 36).setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def _press(self) -> None:
        if self.command:
            self._document.submit(self.command)
        elif self._choices:
            pop_up(self, self._choices)

    def offer(
        self, text: str, command: Command | None, objections: Iterable[Message] = (), *about: str
    ) -> None:
        objection = next(map(word, objections), "")
        self.command = command
        self.set_look(Look.DIMMED if objection else Look.PLAIN)
        self.set_label(text, objection, *about)
        self.tell(None)
        self.offered = True

    def advise(self) -> None:
        self.set_look(Look.PRIMARY)
        self.label += "  ⏎"


class Actions(QWidget):
    def __init__(self, document: CampaignDocument, picks: Picks) -> None:
        super().__init__()
        self._document, self._picks = document, picks
        self.attack, self.feint, self.move_on = (
            ActionButton(word(deed), document) for deed in (Deed.ATTACK, Deed.FEINT, Deed.MOVE)
        )
        self.oppose, self.break_off = (
            ActionButton(word(Deed.EXCHANGE), document),
            ActionButton(tr("Break off"), document),
        )
        self.prepare, self.guard = (
            ActionButton(tr("Prepare"), document, self._fill_preparations),
            ActionButton(word(say("term.guard")), document, self._fill_guard),
        )
        self.pass_turn = ActionButton(tr("Pass"), document)
        self.weapon = ActionButton(tr("Change weapon"), document, self._fill_weapons)
        self._other_guards = Button(name=tr("Other guard choices"), menu=self._fill_guard).sized(13, 36)
        self._buttons = (
            self.attack,
            self.feint,
            self.move_on,
            self.oppose,
            self.break_off,
            self.prepare,
            self.guard,
            self.weapon,
            self.pass_turn,
        )
        self._line = row(*self._buttons, gap=6, margins=(6, 0, 6, 0))
        self._line.insertWidget(self._line.indexOf(self.guard) + 1, self._other_guards)
        self.setLayout(self._line)
        self.setFixedHeight(36)
        document.watch(self, self._follow_switch, CampaignSettings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def _share_width(self) -> None:
        """Buttons keep their places from turn to turn, unless that would cut one."""
        usual = {self.weapon: 6, self.pass_turn: 8, self.prepare: 7, self.guard: 8}
        shares = {button: usual.get(button, 11) for button in self._buttons if button.offered}
        needs = {button: button.sizeHint().width() for button in shares}
        chevron = 0 if self._other_guards.isHidden() else self._other_guards.sizeHint().width() + 6
        room = self.width() - 6 * (len(shares) + 1) - chevron
        fits = all(needs[button] * sum(shares.values()) <= room * share for button, share in shares.items())
        for button, share in (shares if fits else needs).items():
            self._line.setStretchFactor(button, share)

    def _follow_switch(self) -> None:
        if self._scene.phase is Phase.PLAY:
            self.refresh()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_up(self, lambda menu: fill_odds_switch(menu, self._document), event.pos())

    @property
    def _scene(self) -> Scene:
        return Scene(self._document.state)

    def _spend(
        self, menu: Menu, text: str, command: Prepare | FillGuard | MendGuard, chance: str = ""
    ) -> None:
        cost = action_points.plain_price(self._scene, command.fighter, command.points)
        objections = [*action_points.cost_refusals(self._scene, command.fighter, cost)]
        if isinstance(command, FillGuard):
            objections += action_points.fill_refusals(self._scene, command.fighter)
        objection = next(map(word, objections), "")
        figures = " · ".join(filter(None, (points(cost.total), chance)))
        menu.item(f"{text}\t{figures}", partial(self._document.submit, command), objection=objection)

    def _prepared_chance(self, scene: Scene, id: int, more: int) -> str:
        """With that many more points: of hitting the target or, once engaged, of leading."""
        if engagement := scene.engagement(id):
            odds = opposing_odds(scene, engagement, id, more) if odds_shown(scene.state) else None
            return percent(odds.leads(id)) if odds else ""
        if (target := self._picks.target(scene, id)) is None:
            return ""
        return chance_text(
            scene, better_prepared(declared_test(scene, self._attack(scene, id, target)), more)
        )

    def _attack(self, scene: Scene, id: int, target: int) -> Attack:
        sloppy = self._picks.sloppy and action_points.sloppy_pays(scene, id)
        return Attack(fighter=id, target=target, sloppy=sloppy, ignores_cover=self._picks.ignores_cover)

    def _fill_preparations(self, menu: Menu) -> None:
        scene = self._scene
        engagement = scene.engagement(scene.actor)
        for id in engagement.pair if engagement else filter(None, [scene.actor]):
            menu.heading(scene.name(id))
            for count in range(1, max(1, action_points.most_to_prepare(scene.fighter(id))) + 1):
                text, chance = (
                    tr("+{bonus} on the next test", bonus=count),
                    self._prepared_chance(scene, id, count),
                )
                self._spend(menu, text, Prepare(fighter=id, points=count), chance)

    def _fill_weapons(self, menu: Menu) -> None:
        if (id := self._scene.actor) is not None:
            fill_changes(menu, self._document, id)

    def _fill_guard(self, menu: Menu) -> None:
        if (id := self._scene.actor) is None:
            return
        character, most = (
            self._scene.character(id),
            max(1, action_points.spare_points(self._scene.fighter(id))),
        )
        for kind, needed in (
            (FillGuard, character.points_to_fill_guard),
            (MendGuard, character.guard_damage),
        ):
            for count in range(1, min(most, needed) + 1):
                command = kind(fighter=id, points=count)
                self._spend(menu, _guard_text(self._scene, command), command)
        if menu.isEmpty():
            menu.heading(word(say("error.guard_full", who=character.name)))

    def _offer_deed(
        self,
        button: ActionButton,
        id: int,
        deed: Deed,
        cost: action_points.Price,
        command: Command,
        objections: Iterable[Message],
    ) -> None:
        scene, about = self._scene, (*price_details(cost), in_french(term(deed)))
        if action_points.may_save_for(scene, id, cost):
            paid = cost.saved + action_points.spare_points(scene.fighter(id))
            text = tr("{deed} · {paid} AP of {cost}", deed=word(deed), paid=paid, cost=cost.own)
            why = tr("It costs more than a whole round: pay what you can now, and the rest next round.")
            button.offer(text, SaveUp(fighter=id, deed=deed, effort=cost.effort), (), why, *about)
        else:
            button.offer(f"{word(deed)} · {points(cost.total)}", command, objections, *about)

    def _offer_free(self, scene: Scene, id: int) -> None:
        target, sloppy = self._picks.target(scene, id), self._picks.sloppy
        if target is not None:
            effort, complexity = self._picks.feint(scene, id, target)
            feint = Feint(fighter=id, target=target, sloppy=sloppy, effort=effort, complexity=complexity)
            blows = (
                (self.attack, Deed.ATTACK, 0, self._attack(scene, id, target)),
                (self.feint, Deed.FEINT, effort, feint.but(ignores_cover=self._picks.ignores_cover)),
            )
            for button, deed, extra, command in blows:
                cost = action_points.price(scene, id, deed, extra, command.sloppy)
                self._offer_deed(
                    button, id, deed, cost, command, action_points.blow_refusals(scene, id, target, cost)
                )
                button.tell(blow_told(scene, command))
        move = Move(fighter=id, waypoints=closing_in(scene, id, target) if target else ())
        self._offer_deed(
            self.move_on,
            id,
            Deed.MOVE,
            action_points.price(scene, id, Deed.MOVE),
            move,
            move_refusals(scene, id, 1),
        )
        self.guard.offer(f"{word(say('term.guard'))}…", None, (), tr("1 AP fills 2 boxes, or mends 1."))
        if can_change(scene, id):
            rule = tr("1 AP to put a weapon away, and 1 to draw one or pick it up. Dropping is free.")
            self.weapon.offer(f"{tr('Weapon')}…", None, (), rule)
        passing = with_selected(self._document, Pass(fighter=id))
        text = (
            f"{tr('Pass')} × {len(passing.others) + 1}" if isinstance(passing, PassTogether) else tr("Pass")
        )
        self.pass_turn.offer(text, passing, (), tr("The points kept can still pay to rush or engage."))

    def _offer_engaged(self, scene: Scene, id: int, engagement: Engagement) -> None:
        rank = action_points.pair_rank(scene, engagement.pair)
        costs = [action_points.price_to_follow(scene, one, rank).total for one in engagement.pair]
        text = tr("Oppose · {first} and {second} AP", first=costs[0], second=costs[1])
        details = (
            tr("{who}: {result}", who=scene.name(one), result=points(cost))
            for one, cost in zip(engagement.pair, costs, strict=True)
        )
        self.oppose.offer(
            text, Oppose(fighter=id), action_points.oppose_refusals(scene, engagement.pair), *details
        )
        self.oppose.tell(exchange_told(scene, opposing_odds(scene, engagement)))
        leader = engagement.leader
        outcome = (
            tr("margin {margin} for {who}", who=scene.name(leader), margin=abs(engagement.margin))
            if leader
            else tr("nobody hits")
        )
        self.break_off.offer(f"{tr('Break off')} · {outcome}", BreakOff(fighter=id))
        if may_hold_over(scene, engagement):
            self.pass_turn.offer(
                tr("Hold on until next round"), with_selected(self._document, Pass(fighter=id))
            )

    def refresh(self) -> None:
        scene = self._scene
        self.setEnabled(not scene.waiting)
        if not (scene.waiting and any(button.offered for button in self._buttons)):
            self._offer_afresh(scene, scene.actor)
        if scene.waiting:
            for button in self._buttons:
                button.set_look(Look.PLAIN)
                button.label = button.label.removesuffix("  ⏎")
                button.tell(None)

    def _offer_afresh(self, scene: Scene, id: int | None) -> None:
        for button in self._buttons:
            button.offered = False
        if id is not None:
            self._offer(scene, id)
        # Only now, since a button hidden even for a moment loses the focus.
        for button in self._buttons:
            button.setVisible(button.offered)
        self._other_guards.setVisible(self.guard.offered and self.guard.command is not None)
        self._share_width()

    def _preparing_details(self, scene: Scene, id: int) -> str:
        chance = f"{self._prepared_chance(scene, id, 0)} → {self._prepared_chance(scene, id, 1)}"
        if scene.engagement(id):
            return tip(tr("{who} leads: {chance}", who=scene.name(id), chance=chance))
        return tip(tr("To hit: {chance}", chance=chance))

    def _offer(self, scene: Scene, id: int) -> None:
        self.prepare.offer(
            f"{tr('Prepare')}…",
            None,
            (),
            tr("Each AP gives +1 on the next test, until the end of next round."),
        )
        if chance := self._prepared_chance(scene, id, 1):
            self.prepare.tell(Told(f"+1 → {chance}", "", partial(self._preparing_details, scene, id)))
        if engagement := scene.engagement(id):
            self._offer_engaged(scene, id, engagement)
        else:
            self._offer_free(scene, id)
        if scene.waiting:
            return
        advised = next_command(
            scene, self._picks.target(scene, id), self._picks.sloppy, self._picks.ignores_cover
        )
        if isinstance(advised, FillGuard | MendGuard):
            cost = points(action_points.plain_price(scene, id, advised.points).total)
            self.guard.offer(f"{word(say('term.guard'))} · {cost}", advised, (), _guard_text(scene, advised))
        for button in self._buttons:
            if button.command == with_selected(self._document, advised) and button.offered:
                button.advise()
