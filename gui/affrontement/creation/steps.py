"""Affrontement's steps, in order."""

from gui.affrontement.creation.backgrounds import BackgroundsStep
from gui.affrontement.creation.bonus import BonusStep
from gui.affrontement.creation.gear import GearStep
from gui.affrontement.creation.gifts import GiftsStep
from gui.affrontement.creation.groups import GroupsStep
from gui.characters.creation.step import Step
from gui.document.document import CampaignDocument
from gui.text.language import tr
from model.affrontement.state.traits import ABILITY_GROUPS, ATTRIBUTE_GROUPS


def steps(document: CampaignDocument) -> list[Step]:
    attributes = tr(
        "Each starts at 1. Give 7 points to one group, 5 to another and 3 to the last, then click the dots."
    )
    abilities = tr(
        "Give 13 points to one group, 9 to another and 5 to the last. A roll is an Attribute + an Ability, "
        "in dice."
    )
    return [
        GroupsStep(document, tr("Attributes"), attributes, ATTRIBUTE_GROUPS),
        GroupsStep(document, tr("Abilities"), abilities, ABILITY_GROUPS),
        BackgroundsStep(document),
        BonusStep(document),
        GiftsStep(document),
        GearStep(document),
    ]
