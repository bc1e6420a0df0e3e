"""Campaign files for tests, and other processes to meet on them."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from model import Session, create_campaign, new_campaign
from model.campaign import Persona
from model.roster import AddCharacter

ROOT = Path(__file__).resolve().parents[2]


def saved(folder, *characters, name="partie.escarmouche"):
    path = folder / name
    create_campaign(path, new_campaign("affrontement", seed=1))
    with Session(path) as session:
        for character in characters:
            session.submit(AddCharacter(name=character))
    return path


def names(state):
    return [persona.name for persona in state.all(Persona)]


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
