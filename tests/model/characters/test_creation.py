"""Guided creation, advancement and the bestiary, under both rulesets."""

import random

import pytest

from model import InvalidCommand, RuleViolation, apply, new_campaign
from model.affrontement.commands.creation import RankGroup, RollPurse, SetBackground, ToggleGear
from model.affrontement.commands.gear import GiveGear, SetItem
from model.affrontement.commands.sheet import SetGift, SetMaxWillpower, SetSpeciality, SetTrait
from model.affrontement.creation.budget import Budget
from model.affrontement.state.backgrounds import Background
from model.affrontement.state.traits import ATTRIBUTES, Gift, Group, Trait
from model.board.board import Token
from model.campaign.commands import Describe, SetOption
from model.characters.advancement import GrantExperience, Improve
from model.characters.belongings import SetPurse
from model.characters.bestiary import KeepInBestiary, Summon, look_up, read_order
from model.characters.creation import BeginDraft, FinishDraft, StartAtRandom, StartBlank, StartFromArchetype
from model.characters.gear_commands import EditGear
from model.characters.gear_tables import GearTables
from model.characters.roster import DuplicateCharacter, RemoveToken
from model.characters.templates import archetypes, bestiary, kept_with
from model.core.state import BaseCharacter
from model.core.texts import NAME_LIMIT
from model.fight.names import band_of
from model.garde.commands.traits import SetBody, SetSkill
from model.rulesets.registry import RULESETS, ruleset
from model.storage.campaign_file import create_campaign, read_campaign

both = pytest.mark.parametrize("rules", RULESETS)


class Workshop:
    def __init__(self, rules, seed=1):
        self.state, self.craft = new_campaign(rules, seed=seed), ruleset(rules).creation()
        self.do(BeginDraft(name="Aude"))
        self.id = self.state.all(BaseCharacter)[0].id

    def do(self, command, forced=False):
        self.outcome = apply(self.state, command, forced=forced)
        self.state = self.outcome.state

    def on(self, kind, forced=False, **fields):
        self.do(kind(character=self.id, **fields), forced)

    @property
    def sheet(self):
        return self.state.get(BaseCharacter, self.id)

    @property
    def breaches(self):
        return [breach.key for breach in self.craft.breaches(self.state, self.id)]

    @property
    def reminders(self):
        return [reminder.key for reminder in self.craft.reminders(self.state, self.id)]

    @property
    def names(self):
        return [persona.name for persona in self.state.all(BaseCharacter)]


@both
@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_archetype_is_legal_with_every_point_spent_and_all_its_gear(rules, language):
    assert len(archetypes(rules, language)) >= 6
    for template in archetypes(rules, language):
        shop = Workshop(rules)
        shop.on(StartFromArchetype, archetype=template.key, language=language)
        assert (shop.breaches, set(shop.reminders) - {"reminder.purse"}) == ([], set()), template.key
        assert set(template.gear) <= set(shop.craft.strip(shop.sheet)[1])
        assert (shop.sheet.name, shop.sheet.concept) == ("Aude", template.sheet.name)


@both
def test_random_characters_are_legal_complete_and_varied(rules):
    sheets = set()
    for seed in range(60):
        shop = Workshop(rules, seed)
        shop.on(StartAtRandom)
        assert (shop.breaches, shop.reminders) == ([], []), seed
        sheets.add(shop.sheet)
    assert len(sheets) == 60


@pytest.mark.parametrize("seed", range(25))
def test_a_random_garde_character_keeps_within_any_budget(seed):
    shop, chance = Workshop("garde", seed), random.Random(seed)
    for option in ruleset("garde").options:
        if option.span:
            shop.do(SetOption(name=option.name, value=chance.randint(*option.span)))
    shop.on(StartAtRandom)
    assert shop.breaches == []


def test_starting_again_keeps_a_typed_name_and_concept_but_not_an_archetypes():
    shop = Workshop("affrontement")
    shop.on(StartFromArchetype, archetype="soldier")
    shop.on(StartBlank)
    assert (shop.sheet.concept, shop.sheet.equipment, shop.sheet.traits) == ("", (), {})
    shop.on(Describe, concept="Fille de meunier")
    shop.on(StartAtRandom, placeholder="Sans nom")
    assert (shop.sheet.name, shop.sheet.concept) == ("Aude", "Fille de meunier")
    shop.on(FinishDraft)
    with pytest.raises(InvalidCommand):
        shop.on(StartBlank)


def test_a_groups_points_go_first_and_bonus_points_pay_for_the_rest():
    shop = Workshop("affrontement")
    shop.on(RankGroup, group=Group.PHYSICAL, rank=2)
    budget = Budget(shop.sheet)
    assert [budget.allotment(group) for group in Group] == [3, 5, 7, 13, 9, 5]
    shop.on(SetTrait, trait=Trait.STRENGTH, value=5)
    shop.on(SetTrait, trait=Trait.MELEE, value=5)
    shop.on(SetMaxWillpower, value=8)
    budget = Budget(shop.sheet)
    assert (budget.left(Group.PHYSICAL), budget.left(Group.SKILLS)) == (0, 6)
    assert [step.value for step in budget.bonus_terms] == [5, 4, 3]
    assert (budget.bonus_left, shop.breaches) == (3, [])


