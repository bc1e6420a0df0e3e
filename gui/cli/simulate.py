"""`escarmouche simulate`."""

import argparse
import json

from gui.simulation.wording import summed_up
from gui.text.language import percent, tr
from gui.text.wording import speak_of
from model.core.messages import FileProblem, InvalidCommand, say
from model.dice.odds import check_range
from model.simulation.workers import MOST_FIGHTS, cores, forecast_of
from model.storage.campaign_file import read_campaign


def print_forecast(options: argparse.Namespace) -> None:
    campaign = read_campaign(options.campaign)
    speak_of(campaign.rules)
    check_range("--fights", options.fights, 1, MOST_FIGHTS)
    try:
        forecast = forecast_of(campaign, options.fights, options.seed, cores())
    except InvalidCommand as error:
        raise FileProblem(say("file.problem", file=str(options.campaign), reason=error.reason)) from error
    if options.json:
        print(json.dumps(forecast.report(), indent=2))
        return
    print(*summed_up(forecast), tr("Chance of falling"), sep="\n")
    for hero in forecast.heroes:
        print(f"  {hero.name} {percent(forecast.share(forecast.falls(hero.id)))}")
