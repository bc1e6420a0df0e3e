"""Kills a process that is playing and importing, then compares its file with what it had confirmed.

The child announces each step before making it, with the state and log that it will lead to, and confirms it
after. So the file must hold the last step confirmed, or the whole of the one that was under way.
A catch-up counts as one step: all that was played while the file was held.
"""

import json
import sqlite3
import subprocess
import sys
import time
import zlib
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from random import Random

from model import EscarmoucheError, Session, apply, create_campaign, new_campaign, read_campaign
from model.exchange.importing import Import, read_contents
from model.maps.building import maps_of
from model.rulesets.registry import RULESETS
from model.storage import saver
from model.storage.campaign_file import journal_of, read_pictures
from model.storage.copies import contents_of
from tests.support.affrontement import random_play
from tests.support.files import outages
from tests.support.files.campaign_file import ROOT
from tests.support.garde import random_play as garde_play

ACTIVITIES = ("play", "spreadsheet", "map", "catch-up")
WHIMS = {"affrontement": random_play.Whim, "garde": garde_play.Whim}


def _unordered(value):
    """Sets are written in an order that differs from one process to the next."""
    if isinstance(value, dict):
        return sorted((key, _unordered(inner)) for key, inner in value.items())
    return sorted((_unordered(inner) for inner in value), key=repr) if isinstance(value, list) else value


def digest(state):
    entities = {str(entity.key): entity.model_dump(mode="json") for entity in state}
    return sha256(repr(_unordered(entities)).encode()).hexdigest()


def _tell(*words):
    sys.stdout.write(json.dumps(words) + "\n")
    sys.stdout.flush()


def _work_until_killed(path, activity, seed):
    chance, session, lines, states = Random(seed), Session(path), [0], []
    _tell("confirmed", digest(session.state), 0)
    while True:
        if states and activity == "play" and chance.random() < 0.15:
            lines.pop()
            _tell("starting", digest(states.pop()), lines[-1])
            session.undo()
            _tell("confirmed", digest(session.state), lines[-1])
            continue
        with suppress(EscarmoucheError):
            if activity == "play":
                command, pictures = WHIMS[session.state.rules](session.state, chance).command(), {}
            else:
                file = next(path.parent.glob(f"{activity}.*"))
                if activity == "map":  # a picture that the campaign does not hold yet
                    file.write_bytes(file.read_bytes() + b"\0")
                command = Import(files=(read_contents(file, session.state),))
                pictures = command.pictures
            outcome = apply(session.state, command)
            if outcome.changes or outcome.lines:
                states.append(session.state)
                lines.append(lines[-1] + len(outcome.lines))
                _tell("starting", after := digest(outcome.state), lines[-1])
                session.submit(command, pictures=pictures)
                assert not session.save_failure
                _tell("confirmed", after, lines[-1])


def _catch_up_until_killed(path, seed):
    chance, session, saver.WRITE_PATIENCE_SECONDS = Random(seed), Session(path), 0
    _tell("confirmed", digest(session.state), 0)
    imported = None
    while True:
        with outages.locked(session):
            for _ in range(chance.randint(1, 12)):
                with suppress(EscarmoucheError):
                    session.submit(WHIMS[session.state.rules](session.state, chance).command())
                # Never the import, whose picture would then be rightly stored though unused.
                if chance.random() < 0.15 and session.undo_label not in (None, imported):
                    session.undo()
            file = path.with_name("map.png")
            file.write_bytes(file.read_bytes() + b"\0")
            command = Import(files=(read_contents(file, session.state),))
            imported = session.submit(command, pictures=command.pictures).label
            assert session.save_failure
        _tell("starting", *(place := (digest(session.state), len(session.log(10**6)))))
        session.check_file()
        assert not session.save_failure
        _tell("confirmed", *place)


def _prepare(folder, activity, rules, seed):
    from tests.support.files.maps import picture
    from tests.support.files.parties import PARTIES, delimited, written

    if activity in ("map", "catch-up"):
        written(folder, picture((1400, 1000), noisy=True), "map.png")
    written(folder, delimited(PARTIES[rules] + PARTIES[rules][1:] * 20), "spreadsheet.csv")
    create_campaign(path := folder / "soirée de jeu.escarmouche", new_campaign(rules, demo=True, seed=seed))
    return path


def _kill(path, activity, seed):
    """Within a step drawn at random, for as long as the one before it took, and a little more."""
    chance, told = Random(seed), []
    command = [sys.executable, "-m", "tests.support.files.killing", str(path), activity, str(seed)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as child:
        try:
            moments = []
            for _ in range(2 * chance.randint(2, 60 if activity == "play" else 4)):
                told.append(child.stdout.readline())
                moments.append(time.perf_counter())
            time.sleep(chance.uniform(0, 1.5) * (moments[-2] - moments[-3]))
            assert child.poll() is None
        finally:
            child.kill()
        told += child.stdout.readlines()
    return [json.loads(line) for line in told if line.endswith("\n")]


def kill_and_check(folder, seed):
    """Gives the activity, and whether the kill cut a write short."""
    activity, rules = ACTIVITIES[seed % len(ACTIVITIES)], RULESETS[seed // len(ACTIVITIES) % len(RULESETS)]
    path = _prepare(folder, activity, rules, seed)
    told = _kill(path, activity, seed)
    mid_write = journal_of(path).exists() and journal_of(path).stat().st_size > 0
    allowed = [place for _, *place in told[-1 if told[-1][0] == "confirmed" else -2 :]]
    read_first = read_campaign(path) if seed % 3 else None
    with Session(path) as session:
        assert [digest(session.state), len(session.log(10**6))] in allowed
        assert read_first in (None, session.state)
        assert all(session.picture(map.backdrop.picture) for map in maps_of(session.state) if map.backdrop)
        while session.undo():
            pass
        assert (session.state, session.log()) == (new_campaign(rules, demo=True, seed=seed), [])
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    stored = contents_of(path)
    # The map of a fight whose start was undone stays until the next tidying. No imported picture may.
    for data in read_pictures(path, stored.stored - stored.rows.pictures_named()).values():
        assert json.loads(zlib.decompress(data))[0][0] == "board"
    return activity, mid_write


if __name__ == "__main__":
    if sys.argv[2] == "catch-up":
        _catch_up_until_killed(Path(sys.argv[1]), int(sys.argv[3]))
    _work_until_killed(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
