"""The English for what importing and exporting have to say."""

from gui.language import later

EXCHANGE_PHRASES = {
    "cell.ambiguous": later(
        "“{value}” could be more than one thing. Spell it exactly, or rename one of them."
    ),
    "cell.not_carried": later("“{item}” is not among this character’s weapons."),
    "cell.not_whole": later("“{value}” is not a plain whole number."),
    "cell.range": later("{value} is out of range: it must be from {lowest} to {highest}."),
    "cell.required": later("this cell must be filled in."),
    "cell.speciality": later("“{value}” does not name its trait. Write it as in “Melee: swords”."),
    "cell.stray": later(
        "“{value}” has no header. Name the column, or put quotes around text that contains the separator."
    ),
    "cell.too_long": later("the limit is {limit} characters."),
    "cell.too_many": later("there are too many of these: the limit is {most}."),
    "cell.twice": later("columns {first} and {second} mean the same. Keep only one."),
    "cell.two_specialities": later("a trait has only one speciality, and there are two for {trait}."),
    "cell.unknown": later("“{value}” is not known here. The nearest name is “{nearest}”."),
    "export.kind": later(
        "{file} was not written: name a .csv file for the party, or a .json file with --character."
    ),
    "export.nobody": later("Nobody is called “{name}” in {file}."),
    "export.over_campaign": later("{file} would be written in a campaign’s place. Choose another name."),
    "export.protected": later(
        "{file} is a folder or is read-only, and was left as it is. Choose another name."
    ),
    "figure.boxes": later("Boxes"),
    "figure.guard_boxes": later("Guard boxes"),
    "figure.potential": later("Potential"),
    "figure.vitality": later("HP"),
    "import.bad_json": later("{file} is damaged or cut short: line {line} is not valid JSON."),
    "import.cell": later("{file}, row {row}, column {column}: {cause}"),
    "import.damaged": later(
        "{file} is damaged: “{field}” is missing, unknown or wrong. Export the character again."
    ),
    "import.empty": later("{file} is empty."),
    "import.encoding": later(
        "{file}, line {line}: some letters cannot be read. Save the file again as UTF-8."
    ),
    "import.ignored": later("{file}: {count:ignored column|ignored columns}: {columns}"),
    "import.ignored_sheet": later(
        "{file}: the sheet “{sheet}” has no characters for these rules, and is ignored."
    ),
    "import.kind": later("{file} is not a kind of file that can be imported ({kinds})."),
    "import.no_column": later("{file}, row {row}: the header has no “{column}” column."),
    "import.no_header": later(
        "{file} has no header: one of its first rows must have a “Name” or “Nom” column."
    ),
    "import.nobody": later("{file} has a header, but no characters under it."),
    "import.not_a_character": later("{file} is not an Escarmouche character file."),
    "import.not_a_workbook": later("{file} is damaged, or is not an .xlsx or .ods workbook."),
    "import.not_text": later("{file} is damaged, or holds something other than text."),
    "import.noted_gift": later(
        "{file}, row {row}: “{gift}” is not a gift that the app plays, so it is only noted."
    ),
    "import.old_workbook": later(
        "{file} has a password or is in the old .xls format. Save it as a plain .xlsx or .csv."
    ),
    "import.open_quote": later(
        "{file}, row {row}: a quotation mark is never closed, or a cell is far too long."
    ),
    "import.sparse": later(
        "{file} has cells as far down as row {row}, and the limit is 5,000 rows. Delete them."
    ),
    "import.swollen": later("{file} is too large once unpacked: the limit is {limit} MB."),
    "import.too_large": later("{file} is too large: the limit is {limit} MB."),
    "import.too_long": later("{file} is too long: the limit is 5,000 rows."),
    "import.too_wide": later("{file} is too wide: the limit is {limit} columns."),
    "import.wrong_rules": later("{file} is for the {theirs} rules, and this campaign plays {ours}."),
    "log.gear_imported": later("New in the campaign’s gear: {item}."),
    "log.gear_renamed": later("The campaign has a different “{item}”, so this one is called “{name}”."),
    "log.imported": later("{count:# character|# characters} imported: {who}"),
    "log.renamed": later("Numbered, since {count:the name is|the names are} taken: {who}"),
    "step.import": later("import {count:# character|# characters}"),
}
