"""The English for what can befall a campaign's file."""

from gui.language import later

FILE_PHRASES = {
    "file.disk_full": later("{file} cannot be written: the disk is full."),
    "file.good_backup": later("{reason} Its newest good backup is {backup}"),
    "file.no_good_backup": later("{reason} None of its backups can be read either."),
    "file.protected": later("{file} cannot be written: its folder or its disk is read-only."),
    "file.replaced": later("{file} was changed or replaced by another program."),
    "file.vanished": later("{file} was deleted, moved or renamed, or its disk was removed."),
}
