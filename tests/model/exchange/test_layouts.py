"""Parties laid out as people keep them: sideways, merged, under two-row headers, beside bookkeeping."""

from pathlib import Path

import pytest

from gui.cli import main
from model import apply, create_campaign, new_campaign
from model.exchange.importing import Import, read_contents
from model.exchange.party import party_csv
from model.rulesets.registry import RULESETS
from tests.support.files.parties import (
    NAMES,
    PARTIES,
    delimited,
    imported,
    refusal,
    remarks,
    shown,
    written,
    xlsx,
)
from tests.support.files.workbooks import (
    DATE,
    FAILED,
    LEFT,
    UP,
    WORKBOOKS,
    as_xls,
    as_xlsx,
    office_file,
    turned,
    unmerged,
)

SAVED = Path(__file__).parents[2] / "fixtures" / "spreadsheets"
KINDS = {**WORKBOOKS, "csv": lambda rows: delimited(unmerged(rows), ",")}


def saved(folder, rows, kind="csv", sideways=False):
    return written(folder, KINDS[kind](turned(rows) if sideways else rows), f"groupe.{kind}")


def table(text):
    return [line.strip().split("|") for line in text.strip().splitlines()]


@pytest.mark.parametrize(
    ("file", "side", "ignored"),
    [
        ("garde-merged-side.xlsx", "Bandits", None),
        ("garde-level-column.xlsx", "Héros", "N°, Niveau"),
        ("garde-total-column.xlsx", "Héros", "Total, Âge"),
        ("garde-two-row-header.xlsx", "Héros", None),
        ("garde.xls", "Héros", None),
    ],
)
def test_saved_garde_workbooks(file, side, ignored):
    party = shown(imported("garde", SAVED / file))
    assert [(who["name"], who["side"], *who["derived"].values()) for who in party] == [
        ("Arty", side, [2, 2, 2, 1, 1, 1], 5, 3, 6),
        ("Brune", side, [2, 2, 1, 1, 1, 1], 4, 4, 9),
        ("Maël le Têtu", side, [2, 2, 2, 2, 1, 1], 3, 2, 4),
    ]
    assert party[0]["skills"] == {"Sens du Combat": 7, "Esquive": 6, "Dague": 8, "Épée": 2}
    assert remarks("garde", SAVED / file) == ([f"{file}: ignored columns: {ignored}"] if ignored else [])


def test_saved_affrontement_parties_with_one_character_a_column():
    party = shown(imported("affrontement", SAVED / "affrontement-by-column.xlsx"))
    assert [
        (
            who["name"],
            who["derived"]["vitality"],
            who["derived"]["endurance"],
            *who["derived"]["defence"].values(),
        )
        for who in party
    ] == [("Ysolde", 7, 9, 6, 3, 3), ("Gaspard", 8, 12, 6, 7, 7), ("Mirabelle", 6, 6, 6, 0, 0)]
    party = shown(imported("affrontement", SAVED / "sideways.csv"))
    assert [(who["name"], who["attributes"]["strength"]) for who in party] == [("Alma", 3), ("Bero", 2)]


def groups_above(rows):
    return [["Identité", "Traits", *[LEFT] * (len(rows[0]) - 3), "Divers"], *rows]


def groups_between(rows):
    """Name and Notes have no group, and take both rows."""
    first, *middle, last = rows[0]
    return [[first, "Traits", *[LEFT] * (len(middle) - 1), last], [UP, *middle, UP], *rows[1:]]


def blank(rows, text=""):
    return [text, *[""] * (len(rows[0]) - 1)]


LAYOUTS = {
    "plain": lambda rows: rows,
    "margins": lambda rows: [["", *row] for row in (blank(rows), *rows)],
    "merged title": lambda rows: [["Le groupe", *[LEFT] * (len(rows[0]) - 1)], *rows],
    "groups above": groups_above,
    "groups between": groups_between,
    "groups repeated": lambda rows: [*groups_between(rows)[:3], *groups_between([rows[0], *rows[2:]])],
    "hints below": lambda rows: [rows[0], ["", "(1 à 5)", "1-5", *[""] * (len(rows[0]) - 3)], *rows[1:]],
    "wide notes": lambda rows: [[*row, LEFT, LEFT] for row in rows],
    "wide names": lambda rows: [[row[0], LEFT, *row[1:]] for row in rows],
    "totals": lambda rows: [*rows, ["Total", "", "", "19", "3", *[""] * (len(rows[0]) - 5)]],
}


@pytest.mark.parametrize("sideways", [False, True], ids=["rows", "columns"])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("rules", RULESETS)
def test_however_it_is_laid_out_it_gives_the_same_party(tmp_path, rules, kind, sideways):
    clean = imported(rules, saved(tmp_path, PARTIES[rules]))
    for name, layout in LAYOUTS.items():
        assert imported(rules, saved(tmp_path, layout(PARTIES[rules]), kind, sideways)) == clean, name


