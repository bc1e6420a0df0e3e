# The PyInstaller recipe, which build.py runs. Written for Linux, Windows and macOS; tried only on Linux.

import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
import contents
import icons
import notices

work = Path(workpath)
icon = icons.for_this_system(work)

analysis = Analysis(
    [str(Path(SPECPATH, "frozen.py"))],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.own_modules() + collect_submodules("chardet"),  # compiled, so its imports are unseen
    excludes=contents.unused_modules(),
    datas=contents.own_data() + copy_metadata("escarmouche"),  # the latter for --version
)
files = contents.slimmed(analysis.binaries + analysis.datas, lambda path: [name for name, _ in get_imports(path)])
files += notices.collect(work / "licences", [source for _, source, _ in files + analysis.pure])
archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


# Only Windows cuts a windowed program off from the terminal, so it gets two, like python and pythonw.
programs = [program("escarmouche", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("escarmouchew", console=False))
folder = COLLECT(*programs, files, name="escarmouche", upx=False)

if sys.platform == "darwin":
    campaign = "org.escarmouche.campaign"
    BUNDLE(
        folder,
        name="Escarmouche.app",
        icon=icon,
        bundle_identifier="org.escarmouche.app",
        version=metadata.version("escarmouche"),
        info_plist={
            "CFBundleLocalizations": ["en", "fr"],
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Escarmouche campaign",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": Path(icon).name,
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [campaign],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": campaign,
                    "UTTypeDescription": "Escarmouche campaign",
                    "UTTypeConformsTo": ["public.data", "public.content"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["escarmouche"]},
                }
            ],
        },
    )
