"""`escarmouche balance`."""

import argparse
import json
import os
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gui.cli.problems import about_file
from gui.document.screens import speak_of
from gui.simulation.wording import changes_told, outlook_of
from gui.text.language import language, tr
from model import Session
from model.core.messages import FileProblem, say
from model.dice.odds import check_range
from model.simulation.adjusting import Rebalance
from model.simulation.balancing import LEAST_TARGET, MOST_TARGET, Balancer, Version, best_first, is_on_target
from model.simulation.workers import Workers, cores
from model.storage.campaign_file import read_campaign
from model.storage.copies import contents_of, write_copy
from model.storage.schema import SUFFIX


def _write_copy(campaign: Path, out: Path, command: Rebalance) -> None:
    """With its log and its pictures. It is made elsewhere first, so that it is whole or not at all."""
    with TemporaryDirectory() as folder:
        write_copy(contents_of(campaign), scratch := Path(folder) / f"copy{SUFFIX}", campaign)
        with Session(scratch) as session:
            session.submit(command, forced=True)
            session.save_copy(out)


def balance_fight(options: argparse.Namespace) -> None:
    state = read_campaign(options.campaign)
    speak_of(state.rules)
    if options.out and os.path.lexists(options.out):
        raise FileProblem(say("file.exists", file=str(options.out)))
    check_range("--win", int(options.win), LEAST_TARGET, MOST_TARGET)
    with about_file(options.campaign):
        balancer = Balancer(state, options.win, language())

    with Workers(cores()) as workers:
        best, *others = best_first(balancer.versions(partial(workers.play, options.seed)), balancer.target)
    reached = is_on_target(best, balancer.target)
    if options.out:
        _write_copy(options.campaign, options.out, Rebalance(changes=best.changes))

    def report(version: Version) -> dict[str, object]:
        results, changes = version.results, list(changes_told(state, version)) if version.changes else []
        return {
            "changes": changes,
            "chance": results.chance,
            "hero_falls": results.risk,
            "fights": len(results.fights),
        }

    if options.json:
        whole = {
            "target": balancer.target,
            "reached": reached,
            **report(best),
            "others": list(map(report, others)),
        }
        print(json.dumps(whole, indent=2))
        return
    print(*changes_told(state, best), outlook_of(best), sep="\n")
    if not reached:
        print(tr("That chance cannot be reached by changing this group. This is the nearest."))
    if options.out:
        print(tr("Saved as {file}", file=options.out))
