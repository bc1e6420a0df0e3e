"""Gestures on the Matériel screen, under any ruleset."""

from gui.text.language import tr


def listed(gm):
    return [line.name for line in gm.window.view.current.shelf.lines]


def take_down(gm, name):
    """Opens the screen, and clicks that gear's line."""
    gm.click(tr("Gear"))
    shelf = gm.window.view.current.shelf
    item = shelf.item(listed(gm).index(name))
    shelf.scrollToItem(item)
    gm.click(shelf.viewport(), shelf.visualItemRect(item).center())


def shown(gm):
    return gm.find(tr("Name")).text()
