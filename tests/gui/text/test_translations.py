"""Everything is said in both languages, with the same arguments."""

import ast
import json
import re
import runpy
from importlib import import_module
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from gui.document.screens import PITCHES, screens
from gui.text.language import CONTEXT, LANGUAGES, translate
from gui.text.phrases import PHRASES
from model.affrontement.rules.gifts import NOTED_ONLY
from model.affrontement.state.actions import Action
from model.affrontement.state.backgrounds import Background
from model.affrontement.state.traits import Trait
from model.core.beats import Verdict
from model.core.messages import GameTerm, term
from model.core.resources import RESOURCES
from model.garde.state.skills import shipped_skills
from model.rulesets.registry import RULESETS, ruleset

ROOT = RESOURCES.parent
MANUAL = RESOURCES / "manual"
TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
# Keys built at run time, as the source writes them: each key that they can stand for.
BUILT_KEYS = {
    "affrontement": {
        "gift_note.{}": " ".join(NOTED_ONLY),
        "gift.{}": " ".join(NOTED_ONLY),
        "beat.{}": " ".join(Action),
        "card.{}": "wounds disturbances",
        "change.{}": "wounds disturbances dropped prone dazed panicked out",
        "lesson.{}": " ".join([*Trait, *Background]),
        "log.panache_{}": "explode implode",
        "log.{} item who": "draw sheathe pick_up",
        "log.{} outcome target who": (
            "strikes attacks shoots pushes trips grapples charges disturbs "
            "lures studies seeks improvises throws"
        ),
    },
    "garde": {
        "lesson.{}": " ".join(shipped_skills()),
        "mark.{}": "wounds fatigue",
        "term.{}": "inertia handling resistance padding",
    },
}
# Enums whose every member has a sentence as well as a name, and the prefix of its key.
EXPLAINED = {"affrontement": {"Action": "about", "RuleState": "about", "Gift": "about", "Face": "effect"}}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def sources(package, rules=None):
    """The shared files of `model` or `gui`, with those of one ruleset or else of all."""
    others = set(RULESETS) - {rules} if rules else set()
    paths = (ROOT / package).rglob("*.py")
    return sorted(path for path in paths if path.relative_to(ROOT).parts[1] not in others)


def calls(paths, *names):
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args and ast.unparse(node.func) in names:
                yield f"{path.relative_to(ROOT)}:{node.lineno}", node


def keys_of(node):
    if isinstance(node, ast.IfExp):
        return keys_of(node.body) + keys_of(node.orelse)
    if isinstance(node, ast.JoinedStr):
        return ["".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)]
    return [node.value] if isinstance(node, ast.Constant) else []


def messages(rules):
    """Each place that makes a message, with its key and the names of its arguments."""
    options = " ".join(option.name for option in ruleset(rules).options)
    built = {
        "option.{}": options,
        "about.{}": options,
        "effect.{}": "",
        "verdict.{}": " ".join(Verdict),
        **BUILT_KEYS.get(rules, {}),
    }
    for place, call in calls(sources("model", rules) + sources("gui", rules), "say", "draft.log"):
        given = {keyword.arg for keyword in call.keywords}
        if all(key.startswith("beat.") for key in keys_of(call.args[0])):
            given |= {"who", "target"}  # the beat holds them
        for key in keys_of(call.args[0]):
            if "{}" in key:
                endings = built.get(" ".join([key, *sorted(given)]), built.get(key))
                assert endings is not None, f"{place}: add {key} to BUILT_KEYS"
                yield from ((place, key.format(ending), given) for ending in endings.split())
            elif key != "name":
                yield place, key, given


def term_keys(rules):
    for path in sources("model", rules):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for kind in vars(import_module(name.removesuffix(".__init__"))).values():
            if isinstance(kind, type) and issubclass(kind, GameTerm) and kind.__module__ == name:
                yield from (term(member).key for member in kind)
                if prefix := EXPLAINED.get(rules, {}).get(kind.__name__):
                    yield from (f"{prefix}.{member}" for member in kind)


