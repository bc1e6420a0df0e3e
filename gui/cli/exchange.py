"""`escarmouche import` and `escarmouche export`."""

import argparse
import sys

from gui.cli.portraits import read_portraits
from gui.document.screens import speak_of
from gui.text.language import tr
from gui.text.wording import word
from model import FileProblem, Session, read_campaign
from model.board.board import board_of
from model.core.messages import say
from model.core.spelling import folded
from model.core.state import BaseCharacter
from model.exchange.character_file import character_json
from model.exchange.files import check_output, write_output
from model.exchange.importing import Import, read_contents
from model.exchange.map_file import VTT_SUFFIXES
from model.exchange.party import party_csv
from model.maps.building import maps_of
from model.storage import campaign_file
from model.storage.campaign_file import read_pictures
from model.storage.damaged_pictures import titles


def import_files(options: argparse.Namespace) -> None:
    with Session(options.campaign) as session:
        speak_of(session.state.rules)
        files = tuple(read_contents(path, session.state) for path in options.files)
        command = Import(files=files, side=options.side, cell_metres=options.cell)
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


def _one_map(options: argparse.Namespace) -> bytes:
    """With no name, the one on the table."""
    from gui.cli.offscreen import start_qt
    from gui.exchange.map_export import map_file

    campaign = read_campaign(options.campaign)
    boards = sorted(maps_of(campaign), key=lambda board: board.name != options.map)
    named = (board for board in boards if folded(board.name or "") == folded(options.map))
    if (board := board_of(campaign) if options.map is None else next(named, None)) is None:
        raise FileProblem(say("export.no_map", name=options.map, file=str(options.campaign)))
    names = [board.backdrop.picture] if board.backdrop else []
    pictures = read_pictures(options.campaign, names)
    if len(pictures) < len(names):
        print(
            "escarmouche:",
            word(say("picture.skipped", pictures=titles(campaign, set(names)))),
            file=sys.stderr,
        )
    start_qt()
    return map_file(campaign, board.id, next(iter(pictures.values()), None))


def export_file(options: argparse.Namespace) -> None:
    """In French unless `--lang` says otherwise, so that a script gets the same file on every machine."""
    check_output(options.out)
    suffix, alone = options.out.suffix.lower(), options.character is not None
    is_map, foreign = suffix in VTT_SUFFIXES, suffix in (".xlsx", ".xlsm", ".xls", ".ods", ".tsv", ".pdf")
    if alone != (suffix == ".json") or foreign or (options.map is not None and not is_map):
        raise FileProblem(say("export.kind", file=str(options.out)))
    if is_map or alone:
        data = (_one_map if is_map else _one_character)(options)
    else:
        data = party_csv(read_campaign(options.campaign), options.lang or "fr")
    write_output(options.out, data)
    print(tr("Saved as {file}", file=options.out))
