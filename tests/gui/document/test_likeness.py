"""Initials that tell characters apart."""

from gui.document.likeness import likeness
from model import new_campaign
from model.characters.roster import AddCharacter


def test_two_bands_of_one_side_have_tokens_that_differ(drive):
    gm = drive()
    gm.load(new_campaign("garde"))
    for name in ("Brigand 1", "Brigand 12", "Braconnier 1", "Loup 1", "Brune"):
        gm.document.submit(AddCharacter(name=name))
    marks = [likeness(gm.document, gm.id_of(name)).initials for name in gm.names]
    assert marks == ["Bi1", "Bi12", "Ba1", "L1", "Br"]
