"""`escarmouche import` and `escarmouche export`."""

import argparse

from gui.cli.portraits import read_portraits
from gui.document.screens import speak_of
from gui.text.language import tr
from gui.text.wording import word
from model import FileProblem, Session, read_campaign
from model.core.messages import say
from model.core.spelling import folded
from model.core.state import BaseCharacter
from model.exchange.character_file import character_json
from model.exchange.files import check_output, write_output
from model.exchange.importing import Import, read_contents
from model.exchange.party import party_csv
from model.storage import campaign_file


def import_files(options: argparse.Namespace) -> None:
    with Session(options.campaign) as session:
        speak_of(session.state.rules)
        files = tuple(read_contents(path, session.state) for path in options.files)
        command = Import(files=files, side=options.side)
        outcome = session.submit(command, pictures=command.pictures)
        session.saver.check(campaign_file.BUSY_SECONDS)
        if failure := session.save_failure:
            session.saver.close()  # all or nothing, so no copy is left beside it
            raise FileProblem(failure)
    for message in (*outcome.lines, *command.remarks):
        print(word(message))
    if skills := command.new_skills:
        print(tr("{count:New skill|New skills}: {skills}", count=len(skills), skills=", ".join(skills)))


def _one_character(options: argparse.Namespace) -> bytes:
    campaign = read_campaign(options.campaign)
    characters = sorted(
        campaign.all(BaseCharacter), key=lambda character: character.name != options.character
    )
    for character in characters:
        if folded(character.name) == folded(options.character):
            pictures = read_portraits(options.campaign, campaign, [character])
            return character_json(campaign, character.id, pictures.get(character.portrait or ""))
    raise FileProblem(say("export.nobody", name=options.character, file=str(options.campaign)))


def export_file(options: argparse.Namespace) -> None:
    """In French unless `--lang` says otherwise, so that a script gets the same file on every machine."""
    check_output(options.out)
    suffix, alone = options.out.suffix.lower(), options.character is not None
    if alone != (suffix == ".json") or suffix in (".xlsx", ".xlsm", ".xls", ".ods", ".tsv", ".pdf"):
        raise FileProblem(say("export.kind", file=str(options.out)))
    data = (
        _one_character(options) if alone else party_csv(read_campaign(options.campaign), options.lang or "fr")
    )
    write_output(options.out, data)
    print(tr("Saved as {file}", file=options.out))
