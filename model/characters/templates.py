"""Ready-made sheets: the shipped archetypes and opponents, and those that the GM keeps."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar, cast

from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.resources import own_key, shipped_json
from model.core.spelling import folded
from model.core.state import BaseCharacter, Campaign, Entity, State
from model.rulesets.creation import FITTED
from model.rulesets.registry import ruleset

P = TypeVar("P", bound=BaseCharacter)


class BestiaryEntry(Entity, Generic[P]):
    """An opponent that the GM added to the bestiary. Its gear is named by key, so that edits reach it."""

    kind = "specimen"
    sheet: P
    gear: tuple[str, ...] = ()

    def gear_without(self, key: str) -> tuple[str, ...]:
        return tuple(entry for entry in self.gear if entry.partition(FITTED)[0] != key)


def kept_with(state: State, key: str) -> "list[BestiaryEntry[BaseCharacter]]":
    return [kept for kept in state.all(BestiaryEntry) if kept.gear_without(key) != kept.gear]


def bestiary_entry_type(rules: str) -> "type[BestiaryEntry[BaseCharacter]]":
    return cast(
        "type[BestiaryEntry[BaseCharacter]]", BestiaryEntry.__class_getitem__(ruleset(rules).character)
    )


class Template(NamedTuple):
    key: str
    sheet: BaseCharacter
    gear: tuple[str, ...]
    # What a search reads, in both languages.
    words: str
    specimen: int | None = None
    icon: str = ""

    def matches(self, search: str) -> bool:
        return all(folded(word) in self.words for word in search.split() if any(map(str.isalnum, word)))


def in_language(data: Any, language: str) -> Any:
    if not isinstance(data, dict):
        return data
    if data.keys() == {"fr", "en"}:
        return data[language]
    return {key: in_language(value, language) for key, value in data.items()}


@cache
def _shipped(rules: str, shelf: str, language: str) -> tuple[Template, ...]:
    def read(entry: dict[str, Any]) -> Template:
        local = in_language(entry, language)
        sheet = ruleset(rules).character(
            name=local["name"], concept=local["concept"], side=0, **local["sheet"]
        )
        words = " ".join(map(folded, (*entry["name"].values(), local["concept"])))
        return Template(entry["key"], sheet, tuple(entry["gear"]), words, icon=entry.get("icon", ""))

    return tuple(map(read, shipped_json(f"{rules}/{shelf}.json")))


def archetypes(rules: str, language: str) -> tuple[Template, ...]:
    return _shipped(rules, "archetypes", language)


def bestiary(state: State, language: str) -> list[Template]:
    """Every opponent on offer, the GM's own first."""
    kept = [
        Template(own_key(s.id), s.sheet, s.gear, f"{folded(s.sheet.name)} {folded(s.sheet.concept)}", s.id)
        for s in state.all(BestiaryEntry)
    ]
    return [*kept, *_shipped(state.rules, "bestiary", language)]


def template_called(templates: Iterable[Template], key: str) -> Template:
    for template in templates:
        if template.key == key:
            return template
    raise InvalidCommand(say("error.gone"))


def embody(draft: Draft, template: Template, id: int, /, **changes: object) -> None:
    draft.put(template.sheet.but(**changes | {"id": id}))
    ruleset(draft.rules).creation().outfit(draft, id, template.gear)


def at_a_glance(campaign: Campaign, template: Template) -> Message:
    scratch = Draft(campaign, forced=True)
    embody(scratch, template, id := scratch.new_id())
    return ruleset(campaign.rules).creation().at_a_glance(scratch, id)
