"""The English for what importing and exporting have to say."""

from gui.text.language import later

EXCHANGE_PHRASES = {
    "cell.ambiguous": later(
        "“{value}” could be more than one thing. Spell it exactly, or rename one of them."
    ),
    "cell.not_carried": later("“{item}” is not among this character’s weapons."),
    "cell.not_whole": later("“{value}” is not a plain whole number."),
    "cell.range": later("{value} is out of range: it must be from {lowest} to {highest}."),
    "cell.required": later("this cell must be filled in."),
    "cell.row_twice": later("rows {first} and {second} mean the same. Keep only one."),
    "cell.speciality": later("“{value}” does not name its trait. Write it as in “Melee: swords”."),
    "cell.stray": later(
        "“{value}” has no header. Name the column, or put quotes around text that contains the separator."
    ),
    "cell.too_long": later("the limit is {limit} characters."),
    "cell.too_many": later("there are too many of these: the limit is {most}."),
    "cell.twice": later("columns {first} and {second} mean the same. Keep only one."),
    "cell.two_specialities": later("a trait has only one speciality, and there are two for {trait}."),
    "cell.unknown": later("“{value}” is not known here. The nearest name is “{nearest}”."),
    "error.cell_size": later("A cell measures from 0.1 to 50 m."),
    "error.grid_size": later("Type the size as a number, such as 30 or 70.5."),
    "error.map_too_large": later(
        "The map would measure {width} × {height} m, and the limit is {most} × {most} m."
    ),
    "export.kind": later(
        "{file} was not written: name a .csv file for the party, a .json file with --character, "
        "or a .uvtt file with --map."
    ),
    "export.no_map": later("{file} has no map called {name}."),
    "import.doors_left_out": later(
        "{file}: {count:# door lies|# doors lie} off the map, and {count:was|were} left out."
    ),
    "import.doors_stacked": later(
        "{file}: {count:# door lay|# doors lay} on another, and {count:was|were} merged with it."
    ),
    "import.grid_unsure": later(
        "{file}: the grid found on it is uncertain. Check it with Maps › Picture and scale › Align the grid."
    ),
    "import.picture_is_a_path": later(
        "{file} only names its picture ({path}), which was not opened. Add it with Maps › Picture and scale."
    ),
    "import.walls_left_out": later(
        "{file}: {count:# piece of wall was|# pieces of wall were} left out: off the map, or of no length."
    ),
    "export.nobody": later("Nobody is called “{name}” in {file}."),
    "export.over_campaign": later("{file} would be written in a campaign’s place. Choose another name."),
    "export.protected": later(
        "{file} is a folder or is read-only, and was left as it is. Choose another name."
    ),
    "figure.boxes": later("Boxes"),
    "figure.guard_boxes": later("Guard boxes"),
    "figure.map_size": later("{width} × {height} m"),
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
    "import.grid_guessed": later(
        "{file}: the size of its squares is a guess. Check it with Maps › Picture and scale › Align the grid."
    ),
    "import.headings": later("{file}: {count:ignored heading|ignored headings}: {texts}"),
    "import.ignored": later("{file}: {count:ignored column|ignored columns}: {columns}"),
    "import.ignored_rows": later("{file}: {count:ignored row|ignored rows}: {rows}"),
    "import.ignored_sheet": later(
        "{file}: the sheet “{sheet}” has no characters for these rules, and is ignored."
    ),
    "import.kind": later("{file} is not a kind of file that can be imported ({kinds})."),
    "import.map_field": later("{file} is a damaged map: “{field}” is missing or wrong."),
    "import.map_number": later(
        "{file} is a damaged map: “{field}” is not a finite number, or is far too large."
    ),
    "import.map_too_large": later(
        "{file} measures {width} × {height} m, and the limit is {most} × {most} m."
    ),
    "import.no_column": later("{file}, row {row}: the header has no “{column}” column."),
    "import.no_header": later(
        "{file} has no header: one of its first rows or columns must have a “Name” or “Nom” cell."
    ),
    "import.no_memory": later("{file} is too large for this computer’s memory."),
    "import.no_row": later("{file} has one character a column, and its “{row}” row is missing or empty."),
    "import.nobody": later("{file} has a header, but no characters under it."),
    "import.not_a_character": later("{file} is not an Escarmouche character file."),
    "import.not_a_map": later("{file} is neither a Universal VTT map nor a PNG, JPEG or WebP picture."),
    "import.not_a_workbook": later("{file} is damaged, or is not an Excel or OpenDocument workbook."),
    "import.not_base64": later("{file}: its picture is damaged, or is not written in base64."),
    "import.not_text": later("{file} is damaged, or holds something other than text."),
    "import.noted_gift": later(
        "{file}, row {row}: “{gift}” is not a gift that the app plays, so it is only noted."
    ),
    "import.open_quote": later(
        "{file}, row {row}: a quotation mark is never closed, or a cell is far too long."
    ),
    "import.password": later("{file} has a password. Save a copy without one."),
    "import.picture_damaged": later("{file}: the {kind} picture is damaged or cut short."),
    "import.picture_kind": later("{file}: the picture is not a PNG, a JPEG, a WebP or an AVIF."),
    "import.picture_text": later("{file}: the picture carries too much text: the limit is {limit} MB."),
    "import.picture_too_large": later(
        "{file}: the picture has {width} × {height} pixels, and the limit is {limit} megapixels."
    ),
    "import.sparse": later(
        "{file} has cells as far down as row {row}, and the limit is 5,000 rows. Delete them."
    ),
    "import.swollen": later("{file} is too large once unpacked: the limit is {limit} MB."),
    "import.too_deep": later("{file} is nested far too deeply to be a map."),
    "import.too_large": later("{file} is too large: the limit is {limit} MB."),
    "import.too_long": later("{file} is too long: the limit is 5,000 rows."),
    "import.too_many_merges": later("{file} has too many merged cells: the limit is 100,000 a sheet."),
    "import.too_many_sheets": later("{file} has too many sheets: the limit is {limit}."),
    "import.too_many_walls": later(
        "{file} holds too much: the limit is 100,000 wall segments, and {length} km of them."
    ),
    "import.too_tall": later("{file} is too long: with one character a column, the limit is {limit} rows."),
    "import.too_wide": later("{file} is too wide: the limit is {limit} columns."),
    "import.totals": later("{file}: {count:ignored total|ignored totals}: {texts}"),
    "import.wrong_rules": later("{file} is for the {theirs} rules, and this campaign plays {ours}."),
    "log.gear_imported": later("New in the campaign’s gear: {item}."),
    "log.gear_renamed": later("The campaign has a different “{item}”, so this one is called “{name}”."),
    "log.imported": later("{count:# character|# characters} imported: {who}"),
    "log.map_imported": later("Map imported: {name}, {size}."),
    "log.map_too_small": later("“{name}” has no room for all the tokens, so it waits in the Maps menu."),
    "log.map_with_doors": later("Map imported: {name}, {size}, {count:# door|# doors}."),
    "log.renamed": later("Numbered, since {count:the name is|the names are} taken: {who}"),
    "step.align": later("align the grid"),
    "step.import": later("import {count:# character|# characters}"),
    "step.import_both": later("import {count:# character|# characters} and {maps:# map|# maps}"),
    "step.import_maps": later("import {count:# map|# maps}"),
    "step.remove_picture": later("remove the map’s picture"),
    "step.rescale": later("rescale the map"),
    "step.set_picture": later("change the map’s picture"),
}
