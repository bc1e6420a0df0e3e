"""What the layers in pyproject.toml cannot say about the way the code is filed."""

import ast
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


def test_no_modules_import_each_other_even_from_inside_a_function():
    found = graph("model", "gui")
    assert set(TopologicalSorter(found).static_order()) >= found.keys()


def test_no_test_imports_another():
    imported = set().union(*graph("tests").values())
    assert [name for name in imported if name.startswith("tests.") and ".test_" in name] == []