def test_the_catalogue_has_every_string_and_no_stale_one():
    catalogue = TOOL["read_catalogue"]()
    assert catalogue.keys() == TOOL["source_strings"]()
    assert [english for english, french in catalogue.items() if not french.strip()] == []


def test_french_has_the_placeholders_of_the_english_and_two_forms_for_a_plural():
    for english, french in TOOL["read_catalogue"]().items():
        assert placeholders(french) == placeholders(english), english
        for template in (english, french):
            assert all(form.count("|") == 1 for _, _, form, _ in Formatter().parse(template) if form), (
                template
            )


def test_the_compiled_catalogue_is_current():
    compiled, catalogue = QTranslator(), TOOL["read_catalogue"]()
    assert compiled.load(str(RESOURCES / "translations" / "fr.qm"))
    assert {english: compiled.translate(CONTEXT, english) for english in catalogue} == catalogue


def test_each_text_is_given_the_arguments_that_it_needs():
    for place, call in calls(sources("gui"), "tr"):
        given = {keyword.arg for keyword in call.keywords}
        assert not isinstance(call.args[0], ast.JoinedStr | ast.IfExp | ast.BinOp), (
            f"{place} is not collected"
        )
        if isinstance(call.args[0], ast.Constant) and None not in given:
            assert placeholders(call.args[0].value) == given, place


def test_zero_is_singular_in_french_only():
    assert [translate(code, "{count:# die|# dice}", count=0) for code in ("fr", "en")] == ["0 dé", "0 dice"]


@pytest.mark.parametrize("rules", RULESETS)
def test_every_message_and_term_is_worded_in_both_languages(rules):
    phrases, catalogue = {**PHRASES, **screens(rules).phrases}, TOOL["read_catalogue"]()
    said = [*messages(rules), *(("a term", key, set()) for key in term_keys(rules))]
    assert [(place, key) for place, key, _ in said if key not in phrases] == []
    for place, key, given in said:
        assert phrases[key] in catalogue, key
        assert placeholders(phrases[key]) <= given, f"{place}: {key}"
        for code in LANGUAGES:
            assert translate(code, phrases[key], **dict.fromkeys(given, 2)), key
    assert PITCHES[rules] in catalogue


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("release", sorted((ROOT / "tests" / "fixtures").glob("format-*-keys.json")))
def test_every_key_that_a_release_could_store_is_still_worded_from_its_arguments(rules, release):
    released = json.loads(release.read_text(encoding="utf-8"))[rules]
    phrases = {**PHRASES, **screens(rules).phrases}
    assert set(released["terms"]) - set(term_keys(rules)) == set()
    for key, given in (dict.fromkeys(released["terms"], ()) | released["messages"]).items():
        assert placeholders(phrases[key]) <= set(given), key


def test_a_term_keeps_its_key_when_its_class_is_renamed():
    class Renamed(GameTerm, prefix="trait"):
        STRENGTH = "strength"

    assert term(Renamed.STRENGTH) == term(Trait.STRENGTH)


def test_no_phrase_is_left_that_nothing_says():
    """Nothing, not even a log that a release stored."""
    shared = set(PHRASES)
    for rules in RULESETS:
        said = {key for _, key, _ in messages(rules)} | set(term_keys(rules))
        for release in (ROOT / "tests" / "fixtures").glob("format-*-keys.json"):
            said |= json.loads(release.read_text(encoding="utf-8"))[rules]["messages"].keys()
        assert screens(rules).phrases.keys() - said == set()
        shared -= said
    assert shared == set()


def test_the_manual_has_the_same_pages_in_both_languages():
    def outline(code):
        pages = {page.name: page.read_text(encoding="utf-8") for page in (MANUAL / code).glob("*.md")}
        return {name: re.findall(r"^#+ |(?<=\]\()[^)]+", text, re.MULTILINE) for name, text in pages.items()}

    assert outline("fr") == outline("en")
    assert {"index.md", *(f"{rules}.md" for rules in RULESETS)} <= outline("en").keys()


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_manuals_links_resolve_and_lead_to_every_page(code):
    pages = list((MANUAL / code).glob("*.md"))
    links = {link for page in pages for link in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))}
    assert links == {file.name for file in (MANUAL / code).iterdir()}