@pytest.mark.parametrize("corner", ["", "Personnages", "Caractéristique"])
@pytest.mark.parametrize("rules", RULESETS)
def test_a_row_of_names_needs_no_label(tmp_path, rules, corner):
    names, *traits = turned(PARTIES[rules])
    rows = [["Le groupe"], [corner, *names[1:]], ["Traits"], *traits[:3], ["Armes"], *traits[3:]]
    path = saved(tmp_path, rows)
    assert remarks(rules, path) == []
    assert imported(rules, path) == imported(rules, saved(tmp_path, PARTIES[rules]))


@pytest.mark.parametrize("sideways", [False, True])
def test_characters_called_like_headers_do_not_turn_the_table(tmp_path, sideways):
    path = saved(tmp_path, table("Nom|Force \n Mentor|3 \n Avatar|2 \n Destinée|1"), sideways=sideways)
    assert [who["name"] for who in shown(imported("affrontement", path))] == ["Mentor", "Avatar", "Destinée"]


@pytest.mark.parametrize("sideways", [False, True])
@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_merged_cell_counts_for_every_cell_it_covers(tmp_path, kind, sideways):
    rows = table("""
        Camp|Nom|Corps|Mental|Armes|<
        Bandits|Aubin|3|<|Dague|Épée
        ^|Bérénice|^|^|Arc|<
        ^|||||
        |Côme|2|1||Arc
    """)
    party = shown(imported("garde", saved(tmp_path, rows, kind, sideways)))
    plain = table("""
        Camp|Nom|Corps|Mental|Arme
        Bandits|Aubin|3|3|Dague + Épée
        Bandits|Bérénice|3|3|Arc
        |Côme|2|1|Arc
    """)
    assert party == shown(imported("garde", saved(tmp_path, plain)))


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_headings_and_totals_are_nobody(tmp_path, kind):
    path = saved(tmp_path, table("Nom|Force|Vigueur \n Le guet|<|< \n Aubin|2|3 \n Moyenne|2|3"), kind)
    assert [who["name"] for who in shown(imported("affrontement", path))] == ["Aubin"]
    assert remarks("affrontement", path) == [
        f"groupe.{kind}: ignored heading: Le guet",
        f"groupe.{kind}: ignored total: Moyenne",
    ]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_under_a_group_called_like_a_column_the_second_row_names_the_skills(tmp_path, kind):
    rows = table("Nom|Corps|Mental|Armes|<|Arme \n |||Fronde|Dague| \n Aubin|2|2|5|6|Arc")
    [aubin] = shown(imported("garde", saved(tmp_path, rows, kind)))
    assert (aubin["skills"], aubin["weapons"]) == ({"Fronde": 5, "Dague": 6}, ["Arc"])


def test_a_header_may_be_broken_over_two_rows(tmp_path):
    path = saved(tmp_path, table("Nom|Armes|Force \n |de tir| \n Aubin|3|2"))
    plain = written(tmp_path, "Nom;Armes de tir;Force\nAubin;3;2", "b.csv")
    assert imported("affrontement", path) == imported("affrontement", plain)


