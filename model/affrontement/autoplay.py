"""A fight that nobody plays."""

from collections.abc import Collection, Iterator, Sequence

from model.affrontement.commands.announce import close_announcements
from model.affrontement.commands.cards import ChooseCardSide
from model.affrontement.npcs import adapt
from model.affrontement.rules.face_down_gifts import waiting_choice
from model.affrontement.rules.grapple import keeps_hold
from model.affrontement.rules.panache import TWISTS
from model.affrontement.rules.turn.narration import resolve
from model.affrontement.rules.turn.next_turn import open_next_turn
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fighter, Phase, Scene
from model.affrontement.state.options import HouseRules
from model.affrontement.state.pending_draws import PendingDraws
from model.affrontement.tactics.danger import dangers
from model.affrontement.tactics.giving_up import next_to_give_up
from model.affrontement.tactics.playing import announce_for
from model.campaign.commands import SetOption
from model.characters.joining import StartFight
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message, say
from model.core.state import Campaign
from model.maps.token_commands import HideTokens
from model.rulesets.autoplay import Autoplay


class PlayTurn(Command):
    """Everyone's choices up to the next cards. Being one command, it spares suggestions that nobody reads."""

    aimless: frozenset[int] = frozenset()

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        if scene.phase is Phase.NARRATE:
            open_next_turn(draft)
        if scene.phase is Phase.ANNOUNCE:
            standing = scene.standing()
            if scene.all_hidden:
                HideTokens(characters=tuple(standing), hidden=False).run(draft)
            announce_for(draft, [id for id in standing if scene.is_fit(id)], self.aimless)
            close_announcements(draft)
        adapt(draft, [fighter.id for fighter in scene.fighters if fighter.acting], self.aimless)
        resolve(draft)
        return say("step.resolve", turn=scene.turn)


def _prepare(draft: Draft, fighters: Sequence[int]) -> None:
    """While a real card is waited for, the option stays on: each fight is to draw that card for itself."""
    if not draft.get(PendingDraws).next:
        draft.edit(HouseRules, real_cards=False)
    if not Scene(draft).fighting:
        StartFight(characters=tuple(fighters)).run(draft)


def _next_command(state: Campaign, aimless: Collection[int]) -> Command | None:
    scene = Scene(state)
    if asked := waiting_choice(state):
        return ChooseCardSide(lay_down=asked.lay_down)
    if scene.rules.real_cards:
        return SetOption(name="real_cards", value=False)
    # Someone who falls during a turn still acts in it.
    if scene.phase is not Phase.ADAPT and scene.decided:
        return None
    leaving = None if scene.phase is Phase.ADAPT else next_to_give_up(scene)
    return leaving or PlayTurn(aimless=frozenset(aimless))


def _kind(action: Action) -> str:
    return "panache" if action in TWISTS else action.value


def _started(before: Campaign, command: Command, after: Campaign) -> Iterator[str]:
    """Keeping a hold is not starting one."""
    for fighter in after.all(Fighter) if isinstance(command, PlayTurn) else ():
        announced, earlier = fighter.announcement, before.get(Fighter, fighter.id)
        if fighter.acting and not keeps_hold(earlier, announced.action, announced.target):
            yield _kind(announced.action)
            yield from ["initiative"] * announced.initiative


_ACTIONS = (*dict.fromkeys(map(_kind, Action)), "initiative")
AUTOPLAY = Autoplay(_prepare, _next_command, lambda state: Scene(state).turn, _ACTIONS, _started, dangers)
