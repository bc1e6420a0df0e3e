"""The English for the messages that every ruleset shares."""

from gui.exchange.phrases import EXCHANGE_PHRASES
from gui.gear.phrases import GEAR_PHRASES
from gui.language import later

PHRASES = {
    **EXCHANGE_PHRASES,
    **GEAR_PHRASES,
    "about.alternate_diagonals": later(
        "Every second diagonal of a path counts 2 m instead of 1, for movement, reach and charges."
    ),
    "error.board_full": later("There is no free square left on the board."),
    "error.dice_ambiguous": later(
        "With a single die, type d{number} for its face or ={number} for the total."
    ),
    "error.dice_count": later("Type a total, or the faces of up to {most} dice."),
    "error.dice_face": later(
        "“{word}” is not a face of a d{sides}. Type faces such as 6 4 1, or just the total."
    ),
    "error.drag_to_move": later("Drag the token to say where {who} goes."),
    "error.gear": later("There is no gear called “{gear}”."),
    "error.gone": later("That is no longer in the campaign."),
    "error.name": later("A name needs between 1 and {limit} characters."),
    "error.nobody": later("Choose who fights first."),
    "error.off_board": later("That square is off the board."),
    "error.phase": later("That cannot be done at this point of the fight."),
    "error.ruleset": later("There is no ruleset called “{rules}”."),
    "error.value": later("This value is out of range ({field})."),
    "fate.left": later("left the fight"),
    "fate.out": later("out of the fight"),
    "fate.standing": later("still standing"),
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
    "log.back_up": later("{who} can fight again."),
    "log.forced": later("The GM overrules this: “{reason}”"),
    "log.joined": later("{who} joins the fight."),
    "log.left": later("{who} leaves the fight."),
    "log.narration": later("{text}"),
    "log.rolled": later("{who}: {result} ({faces})"),
    "log.rolled_total": later("{who}: {result}"),
    "log.started": later("The fight begins: {who}."),
    "miss.obstacle": later("an obstacle is in the way"),
    "miss.too_far": later("too far ({distance} m, reach {reach} m)"),
    "nothing": later("nothing"),
    "option.alternate_diagonals": later("Diagonals 1-2-1"),
    "refusal.blocked_square": later("That square is blocked."),
    "refusal.dice_count": later(
        "This roll has {expected:# die|# dice}, and you typed {typed}. Forcing counts the dice as typed."
    ),
    "refusal.left_outside": later("{who} would be left outside the board."),
    "refusal.no_target": later("{who} needs a target."),
    "refusal.no_way": later("There is no way to that square."),
    "refusal.one_side": later("Everyone chosen is on the same side."),
    "refusal.out": later("{who} is out of the fight."),
    "refusal.square_taken": later("{who} is already on that square."),
    "refusal.total_too_high": later("{total} successes is more than {dice:# die|# dice} can give."),
    "standing.book": later("rulebook"),
    "standing.inferred": later("inferred"),
    "standing.ours": later("our rule"),
    "standing.text": later("source text"),
    "step.add": later("add {who}"),
    "step.block": later("block squares"),
    "step.close_summary": later("close the summary"),
    "step.delete": later("delete {who}"),
    "step.duplicate": later("duplicate {who}"),
    "step.edit": later("edit {who}"),
    "step.end": later("end the fight"),
    "step.give": later("equip {who} ({item})"),
    "step.heal": later("heal {who}"),
    "step.hide_board": later("hide the board"),
    "step.hints": later("show or hide the hints"),
    "step.join": later("bring {who} into the fight"),
    "step.leave": later("take {who} out of the fight"),
    "step.narrate": later("write in the log"),
    "step.option": later("change “{option}”"),
    "step.place": later("move {who}"),
    "step.portrait": later("change {who}’s portrait"),
    "step.rename_campaign": later("rename the campaign"),
    "step.resize": later("resize the board"),
    "step.roll": later("roll for {who}"),
    "step.show_board": later("show the board"),
    "step.side": later("change {who}’s side"),
    "step.start": later("start the fight"),
    "step.take_away": later("take gear from {who} ({item})"),
    "step.tie_die": later("set {who}’s tie-break die"),
    "step.trait": later("set {who}’s {trait} to {value}"),
    "step.turn": later("turn {who}"),
    "step.unblock": later("clear squares"),
    "term.gm": later("GM’s call"),
}
