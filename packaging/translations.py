"""Collects the interface's strings into the French catalogue, and compiles it.

`pyside6-lupdate` would file each string under its class, where the plain function `tr` cannot look.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "fr.ts"
CONTEXT = "escarmouche"


def source_strings() -> set[str]:
    calls = (
        node
        for path in (ROOT / "gui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in ("tr", "later")
    )
    return {str(call.args[0].value) for call in calls if isinstance(call.args[0], ast.Constant)}


def read_catalogue() -> dict[str, str]:
    messages = ElementTree.parse(CATALOGUE).iterfind(".//message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write_catalogue(translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="fr")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, translation in sorted(translations.items()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(
            message, "translation", {} if translation else {"type": "unfinished"}
        ).text = translation
    ElementTree.indent(root, " ")
    CATALOGUE.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def main() -> int:
    known = read_catalogue()
    translations = {source: known.get(source, "") for source in source_strings()}
    write_catalogue(translations)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), "-silent", CATALOGUE], check=True)
    missing = sorted(source for source, translation in translations.items() if not translation)
    for source in missing:
        print(source)
    print(f"{len(translations)} strings, {len(missing)} to translate in {CATALOGUE.name}", file=sys.stderr)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
