"""A GM who clicks anywhere: seeded, plausible commands of every kind, legal or not."""

import random
from contextlib import suppress

from model import InvalidCommand, RuleViolation, Session, apply, create_campaign, new_campaign
from model.affrontement.commands import allocate, announce, announce_together, cards, gear, sheet, turn
from model.affrontement.commands.turn import EndFight
from model.affrontement.rules.face_down_gifts import waiting_choice
from model.affrontement.rules.modifiers import ticking
from model.affrontement.rules.side_costs import side_costs_open
from model.affrontement.rules.turn.announcing import compose, with_pool
from model.affrontement.rules.turn.dealing import question
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import HELD_PILES, MAKE_UP
from model.affrontement.state.fight import Chore, Composition, Modifier, Phase, Scene
from model.affrontement.state.gear import Carry, shipped_protections, shipped_weapons
from model.affrontement.state.options import OPTIONS
from model.affrontement.state.roll import Twist
from model.affrontement.state.sheet import Character, RuleState
from model.affrontement.state.traits import ABILITIES, ATTRIBUTES, Gift, Trait
from model.campaign import commands as shared
from model.characters import joining, roster
from model.characters.gear_commands import EditGear
from model.characters.joining import StartFight
from model.core.state import BaseCharacter
from model.maps import editing
from model.maps.catalogue import HideBoard, ResizeBoard
from model.maps.token_commands import PlaceToken, TurnToken
from tests.support.affrontement.table import blow
from tests.support.improvising import improvise

CROWD = 8


def opening_state(seed):
    """The demo, with real cards for every other seed, and every gift for everyone in one game of three."""
    demo = new_campaign("affrontement", demo=True, seed=seed)
    if seed % 3 == 2:
        demo = demo.patched({sheet.key: sheet.but(gifts=list(Gift)) for sheet in demo.all(Character)})
    return apply(demo, shared.SetOption(name="real_cards", value=bool(seed % 2))).state


def play(state, seed, steps, forcing=0.0, gm=None):
    """Yields each command that went through, as (state before, command, forced, outcome)."""
    chance = random.Random(seed)
    while steps:
        command, forced = (gm or Whim)(state, chance).command(), chance.random() < forcing
        with suppress(InvalidCommand, *[] if forced else [RuleViolation]):
            outcome = apply(state, command, forced=forced)
            yield state, command, forced, outcome
            state, steps = outcome.state, steps - 1


def check_reopening_and_undoing(path, steps):
    """Plays the steps in a file that is closed after each, then undoes and redoes them all."""
    start = steps[0][0]
    create_campaign(path, start)
    for before, command, forced, _ in steps:
        with Session(path) as session:
            assert session.state == before
            session.submit(command, forced=forced)
    recorded = [(before, outcome) for before, *_, outcome in steps if outcome.changes or outcome.lines]
    with Session(path) as session:
        assert [line.message for line in session.log(10_000)] == [x for _, o in recorded for x in o.lines]
        for before, outcome in reversed(recorded):
            assert session.undo_label == outcome.label
            assert session.undo().state == before
        assert (session.undo(), session.state, session.log()) == (None, start, [])
        while session.redo():
            pass
        assert session.state == recorded[-1][1].state


class Clicker:
    """The choices that need no rule. Each ruleset adds its `lineup` and its `command`."""

    def __init__(self, state, chance):
        self.state, self.scene, self.chance = state, self.scene(state), chance
        self.pick, self.number = chance.choice, chance.randint

    def coin(self, odds=0.5):
        return self.chance.random() < odds

    def anyone(self):
        return self.pick(self.state.all(BaseCharacter)).id

    def fighter(self):
        return self.pick(self.scene.fighters).id

    def near(self, who):
        x, y = self.scene.square(who) or (5, 5)
        return x + self.number(-3, 3), y + self.number(-3, 3)


