"""The tables of a campaign file, and how its entities are written in them."""

import json
import sqlite3
from functools import cache

from model.board.areas import AreaEffect, LastingArea
from model.board.board import TERRAIN, Token
from model.board.decor import DECOR
from model.campaign.group_roll import GroupRoll
from model.campaign.handout import Handout
from model.characters.conditions import KeptCondition
from model.characters.templates import BestiaryEntry, bestiary_entry_type
from model.core.state import Campaign, CampaignSettings, Entity, Key, LastId, RandomState, Side
from model.maps.encounters import Encounter
from model.maps.fog import Fog
from model.maps.ground import Heap
from model.rulesets.registry import ruleset

SUFFIX = ".escarmouche"
APPLICATION_ID = int.from_bytes(b"Escm")
# Of campaigns and of character files. Raising it takes a function in `migrations.UPGRADES`.
FORMAT = 2

TABLES = {
    "entities": "kind TEXT NOT NULL, id INTEGER NOT NULL, data TEXT NOT NULL, PRIMARY KEY (kind, id)",
    "steps": "id INTEGER PRIMARY KEY, label TEXT NOT NULL, undone INTEGER NOT NULL, changes TEXT NOT NULL",
    "log": "id INTEGER PRIMARY KEY, step INTEGER NOT NULL, message TEXT NOT NULL",
    "pictures": "hash TEXT PRIMARY KEY, data BLOB NOT NULL",
    "bookmark": "id INTEGER PRIMARY KEY, data TEXT NOT NULL",
}
ROW_TABLES = [table for table in TABLES if table != "pictures"]
_DEFINITIONS = (
    *(f"CREATE TABLE {table} ({columns})" for table, columns in TABLES.items()),
    "CREATE INDEX log_by_step ON log (step)",
    "CREATE INDEX steps_by_state ON steps (undone, id)",
)


def is_laid_out(connection: sqlite3.Connection) -> bool:
    """Whether it has our tables and nothing else: a view or a trigger would be someone else's code."""
    found = connection.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {sql for (sql,) in found if not sql.startswith("CREATE TABLE sqlite_stat")} == {*_DEFINITIONS}


def create_tables(connection: sqlite3.Connection, format: int) -> None:
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {format}")
    for definition in _DEFINITIONS:
        connection.execute(definition)


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def encode(entity: Entity | None) -> str | None:
    return None if entity is None else entity.model_dump_json()


@cache
def entity_types(rules: str) -> dict[str, type[Entity]]:
    """But for the bestiary's, which is slow to make and which few campaigns hold."""
    shared: tuple[type[Entity], ...] = (
        CampaignSettings,
        RandomState,
        LastId,
        Side,
        *TERRAIN,
        *DECOR,
        Fog,
        Token,
        Encounter,
        LastingArea,
        AreaEffect,
        Heap,
        KeptCondition,
        GroupRoll,
        Handout,
    )
    return {kind.kind: kind for kind in (*shared, *ruleset(rules).entities)}


def decode(rules: str, kind: str, id: int, data: str) -> Entity:
    model = bestiary_entry_type(rules) if kind == BestiaryEntry.kind else entity_types(rules)[kind]
    entity = model.model_validate_json(data)
    if entity.id != id:
        raise ValueError("an entity is filed under another's id")
    return entity


def write_entity(connection: sqlite3.Connection, key: Key, data: str | None) -> None:
    if data is None:
        connection.execute("DELETE FROM entities WHERE kind = ? AND id = ?", key)
    else:
        connection.execute("INSERT OR REPLACE INTO entities VALUES (?, ?, ?)", (*key, data))


def read_rules(connection: sqlite3.Connection) -> str:
    """The name of the campaign's ruleset, in any format."""
    [(data,)] = connection.execute("SELECT data FROM entities WHERE kind = ?", (CampaignSettings.kind,))
    return str(json.loads(data)["rules"])


def read_state(connection: sqlite3.Connection) -> Campaign:
    rules = read_rules(connection)
    rows = connection.execute("SELECT kind, id, data FROM entities")
    return Campaign(decode(rules, *row) for row in rows)
