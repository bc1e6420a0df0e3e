"""Colours, fonts and spacing: parchment and ink for the sheet, a dark and quiet table around it."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from model.core.resources import RESOURCES

TABLE = "#16181d"
PANEL = "#20242d"
RAISED = "#2d323e"
HOVER = "#3b4251"
TEXT = "#ece7db"
MUTED = "#a0a7b4"
STEEL = "#5d6b82"
FAINT = "#5c6472"
ACCENT = "#dba540"  # marks what to do next
GOOD = "#35896b"
GOOD_TEXT = "#62c29e"
BAD = "#b23a34"
BAD_TEXT = "#f07d76"
HURT, BADLY_HURT = "#f5c542", "#ff6a3d"
EMPTY_BOX = "#454d5e"
GAUGES = {"wounds": "#e5564a", "disturbances": "#6f98ea", "fatigue": "#e0a23a"}
REACHABLE = "#7fd8b0"
SHADE = "#000000"
WHITE = "#ffffff"

PAPER = "#f1e8d4"
PAPER_LIGHT = "#fbf6ea"
PAPER_DARK = "#e2d4b3"
RULE = "#d3c39e"
INK = "#2a2118"
INK_SOFT = "#6e6049"
RED_INK = "#a8322d"
AMBER_INK = "#a96a14"
BLUE_INK = "#3a5fa8"
NAVY_INK = "#2b3f78"

SIDES = ("#2f8a69", "#b23a34", "#3f6cc0", "#8a55b5", "#b06f16", "#27879c", "#b0487f", "#68717f")

WATER = "#1f3d55"
GRASS = "#4a6238"
EARTH = "#66543c"
FLAGSTONES = "#676761"
RED_PEN = "#e8453c"
DECK = "#6a523b"
RAIL = "#33241a"
COBBLES = "#56524b"
GROUND = "#4b4a42"
MORTAR = "#15130f"
STONE = "#b9b09c"
TRACE = "#58c4f0"  # a wall, over a picture
DOOR = "#d08a3a"
GLASS = "#a5dff2"
PARAPET = "#cdb98a"
SECRET = "#c9a0f0"
FIRE = "#f07a28"
SMOKE = "#c3c7cf"
FOG = "#0a0b0f"

GAP = 8
MARGIN = 12
RADIUS = 9
SHEET_WIDTH = 304
SIDE_WIDTH = 270
CONTROL_HEIGHT = 27


@cache
def font(size: int = 13, bold: bool = False) -> QFont:
    sans = QFont("Inter")
    sans.setPixelSize(size)
    sans.setBold(bold)
    return sans


@cache
def title_font(size: int) -> QFont:
    serif = QFont("Vollkorn")
    serif.setPixelSize(size)
    serif.setBold(True)
    serif.setFeature(QFont.Tag("lnum"), 1)
    return serif


def faded(colour: str, opacity: float) -> QColor:
    translucent = QColor(colour)
    translucent.setAlphaF(opacity)
    return translucent


def side_colour(emblem: int) -> str:
    return SIDES[emblem % len(SIDES)]


STYLE = f"""
#panel {{ background: {PANEL}; border-radius: {RADIUS}px; }}
#paper {{ background: {PAPER}; border-radius: {RADIUS}px; }}
#inset {{ background: {PAPER_DARK}; border-radius: 7px; }}
#bar {{ background: {PANEL}; }}
#alarm {{ background: {BAD}; }}
#note {{ background: {RAISED}; border: 1px solid {ACCENT}; border-radius: {RADIUS}px; }}
#hint {{ background: {PANEL}; border-radius: {RADIUS}px; }}
QScrollArea, #scrolled, QTextEdit, QListView {{ background: transparent; border: none; }}
QLineEdit, QSpinBox {{
    background: {TABLE}; color: {TEXT}; border: 1px solid {HOVER}; border-radius: 6px; padding: 3px 6px;
    selection-background-color: {ACCENT}; selection-color: {INK}; placeholder-text-color: #858d9b;
}}
#paper QLineEdit, #paper QPlainTextEdit {{
    background: {PAPER_LIGHT}; color: {INK}; border: 1px solid {RULE}; border-radius: 6px;
    placeholder-text-color: #8d7f66;
}}
QLineEdit:focus, QSpinBox:focus {{ border-color: {ACCENT}; }}
#paper QLineEdit:focus, #paper QPlainTextEdit:focus {{ border-color: {AMBER_INK}; }}
QMenu {{ background: {RAISED}; color: {TEXT}; border: 1px solid {FAINT}; padding: 4px; menu-scrollable: 1; }}
QMenu::item {{ padding: 4px 22px 4px 8px; border-radius: 4px; }}
QMenu::item:selected {{ background: {ACCENT}; color: {INK}; }}
QMenu::item:disabled {{ color: {MUTED}; }}
QMenu::separator {{ height: 1px; background: {HOVER}; margin: 4px 6px; }}
QToolTip {{ background: {TABLE}; color: {TEXT}; border: 1px solid {FAINT}; padding: 4px; }}
QScrollBar {{ background: transparent; width: 8px; height: 8px; }}
QScrollBar::handle {{ background: {FAINT}; border-radius: 3px; margin: 1px; min-height: 24px; }}
#paper QScrollBar::handle {{ background: #b9a77d; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QProgressBar {{ background: {RAISED}; color: {TEXT}; border: none; border-radius: 6px; text-align: center; }}
QProgressBar::chunk {{ background: {STEEL}; border-radius: 6px; }}
QSplitter::handle {{ background: transparent; }}
"""


# The style is not set with `setStyle`, for which PySide would first build 570 constants.
ARGUMENTS = ["escarmouche", "-style", "Fusion"]


def dress(app: QApplication) -> None:
    if app.property("dressed"):
        return
    app.setProperty("dressed", True)
    for file in ("Inter-Regular.otf", "Inter-Bold.otf", "Vollkorn-Bold.ttf"):
        # As bytes: offscreen on Windows, as for `escarmouche pdf`, Qt cannot open a path with an accent.
        QFontDatabase.addApplicationFontFromData((RESOURCES / "fonts" / file).read_bytes())
    # Without this, a style sheet puts a widget's first font back whenever the widget gets a new parent.
    app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    palette = QPalette(QColor(RAISED), QColor(TABLE))
    role = QPalette.ColorRole
    colours = {role.WindowText: TEXT, role.Text: TEXT, role.ButtonText: TEXT, role.Base: PANEL}
    for part, colour in {
        **colours,
        role.Highlight: ACCENT,
        role.HighlightedText: INK,
        role.Link: ACCENT,
    }.items():
        palette.setColor(part, QColor(colour))
    app.setPalette(palette)
    app.setFont(font())
    app.setWindowIcon(QIcon(str(RESOURCES / "art" / "logo.svg")))


def apply_style_sheet() -> None:
    """Left until the first window is built: under it, a widget is polished again with each new parent."""
    app = QApplication.instance()
    if isinstance(app, QApplication) and not app.styleSheet():
        app.setStyleSheet(STYLE)
