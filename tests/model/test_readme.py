"""The example and the names that model/README.md offers to other programs."""

import os
import re
import subprocess
import sys

import model
from tests.support.files.campaign_file import ROOT

README = (ROOT / "model" / "README.md").read_text(encoding="utf-8")


def test_the_example_plays_a_fight_to_its_end_without_qt(tmp_path):
    [example] = re.findall(r"```python\n(.*?)```", README, re.DOTALL)
    assert len(example.splitlines()) <= 10
    check = "import sys; assert not [name for name in sys.modules if name.startswith(('PySide', 'gui'))]"
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-c", example + check],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        check=True,
    )
    first, *fates = done.stdout.decode(errors="replace").splitlines()
    assert first.startswith("Wins in 20 fights: {'Heroes': ")
    standing = [fate.endswith("stands") for fate in fates]
    assert any(standing[:3]) != any(standing[3:])


def test_every_exported_name_is_documented():
    assert [name for name in model.__all__ if f"`{name}" not in README] == []
