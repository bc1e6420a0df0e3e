"""Who made what."""

from importlib import metadata

from gui.language import tr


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
        )
    )
