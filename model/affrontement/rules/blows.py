"""Frapper, attaquer, tirer: each success that lands is a Blessure, unless the target's defence stops it."""

from model.affrontement.rules import defence, improvised_weapon, seek_opening, take_blow
from model.affrontement.rules.card_effects import deal_cards
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.pending_draws import Blow, PendingDraws
from model.affrontement.state.sheet import RuleState
from model.core.beats import Verdict
from model.core.conditions import Harm
from model.core.draft import Draft

_BLOWS = (Action.STRIKE, Action.ATTACK, Action.SHOOT)


def pile_dealt(scene: Scene, action: Action) -> Pile | None:
    """The cards that the action's successes become, if any."""
    if action in _BLOWS or improvised_weapon.wounds(scene, action):
        return Pile.WOUNDS
    return Pile.DISTURBANCES if action is Action.DISTURB else None


def wounds(scene: Scene, fighter: Fighter) -> bool:
    return pile_dealt(scene, fighter.announcement.action) is Pile.WOUNDS


def land(draft: Draft, blow: Blow) -> None:
    through = defence.stop_wounds(draft, blow)
    seek_opening.return_played(draft, blow.who)
    if not (wounds := take_blow.apply(draft, blow.who, through)):
        draft.judge(Verdict.ABSORBED)
    deal_cards(draft, blow, Pile.WOUNDS, wounds)


def inflict(draft: Draft, id: int, harm: Harm) -> None:
    """From outside the turn, such as a trap. Unless it is `armoured`, it goes past the Défense deck."""
    blow, upsets = Blow(who=id, hits=harm.of(Pile.WOUNDS), beat=draft.teller), harm.of(Pile.DISTURBANCES)
    if blow.hits and harm.armoured:
        draft.log("log.blow", who=Scene(draft).name(id), hits=blow.hits)
        draft.edit(PendingDraws, actions=(*draft.get(PendingDraws).actions, blow))
    elif blow.hits:
        deal_cards(draft, blow, Pile.WOUNDS, blow.hits)
    if upsets and not Scene(draft).has(id, RuleState.INSENSIBLE):
        deal_cards(draft, blow, Pile.DISTURBANCES, upsets)
