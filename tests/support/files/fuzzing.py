"""Feeds each reader one damaged input. It must give an error that can be worded, or something playable."""

import json
import sqlite3
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gui.document.document import check_history
from gui.document.screens import speak_of
from gui.text.language import LANGUAGES
from gui.text.wording import word
from model import (
    EscarmoucheError,
    Session,
    apply,
    create_campaign,
    describe,
    new_campaign,
    read_campaign,
)
from model.campaign.encounter_commands import NewEncounter
from model.characters.bestiary import KeepInBestiary
from model.characters.portraits import read_portrait
from model.characters.templates import at_a_glance, bestiary
from model.core.state import BaseCharacter
from model.dice.typed_dice import Total, read_dice
from model.exchange.character_file import character_json
from model.exchange.importing import Import, read_contents
from model.exchange.party import party_csv
from model.fight.scene import BaseFighter
from model.maps.editing import SetFog
from model.maps.fog import Veil
from model.player_view.filtering import player_view
from model.rulesets.registry import RULESETS, ruleset
from model.storage.integrity import first_fault
from tests.support.affrontement import random_play
from tests.support.files.maps import door, picture, vtt
from tests.support.files.mutation import (
    mutated_archive,
    mutated_bytes,
    mutated_json,
    mutated_value,
    mutated_words,
)
from tests.support.files.parties import PARTIES, delimited, ods, written, xlsx
from tests.support.files.workbooks import LEFT, UP, as_ods, as_xls, as_xlsx, turned
from tests.support.garde import random_play as garde_play

GAMES = {"affrontement": random_play, "garde": garde_play}
MOMENTS = 12


@cache
def played(rules, moment):
    """The bytes of a campaign some way into a fight, with a map, fog, a bestiary and an encounter."""
    game = GAMES[rules]
    with TemporaryDirectory() as name:
        folder = Path(name)
        state = game.opening_state(moment)
        parcel = read_contents(written(folder, vtt((24, 12), image=picture()), "cave.uvtt"), state)
        create_campaign(path := folder / "played.escarmouche", state)
        with Session(path) as session:
            hero = state.all(BaseCharacter)[0].id
            session.submit(KeepInBestiary(character=hero))
            if moment % 2:
                session.submit(Import(files=(parcel,)), pictures=parcel.pictures)
                session.submit(SetFog(veil=Veil.SIGHT))
            for _, command, _, _ in random_play.play(session.state, moment, 3 + 4 * moment, gm=game.Whim):
                session.submit(command)
            with suppress(EscarmoucheError):
                session.submit(
                    NewEncounter(name="Ambush", characters=[session.state.all(BaseCharacter)[-1].id])
                )
            session.set_bookmark(
                {"screen": "table", "selected": hero, "scale": 30, "x": 5, "y": 5, "step": 0}
            )
        return path.read_bytes()


def _records(database):
    """What replays are made of."""
    return database.execute(
        """SELECT id, message FROM log WHERE message LIKE '{"record"%"fighting"%'"""
    ).fetchall()


def _spoil_a_row(database, chance):
    rows = database.execute("SELECT rowid, kind, data FROM entities").fetchall()
    kind = chance.choice(sorted({kind for _, kind, _ in rows}) + ["fighter", "character", "fight"] * 2)
    row, _, data = chance.choice([found for found in rows if found[1] == kind] or rows)
    context = [json.loads(data) for *_, data in rows]
    match chance.randrange(26):
        case 0 | 1:
            database.execute("DELETE FROM entities WHERE rowid = ?", (row,))
        case 2:
            copy = json.loads(data) | {"id": (id := chance.choice((0, 1, 5, 9, 999)))}
            database.execute("REPLACE INTO entities VALUES (?, ?, ?)", (kind, id, json.dumps(copy)))
        case 3:
            table, column = chance.choice((("log", "message"), ("steps", "label"), ("bookmark", "data")))
            for id, text in database.execute(f"SELECT id, {column} FROM {table} ORDER BY -id LIMIT 1"):
                database.execute(
                    f"UPDATE {table} SET {column} = ? WHERE id = ?", (mutated_json(text, chance).decode(), id)
                )
        case 20 | 21 | 22 | 23 | 24 | 25:
            records = _records(database)
            for id, text in chance.sample(records, min(1, len(records))):
                spoilt = json.dumps(mutated_value(json.loads(text), chance, context))
                database.execute("UPDATE log SET message = ? WHERE id = ?", (spoilt, id))
        case 4 | 5:
            [(id, text)] = database.execute("SELECT id, changes FROM steps ORDER BY -id LIMIT 1")
            changes = [[key, json.loads(before or "null"), after] for key, before, after in json.loads(text)]
            with suppress(TypeError, ValueError):
                changes = mutated_value(changes, chance, context)
                changes = [[key, before and json.dumps(before), after] for key, before, after in changes]
            database.execute("UPDATE steps SET changes = ? WHERE id = ?", (json.dumps(changes), id))
        case _:
            spoilt = json.dumps(mutated_value(json.loads(data), chance, context))
            database.execute("UPDATE entities SET data = ? WHERE rowid = ?", (spoilt, row))


def damaged_campaign(folder, chance):
    data, path = played(chance.choice(RULESETS), chance.randrange(MOMENTS)), folder / "fuzzed.escarmouche"
    if chance.random() < 0.2:
        return written(folder, mutated_bytes(data, chance), path.name)
    path.write_bytes(data)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        _spoil_a_row(database, chance)
    return path


class Refused(Exception):
    """With a clear error."""


def _or_refused(read):
    try:
        return read()
    except EscarmoucheError as error:
        for code in LANGUAGES:
            word(error.reason, code)
        raise Refused from error


