"""Parties from spreadsheets, as people save them."""

import csv
import re
import unicodedata

import pytest

from gui.document.screens import speak_of
from gui.text.language import LANGUAGES
from gui.text.wording import word
from model import new_campaign
from model.affrontement.exchange.rows import name_of
from model.affrontement.state.backgrounds import Background, Weakness
from model.affrontement.state.gear import Carry
from model.affrontement.state.traits import Gift, NotedGift, Trait
from model.core.state import BaseCharacter, Side
from model.rulesets.registry import RULESETS
from tests.support.files.parties import (
    NAMES,
    PARTIES,
    delimited,
    imported,
    ods,
    ods_cell,
    ods_row,
    refusal,
    remarks,
    shown,
    written,
    xlsx,
)


def each(change, rows):
    return [[change(cell) for cell in row] for row in rows]


def but_for_texts(change, rows):
    """The first column is the name and the last the notes, which are taken as they are."""
    return [list(map(change, rows[0])), *([row[0], *map(change, row[1:-1]), row[-1]] for row in rows[1:])]


def unaccented(text):
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()


def with_force(cell):
    return xlsx([["Nom", "Force"]], more=f"<row><c><v>421</v></c>{cell}</row>")


ODS_ERROR = (
    '<table:table-cell office:value-type="string" office:string-value="" calcext:value-type="error">'
    "<text:p>#DIV/0!</text:p></table:table-cell>"
)
WAYS = {
    "commas": lambda rows: delimited(rows, ","),
    "tabs": lambda rows: delimited(rows, "\t"),
    "all quoted": lambda rows: delimited(rows, ",", quoting=csv.QUOTE_ALL),
    "crlf": lambda rows: delimited(rows, ending="\r\n"),
    "cr": lambda rows: delimited(rows, ending="\r"),
    "no last line feed": lambda rows: delimited(rows).rstrip(),
    **{
        name: lambda rows, name=name: delimited(rows, "\t", "\r\n").encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman")
    },
    "decomposed": lambda rows: unicodedata.normalize("NFD", delimited(rows)),
    "sep": lambda rows: "\ufeffsep=,\r\n" + delimited(rows, ","),
    "title": lambda rows: delimited([["Le groupe, an 3"], [], ["Nom", "La relève"], ["", ""], *rows]),
    "margins": lambda rows: delimited([*(["", *row, ""] for row in rows), ["", ""], [" "], []]),
    "header again": lambda rows: delimited([*rows[:2], [], rows[0], *rows[2:]]),
    "short rows": lambda rows: "\n".join(line.rstrip(";") for line in delimited(rows).splitlines()),
    "any order": lambda rows: delimited([row[::-1] for row in rows]),
    "capitals": lambda rows: delimited(but_for_texts(str.upper, rows)),
    "no accents": lambda rows: delimited(but_for_texts(unaccented, rows)),
    "stray spaces": lambda rows: delimited(each(" {}\u00a0".format, rows)),
    "no-break spaces": lambda rows: re.sub(r" (?=\w)", "\u00a0", delimited(rows)),
    "decimals": lambda rows: delimited(each(lambda cell: f"{cell},0" if cell.isdigit() else cell, rows), ","),
    "xlsx": lambda rows: xlsx([["Le groupe"], [], *rows]),
    "xlsx with other sheets": lambda rows: xlsx([["Nom", "Téléphone"], ["Léa", "0102"]], rows, [["Idées"]]),
    "xlsx with an error elsewhere": lambda rows: xlsx(
        rows, [["Calculs"]], more='<row><c t="e"><v>#REF!</v></c></row>'
    ),
    "ods": ods,
    "fenced": lambda rows: f"```csv\n{delimited(rows)}```\n",
    "exponents": lambda rows: delimited(
        each(lambda cell: f"{cell},00E+00" if cell.isdigit() else cell, rows)
    ),
}


