"""Experience: granted by the GM, spent at the ruleset's prices, and kept as a ledger."""

from pydantic import Field

from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import BaseCharacter, ExperienceEntry
from model.rulesets.registry import ruleset

MOST_GRANTED = 999


class GrantExperience(Command):
    """A negative number takes points back."""

    characters: tuple[int, ...]
    points: int = Field(ge=-MOST_GRANTED, le=MOST_GRANTED)

    def run(self, draft: Draft) -> Message:
        characters = [draft.get(BaseCharacter, id) for id in self.characters]
        names = tuple(character.name for character in characters)
        if self.points and characters:
            for character in characters:
                draft.put(character.but(ledger=(*character.ledger, ExperienceEntry(points=self.points))))
            draft.log("log.granted", who=names, points=self.points)
        return say("step.grant", who=names)


class Improve(Command):
    """Buys the next level of a trait. Forced, the experience goes into debt."""

    character: int
    trait: str

    def run(self, draft: Draft) -> Message:
        craft, id = ruleset(draft.rules).creation(), self.character
        character = draft.get(BaseCharacter, id)
        offer = next((offer for offer in craft.offers(draft, id) if offer.trait == self.trait), None)
        if offer is None:
            raise InvalidCommand(say("error.value", field=self.trait))
        if offer.price > character.experience:
            draft.refuse(
                say("refusal.experience", who=character.name, price=offer.price, points=character.experience)
            )
        craft.improve(draft, id, offer)
        entry = ExperienceEntry(points=-offer.price, trait=offer.trait, level=offer.level)
        draft.edit(BaseCharacter, id, ledger=(*character.ledger, entry))
        trait = craft.trait_name(offer.trait)
        draft.log("log.improved", who=character.name, trait=trait, level=offer.level, price=offer.price)
        return say("step.trait", who=character.name, trait=trait, value=offer.level)