def use(state, chance):
    """Describes it, exports it, shows it to the players, and plays on."""
    assert first_fault(state) is None
    speak_of(state.rules)
    json.dumps(describe(state))
    party_csv(state, "fr")
    player_view(state)
    at_a_glance(state, bestiary(state, "en")[0])
    for persona in state.all(BaseCharacter):
        word(ruleset(state.rules).sum_up(state, persona.id))
        character_json(state, persona.id, None)
    for _ in range(6):
        if not (ruleset(state.rules).scene(state).fighting and state.all(BaseFighter)):
            break
        try:
            if not (command := ruleset(state.rules).autoplay().next_command(state, ())):
                break
            outcome = apply(state, command)
        except EscarmoucheError as refusal:
            word(refusal.reason)
            break
        state = outcome.state
        assert all(map(word, outcome.lines))


def campaign(folder, chance):
    path = damaged_campaign(folder, chance)
    before = path.read_bytes()
    try:
        session = _or_refused(partial(Session, path))
    except Refused:
        assert path.read_bytes() == before
        raise
    with session:
        _or_refused(partial(check_history, session))
        use(opened := session.state, chance)
        _or_refused(session.undo)
        _or_refused(partial(check_history, session))
        if session.state != opened:
            use(session.state, chance)


def _import(state, path, chance):
    speak_of(state.rules)
    parcel = _or_refused(partial(read_contents, path, state))
    assert all(map(word, parcel.remarks))
    use(_or_refused(partial(apply, state, Import(files=(parcel,)))).state, chance)


@cache
def _state(rules, moment):
    with TemporaryDirectory() as folder:
        return read_campaign(written(Path(folder), played(rules, moment), "played.escarmouche"))


def character(folder, chance):
    state = _state(chance.choice(RULESETS), chance.randrange(MOMENTS))
    portrait = picture((16, 16)) if chance.random() < 0.2 else None
    data = character_json(state, chance.choice(state.all(BaseCharacter)).id, portrait)
    spoilt = chance.choice((mutated_bytes, *[mutated_json] * 4))(data, chance)
    _import(state, written(folder, spoilt, "hero.json"), chance)


def spreadsheet(folder, chance):
    rows = PARTIES[rules := chance.choice(RULESETS)]
    merged = [
        ["Camp", "Nom", "Traits", *[LEFT] * (len(rows[0]) - 2)],
        [UP, UP, *rows[0][1:]],
        *([side, *row] for side, row in zip(("Guet", UP, UP), rows[1:], strict=True)),
    ]
    suffix, data, mutate = chance.choice(
        (
            ("csv", delimited(rows).encode(), mutated_words),
            ("csv", delimited(rows, ",").encode("utf-16"), mutated_bytes),
            ("xlsx", xlsx(rows), mutated_archive),
            ("ods", ods(rows), mutated_archive),
            ("csv", delimited(turned(rows)).encode("cp1252"), mutated_words),
            ("xlsm", as_xlsx(merged, hidden=rows), mutated_archive),
            ("ods", as_ods(turned(merged), hidden=rows), mutated_archive),
            ("xls", as_xls(merged, hidden=rows), mutated_bytes),
        )
    )
    spoilt = chance.choice((mutated_bytes, mutate, mutate))(data, chance)
    _import(new_campaign(rules, seed=1), written(folder, spoilt, f"party.{suffix}"), chance)


def universal_vtt(folder, chance):
    portals = [door(4, 2, 4, 3), door(4, 1.9, 4, 3.1, closed=False), door(4, 4, 4.1, 5, closed=False)]
    own = {"fixtures": [{"fitting": "door", "bounds": [4, 2, 4, 3], "secret": True}], "blocked": [[1, 1]]}
    data = vtt((24, 12), image=picture(), portals=portals, escarmouche=chance.choice((None, own))).encode()
    spoilt = chance.choice((mutated_bytes, mutated_json, mutated_json))(data, chance)
    _import(_state(chance.choice(RULESETS), 0), written(folder, spoilt, "cave.uvtt"), chance)


def map_picture(folder, chance):
    data = picture(kind=chance.choice(("PNG", "JPEG", "WEBP", "AVIF")), orientation=chance.choice((None, 6)))
    _import(_state("garde", 0), written(folder, mutated_bytes(data, chance), "cave.png"), chance)


def portrait(folder, chance):
    data = picture(
        (32, 24), chance.choice(("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "ICO", "TGA", "PPM"))
    )
    path = written(folder, mutated_bytes(data, chance), "face")
    assert _or_refused(partial(read_portrait, path)).startswith(b"\x89PNG")


def typed_dice(_folder, chance):
    text = chance.choice(("9 8 7 3 1", "=12", "d1", "-1", "6,4;1+2", "10-10 - 0", "9987103", "+2")).encode()
    spoilt = chance.choice((mutated_bytes, mutated_words))(text, chance).decode(errors="surrogateescape")
    sides = chance.choice((6, 10))
    typed = _or_refused(partial(read_dice, spoilt, sides, chance.randrange(8), chance.choice(list(Total))))
    assert (typed.total is None) == bool(typed.faces)
    assert all(1 <= face <= sides for face in typed.faces)


READERS = (campaign, character, spreadsheet, universal_vtt, map_picture, portrait, typed_dice)


def is_accepted(reader, seed):
    with TemporaryDirectory() as folder:
        try:
            reader(Path(folder), Random(seed))
        except Refused:
            return False
        except Exception as error:
            error.add_note(f"With {reader.__name__}, seed {seed}")
            raise
    return True
