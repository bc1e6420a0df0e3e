"""Several fighters announced and rolled at once, and what is kept from turn to turn."""

from model.affrontement.commands.announce_together import AnnounceTogether
from model.affrontement.commands.sheet import MarkEndurance
from model.affrontement.commands.turn import RollTogether
from model.affrontement.rules.turn.announcing import compose
from model.affrontement.state.actions import Action
from tests.support.affrontement.table import Table, duel


def gang():
    table = Table()
    hero = table.hero((5, 5))
    kits = (["bow"], ["pistol"], ["axe"])
    pirates = [table.pirate((9, 3 + n), f"Pirate {n}", gear=kit) for n, kit in enumerate(kits)]
    table.start()
    return table, hero, pirates


def test_each_shoots_with_their_own_weapon_and_whoever_cannot_is_skipped():
    table, _, pirates = gang()
    for pirate in pirates:
        table.announce(pirate, Action.DEFEND)
    shot = compose(table.scene, pirates[0], Action.SHOOT)
    table.do(AnnounceTogether(fighter=pirates[0], announcement=shot, part="intention", others=pirates))
    announced = [table.fighter(pirate).announcement for pirate in pirates]
    assert [a.action for a in announced] == [Action.SHOOT, Action.SHOOT, Action.DEFEND]
    assert announced[1].weapon == table.sheet(pirates[1]).arms[0].id


def test_those_who_wait_for_the_initiative_or_have_rolled_are_left_out_of_a_roll():
    table, hero, pirates = gang()
    table.announce(pirates[0], Action.SHOOT, hero, initiative=True)
    table.announce(pirates[1], Action.SHOOT, hero)
    table.announce(pirates[2], Action.DEFEND)
    table.roll({pirates[2]: 2})
    table.do(RollTogether(fighter=pirates[0], others=pirates))
    rolls = [table.fighter(pirate).roll for pirate in pirates]
    assert (bool(rolls[0].dice), rolls[1], rolls[2].dice) == (True, None, ())


def test_catching_ones_breath_is_kept_only_until_endurance_is_full():
    table, hero, _ = duel()
    table.do(MarkEndurance(character=hero, spent=12))
    table.act(hero, Action.PASS, None, None)
    table.next_turn()
    assert table.fighter(hero).announcement.action is Action.PASS
    table.act(hero, Action.PASS, None, None)
    table.next_turn()
    assert table.fighter(hero).announcement.action is Action.ATTACK