@pytest.mark.parametrize(
    ("rules", "text", "told"),
    [
        ("garde", "Nom;A;B\nCorps;2;9\nMental;2;2", "row Corps, column C: 9 is out of range"),
        ("garde", "Nom;A;\nCorps;2;2\nMental;2;2", "row Nom, column C: this cell must be filled in"),
        ("garde", "Nom;A;B\nCorps;2;2", "its “Mind” row is missing"),
        ("garde", "Nom;A\nCorps;2\nMental;2\n\nBody;2", "rows 2 and 5 mean the same"),
        ("garde", "Nom;A\nForce;2", "is for the Affrontement rules"),
        ("affrontement", "Nom;A\nCorps;2", "is for the Garde rules"),
        ("garde", "Nom;Corps;Mental;Arme\n;Banal;Banal;Dague\nB;2;2", "row 2, column Nom: this cell must"),
        ("affrontement", "Nom;Arme\n;Dague\nB;Arc", "row 2, column Nom: this cell must"),
        ("garde", "Nom;Corps;Mental;Esquive\nA;2;2;13", "column Esquive: 13 is out of range"),
        ("garde", "Nom;Corps;Mental;Skill: Danse\nA;2;2;13", "13 is out of range"),
        ("affrontement", "Nom;A\nForce;2\n" + "x;1\n" * 499, "the limit is 500 rows"),
        ("affrontement", as_xls([["Nom", "Force"], ["A", FAILED]]), "“#DIV/0!” is not"),
        ("affrontement", as_xls([["Nom", "Bourse"], ["A", DATE]]), "“2024-01-02” is not"),
        ("affrontement", as_xls([["Nom"], ["A"]], password=True), "has a password"),
        ("affrontement", office_file(b"", "EncryptedPackage"), "has a password"),
        ("affrontement", office_file(b"", "WordDocument"), "is damaged, or is not"),
        ("affrontement", office_file(b"", looping=True), "is damaged"),
        ("affrontement", as_xls([["Nom"], ["A"]], copies=201), "too many sheets: the limit is 200"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_what_is_wrong_is_named_where_the_spreadsheet_shows_it(tmp_path, rules, text, told):
    assert told in refusal(rules, written(tmp_path, text))


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_hidden_sheet_is_not_read_and_counts_for_nothing(tmp_path, kind):
    long = [["Nom", "Corps", "Mental"], *[["Rat", "1", "1"]] * 5100]
    path = written(tmp_path, WORKBOOKS[kind](PARTIES["garde"], hidden=long), f"groupe.{kind}")
    assert ([who["name"] for who in shown(imported("garde", path))], remarks("garde", path)) == (NAMES, [])
    assert "5,000 rows" in refusal("garde", written(tmp_path, WORKBOOKS[kind](long), path.name))


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_hidden_sheet_may_be_too_wide(tmp_path, kind):
    path = written(tmp_path, WORKBOOKS[kind](PARTIES["garde"], hidden=[["x"] * 600]), f"groupe.{kind}")
    assert len(shown(imported("garde", path))) == 3


def test_merged_cells_cannot_make_a_small_file_huge(tmp_path):
    rows = [["Nom", "Camp"], ["A", "Guet"], ["B"]]
    path = written(tmp_path, xlsx(rows, merged=["B2:XFD1048576", "B9:A1"]))
    assert [who["side"] for who in shown(imported("affrontement", path))] == ["Guet", "Guet"]
    assert "100,000" in refusal("affrontement", written(tmp_path, xlsx(rows, merged=["B2:B3"] * 100_001)))
    swelling = as_xlsx([["Nom", "Notes"], ["A", "x" * 30_000], *[["B", UP]] * 4000])
    assert "100 MB" in refusal("affrontement", written(tmp_path, swelling))


@pytest.mark.parametrize("sideways", [False, True])
@pytest.mark.parametrize(
    ("header", "value"),
    [
        *((header, "3") for header in ("N°", "No.", "#", "Numéro", "Number", "ID", "Row", "N° de fiche")),
        *((header, "3") for header in ("Niveau", "Niv.", "LEVEL", "Lvl", "Âge", "Age (years)")),
        *((header, "3") for header in ("Total", "Total des compétences", "Skill total", "PA")),
        *(("Taille", value) for value in ("13", "180", "-1", "1,75")),
    ],
)
def test_in_garde_bookkeeping_and_what_no_skill_can_be_are_left_out(tmp_path, header, value, sideways):
    rows = [["Nom", "Corps", "Mental", header], ["A", "2", "2", "1"], ["B", "2", "2", value]]
    path = saved(tmp_path, rows, sideways=sideways)
    assert [who["skills"] for who in shown(imported("garde", path))] == [{}, {}]
    assert remarks("garde", path) == [f"groupe.csv: ignored {'row' if sideways else 'column'}: {header}"]


def test_a_skill_called_like_bookkeeping_says_so_and_survives_an_export(tmp_path):
    state = imported("garde", written(tmp_path, "Nom;Corps;Mental;Compétence : Niveau;No-dachi\nA;2;2;3;12"))
    assert shown(state)[0]["skills"] == {"Niveau": 3, "No-dachi": 12}
    assert shown(imported("garde", written(tmp_path, party_csv(state, "en")))) == shown(state)


def test_new_skills_are_named_once_and_can_be_left_out(tmp_path):
    state = imported("garde", written(tmp_path, "Nom;Corps;Mental;Nage\nZ;2;2;1"))
    texts = (
        "Nom;Corps;Mental;Sword;nage;Danse;Chant;Guard skill\nA;2;2;1;2;3;4;Danse",
        "Nom;Corps;Mental;DANSE\nB;2;2;5",
    )
    command = Import(files=tuple(read_contents(written(tmp_path, text), state) for text in texts))
    assert command.new_skills == ["Danse", "Chant"]
    _, a, b = shown(apply(state, command.but(left_out=("Danse",))).state)
    assert (a["skills"], b["skills"]) == ({"Épée": 1, "Nage": 2, "Chant": 4}, {})
    assert "Danse" not in str(a)


def test_the_command_line_names_new_skills_and_what_it_left_out(tmp_path, capsys):
    create_campaign(campaign := tmp_path / "a.escarmouche", new_campaign("garde"))
    path = saved(tmp_path, table("Nom|Corps|Mental|Danse|Chant|Niveau \n A|2|2|3|4|5"), "xls")
    assert main(["import", str(campaign), str(path), "--lang", "en"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "groupe.xls: ignored column: Niveau",
        "New skills: Danse, Chant",
    ]
