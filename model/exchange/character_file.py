"""One character as a JSON file, with all that it needs in another campaign."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from pydantic import JsonValue, ValidationError

from model.characters.portraits import read_portrait
from model.core.draft import Draft
from model.core.frozen import EMPTY, Frozen, FrozenMap
from model.core.messages import FileProblem, say
from model.core.spelling import folded
from model.core.state import BaseCharacter, Campaign, Side, State
from model.core.texts import NAME_LIMIT, Title
from model.exchange.cells import excerpt
from model.exchange.contents import FileContents, ImportedCharacter
from model.exchange.decoding import decoded
from model.exchange.files import read_input
from model.exchange.party import wrong_rules
from model.rulesets.registry import ruleset
from model.storage import schema
from model.storage.integrity import first_fault
from model.storage.migrations import upgraded

F = TypeVar("F", bound=Frozen)
KIND = "escarmouche-character"
# These mean something only in their own campaign.
_LOCAL = {"id", "side", "portrait"}
DEEPEST = 12
LONGEST_LIST = 5000
LARGEST_NUMBER = 10**9
MOST_GEAR = 100


class _Envelope(Frozen):
    format: str
    version: int
    rules: str
    side: Title | None = None
    character: dict[str, Any]
    gear: FrozenMap[str, list[Any]] = EMPTY
    portrait: str | None = None


def _dump(model: Frozen) -> dict[str, JsonValue]:
    """Sets are sorted, so that a character always gives the same file."""
    fields = model.model_dump(mode="json")
    return {
        name: sorted(fields[name]) if isinstance(value, frozenset) else fields[name] for name, value in model
    }


def character_json(state: State, id: int, portrait: bytes | None) -> bytes:
    character, system = state.get(BaseCharacter, id), ruleset(state.rules).exchange()
    carried = list(dict.fromkeys(system.carried(state, id)))
    envelope = _Envelope(
        format=KIND,
        version=schema.FORMAT,
        rules=state.rules,
        side=state.get(Side, character.side).name,
        character={name: value for name, value in _dump(character).items() if name not in _LOCAL},
        gear={
            table: [_dump(gear) for gear in carried if isinstance(gear, kind)]
            for table, kind in system.gear_kinds.items()
        },
        portrait=b64encode(portrait).decode() if portrait else None,
    )
    return f"{envelope.model_dump_json(indent=2)}\n".encode()


def _damaged(file: str, *path: object) -> FileProblem:
    return FileProblem(say("import.damaged", file=file, field=excerpt(".".join(map(str, path)))))


def _excesses(value: object, *path: object) -> Iterator[tuple[object, ...]]:
    if isinstance(value, dict | list):
        if len(path) >= DEEPEST or len(value) > LONGEST_LIST:
            yield path
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _excesses(key, *path)
            yield from _excesses(inner, *path, key)
    elif isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER:
        yield path
    elif isinstance(value, str) and value.encode(errors="replace").decode() != value:
        yield path  # half of a surrogate pair, which cannot be saved


def _parsed(path: Path) -> dict[str, Any]:
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in pairs:
            if fields.setdefault(key, value) != value:
                raise _damaged(path.name, key)
        return fields

    foreign = FileProblem(say("import.not_a_character", file=path.name))
    try:
        data = json.loads(decoded(read_input(path), path.name), object_pairs_hook=once_each)
    except json.JSONDecodeError as error:
        raise FileProblem(say("import.bad_json", file=path.name, line=error.lineno)) from error
    except (RecursionError, ValueError) as error:
        raise foreign from error
    if not isinstance(data, dict) or data.get("format") != KIND:
        raise foreign
    return data


def _validated(kind: type[F], data: object, file: str, *path: object) -> F:
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        raise _damaged(file, *path, *error.errors()[0]["loc"]) from error


def _portrait(encoded: str, file: str) -> bytes:
    """Decodes the portrait and encodes it again, like any picture that the GM chooses."""
    try:
        with TemporaryDirectory() as folder:
            (path := Path(folder) / "portrait").write_bytes(b64decode(encoded))
            return read_portrait(path)
    except (FileProblem, OSError, ValueError) as error:
        raise _damaged(file, "portrait") from error


def _upgraded(envelope: _Envelope, rules: str, file: str) -> _Envelope:
    upgrade = partial(upgraded, envelope.version, rules)
    try:
        gear = {
            table: [upgrade(table, entry) for entry in entries] for table, entries in envelope.gear.items()
        }
        return envelope.but(character=upgrade(BaseCharacter.kind, envelope.character), gear=gear)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise _damaged(file, "character") from error


def _opened(path: Path, rules: str) -> _Envelope:
    data = _parsed(path)
    if isinstance(data.get("version"), int) and data["version"] > schema.FORMAT:
        raise FileProblem(say("file.newer", file=path.name))
    for excess in _excesses(data):
        raise _damaged(path.name, *excess)
    envelope = _validated(_Envelope, data, path.name)
    if envelope.version < 1:
        raise _damaged(path.name, "version")
    if folded(envelope.rules) != rules:
        raise wrong_rules(path.name, envelope.rules, rules)
    return envelope if envelope.version == schema.FORMAT else _upgraded(envelope, rules, path.name)


def _fits_in(state: Campaign, newcomer: ImportedCharacter) -> bool:
    trial = Draft(state)
    sheet = ruleset(state.rules).exchange().admit(trial, newcomer)
    trial.put(sheet.but(id=trial.new_id(), side=state.all(Side)[0].id))
    return first_fault(trial.before.patched(trial.changes()), trial.changes()) is None


def read_character(path: Path, state: Campaign) -> FileContents:
    file, system, envelope = path.name, ruleset(state.rules).exchange(), _opened(path, state.rules)
    gear = []
    for table, entries in envelope.gear.items():
        if table not in system.gear_kinds or len(entries) > MOST_GEAR:
            raise _damaged(file, "gear", table)
        for place, entry in enumerate(entries):
            gear.append(_validated(system.gear_kinds[table], entry, file, "gear", table, place))
            if not all(text.strip() and len(text) <= NAME_LIMIT for _, text in gear[-1].name):
                raise _damaged(file, "gear", table, place, "name")
    picture = _portrait(envelope.portrait, file) if envelope.portrait else None
    pictures = {sha256(picture).hexdigest(): picture} if picture else {}
    fields = {**envelope.character, "id": 0, "side": 0, "portrait": next(iter(pictures), None)}
    sheet = _validated(ruleset(state.rules).character, fields, file, "character")
    newcomer = ImportedCharacter(sheet=sheet, side=envelope.side, gear=tuple(gear))
    for field in system.faults(newcomer):
        raise _damaged(file, "character", field)
    if not _fits_in(state, newcomer):
        raise _damaged(file, "character")
    return FileContents(file=file, newcomers=(newcomer,), pictures=pictures)
