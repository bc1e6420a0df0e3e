"""The English for the messages that every ruleset shares."""

from gui.language import later

PHRASES = {
    "nothing": later("nothing"),
    "error.board_full": later("There is no free square left on the board."),
    "error.dice_ambiguous": later(
        "With a single die, type d{number} for its face or ={number} for the total."
    ),
    "error.dice_count": later("Type a total, or the faces of up to {most} dice."),
    "error.dice_face": later(
        "“{word}” is not a face of a d{sides}. Type faces such as 6 4 1, or just the total."
    ),
    "error.gone": later("That is no longer in the campaign."),
    "error.name": later("A name needs between 1 and {limit} characters."),
    "error.off_board": later("That square is off the board."),
    "error.phase": later("That cannot be done at this point of the fight."),
    "error.ruleset": later("There is no ruleset called “{rules}”."),
    "error.value": later("This value is out of range ({field})."),
    "file.damaged": later(
        "{file} is damaged, and was left as it is. "
        "Its backups, if it has any, are beside it in the folder ending in “.backups”."
    ),
    "file.exists": later("{file} already exists, and was left as it is. Choose another name."),
    "file.foreign": later("{file} is not an Escarmouche campaign."),
    "file.locked": later("{file} is already open in another window or program. Close it there first."),
    "file.missing": later("{file} does not exist."),
    "file.newer": later("{file} was saved by a newer version of Escarmouche. Update the app to open it."),
    "file.not_a_picture": later("{file} is not a whole PNG, JPEG, WebP, GIF or BMP picture."),
    "file.picture_too_large": later("{file} is too large for a portrait: the limit is {limit} megapixels."),
    "file.read_only": later(
        "{file} is read-only, so play could not be saved. Allow writing, or copy the campaign elsewhere."
    ),
    "file.unreadable": later("{file} cannot be read: {cause}."),
    "file.unwritable": later("{file} cannot be written: {cause}."),
    "log.forced": later("Forced by the GM: {reason}"),
    "log.narration": later("{text}"),
    "option.alternate_diagonals": later("Diagonals 1-2-1"),
    "about.alternate_diagonals": later(
        "Every second diagonal of a path counts 2 m instead of 1, for movement, reach and charges."
    ),
    "refusal.blocked_square": later("That square is blocked."),
    "refusal.left_outside": later("{who} would be left outside the board."),
    "refusal.square_taken": later("{who} is already on that square."),
    "standing.book": later("rulebook"),
    "standing.inferred": later("inferred"),
    "standing.ours": later("our rule"),
    "standing.text": later("source text"),
    "step.block": later("block squares"),
    "step.edit": later("edit {who}"),
    "step.hide_board": later("hide the board"),
    "step.hints": later("show or hide the hints"),
    "step.narrate": later("write in the log"),
    "step.option": later("change “{option}”"),
    "step.portrait": later("change {who}’s portrait"),
    "step.rename_campaign": later("rename the campaign"),
    "step.resize": later("resize the board"),
    "step.show_board": later("show the board"),
    "step.side": later("change {who}’s side"),
    "step.unblock": later("clear squares"),
}
