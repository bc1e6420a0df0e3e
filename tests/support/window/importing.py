"""Dropping a file on the window, and waiting for its import."""

from gui.exchange.progress import Progress
from tests.support.files.parties import written
from tests.support.window.driver import settle


def wait(gm):
    while bars := gm.window.findChildren(Progress):
        bars[0].worker.join()
        settle()


def drop(gm, content, name):
    gm.drop(written(gm.home, content, name))
    wait(gm)
