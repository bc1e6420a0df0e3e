"""The English for what can befall a file."""

from gui.text.language import later

FILE_PHRASES = {
    "file.closed": later("{file} has been closed."),
    "file.damaged": later("{file} is damaged, and was left as it is."),
    "file.disk_full": later("{file} cannot be written: the disk is full."),
    "file.exists": later("{file} already exists, and was left as it is. Choose another name."),
    "file.foreign": later("{file} is not an Escarmouche campaign."),
    "file.good_backup": later("{reason} Its newest good backup is {backup}"),
    "file.held": later("{file} cannot be written while another program has it open. Close it there."),
    "file.locked": later("{file} is already open in another window or program. Close it there first."),
    "file.missing": later("{file} does not exist."),
    "file.newer": later("{file} was saved by a newer version of Escarmouche. Update the app to open it."),
    "file.no_good_backup": later("{reason} None of its backups can be read either."),
    "file.not_a_picture": later("{file} is not a whole PNG, JPEG, WebP, GIF, BMP, TIFF or AVIF picture."),
    "file.picture_too_large": later("{file} is too large for a portrait: the limit is {limit} megapixels."),
    "file.problem": later("{file}: {reason}"),
    "file.protected": later("{file} cannot be written: its folder or its disk is read-only."),
    "file.read_only": later(
        "{file} is read-only, so play could not be saved. Allow writing, or copy the campaign elsewhere."
    ),
    "file.replaced": later("{file} was changed or replaced by another program."),
    "file.unreadable": later("{file} cannot be read: {cause}."),
    "file.unwritable": later("{file} cannot be written: {cause}."),
    "file.vanished": later("{file} was deleted, moved or renamed, or its disk was removed."),
    "picture.former": later("a picture that only an undo step uses"),
    "picture.grid": later("the picture of the blank grid"),
    "picture.left_out": later("Left out, as no whole copy could be found: {pictures}."),
    "picture.lost": later("Damaged in the campaign file, and in no backup: {pictures}. Import it again."),
    "picture.map": later("the picture of the map “{map}”"),
    "picture.mendable": later("Damaged in the campaign file, but whole in a backup: {pictures}."),
    "picture.portrait": later("the portrait of “{who}”"),
    "picture.skipped": later("Damaged in the campaign file, and left out: {pictures}."),
}
