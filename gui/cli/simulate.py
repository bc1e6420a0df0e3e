"""`escarmouche simulate`."""

import argparse
import json

from gui.cli.problems import about_file
from gui.document.screens import speak_of
from gui.simulation.wording import summed_up
from gui.text.language import percent, tr
from model.dice.odds import check_range
from model.simulation.workers import MOST_FIGHTS, cores, results_of
from model.storage.campaign_file import read_campaign


def print_results(options: argparse.Namespace) -> None:
    campaign = read_campaign(options.campaign)
    speak_of(campaign.rules)
    check_range("--fights", options.fights, 1, MOST_FIGHTS)
    with about_file(options.campaign):
        results = results_of(campaign, options.fights, options.seed, cores())

    if options.json:
        print(json.dumps(results.report(), indent=2))
        return
    print(*summed_up(results), tr("Chance of falling"), sep="\n")
    for hero in results.heroes:
        print(f"  {hero.name} {percent(results.share(results.falls(hero.id)))}")
