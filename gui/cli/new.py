"""`escarmouche new`."""

import argparse

from gui.text.language import language, tr
from model import create_campaign, new_campaign
from model.core.texts import NAME_LIMIT


def create(options: argparse.Namespace) -> None:
    name = None if options.demo else options.campaign.stem.strip()[:NAME_LIMIT]
    create_campaign(
        options.campaign, new_campaign(options.rules, name, demo=options.demo, language=language())
    )
    print(tr("Created {file}", file=options.campaign))
