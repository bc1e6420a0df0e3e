"""Builds a folder that runs with no Python and no network, in dist/, then tries it."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from check_install import check
from icons import LOGO

HERE = Path(__file__).resolve().parent
DIST, WORK = HERE.parent / "dist", HERE.parent / "build"


def finish() -> tuple[Path, Path]:
    """Adds what a user should see beside the program. Gives what to hand out, and the program."""
    folder = DIST / "escarmouche"
    if sys.platform == "darwin":
        shutil.rmtree(folder)  # the bundle has it all, and is signed: nothing may be added
        bundle = DIST / "Escarmouche.app"
        return bundle, bundle / "Contents" / "MacOS" / "escarmouche"
    (folder / "_internal" / "licences").rename(folder / "licences")
    if sys.platform == "win32":
        shutil.copytree(HERE / "windows", folder, dirs_exist_ok=True)
        return folder, folder / "escarmouche.exe"
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    shutil.copyfile(LOGO, folder / "desktop" / "escarmouche.svg")
    return folder, folder / "escarmouche"


def megabytes(folder: Path) -> int:
    return round(sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6)


def main() -> int:
    argparse.ArgumentParser("run.py build", description=__doc__).parse_args()
    print("Building. This takes a minute or two.", flush=True)
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={WORK}"]
    command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "escarmouche.spec")]
    if subprocess.run(command, cwd=HERE.parent, check=False).returncode != 0:
        print("PyInstaller failed: its reason is above.", file=sys.stderr)
        return 1
    folder, program = finish()
    print(f"Built {folder} ({megabytes(folder)} MB). Trying it:", flush=True)
    return check([str(program)])


if __name__ == "__main__":
    sys.exit(main())