def test_a_garde_party_gives_its_derived_values(tmp_path):
    party = shown(imported("garde", written(tmp_path, delimited(PARTIES["garde"]))))
    assert [(who["name"], *who["derived"].values()) for who in party] == [
        ("Aubin", [2, 2, 2, 1, 1, 1], 5, 3, 6),
        ("Bérénice", [2, 2, 1, 1, 1, 1], 4, 4, 9),
        ("Côme le Bègue", [2, 2, 2, 2, 1, 1], 3, 2, 4),
    ]
    assert [who["notes"] for who in party] == ['Têtu ; fidèle, mais "prudent"', "", "Cœur d’or"]


def test_an_affrontement_party_gives_its_derived_values(tmp_path):
    party = shown(imported("affrontement", written(tmp_path, delimited(PARTIES["affrontement"]))))
    derived = [who["derived"] for who in party]
    assert [(d["vitality"], d["endurance"], *d["defence"].values()) for d in derived] == [
        (7, 9, 6, 3, 3),
        (8, 12, 6, 7, 7),
        (6, 6, 6, 0, 0),
    ]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("rules", RULESETS)
def test_however_it_was_saved_it_gives_the_same_party(tmp_path, rules, way):
    clean = imported(rules, written(tmp_path, delimited(PARTIES[rules])))
    name = f"groupe.{way.split()[0] if way.startswith(('xlsx', 'ods')) else 'csv'}"
    assert imported(rules, written(tmp_path, WAYS[way](PARTIES[rules]), name)) == clean


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "mac_roman"])
def test_accents_are_read_even_late_in_a_long_file(tmp_path, encoding):
    notes = "Ancienne sergente du guet, très têtue, à la retraite depuis l'été"
    text = "Nom;Notes\r\n" + f"Rat;{'gris ' * 100}\r\n" * 500 + f"Bérénice;{notes}\r\n\x1a"
    last = shown(imported("affrontement", written(tmp_path, text.encode(encoding))))[-1]
    assert (last["name"], last["notes"]) == ("Bérénice", notes)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_dos_file_keeps_its_accents(tmp_path, rules):
    path = written(tmp_path, delimited([row[:-1] for row in PARTIES[rules]]).encode("cp850"))
    assert [who["name"] for who in shown(imported(rules, path))] == NAMES


def test_headers_degrees_and_gear_may_be_in_english(tmp_path):
    english = "Name,Body,Mind,Dodge,Weapon,Armor\nAubin,masterful,Ordinary,6,two handed axe,mail"
    french = "Nom;Corps;Mental;Esquive;Arme;Armure\nAubin;4;2;6;Hache à deux mains;Cotte de maille"
    assert imported("garde", written(tmp_path, english)) == imported("garde", written(tmp_path, french))


def test_a_spreadsheet_calls_things_as_the_sheet_does():
    speak_of("affrontement")
    for member in (*Trait, *Gift, *Background, *Weakness):
        assert dict(name_of(member)) == {code: word(member, code) for code in LANGUAGES}


def test_in_garde_any_other_column_of_numbers_is_a_skill_and_the_rest_is_reported(tmp_path):
    path = written(
        tmp_path,
        "Nom;Corps;Mental;Joueur;Danse;Arme;Compétence de garde;Camp;\n"
        "Aubin;3;2;Léa;7;Dague + Épée;danse;Guet;x\nBérénice;2;2;Max;;Poing + Arc;;opponents;",
    )
    aubin, berenice = shown(imported("garde", path))
    assert (aubin["skills"], aubin["derived"]["guard_boxes"], aubin["side"]) == ({"Danse": 7}, 7, "Guet")
    assert (aubin["weapons"], aubin["in_hand"]) == (["Dague", "Épée"], "Dague")
    assert (berenice["weapons"], berenice["in_hand"], berenice["side"]) == (["Arc"], "Poing", "Adversaires")
    assert remarks("garde", path) == ["groupe.csv: ignored columns: Joueur, I"]


