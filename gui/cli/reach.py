"""`escarmouche reach`: where someone could walk, and what they would see."""

import argparse
import json

from gui.text.language import tr
from model.board.board import board_of
from model.report import reach
from model.storage.campaign_file import read_campaign


def print_reach(options: argparse.Namespace) -> None:
    campaign = read_campaign(options.campaign)
    found = reach(campaign, options.square, options.open_doors)
    if options.json:
        print(json.dumps(found))
        return
    board, walk, sight = board_of(campaign), set(found["walk"]), set(found["sight"])
    for y in range(board.height):
        row = ((x, y) for x in range(board.width))
        print(
            "".join(
                "@" if s == options.square else " .:#"[(s in sight) + 2 * (s in walk)] for s in row
            ).rstrip()
        )
    print(
        tr(
            "{walk} squares can be walked to (# and :), and {sight} are seen (# and .).",
            walk=len(walk),
            sight=len(sight),
        )
    )
