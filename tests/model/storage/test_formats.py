"""Files saved mid-fight in each format, which every later version must open whole. Never write them again."""

import json
import shutil

import pytest

from gui.document.screens import screens, speak_of
from gui.text.language import LANGUAGES
from gui.text.phrases import PHRASES
from gui.text.wording import word
from model import Message, Session, apply, describe, new_campaign, next_command
from model.board.board import Board
from model.campaign.commands import Narrate
from model.core.state import BaseCharacter
from model.exchange.importing import Import, read_contents
from model.rulesets.registry import RULESETS
from model.storage import schema
from tests.support.write_fixtures import FIXTURES, RELEASED_FORMATS, shapes, write_fixtures

JUST_WRITTEN = [f"just written {rules}" for rules in RULESETS]


@pytest.fixture(
    scope="module", params=[path.stem for path in sorted(FIXTURES.glob("*.escarmouche"))] + JUST_WRITTEN
)
def stored(request, tmp_path_factory):
    """A fixture's path without its ending. The command that writes them is held to the same tests."""
    if request.param not in JUST_WRITTEN:
        return FIXTURES / request.param
    write_fixtures(folder := tmp_path_factory.mktemp("fixtures"))
    return folder / f"format-{schema.FORMAT}-{request.param.split()[-1]}"


def record_of(stored):
    return json.loads(stored.with_suffix(".json").read_text(encoding="utf-8"))


def within(old, new):
    """A later version may print more keys, but none fewer."""
    if isinstance(old, dict):
        return {key: within(value, new.get(key)) for key, value in old.items()}
    if isinstance(old, list) and len(old) == len(new):
        return list(map(within, old, new))
    return new


@pytest.fixture
def session(stored, tmp_path):
    with Session(shutil.copy(f"{stored}.escarmouche", tmp_path)) as opened:
        yield opened


def test_a_campaign_opens_whole_undoes_to_its_start_and_plays_on(stored, session):
    record, saved = record_of(stored), session.state
    assert within(record["shown"], describe(saved)) == record["shown"]
    assert len(session.log(100_000)) == record["log_lines"]
    assert session.picture(saved.all(BaseCharacter)[0].portrait)
    assert all(session.picture(board.backdrop.picture) for board in saved.all(Board) if board.backdrop)
    assert len(list(iter(session.undo, None))) == len(list(iter(session.redo, None))) == record["steps"]
    assert session.state == saved
    for _ in range(20):
        session.submit(next_command(session.state) or Narrate(text="The end."))
    assert session.state != saved


def figures_and_names(message, code, phrases):
    """What the wording must show: each argument that its English has a plain place for, however deep."""
    if message.key == "name":
        yield message.args[code]
        return
    for name, value in message.args.items():
        for part in value if isinstance(value, tuple) else (value,):
            if isinstance(part, Message):
                yield word(part, code)
                yield from figures_and_names(part, code, phrases)
            elif (
                isinstance(part, str)
                or f"{{{name}}}" in phrases[message.key]
                or f"{{{name}:#" in phrases[message.key]
            ):
                yield str(part)


def test_its_log_and_steps_still_say_who_and_how_much_in_both_languages(session):
    speak_of(rules := session.state.rules)
    messages = [line.message for line in session.log(100_000)] + [
        step.label for step in iter(session.undo, None)
    ]
    for message in messages:
        for code in LANGUAGES:
            text, expected = (
                word(message, code),
                figures_and_names(message, code, PHRASES | screens(rules).phrases),
            )
            assert [part for part in expected if part not in text] == [], text
            assert not {"{", "}", "|"} & set(text)
            assert message.key not in text
    translated = [message for message in messages if word(message, "fr") != word(message, "en")]
    assert len(translated) > 0.8 * len(messages)


def test_a_released_formats_fixtures_are_never_written_again(monkeypatch):
    monkeypatch.setattr(schema, "FORMAT", max(RELEASED_FORMATS))
    with pytest.raises(SystemExit, match="is released"):
        write_fixtures()


def test_a_character_file_brings_back_its_sheet_gear_and_wounds(stored):
    shown = record_of(stored)["shown"]
    campaign = new_campaign(shown["rules"])
    parcel = read_contents(stored.with_name(f"{stored.name}-character.json"), campaign)
    [character] = describe(apply(campaign, Import(files=(parcel,))).state)["characters"]
    expected = {key: value for key, value in shown["characters"][0].items() if key != "state"}
    assert within(expected, character) == expected
    assert character["state"]["wounds"] == shown["characters"][0]["state"]["wounds"]
    assert parcel.pictures


@pytest.mark.parametrize("rules", RULESETS)
def test_what_is_stored_does_not_change_without_a_new_format(rules):
    """If this fails, raise FORMAT, write its upgrade, and run `write_fixtures.py`."""
    assert shapes(rules) == record_of(FIXTURES / f"format-{schema.FORMAT}-{rules}")["shapes"]