def test_an_affrontement_row_can_fill_the_whole_sheet(tmp_path):
    cells = {
        "Nom": "Aubin",
        "Fortune": "3",
        "Spécialités": "Mêlée : épées + Force (poigne)",
        "Dons": "Endurant ×2 + pas vifs + Pas vifs + Chanceux : relance un dé",
        "Faiblesse": "apparence",
        "Bourse": "1 200",
        "Arme": "Dague + Dague + Mousquet",
        "En main": "Dague, Dague",
        "Viseur": "Mousquet",
        "Armure": "Écailles, cuir (demi) + gambison complet",
        "Casque": "aucun",
        "Expérience": "12",
    }
    path = written(tmp_path, delimited([cells, cells.values()]))
    [who] = imported("affrontement", path).all(BaseCharacter)
    assert (who.background(Background.FORTUNE), who.weakness, who.purse) == (3, Weakness.APPEARANCE, 1200)
    assert who.specialities == {Trait.MELEE: "épées", Trait.STRENGTH: "poigne"}
    assert (who.rank(Gift.ENDURING), who.rank(Gift.QUICK_STEPS), who.max_endurance) == (2, 2, 5)
    assert who.noted_gifts == (NotedGift(name="Chanceux", note="relance un dé"),)
    assert [(arm.carry is Carry.DRAWN, arm.sight) for arm in who.arms] == [(1, 0), (1, 0), (0, 1)]
    assert [piece.gear.key for piece in who.pieces] == ["scale_leather_half", "gambeson_full"]
    assert (who.experience, len({item.id for item in who.equipment})) == (12, 5)
    assert "“Chanceux” is not a gift that the app plays" in remarks("affrontement", path)[0]


