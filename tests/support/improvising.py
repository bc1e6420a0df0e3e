"""What a GM improvises under either ruleset, drawn at random for the property tests."""

from model.board.areas import AreaEffect, Hazard, LastingArea, Outline, Shape
from model.board.decor import Ink, Material, Prop, PropKind
from model.campaign import encounter_commands as groups
from model.campaign.area_commands import ApplyArea, RemoveArea
from model.campaign.commands import Narrate
from model.campaign.handout_commands import ShowRecap
from model.characters import belongings, condition_commands, conditions, joining, roster
from model.characters.recovery import Inflict, Rest
from model.core.conditions import Harm
from model.core.state import BaseCharacter, Fate
from model.maps.building import fixtures_of
from model.maps.doors import SetFixture
from model.maps.editing import DrawLine, Erase
from model.maps.encounters import Encounter
from model.maps.furnishing import DrawWithPen, LayFloor, MoveProp, PinNote, PlaceProps, RemoveDecor
from model.maps.ground import Heap
from model.maps.token_commands import Gather, HideTokens
from model.maps.travel import BringParty, Explore
from model.rulesets.registry import ruleset
from model.simulation.adjusting import Copy, Dismiss, Rearm, Rebalance, Replace, Retrain


def any_id(gm, kind):
    return gm.pick([entity.id for entity in gm.state.all(kind)] or [0])


def few(gm):
    return [gm.anyone() for _ in range(gm.number(1, 3))]


def harm(gm):
    scores = {str(score): gm.number(0, 3) for score, _ in ruleset(gm.state.rules).harm_scores}
    return Harm(scores=scores, armoured=gm.coin())


def with_conditions(gm):
    condition = gm.pick(conditions.conditions_on_offer(gm.state)).but(secret=gm.coin(0.3))
    outline = Outline(shape=gm.pick(list(Shape)), start=gm.near(who := gm.anyone()), end=gm.near(who))
    effect = gm.pick(
        [
            AreaEffect(harm=harm(gm), name="Le lustre"),
            AreaEffect(condition=condition),
            AreaEffect(hazard=gm.pick(list(Hazard)), rounds=gm.pick([None, 1, 2])),
        ]
    )
    return gm.pick(
        [
            condition_commands.GiveCondition(characters=few(gm), condition=condition),
            condition_commands.LiftCondition(characters=few(gm), name=condition.name),
            condition_commands.KeepCondition(condition=condition.but(modifier=gm.number(-3, 3))),
            condition_commands.PassRound(),
            ApplyArea(outline=outline, effect=effect),
            RemoveArea(area=any_id(gm, LastingArea)),
            Inflict(characters=few(gm), harm=harm(gm)),
            Rest(characters=few(gm), heals=gm.coin()),
            joining.Leave(fighter=who, retreat=gm.pick([Fate.FLED, Fate.SURRENDERED])),
            joining.Rally(character=who),
        ]
    )


def holder(gm):
    return gm.anyone() if gm.coin(0.7) else any_id(gm, Heap)


def receiver(gm):
    return holder(gm) if gm.coin() else belongings.Spot(map=gm.scene.map, square=gm.near(gm.anyone()))


def passing(gm):
    """These neither make nor destroy anything."""
    who = gm.anyone()
    gear = gm.pick([*gm.state.get(BaseCharacter, who).gear_keys, "nothing"])
    return gm.pick(
        [
            belongings.PassItem(
                holder=holder(gm), place=gm.number(0, 1), to=receiver(gm), count=gm.pick([None, 1, 5, 500])
            ),
            belongings.PassMoney(holder=holder(gm), to=receiver(gm), crowns=gm.pick([None, 3, 500])),
            belongings.PassGear(holder=who, gear=gear, to=receiver(gm)),
            belongings.EquipItem(holder=who, place=gm.number(0, 2)),
            belongings.TakeEverything(holders=[holder(gm), holder(gm)], to=who, with_gear=gm.coin()),
        ]
    )


def with_belongings(gm):
    text = gm.pick(["12 flèches", "Flèches ×2 [Arc]", "Clé : ouvre <b>tout", "potion", "Dague"])
    return gm.pick(
        [
            belongings.AddItem(holder=receiver(gm), text=text),
            belongings.SetPurse(holder=receiver(gm), crowns=gm.pick([40, "+7", "-7"])),
            belongings.UseItem(holder=holder(gm), place=0),
            passing(gm),
            passing(gm),
        ]
    )


def in_the_world(gm):
    who, group = gm.anyone(), any_id(gm, Encounter)
    changes = {gm.pick(["open", "locked", "secret"]): gm.coin()}
    doors = [SetFixture(bounds=door.bounds, **changes) for door in fixtures_of(gm.state).all]
    return gm.pick(
        [
            Explore(characters=few(gm), waypoints=[gm.near(who)]),
            Gather(characters=few(gm), square=gm.near(who)),
            HideTokens(characters=[who], hidden=gm.coin(0.3)),
            BringParty(),
            roster.RemoveToken(character=who),
            groups.NewEncounter(name="La ronde", characters=few(gm)),
            groups.JoinEncounter(encounter=group, characters=[who]),
            groups.ResetEncounter(encounter=group),
            groups.DeleteEncounter(encounter=group),
            *doors[:4],
        ]
    )


def on_the_map(gm):
    (x, y), prop = gm.near(gm.anyone()), any_id(gm, Prop)
    return gm.pick(
        [
            LayFloor(
                box=(x, y, x + gm.number(1, 4), y + 2), material=gm.pick(list(Material)), walls=gm.coin(0.2)
            ),
            PlaceProps(what=gm.pick(list(PropKind)), squares=[(x, y)], turns=gm.number(0, 3)),
            MoveProp(prop=prop, square=(x, y), turns=gm.number(0, 3), copies=gm.coin()),
            RemoveDecor(part=prop),
            DrawLine(points=((x + 0.4, y), (x + 0.6, y + 1.7))),
            DrawWithPen(points=((x, y), (x + 1.5, y - 0.5)), ink=gm.pick(list(Ink))),
            PinNote(square=(x, y), text=gm.pick(["", "<b>Piège"])),
            Erase(squares={(x, y)}),
        ]
    )


def for_the_journal(gm):
    who, creation = gm.anyone(), ruleset(gm.state.rules).creation()
    change = gm.pick(
        [
            Copy(who=who),
            Dismiss(who=who),
            Rearm(who=who, armour=gm.pick([None, *creation.armours])),
            Replace(who=who, template="brigand", language="fr"),
            *(
                Retrain(who=who, trait=key, by=gm.pick([-1, 1]))
                for key in creation.fighting_traits(gm.state, who)
            ),
        ]
    )
    text = gm.pick(["# La crypte", "<b>Il pleut", "#"])
    return gm.pick([Narrate(text=text, told=gm.coin()), ShowRecap(text=text), Rebalance(changes=[change])])


def improvise(gm):
    """`gm` is a `Clicker`."""
    usual = [with_conditions, with_belongings, in_the_world, on_the_map]
    return gm.pick([*usual, *usual, for_the_journal])(gm)