def test_what_breaks_a_rule_is_listed_never_refused_and_logged_when_accepted():
    shop = Workshop("affrontement")
    for trait in ATTRIBUTES[:3]:
        shop.on(SetTrait, trait=trait, value=5)
    for background in (Background.ALLIES, Background.MENTOR):
        shop.on(SetBackground, background=background, value=4)
    shop.on(SetSpeciality, trait=Trait.MELEE, name="Duel")
    shop.on(SetGift, gift=Gift.QUICK_DRAW, rank=2)
    expected = [
        "breach.bonus",
        "breach.backgrounds",
        "refusal.speciality",
        "refusal.gift",
        "refusal.gift_times",
    ]
    assert shop.breaches == expected
    shop.on(FinishDraft)
    assert [line.args["reason"].key for line in shop.outcome.lines] == expected
    with pytest.raises(RuleViolation):
        shop.on(SetGift, gift=Gift.TOUGH)


def test_gardes_budget_is_the_campaigns():
    shop = Workshop("garde")
    shop.on(SetBody, degree=5)
    for skill in ("sword", "dodge", "axe", "mace"):
        shop.on(SetSkill, skill=skill, value=8)
    assert shop.breaches == ["breach.degrees", "breach.skills", "breach.too_high"]
    for name, value in {"degree_points": 7, "skill_points": 32, "highest_degree": 5}.items():
        shop.do(SetOption(name=name, value=value))
    assert shop.breaches == []


@pytest.mark.parametrize(("typed", "total"), [("55", 55), ("100", 100), ("0 9 8 7 6 5 4 3 2 1", 55)])
def test_the_purse_follows_its_traits_until_creation_ends(typed, total):
    shop = Workshop("affrontement")
    [line] = apply(shop.state, RollPurse(character=shop.sheet.id, typed=typed)).lines
    shop.on(RollPurse, typed=typed)
    assert line.args["crowns"] == shop.sheet.crowns > total
    shop.on(SetTrait, trait=Trait.CHARISMA, value=3)
    assert shop.sheet.crowns == total * 5
    shop.on(FinishDraft)
    shop.on(SetTrait, trait=Trait.CHARISMA, value=4)
    assert shop.sheet.crowns == total * 5
    shop.do(SetPurse(holder=shop.sheet.id, crowns="1\u202f200"))
    assert shop.sheet.crowns == 1200
    with pytest.raises(InvalidCommand):
        shop.do(SetPurse(holder=shop.sheet.id, crowns="douze"))


def test_a_second_helmet_replaces_the_first_and_a_spare_weapon_takes_over():
    shop = Workshop("affrontement")
    for gear in ("skullcap", "bascinet", "axe", "dagger", "axe"):
        shop.on(ToggleGear, gear=gear)
    assert [(item.gear.key, item.carry) for item in shop.sheet.equipment] == [
        ("dagger", "drawn"),
        ("bascinet", "drawn"),
    ]


def test_affrontements_prices_in_experience_are_the_listed_ones():
    shop = Workshop("affrontement")
    for trait in (Trait.STRENGTH, Trait.DODGE, Trait.MELEE, Trait.LAW):
        shop.on(SetTrait, trait=trait, value=3)
    shop.on(SetTrait, trait=Trait.WITS, value=5)
    prices = {offer.trait: offer.price for offer in shop.craft.offers(shop.state, shop.id)}
    asked = ("strength", "dodge", "melee", "law", "riding", "culture", "willpower", "wits")
    assert list(map(prices.get, asked)) == [12, 6, 9, 3, 5, 5, 5, None]


@pytest.mark.parametrize(
    ("rules", "trait", "price"), [("affrontement", "willpower", 5), ("garde", "body", 8)]
)
def test_experience_is_spent_and_the_ledger_says_on_what(rules, trait, price):
    shop = Workshop(rules)
    shop.do(GrantExperience(characters=(shop.id,), points=price + 1))
    shop.on(Improve, trait=trait)
    assert [(entry.points, entry.trait) for entry in shop.sheet.ledger] == [
        (price + 1, None),
        (-price, trait),
    ]
    with pytest.raises(RuleViolation):
        shop.on(Improve, trait=trait)
    shop.on(Improve, trait=trait, forced=True)
    assert shop.sheet.experience < 0
    assert shop.sheet.ledger[2].level == shop.sheet.ledger[1].level + 1