@pytest.mark.parametrize(
    ("rules", "text", "told"),
    [
        (
            "garde",
            "Nom;Corps;Mental;Arme\n\nA;2;2;Dage",
            "row 3, column Arme: “Dage” is not known here. The nearest name is “Dague”",
        ),
        ("garde", "Nom;Corps;Mental\nA;Respectible;2", "“Respectable”"),
        (
            "garde",
            "Nom;Corps;Mental\nA;7;2",
            "row 2, column Corps: 7 is out of range: it must be from 1 to 6",
        ),
        ("garde", "Nom;Corps;Mental\nA;2;", "column Mental: this cell must be filled in"),
        ("garde", "Nom;Corps;Mental\n;2;2", "column Nom: this cell must be filled in"),
        ("garde", "Nom;Corps\nA;2", "no “Mind” column"),
        ("garde", "Nom;Corps;Mental;Danse\nA;2;2;3\nB;2;2;l2", "row 3, column Danse: “l2” is not"),
        ("garde", "Nom;Corps;Mental;Épée;Sword\nA;2;2;3;4", "columns D and E mean the same"),
        ("garde", "Nom;Corps;Mental;Armure\nA;2;2;Mail + Full plate", "the limit is 1"),
        ("garde", delimited(PARTIES["affrontement"]), "is for the Affrontement rules"),
        ("affrontement", delimited(PARTIES["garde"]), "is for the Garde rules"),
        ("affrontement", "Nom;Force\nA;2,5", "“2,5” is not a plain whole number"),
        ("affrontement", "Nom;Force\nA;0", "from 1 to 5"),
        ("affrontement", "Nom;Volonté\nA;4", "from 5 to 10"),
        ("affrontement", "Nom;Bourse\nA;1,000", "“1,000” is not"),
        ("affrontement", "Nom;Armure\nA;Brigandine", "“Brigandine (demi)”"),
        ("affrontement", "Nom;Dons\nA;Endurent", "“Endurant”"),
        ("affrontement", "Nom;Spécialités\nA;épées", "does not name its trait"),
        ("affrontement", "Nom;Arme;En main\nA;Arc;Dague", "“Dagger” is not among"),
        ("affrontement", "Nom,Notes\nA,grand, fort", "row 2, column C: “fort” has no header"),
        ("affrontement", 'Nom;Notes\nA;"grand\nB;"fort"\nC;', "row 2: a quotation mark is never closed"),
        ("affrontement", f"Nom\n{'A' * 81}", "the limit is 80 characters"),
        ("affrontement", "Nom\nBérénice\n".encode() + "Côme".encode("cp1252"), "line 3: some letters"),
        ("affrontement", "Aubin;3;4", "has no header"),
        ("affrontement", "Nom;Force\n;\n", "no characters"),
        ("affrontement", "\n\n", "is empty"),
        ("affrontement", b"GIF89a\x10\0\x10\0\0\0\0", "other than text"),
        ("affrontement", b"\xd0\xcf\x11\xe0" + bytes(99), "is damaged"),
        ("affrontement", xlsx([["Nom"], ["A"]])[:-40], "is damaged"),
        (
            "affrontement",
            with_force('<c t="e"><f>Z9</f><v>#REF!</v></c>'),
            "row 2, column Force: “#REF!” is not",
        ),
        ("affrontement", with_force("<c><f>Z9</f><v/></c>"), "row 2, column Force: “#N/A” is not"),
        ("affrontement", ods([["Nom", "Force"]], ods_row(ods_cell("A") + ODS_ERROR)), "“#DIV/0!” is not"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "bytes",
)
def test_what_is_wrong_or_ambiguous_is_named(tmp_path, rules, text, told):
    reason = refusal(rules, written(tmp_path, text))
    assert reason.startswith("groupe.csv")
    assert told in reason


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (lambda: "Nom\n" + "A\n" * 5001, "5,000 rows"),
        (lambda: "Nom\n" + "A\n" * 900_000, "5,000 rows"),
        (lambda: b"A" * 20_000_001, "20 MB"),
        (lambda: "Nom" + ";x" * 600, "500 columns"),
        (lambda: xlsx([["Nom"], *[["A"]] * 5100]), "5,000 rows"),
        (lambda: xlsx([["Nom"]], more='<row><c r="XFD1048576"><v>1</v></c></row>'), "500 columns"),
        (lambda: xlsx([["Nom"]], more='<row><c r="ML1048576"><v>1</v></c></row>'), "row 1048576"),
        (lambda: xlsx([["Nom"]], **{"padding.xml": bytes(100_000_001)}), "100 MB"),
        (lambda: ods([["Nom"]], ods_row(ods_cell("A"), 1_000_000)), "5,000 rows"),
        (lambda: ods([["Nom"]], ods_row(ods_cell("A" * 9000, 400), 4000)), "100 MB"),
    ],
)
def test_too_much_is_refused_with_the_limit(tmp_path, content, limit):
    assert limit in refusal("affrontement", written(tmp_path, content()))


def test_five_thousand_namesakes_are_numbered(tmp_path):
    state = imported("garde", written(tmp_path, "Nom;Corps;Mental\n" + "Rat;1;1\n" * 4999 + "Rat 3;2;2"))
    names = [who.name for who in state.all(BaseCharacter)]
    assert (names[:3], names[-2:], len(set(names))) == (
        ["Rat", "Rat 2", "Rat 4"],
        ["Rat 5000", "Rat 3"],
        5000,
    )


@pytest.mark.parametrize("rules", RULESETS)
def test_nobody_is_replaced_and_the_fight_goes_on_as_it_was(tmp_path, rules):
    path, demo = written(tmp_path, delimited(PARTIES[rules])), new_campaign(rules, demo=True)
    state = imported(demo, path, path, side="Renforts")
    added = state.all(BaseCharacter)[-6:]
    assert [who.name for who in added] == [*NAMES, *(f"{name} 2" for name in NAMES)]
    assert {state.get(Side, who.side).name for who in added} == {"Renforts"}
    assert [entity.kind for entity in demo if state.at(entity.key) != entity] == ["serial"]