class Whim(Clicker):
    scene = Scene

    def command(self):
        characters, asked = self.state.all(Character), question(self.state)
        if len(characters) < 3:
            return roster.AddCharacter(name="Mousse", side=self.pick(["Héros", "Pirates"]))
        if asked and self.coin(0.7):
            return cards.NameCard(card=self.pick(sorted(asked.choices)))
        if waiting_choice(self.state) and self.coin(0.7):
            return cards.ChooseCardSide(lay_down=self.coin())
        if self.coin(0.1):
            return improvise(self)
        if self.coin(0.25):
            return self.pick([self.on_a_sheet, self.with_gear, self.with_cards, self.at_the_table])()
        if not self.scene.fighting:
            return StartFight(characters=[character.id for character in characters[:CROWD]])
        if not self.scene.fighters:
            return EndFight()
        if self.scene.phase is Phase.ANNOUNCE:
            return announce.CloseAnnouncements() if self.coin(0.15) else self.announcing()
        if self.scene.phase is Phase.NARRATE:
            return turn.NextTurn()
        if self.coin(0.25):
            return turn.RollAll() if any(f.must_roll for f in self.scene.fighters) else turn.Resolve()
        return self.adapting()

    def announcing(self):
        who = self.fighter()
        if self.coin(0.05):
            return announce_together.AnnounceForSide(fighter=who)
        if self.coin(0.05):
            return self.pick([announce.AskAdvice, announce.StepInside])(fighter=who)
        target = self.fighter() if self.coin(0.3) else None
        action = self.pick([*Action, Action.SEEK_OPENING, Action.GRAPPLE, Action.ATTACK, Action.ATTACK])
        announcement = compose(self.scene, who, action, target=target)
        variants = [
            announcement.but(initiative=True),
            announcement.but(extra_dice=4, extra_difficulty=-3, twists={self.pick(list(Twist))}),
            announcement.but(attribute=self.pick(ATTRIBUTES), run_to=self.near(announcement.target)),
            announcement.but(swap=self.pick([Chore.SHEATHE, Chore.DROP])),
            ticking(announcement, self.pick(list(Modifier)), self.coin()),
        ]
        if self.coin(0.1):
            announcement = with_pool(self.scene, who, self.pick(ATTRIBUTES), self.pick([None, *ABILITIES]))
        elif self.coin():
            announcement = self.pick(variants)
        if self.coin(0.1):
            part, others = self.pick(["intention", "ability", "target"]), [self.anyone(), self.fighter()]
            return announce_together.AnnounceTogether(
                fighter=who, announcement=announcement, part=part, others=others
            )
        return announce.Announce(fighter=who, announcement=announcement)

    def adapting(self):
        who, some = self.fighter(), self.number(0, 4)
        side_costs = side_costs_open(self.scene, who)
        self.chance.shuffle(side_costs)
        weapon = self.pick([arm.id for arm in self.scene.character(who).arms] or [0])
        return self.pick(
            [
                turn.RollDice(fighter=who),
                turn.RollDice(fighter=who, typed=f"={self.number(-1, 6)}"),
                turn.RollDice(fighter=who, typed=" ".join(str(self.number(1, 10)) for _ in range(6))),
                turn.BuySuccess(fighter=who, bought=self.coin(0.7)),
                turn.RollDice(fighter=who, typed=self.pick(["+2", "-2"])),
                turn.SetTieDie(fighter=who, face=self.number(1, 10)),
                turn.Resolve() if self.coin() else announce.ReopenAnnouncements(),
                allocate.SetMain(fighter=who, successes=some),
                allocate.SetCounter(fighter=who, against=self.fighter(), successes=some),
                allocate.SetMovement(fighter=who, metres=some),
                allocate.Walk(fighter=who, waypoints=[self.near(who) for _ in range(some % 3)]),
                allocate.Retarget(fighter=who, target=self.fighter()),
                allocate.LureTo(fighter=who, square=self.near(who)),
                allocate.ForceReach(fighter=who),
                allocate.ProposeAgain(fighter=who),
                allocate.SwapWeapon(fighter=who, weapon=weapon, swap=self.pick([Chore.SHEATHE, Chore.DROP])),
                turn.RollTogether(fighter=who, others=[self.anyone(), self.fighter()]),
                allocate.AllowOpenings(fighter=who, count=some),
                *(allocate.SetSideCost(fighter=who, side_cost=c, paid=self.coin()) for c in side_costs[:2]),
            ]
        )

    def on_a_sheet(self):
        who, trait = self.anyone(), self.pick(list(Trait)[:12])
        return self.pick(
            [
                sheet.SetTrait(character=who, trait=trait, value=self.number(0, 5)),
                sheet.SetSpeciality(character=who, trait=trait, name=self.pick(["", "Botte secrète"])),
                self.pick([sheet.AddSpeciality, sheet.RemoveSpeciality])(
                    character=who, trait=trait, name="Revers"
                ),
                sheet.SetMaxWillpower(character=who, value=self.number(1, 10)),
                sheet.MarkWillpower(character=who, spent=self.number(0, 8)),
                sheet.MarkEndurance(character=who, spent=self.number(0, 16)),
                sheet.SetState(character=who, condition=self.pick(list(RuleState)), on=self.coin()),
                sheet.SetGift(character=who, gift=self.pick(list(Gift)), rank=self.number(0, 3)),
                sheet.NoteGift(character=who, name="Pied marin", note=self.pick([None, "«&»"])),
                sheet.RollFromSheet(character=who, composition=Composition(extra_dice=5)),
                sheet.BuySheetSuccess(character=who, bought=self.coin()),
                shared.Describe(character=who, name=self.pick(["<b>Bob", "12", "Maël 🗡"])),
                shared.SetSide(character=who, side=self.pick(["Héros", "Pirates", "Mutins"])),
            ]
        )

    def with_gear(self):
        who = self.anyone()
        item = self.pick([item.id for item in self.scene.character(who).equipment] or [0])
        weapon = self.pick(list(shipped_weapons().values()))
        return self.pick(
            [
                gear.GiveGear(character=who, gear=weapon.key),
                gear.GiveGear(character=who, gear=self.pick(list(shipped_protections()))),
                gear.RemoveItem(character=who, item=item),
                gear.SetItem(character=who, item=item, carry=self.pick(list(Carry))),
                gear.SetItem(character=who, item=item, loaded=self.coin(), sight=self.coin()),
                gear.SetItem(character=who, item=item, worn=self.number(0, 4)),
                gear.RepairAll(character=who),
                EditGear(gear=weapon.but(reach=self.number(1, 3), band=self.pick([None, 4]))),
            ]
        )

    def with_cards(self):
        who, pile = self.anyone(), self.pick(HELD_PILES)
        card = self.pick([card.id for card in self.scene.character(who).cards] or [0])
        face = self.pick(sorted(MAKE_UP[pile]))
        return self.pick(
            [
                cards.DealCard(character=who, pile=pile, face_up=self.coin(0.3)),
                cards.DealCard(character=who, pile=pile, face=face),
                cards.TurnOver(character=who, card=card, peek=True),
                cards.TurnOver(character=who, card=card, peek=self.coin(), face=self.pick([None, face])),
                cards.DiscardCard(character=who, card=card),
                cards.Heal(character=who),
                blow(who, self.pick([1, 2, 3, 30])),
                cards.ShuffleDiscards(pile=pile) if self.coin() else cards.ResetDeck(pile=pile),
                cards.DrawTheRest(),
            ]
        )

    def at_the_table(self):
        who, option = self.anyone(), self.pick(OPTIONS)
        crowded = len(self.state.all(Character)) >= CROWD
        return self.pick(
            [
                joining.Join(character=who),
                joining.Join(character=self.state.all(Character)[-1].id),
                joining.Leave(fighter=who),
                PlaceToken(character=who, square=self.near(self.anyone())),
                TurnToken(character=who, facing=self.number(0, 7)),
                EndFight() if self.coin(0.3) else joining.CloseSummary(),
                roster.DeleteCharacter(character=who) if self.coin() else roster.AddCharacter(name="Mousse"),
                shared.Narrate(text="Le pont tangue.")
                if crowded
                else roster.DuplicateCharacter(character=who),
                shared.SetOption(name=option.name, value=self.number(1, 12) if option.span else self.coin()),
                editing.BlockSquares(squares={self.near(who), self.near(who)}, blocked=self.coin(0.7)),
                editing.RoughenSquares(squares={self.near(who) for _ in range(9)}, difficult=self.coin(0.8)),
                ResizeBoard(width=self.number(6, 20), height=self.number(4, 10)),
                HideBoard(hidden=self.coin(0.3)),
            ]
        )