@both
def test_every_opponent_of_the_bestiary_comes_with_all_its_gear(rules):
    shop = Workshop(rules)
    assert len(bestiary(shop.state, "fr")) >= 12
    for template in bestiary(shop.state, "fr"):
        shop.do(Summon(template=template.key))
        newcomer = shop.state.all(BaseCharacter)[-1]
        assert newcomer.name == template.sheet.name
        assert set(template.gear) <= set(shop.craft.strip(newcomer)[1])
        assert shop.state.find(Token, newcomer.id)


@both
def test_opponents_are_numbered_on_from_those_already_there(rules):
    shop = Workshop(rules)
    for count in (1, 2, 1):
        shop.do(Summon(template="brigand", count=count))
    assert shop.names == ["Aude", "Brigand 1", "Brigand 2", "Brigand 3", "Brigand 4"]
    assert len({token.square for token in shop.state.all(Token)}) == 4
    with pytest.raises(InvalidCommand):
        shop.do(Summon(template="brigand", count=0))


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Brigand × 5", ("Brigand", 5)),
        ("brigand x5", ("brigand", 5)),
        ("brigand*12", ("brigand", 12)),
        ("chef de bande 2", ("chef de bande", 2)),
        ("5 brigands", ("brigands", 5)),
        ("3 x loup", ("loup", 3)),
        ("brigand ×", ("brigand ", 1)),
        ("lynx", ("lynx", 1)),
    ],
)
def test_a_count_is_read_wherever_it_is_typed(typed, read):
    assert read_order(typed) == read


@both
@pytest.mark.parametrize("search", ["egorgeur", "ÉGORG", "cutthroat"])
def test_the_bestiary_is_searched_whatever_the_accents_and_the_language(rules, search):
    assert [t.key for t in bestiary(new_campaign(rules), "fr") if t.matches(search)] == ["cutthroat"]


@both
def test_the_gms_own_opponent_is_kept_in_the_file_and_comes_back_with_its_gear(rules, tmp_path):
    shop = Workshop(rules)
    shop.on(StartFromArchetype, archetype="soldier")
    shop.on(Describe, name="Sergent 3")
    for _ in range(2):
        shop.on(KeepInBestiary)
    create_campaign(tmp_path / "c", shop.state)
    shop.state = read_campaign(tmp_path / "c")
    [own] = [template for template in bestiary(shop.state, "fr") if template.specimen]
    shop.do(Summon(template=own.key, count=2))
    assert shop.names == ["Sergent 3", "Sergent 1", "Sergent 2"]
    copy = shop.state.all(BaseCharacter)[-1]
    assert shop.craft.strip(copy)[1] == shop.craft.strip(shop.sheet)[1]
    assert not copy.drafting


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("5 brigands", "Brigand"),
        ("Brigands × 5", "Brigand"),
        ("loups", "Loup"),
        ("2 Max", "Max"),
        ("ma", "Ma"),
    ],
)
def test_a_plural_finds_its_singular_but_a_name_as_typed_comes_first(typed, name):
    shop = Workshop("affrontement")
    for own in ("Ma", "Max", "Chef des brigands du col"):
        shop.on(Describe, name=own)
        shop.on(KeepInBestiary)
    found, likeliest = look_up(bestiary(shop.state, "fr"), read_order(typed)[0])
    assert found[likeliest].sheet.name == name


def test_a_marksman_kept_in_the_bestiary_keeps_the_sight_on_the_right_weapon():
    shop = Workshop("affrontement")
    for key in ("bow", "musket"):
        shop.on(GiveGear, gear=key)
    shop.on(SetItem, item=shop.sheet.arms[1].id, sight=True)
    shop.on(KeepInBestiary)
    shop.do(Summon(template=bestiary(shop.state, "fr")[0].key))
    copy = shop.state.all(BaseCharacter)[-1]
    assert [(arm.gear.key, arm.sight) for arm in copy.arms] == [("bow", False), ("musket", True)]
    assert len(kept_with(shop.state, "musket")) == 1


def test_a_random_character_stays_legal_when_the_weapon_uses_a_skill_that_is_needed_anyway():
    shop = Workshop("garde")
    for weapon in shop.state.get(GearTables).weapons.values():
        shop.do(EditGear(gear=weapon.but(skill="combat_sense")))
    shop.do(SetOption(name="highest_skill", value=1))
    shop.on(StartAtRandom)
    assert shop.breaches == []


def test_a_band_is_only_those_of_its_kind_who_are_on_the_board():
    shop = Workshop("garde")
    shop.do(Summon(template="brigand", count=3))
    first, second, third = (persona.id for persona in shop.state.all(BaseCharacter)[1:])
    shop.do(RemoveToken(character=second))
    assert band_of(shop.state, first) == [first, third]


def test_copies_of_the_longest_name_are_told_apart():
    shop = Workshop("garde")
    shop.on(Describe, name="A" * NAME_LIMIT)
    for copies in (1, 2, 2):
        shop.on(DuplicateCharacter, copies=copies)
    assert len(set(shop.names)) == 6
