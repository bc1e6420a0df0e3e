"""The English for changes to the tables of gear."""

from gui.text.language import later

GEAR_PHRASES = {
    "error.gear_essential": later(
        "“{item}” cannot be deleted: it is what a character with nothing falls back on."
    ),
    "error.gear_name_taken": later(
        "“{name}” is already the name of other gear ({item}). Two cannot share a name, since spreadsheets "
        "find gear by it."
    ),
    "error.two_armours": later("Composite armour is made of two armours."),
    "in_bestiary": later("{who} (bestiary)"),
    "refusal.gear_carried": later("“{item}” is carried by {who}. Forcing takes it off their sheets."),
    "step.add_gear": later("add gear ({item})"),
    "step.delete_gear": later("delete gear ({item})"),
    "step.gear": later("edit gear ({item})"),
    "step.protection": later("edit a protection ({item})"),
    "step.restore_gear": later("restore gear ({item})"),
}
