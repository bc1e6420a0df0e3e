"""Two small parties, and ways to save them."""

import csv
import io
from html import escape
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from gui.document.screens import speak_of
from gui.text.wording import word
from model import FileProblem, apply, describe, new_campaign
from model.exchange.importing import Import, read_contents


def _rows(text):
    return [line.strip().split("|") for line in text.strip().splitlines()]


PARTIES = {
    "garde": _rows("""
        Nom|Corps|Mental|Esquive|Sens du Combat|Épée|Dague|Hache|Arme|Armure|Notes
        Aubin|Respectable|Banal|6|7|2|8|0|Dague|Cuir rembourré|Têtu ; fidèle, mais "prudent"
        Bérénice|Banale|Respectable|9|6|7|3|0|Épée|Cotte de maille|
        Côme le Bègue|4|1|4|3|0|0|8|Hache à deux mains|Plate complète|Cœur d’or
    """),
    "affrontement": _rows("""
        Nom|Force|Dextérité|Vigueur|Astuce|Mêlée|Armes de tir|Volonté|Arme|Armure|Bouclier|Casque|Notes
        Aubin|3|4|3|3|3|0|6|Épée longue|Brigandine (demi)|||Têtu ; fidèle, mais "prudent"
        Bérénice|4|2|4|3|3|0|5|Masse|Maille, légère (complète)|Écu (bois)|Bassinet|
        Côme le Bègue|1|3|2|2|1|3|8|Pistole||||Cœur d’or
    """),
}
NAMES = ["Aubin", "Bérénice", "Côme le Bègue"]


def delimited(rows, separator=";", ending="\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending, **options).writerows(rows)
    return text.getvalue()


def zipped(parts):
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx(*sheets, more="", merged=(), first_hidden=False, **parts):
    """`more` is XML for further rows of the last sheet, and `merged` has its ranges, such as `A1:B2`."""

    def cell(text):
        if text.isdigit():
            return f"<c><v>{text}</v></c>"
        return f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>' if text else "<c/>"

    numbers = range(1, len(sheets) + 1)
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    for n, rows in enumerate(sheets, start=1):
        xml = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows) + more * (n == len(sheets))
        ranges = "".join(f'<mergeCell ref="{cells}"/>' for cells in merged) if n == len(sheets) else ""
        xml = f"<sheetData>{xml}</sheetData><mergeCells>{ranges}</mergeCells>"
        parts[f"xl/worksheets/sheet{n}.xml"] = f"<worksheet>{xml}</worksheet>"
    listed = "".join(f'<sheet name="Feuil{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    listed = listed.replace("<sheet ", '<sheet state="hidden" ', first_hidden)
    links = "".join(
        f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/sheet{n}.xml"/>' for n in numbers
    )
    book = f'<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    parts["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    parts["xl/workbook.xml"] = f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(parts)


def ods_cell(text, repeats=1):
    value = f'"float" office:value="{text}"' if text.isdigit() else '"string"'
    start = f'<table:table-cell table:number-columns-repeated="{repeats}"'
    filled = f"{start} office:value-type={value}><text:p>{escape(text)}</text:p></table:table-cell>"
    return filled if text else f"{start}/>"


def ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def ods(rows, more=""):
    """Padded to the edges of the sheet, as LibreOffice does."""
    xml = "".join(ods_row("".join(map(ods_cell, row)) + ods_cell("", 16000)) for row in rows)
    xml += more + ods_row(ods_cell("", 16384), 1_048_000)
    table = f'<office:spreadsheet><table:table table:name="Feuille1">{xml}</table:table></office:spreadsheet>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


def written(folder, content, name="groupe.csv"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def imported(state, *paths, side=None):
    """`state` may be the name of a ruleset, for an empty campaign."""
    state = new_campaign(state, seed=1) if isinstance(state, str) else state
    return apply(state, Import(files=tuple(read_contents(path, state) for path in paths), side=side)).state


def shown(state):
    return describe(state)["characters"]


def refusal(rules, path):
    speak_of(rules)
    with pytest.raises(FileProblem) as caught:
        imported(rules, path)
    assert word(caught.value.reason, "fr")
    return word(caught.value.reason, "en")


def remarks(rules, path):
    return [word(remark, "en") for remark in read_contents(path, new_campaign(rules)).remarks]
