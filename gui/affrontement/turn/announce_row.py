"""A row during Annonce: intention, pool, target and weapon."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy

from gui.affrontement.explain import (
    about,
    dice_count,
    gloss,
    pool_badge,
    pool_details,
    pool_formula,
    twist_marks,
)
from gui.affrontement.menus import fill_own_abilities, fill_tuning
from gui.affrontement.odds import botch_note, roll_told
from gui.affrontement.turn.row import FighterRow
from gui.affrontement.turn.side_costs import fill_swaps, price_tag, side_cost_name
from gui.document.document import CampaignDocument, Refusal
from gui.document.odds_switch import fill_odds_switch, odds_shown
from gui.text.language import signed, tr
from gui.text.wording import in_french, sentence, word
from gui.widgets.button import Button, Look
from gui.widgets.fields import ask_text
from gui.widgets.menu import Menu
from gui.widgets.odds import OddsFigure
from model.affrontement.commands.announce import Announce, AskAdvice, StepInside
from model.affrontement.rules import inside_reach, modifiers
from model.affrontement.rules.charge import LONGEST_RUN, SHORTEST_RUN
from model.affrontement.rules.pool import pool_of
from model.affrontement.rules.side_costs import price, swap_costs
from model.affrontement.rules.turn.announcing import cautions, compose, refusals, with_weapon
from model.affrontement.rules.turn.turn_preview import TurnPreview
from model.affrontement.rules.weapons import weapons_for, wielding
from model.affrontement.state.actions import SPECS, Action, Span, actions_of
from model.affrontement.state.fight import Announcement
from model.affrontement.state.gear import Carry
from model.affrontement.state.traits import ATTRIBUTES, Gift, Trait
from model.campaign.autoplay import is_npc
from model.core.messages import Message

if TYPE_CHECKING:
    from model.affrontement.commands.announce_together import Part

# They head the menu, always in the same places.
USUAL_ACTIONS = (Action.ATTACK, Action.STRIKE, Action.SHOOT, Action.CHARGE, Action.DEFEND, Action.MOVE)


class AnnounceRow(FighterRow):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        self.action = Button(name=tr("Intention"), menu=self._fill_actions)
        self.ability = Button(name=tr("Attribute and Ability"), menu=self._fill_abilities)
        self.target = Button(name=tr("Target"), menu=self._fill_targets)
        self.weapon = Button(name=tr("Weapon"), menu=self._fill_weapons)
        self.pool = Button(look=Look.BARE, name=tr("Difficulty and modifiers"), menu=self._fill_modifiers)
        self.pool.padding = 2
        self.initiative = Button(do=self._toggle_initiative, icon="flag", name=tr("Take the initiative"))
        self.initiative.explained(
            tr("Take the initiative"), tr("Rolls with advantage, but allocates before the others roll.")
        )
        self.warning = Button(do=self._tell_warning, icon="warning", look=Look.WARNING, name=tr("Warning"))
        widths = {self.action: 160, self.ability: 120, self.target: 136, self.weapon: 128, self.pool: 172}
        for button in (*widths, self.initiative, self.warning):
            across = QSizePolicy.Policy.Ignored if button.has_chevron else QSizePolicy.Policy.Fixed
            policy = QSizePolicy(across, QSizePolicy.Policy.Fixed)
            policy.setRetainSizeWhenHidden(True)
            button.sized(12, 25).setSizePolicy(policy)
        self.odds = OddsFigure(stacked=True)
        self.odds.setFixedWidth(self.odds.width_for("", botch_note(0.48)))
        self.lay_out(*widths.items(), self.odds, self.initiative, self.warning)

    def _announce(self, announcement: Announcement, part: "Part | None" = None) -> None:
        """The `part` that is being chosen goes to everyone selected with this fighter."""
        from model.affrontement.commands.announce_together import AnnounceTogether

        others = tuple(self.document.allies_with(self.id))
        self.document.submit(
            AnnounceTogether(fighter=self.id, announcement=announcement, part=part, others=others)
            if part
            else Announce(fighter=self.id, announcement=announcement)
        )

    def _change(self, **changes: object) -> None:
        self._announce(self.fighter.announcement.but(**changes))

    def _offer(
        self, menu: Menu, text: str, choice: Announcement, ticked: bool, part: "Part | None", about: str = ""
    ) -> None:
        objection = next((word(reason) for reason in refusals(self.scene, self.id, choice)), "")
        announce = partial(self._announce, choice, part)
        menu.item(text, announce, ticked=ticked, about=about, objection=objection)

    def _offer_action(self, menu: Menu, action: Action, attribute: Trait | None) -> None:
        choice, current = compose(self.scene, self.id, action, attribute), self.fighter.announcement
        ticked = action is current.action and attribute in (None, current.attribute)
        if action is Action.FREE:
            ask = partial(self._ask_intention, choice)
            menu.item(f"{word(action)}…", ask, ticked=ticked, about=about(action))
        else:
            explanation = "\n".join(filter(None, gloss(action)))
            self._offer(menu, word(action), choice, ticked, "intention", explanation)

    def _ask_intention(self, choice: Announcement) -> None:
        def announce(text: str) -> None:
            self._announce(choice.but(intention=text.strip()), "intention")

        ask_text(self, tr("What is the intention?"), announce, self.fighter.announcement.intention)

    def _fill_actions(self, menu: Menu) -> None:
        character = self.scene.character(self.id)
        for action in USUAL_ACTIONS:
            self._offer_action(menu, action, None)
        menu.addSeparator()
        for attribute in ATTRIBUTES:
            sub = menu.sub(f"{word(attribute)}  {'●' * character.usable(attribute)}")
            for action in actions_of(attribute):
                self._offer_action(sub, action, attribute)
        menu.addSeparator()
        for action in (action for action, spec in SPECS.items() if not spec.attributes):
            self._offer_action(menu, action, None)
        if not is_npc(self.document.state, self.id):
            ask = partial(self.document.submit, AskAdvice(fighter=self.id))
            menu.item(tr("Follow the app’s advice"), ask, ticked=self.fighter.advised)

    def fill_menu(self, menu: Menu) -> None:
        if not self.scene.can_act(self.id):
            self._fill_actions(menu.sub(tr("Act all the same")))
        super().fill_menu(menu)
        fill_odds_switch(menu, self.document)

    def _fill_abilities(self, menu: Menu) -> None:
        def choose(ability: Trait) -> None:
            self._announce(self.fighter.announcement.but(ability=ability), "ability")

        fill_own_abilities(menu, self.scene.character(self.id), self.fighter.announcement.ability, choose)

    def _fill_targets(self, menu: Menu) -> None:
        scene, announcement = self.scene, self.fighter.announcement
        if announcement.spec.span is None:
            nobody = announcement.aimed_at(None)
            self._offer(menu, tr("Nobody"), nobody, announcement.target is None, "target")
        enemies = scene.enemies(self.id)
        for group in (enemies, [f.id for f in scene.fighters if f.id != self.id and f.id not in enemies]):
            for other in group:
                text = scene.name(other)
                if (distance := scene.distance(self.id, other)) is not None:
                    text += "\t" + tr("{metres} m", metres=distance)
                self._offer(menu, text, announcement.aimed_at(other), other == announcement.target, "target")
            menu.addSeparator()

    def _unarmed(self) -> str:
        return tr("Any object") if self.fighter.announcement.action is Action.THROW else tr("Bare hands")

    def _fill_weapons(self, menu: Menu) -> None:
        character, announcement = self.scene.character(self.id), self.fighter.announcement
        for arm in weapons_for(character, announcement.action):
            text = f"{word(arm.gear.name.message)}\t{word(arm.carry)}"
            chosen = arm.id == announcement.weapon and not announcement.swap
            self._offer(menu, text, wielding(character, announcement, arm.id), chosen, None)
        unarmed = wielding(character, announcement, None)
        self._offer(menu, self._unarmed(), unarmed, announcement.weapon is None, None)
        swapped = partial(with_weapon, self.scene, self.id)
        fill_swaps(menu, character, announcement, lambda arm, swap: self._announce(swapped(arm, swap)))

    def _fill_modifiers(self, menu: Menu) -> None:
        scene, announcement = self.scene, self.fighter.announcement
        ticked = modifiers.ticked(scene, self.id, announcement)
        for modifier, value in modifiers.offered(scene, self.id, announcement).items():
            on = modifier in ticked
            toggle = partial(self._announce, modifiers.ticking(announcement, modifier, not on))
            menu.item(f"{word(modifier)}\t{signed(value)}", toggle, ticked=on, about=in_french(modifier))
        if announcement.spec.span is Span.RUN and scene.square(self.id) is None:
            for metres in range(SHORTEST_RUN, LONGEST_RUN + 1):
                text = tr("A run of {metres} m", metres=metres)
                menu.item(text, partial(self._change, run=metres), ticked=metres == announcement.run)
        if inside_reach.may_try(scene, self.id):
            self._fill_inside_reach(menu.sub(word(Gift.INSIDE_REACH)))
        menu.addSeparator()
        fill_tuning(menu, scene.character(self.id), announcement, self._change)
        fill_odds_switch(menu, self.document)

    def _fill_inside_reach(self, menu: Menu) -> None:
        def roll(typed: str | None = None) -> None:
            self.document.submit(StepInside(fighter=self.id, typed=typed))

        pool = inside_reach.pool(self.scene, self.id)
        menu.heading(pool_badge(pool, pool_formula(pool)))
        menu.item(tr("Roll"), roll, about=about(Gift.INSIDE_REACH))
        menu.item(tr("Type the dice…"), partial(ask_text, self, pool_badge(pool, pool_formula(pool)), roll))

    def _toggle_initiative(self) -> None:
        self._change(initiative=not self.fighter.announcement.initiative)

    def _warnings(self) -> list[Message]:
        scene, announcement = self.scene, self.fighter.announcement
        return [*refusals(scene, self.id, announcement), *cautions(scene, self.id, announcement)]

    def _tell_warning(self) -> None:
        self.document.refused.emit(Refusal(self._warnings()[0]))

    def show_action(self, result: TurnPreview | None) -> None:
        scene, announcement = self.scene, self.fighter.announcement
        action, character, target = announcement.action, scene.character(self.id), scene.target(self.fighter)
        rewritten = self.fighter.suggested and self.fighter.has_fought
        self.action.glyph = "hint" if rewritten and not self.fighter.advised else ""  # the row has its own
        why = tr("Last turn’s intention no longer applies, so this is the app’s suggestion.") * rewritten
        if self.fighter.advised and self.fighter.reason:
            why = tr("The app’s advice: {reason}.", reason=word(self.fighter.reason))
        self.action.set_label(announcement.intention or word(action), why, *gloss(action))
        for button in (self.ability, self.pool, self.initiative):
            button.setVisible(announcement.rolls)
        pool = pool_of(scene, self.id) if announcement.rolls else None
        self.odds.tell(roll_told(scene, pool, self.id) if pool else None)
        self.odds.setVisible(odds_shown(scene.state))  # even empty, so that the columns line up
        if pool:
            french = " + ".join(filter(None, map(in_french, announcement.traits)))
            self.ability.set_label(
                word(announcement.traits[-1]), " + ".join(map(word, announcement.traits)), french
            )
            self.pool.has_chevron = not twist_marks(pool)  # they need its room
            self.pool.set_label(pool_badge(pool, dice_count(pool.dice)), *pool_details(pool))
        self.initiative.set_look(Look.PRIMARY if announcement.initiative else Look.QUIET)
        self.target.setVisible(announcement.takes_target)
        self.target.set_label(f"→ {scene.name(target) if target else tr('Nobody')}")
        arm = character.arm(announcement.weapon)
        self.weapon.setVisible(bool(arm or weapons_for(character, action)))
        self.weapon.glyph = "warning" if arm and arm.carry is not Carry.DRAWN else ""
        if arm:
            chores = swap_costs(character, announcement)
            costs = (
                f"{side_cost_name(scene, self.id, cost)} · {price_tag(price(character, cost, chores))}"
                for cost in chores
            )
            self.weapon.set_label(word(arm.gear.name.message), *costs)
        else:
            self.weapon.set_label(self._unarmed())
        warnings = self._warnings()
        self.warning.setVisible(bool(warnings))
        self.warning.explained(*map(sentence, warnings))
