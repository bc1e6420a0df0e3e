"""Campaign files for tests, and other processes to meet on them."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from model import Session, create_campaign, new_campaign
from model.characters.roster import AddCharacter
from model.core.state import BaseCharacter

ROOT = Path(__file__).resolve().parents[3]


def saved(folder, *characters, name="partie.escarmouche"):
    path = folder / name
    create_campaign(path, new_campaign("affrontement", seed=1))
    with Session(path) as session:
        for character in characters:
            session.submit(AddCharacter(name=character))
    return path


def names(state):
    return [persona.name for persona in state.all(BaseCharacter)]


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def contents(folder):
    """Every file's bytes and every sub-folder."""
    return {path: path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}


@contextmanager
def other_process(path, code=""):
    """Opens the campaign as `session`, runs the code until it prints a line, and is killed at the end."""
    script = (
        f"import sys\nfrom model import *\nsession = Session(sys.argv[1])\n{code}\nprint(flush=True)\ninput()"
    )
    command = [sys.executable, "-c", script, str(path)]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            yield process
        finally:
            process.kill()


# Stops inside a command's transaction, once enough is written for SQLite to spill it into the file.
STALLED_WRITE = """
from model.characters.roster import AddCharacter
from model.storage import history

session.submit(AddCharacter(name="Gaspard"))
record = history.record

def stall(connection, *step):
    connection.execute("PRAGMA cache_size = 1")
    record(connection, *step)
    connection.execute("INSERT INTO pictures VALUES ('ballast', zeroblob(500000))")
    print(flush=True)
    input()

history.record = stall
session.submit(AddCharacter(name="Mirabelle"))
"""
