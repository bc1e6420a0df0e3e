"""The buttons of whoever is to act, each with its whole cost."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QContextMenuEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.document.document import CampaignDocument
from gui.document.odds_switch import fill_odds_switch, odds_shown
from gui.garde.menus.selection import with_selected
from gui.garde.menus.weapons import can_change, fill_changes
from gui.garde.picks import Picks
from gui.garde.text.explain import objection, points, price_details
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
from model.garde.commands import legal_actions
from model.garde.commands.act import BreakOff, FillGuard, MendGuard, Move, Pass, PassTogether, Prepare
from model.garde.commands.legal_actions import Offer, declared_test
from model.garde.odds.actions import better_prepared, opposing_odds
from model.garde.rules.action_points import saved_after, spare_points
from model.garde.rules.engagement import may_hold_over, oppose_prices
from model.garde.rules.guard import guard_of
from model.garde.rules.movement import closing_in, plan_walk
from model.garde.rules.order import whose_turn
from model.garde.rules.prepare import most_to_prepare
from model.garde.state.fight import Deed, Engagement, Fighter
from model.garde.state.scene import Scene


def _guard_text(scene: Scene, command: FillGuard | MendGuard) -> str:
    if isinstance(command, MendGuard):
        return tr("Mend {count:# box|# boxes}", count=command.points)
    guard = guard_of(scene.character(command.fighter))
    return tr("Fill {count:# box|# boxes}", count=guard.filled(command.points).full - guard.full)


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

    def offer(self, text: str, command: Command | None, *about: str, refusal: Message | None = None) -> None:
        self.command, self.offered = command, True
        self.set_look(Look.DIMMED if refusal else Look.PLAIN)
        self.set_label(text, objection(refusal), *about)
        self.tell(None)

    def offer_deed(self, deed: Deed, offer: Offer[Command], fighter: Fighter) -> None:
        """It offers to save up instead, if the deed costs more than a whole round."""
        cost, about = offer.price, (*price_details(offer.price), in_french(term(deed)))
        if offer.save_up:
            paid = saved_after(fighter, cost)
            text = tr("{deed} · {paid} AP of {cost}", deed=word(deed), paid=paid, cost=cost.own)
            why = tr("It costs more than a whole round: pay what you can now, and the rest next round.")
            self.offer(text, offer.save_up, why, *about)
        else:
            typing = tr("Or just type the dice.") if deed is Deed.ATTACK and not offer.refusal else ""
            text = f"{word(deed)} · {points(cost.total)}"
            self.offer(text, offer.command, *about, typing, refusal=offer.refusal)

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
        self.oppose = ActionButton(word(Deed.EXCHANGE), document)
        self.break_off = ActionButton(tr("Break off"), document)
        self.prepare = ActionButton(tr("Prepare"), document, self._fill_preparations)
        self.guard = ActionButton(word(say("term.guard")), document, self._fill_guard)
        self.pass_turn = ActionButton(tr("Pass"), document)
        self.weapon = ActionButton(tr("Change weapon"), document, self._fill_weapons)
        self.other = ActionButton(tr("Other action"), document)
        self.other.clicked.connect(self._improvise)
        self._other_guards = Button(name=tr("Other guard choices"), menu=self._fill_guard).sized(13, 36)
        main = (self.attack, self.feint, self.move_on, self.oppose, self.break_off)
        self._buttons = (*main, self.prepare, self.guard, self.weapon, self.other, self.pass_turn)
        self._line = row(*self._buttons, gap=6, margins=(6, 0, 6, 0))
        self._line.insertWidget(self._line.indexOf(self.guard) + 1, self._other_guards)
        self.setLayout(self._line)
        self.setFixedHeight(36)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def _share_width(self) -> None:
        """Buttons keep their places from turn to turn, unless that would cut one."""
        usual = {self.weapon: 6, self.other: 6, self.pass_turn: 8, self.prepare: 7, self.guard: 8}
        shares = {button: usual.get(button, 11) for button in self._buttons if button.offered}
        needs = {button: button.sizeHint().width() for button in shares}
        chevron = 0 if self._other_guards.isHidden() else self._other_guards.sizeHint().width() + 6
        room = self.width() - 6 * (len(shares) + 1) - chevron
        fits = all(needs[button] * sum(shares.values()) <= room * share for button, share in shares.items())
        for button, share in (shares if fits else needs).items():
            self._line.setStretchFactor(button, share)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_up(self, lambda menu: fill_odds_switch(menu, self._document), event.pos())

    @property
    def _scene(self) -> Scene:
        return Scene(self._document.state)

    def _spend(
        self, menu: Menu, text: str, command: Prepare | FillGuard | MendGuard, chance: str = ""
    ) -> None:
        offer, submit = legal_actions.spend(self._scene, command), partial(self._document.submit, command)
        figures = " · ".join(filter(None, (points(offer.price.total), chance)))
        menu.item(f"{text}\t{figures}", submit, objection=objection(offer.refusal))

    def _prepared_chance(self, scene: Scene, id: int, more: int) -> str:
        """With that many more points: of hitting the target or, once engaged, of leading."""
        if engagement := scene.engagement(id):
            odds = opposing_odds(scene, engagement, id, more) if odds_shown(scene.state) else None
            return percent(odds.leads(id)) if odds else ""
        if (target := self._picks.target(scene, id)) is None:
            return ""
        test = declared_test(scene, self._picks.attack(scene, id, target).command)
        return chance_text(scene, better_prepared(test, more))

    def _fill_preparations(self, menu: Menu) -> None:
        scene = self._scene
        engagement = scene.engagement(whose_turn(scene))
        for id in engagement.pair if engagement else filter(None, [whose_turn(scene)]):
            menu.heading(scene.name(id))
            for count in range(1, max(1, most_to_prepare(scene.fighter(id))) + 1):
                text = tr("+{bonus} on the next test", bonus=count)
                self._spend(
                    menu, text, Prepare(fighter=id, points=count), self._prepared_chance(scene, id, count)
                )

    def _improvise(self) -> None:
        from gui.garde.round.free_action import FreeActionDialog

        if (id := whose_turn(self._scene)) is not None:
            FreeActionDialog(self, self._document, id).open()

    def _fill_weapons(self, menu: Menu) -> None:
        if (id := whose_turn(self._scene)) is not None:
            fill_changes(menu, self._document, id)

    def _fill_guard(self, menu: Menu) -> None:
        if (id := whose_turn(self._scene)) is None:
            return
        character = self._scene.character(id)
        most = max(1, spare_points(self._scene.fighter(id)))
        guard = guard_of(character)
        for kind, needed in ((FillGuard, guard.points_to_fill), (MendGuard, guard.damage)):
            for count in range(1, min(most, needed) + 1):
                command = kind(fighter=id, points=count)
                self._spend(menu, _guard_text(self._scene, command), command)
        if menu.isEmpty():
            menu.heading(word(say("error.guard_full", who=character.name)))

    def _offer_free(self, scene: Scene, id: int) -> None:
        fighter, target = scene.fighter(id), self._picks.target(scene, id)
        if target is not None:
            attack, feint = self._picks.attack(scene, id, target), self._picks.feint(scene, id, target)
            self.attack.offer_deed(Deed.ATTACK, attack, fighter)
            self.attack.tell(blow_told(scene, attack))
            self.feint.offer_deed(Deed.FEINT, feint, fighter)
            self.feint.tell(blow_told(scene, feint))
        move = legal_actions.move(scene, id, closing_in(scene, id, target) if target else ())
        self.move_on.offer_deed(Deed.MOVE, move, fighter)
        self.guard.offer(f"{word(say('term.guard'))}…", None, tr("1 AP fills 2 boxes, or mends 1."))
        if can_change(scene, id):
            rule = tr("1 AP to put a weapon away, and 1 to draw one or pick it up. Dropping is free.")
            self.weapon.offer(f"{tr('Weapon')}…", None, rule)
        self.other.offer(
            tr("Other…"), None, tr("Anything else, at the price that you set, with or without a test.")
        )
        passing = with_selected(self._document, Pass(fighter=id))
        text = (
            f"{tr('Pass')} × {len(passing.others) + 1}" if isinstance(passing, PassTogether) else tr("Pass")
        )
        self.pass_turn.offer(text, passing, tr("The points kept can still pay to rush or engage."))

    def _offer_engaged(self, scene: Scene, id: int, engagement: Engagement) -> None:
        costs = {one: cost.total for one, cost in oppose_prices(scene, engagement).items()}
        first, second = costs.values()
        text = tr("Oppose · {first} and {second} AP", first=first, second=second)
        details = (tr("{who}: {result}", who=scene.name(one), result=points(costs[one])) for one in costs)
        offer = legal_actions.oppose(scene, engagement, id)
        self.oppose.offer(text, offer.command, *details, refusal=offer.refusal)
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
            self._offer_afresh(scene, whose_turn(scene))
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
        rule = tr("Each AP gives +1 on the next test, until the end of next round.")
        self.prepare.offer(f"{tr('Prepare')}…", None, rule)
        if chance := self._prepared_chance(scene, id, 1):
            self.prepare.tell(Told(f"+1 → {chance}", "", partial(self._preparing_details, scene, id)))
        if engagement := scene.engagement(id):
            self._offer_engaged(scene, id, engagement)
        else:
            self._offer_free(scene, id)
        if scene.waiting:
            return
        advised = self._picks.on_enter(scene)
        if isinstance(advised, FillGuard | MendGuard):
            cost = points(legal_actions.spend(scene, advised).price.total)
            self.guard.offer(f"{word(say('term.guard'))} · {cost}", advised, _guard_text(scene, advised))
        elif isinstance(advised, Move) and (start := scene.square(id)):
            walk = plan_walk(scene, id, start, advised.waypoints)
            offer = legal_actions.move(scene, id, advised.waypoints, walk.moves if walk else 1)
            self.move_on.offer_deed(Deed.MOVE, offer, scene.fighter(id))
        elif isinstance(advised, BreakOff):
            self.break_off.command = advised
        for button in self._buttons:
            if button.command == advised and button.offered:
                button.advise()
