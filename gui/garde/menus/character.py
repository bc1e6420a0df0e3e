"""The menu of a character, and the lists of skills and gear."""

from collections.abc import Callable
from functools import partial

from gui.document.document import CampaignDocument
from gui.document.selection import Selection
from gui.garde.menus.selection import fill_situation
from gui.garde.text.explain import gear_figures, objection
from gui.sheet.roster_menus import fill_improvising, fill_membership, fill_rests
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets.menu import Menu
from model.core.messages import say
from model.garde.commands import legal_actions
from model.garde.commands.act import Rush
from model.garde.commands.fight import SetTieDie
from model.garde.commands.gear import Equip
from model.garde.commands.sheet import Heal, SetAppraised
from model.garde.state.fight import Phase
from model.garde.state.gear import Armoury
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Gauge
from model.garde.state.skills import shipped_skills, skill_term


def all_skills(character: Character) -> list[str]:
    return list(
        dict.fromkeys([*shipped_skills(), *character.skills, character.analysis_skill, character.guard_skill])
    )


def fill_skills(
    menu: Menu, character: Character, chosen: str | None, choose: Callable[[str], object]
) -> None:
    for key in sorted(all_skills(character), key=lambda key: -character.skill(key)):
        text = f"{word(skill_term(key))}\t{character.skill(key)}"
        menu.item(text, partial(choose, key), ticked=key == chosen, about=in_french(skill_term(key)))


def fill_role(menu: Menu, document: CampaignDocument, id: int, role: str) -> None:
    """`role` is `analysis_skill` or `guard_skill`."""
    from model.garde.commands.traits import ChooseSkills

    character, selection = document.state.get(Character, id), Selection(document, document.allies_with(id))

    def choose(key: str) -> None:
        selection.submit(lambda id: ChooseSkills(character=id).but(**{role: key}))

    fill_skills(menu, character, getattr(character, role), choose)


def fill_gear(menu: Menu, document: CampaignDocument, id: int, weapons: bool) -> None:
    armoury, character = document.state.get(Armoury), document.state.get(Character, id)
    for gear in armoury.weapons.values() if weapons else armoury.armours.values():
        equip = partial(document.submit, Equip(character=id, gear=gear.key))
        in_use = gear.key == (character.in_hand if weapons else character.armour)
        text = f"{word(gear.name.message)}\t{gear_figures(gear)}"
        menu.item(text, equip, ticked=in_use, about=in_french(gear.name.message))


def _fill_round(menu: Menu, document: CampaignDocument, id: int) -> None:
    scene, submit = Scene(document.state), document.submit
    fighter = scene.fighter(id)
    if fighter.points > 1 and not scene.waiting:
        rushes = menu.sub(tr("Rush"))
        for extra in range(1, fighter.points):
            text = tr("To rank {rank}, for {count} AP", rank=fighter.points + extra, count=extra)
            offer = legal_actions.rush(scene, id, extra)
            bid, why_not = partial(submit, offer.command), objection(offer.refusal)
            rushes.item(text, bid, ticked=extra == fighter.rush, objection=why_not)
        rushes.item(
            tr("Withdraw the bid"), partial(submit, Rush(fighter=id, extra=0)), enabled=fighter.rush > 0
        )
    fighters = Selection.around(document, id).only(scene.in_fight)
    ties = menu.sub(fighters.label(tr("Die for ties")))
    for face in range(6, 0, -1):
        choose = partial(fighters.submit, partial(lambda face, id: SetTieDie(fighter=id, face=face), face))
        ties.item(str(face), choose, ticked=face == fighter.tie_die)


def fill_character(menu: Menu, document: CampaignDocument, id: int) -> None:
    scene, submit = Scene(document.state), document.submit
    selection, allies = Selection.around(document, id), Selection(document, document.allies_with(id))
    menu.heading(Selection.around(document, id).names)
    if scene.in_fight(id):
        if scene.phase is Phase.PLAY:
            _fill_round(menu, document, id)
        fill_situation(menu.sub(allies.only(scene.in_fight).label(word(say("term.situation")))), document, id)
    fill_role(menu.sub(allies.label(tr("Analysis skill"))), document, id, "analysis_skill")
    fill_role(menu.sub(allies.label(tr("Guard skill"))), document, id, "guard_skill")
    fill_improvising(menu, selection)
    care = menu.sub(selection.label(tr("Heal and rest")))
    for text, gauge, one_box in (
        (tr("Heal the worst Wound"), Gauge.WOUNDS, True),
        (tr("Heal every Wound"), Gauge.WOUNDS, False),
        (tr("Short rest: the worst Fatigue"), Gauge.FATIGUE, True),
    ):
        selection.offer(
            care,
            text,
            partial(
                lambda heal, id: heal.but(character=id), Heal(character=id, gauge=gauge, one_box=one_box)
            ),
        )
    fill_rests(care, selection)
    if scene.side(id) != scene.state.heroes:
        known = scene.character(id).appraised
        menu.item(
            selection.label(tr("The players know these traits")),
            partial(submit, SetAppraised(characters=selection.ids, appraised=not known)),
            ticked=known,
            about=tr("Their screen then shows this opponent’s traits, gear, action points and dice."),
        )
    fill_membership(menu, document, id)
