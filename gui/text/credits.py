"""Who made what."""

from importlib import metadata

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import qVersion

from gui.text.language import tr


def version() -> str:
    try:
        return metadata.version("escarmouche")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def about_text() -> str:
    return "\n\n".join(
        (
            f"Escarmouche {version()}",
            tr("Affrontement follows “Le combat physique”, from the Gobelin Labs rules by Etienne Safa."),
            tr("Garde is a combat system that Lews posted on a forum on 6 May 2004."),
            tr("The app takes their mechanics and figures. Its words and pictures are its own."),
            tr("Set in Inter and Vollkorn, both under the SIL Open Font License."),
            tr(
                "Built with Qt {qt} and PySide6 {pyside}, © The Qt Company Ltd. and other contributors. "
                "Both are used under the GNU Lesser General Public License (LGPL), version 3, and their "
                "source is at code.qt.io.",
                qt=qVersion(),
                pyside=pyside_version,
            ),
        )
    )
