"""Which of a campaign's pictures are damaged, what each one shows, and which backup has it whole."""

from collections.abc import Collection, Iterable
from pathlib import Path

from model.board.board import Board
from model.campaign.handout import Handout
from model.characters.templates import BestiaryEntry
from model.core.messages import Message, say
from model.core.state import BaseCharacter, Campaign, Entity
from model.storage.backup_folder import backups_of
from model.storage.campaign_file import read_pictures
from model.storage.copies import picture_in


def picture_of(entity: Entity) -> str | None:
    match entity:
        case Board():
            return entity.backdrop.picture if entity.backdrop else None
        case BaseCharacter():
            return entity.portrait
        case Handout():
            return entity.picture
        case BestiaryEntry():
            return picture_of(entity.sheet)
    return None


def _title(entity: Entity) -> Message:
    if isinstance(entity, Handout):
        return say("picture.handout")
    if isinstance(entity, BestiaryEntry):
        return _title(entity.sheet)
    if isinstance(entity, BaseCharacter):
        return say("picture.portrait", who=entity.name)
    return (
        say("picture.map", map=entity.name)
        if isinstance(entity, Board) and entity.name
        else say("picture.grid")
    )


def titles(state: Campaign, names: Collection[str]) -> tuple[Message, ...]:
    """What the GM knows these pictures as."""
    users = [entity for entity in state if picture_of(entity) in names]
    former = [say("picture.former")] if set(names) - set(map(picture_of, users)) else []
    return tuple(dict.fromkeys((*map(_title, users), *former)))


def find_damaged(campaign: Path, names: Iterable[str]) -> dict[str, Path | None]:
    """The damaged ones, each with the newest backup that has it. A file out of reach raises."""
    backups = backups_of(campaign)
    return {
        name: next((backup for backup in backups if picture_in([backup], name)), None)
        for name in names
        if not read_pictures(campaign, [name])
    }
