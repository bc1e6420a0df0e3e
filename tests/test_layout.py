"""What the layers in pyproject.toml cannot say about the way the code is filed."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from tests.support.files.campaign_file import ROOT


def modules(*packages):
    paths = (path for package in packages for path in (ROOT / package).rglob("*.py"))
    return {".".join(p.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): p for p in paths}


def imports_in(node):
    """Those that run, at the top or inside a function."""
    if isinstance(node, ast.ImportFrom):
        yield from ((node.module, alias.name) for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports_in(child)


def graph(*packages):
    known = modules(*packages)
    return {
        name: {
            f"{module}.{imported}" if f"{module}.{imported}" in known else module
            for module, imported in imports_in(ast.parse(path.read_bytes()))
        }
        for name, path in known.items()
    }


@pytest.mark.parametrize("package", ["model", "gui"])
def test_roots_hold_few_files(package):
    assert len(list((ROOT / package).glob("*.py"))) <= 4


@pytest.mark.parametrize("folder", ["model/affrontement", "model/garde", "gui/affrontement", "gui/garde"])
def test_a_ruleset_s_root_holds_few_files(folder):
    assert len(list((ROOT / folder).glob("*.py"))) <= 10


def test_the_glossary_names_the_file_of_every_rule():
    named = set(
        re.findall(r"`((?:affrontement|garde)/\S+\.py)`", (ROOT / "model/README.md").read_text("utf-8"))
    )
    rules = {path.relative_to(ROOT / "model").as_posix() for path in ROOT.glob("model/*/rules/[a-z]*.py")}
    assert rules - named == set()
    assert [name for name in named if not (ROOT / "model" / name).exists()] == []


def test_no_modules_import_each_other_even_from_inside_a_function():
    found = graph("model", "gui")
    assert set(TopologicalSorter(found).static_order()) >= found.keys()


def test_no_test_imports_another():
    imported = set().union(*graph("tests").values())
    assert [name for name in imported if name.startswith("tests.") and ".test_" in name] == []


def test_the_two_registries_are_the_only_dynamic_imports():
    dynamic = re.compile(rb"import_module|__import__|find_spec")
    found = {name for name, path in modules("model", "gui").items() if dynamic.search(path.read_bytes())}
    assert found == {"model.rulesets.registry", "gui.document.screens"}


@pytest.mark.parametrize("registry", ["model.rulesets.registry", "gui.document.screens"])
def test_a_registry_runs_no_import_from_the_layers_above_it(registry):
    """The contracts let it name their types, and cannot tell that from an import that runs."""
    below = ("model.core.", "model.fight.", "model.rulesets.", "gui.text.")
    own = [name for name in graph("model", "gui")[registry] if name.startswith(("model.", "gui."))]
    assert [name for name in own if not name.startswith(below)] == []
