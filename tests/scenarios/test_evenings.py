"""Two whole evenings from an empty campaign, by clicks and keys, each task within its budget of gestures."""

from PySide6.QtWidgets import QDialog

from gui.document.health import health
from gui.text.language import tr
from model.affrontement.rules.pool import pool_of
from model.affrontement.state.fight import Phase
from model.board.areas import LastingArea
from model.campaign.new import new_campaign
from model.core.state import Fate
from model.fight.scene import BaseFight
from model.garde.state.fight import PendingRoll
from model.maps.encounters import Encounter
from tests.support.affrontement import master as affrontement
from tests.support.files.maps import door, points, vtt
from tests.support.garde import master as garde
from tests.support.window.driver import RIGHT
from tests.support.window.importing import drop, wait
from tests.support.window.players import opened

HEROES = ("Aude", "Bran", "Cole", "Dara")
GATE, HALL_DOOR = (6, 5, 6, 6), (20, 5, 20, 6)
# A graveyard, a crypt and a corridor, then the hall. The wolves' own corridor is south of the third.
TOMB = vtt(
    (30, 14),
    line_of_sight=[
        points(6, 5, 6, 1, 15, 1, 15, 5, 20, 5, 20, 1, 29, 1, 29, 10, 20, 10, 20, 6),
        points(6, 6, 6, 10, 15, 10, 15, 7, 18, 7, 18, 12, 10, 12, 10, 13, 20, 13, 20, 10),
    ],
    portals=[door(*GATE), door(*HALL_DOOR)],
)


def make_heroes(gm, *archetypes):
    gm.press("Ctrl+2")
    for name, archetype in zip(HEROES, archetypes, strict=True):
        gm.click(tr("Guided creation"))
        gm.type(name)
        gm.click(archetype)
        if name == "Aude" and gm.state.rules == "garde":
            write_her_story(gm)
        gm.click(tr("Review"))
        gm.click(tr("Finish"))
    gm.press("Ctrl+1")


def write_her_story(gm):
    gm.click("Story")
    gm.fill("Backstory", "A poacher, once.")
    page = gm.window.view.current.steps[gm.window.view.current.place]
    gm.choose(gm.find("Purse", page), "Change the sum")
    gm.type("30\n")
    for item in ("12 arrows", "potion: ends a poison"):
        gm.click(gm.find("Add an item", page))
        gm.type(f"{item}\n")
    gm.choose(gm.find("arrows", page), "Ammunition for: Bow")


def token_menu(gm, name, *titles):
    gm.click_square(name, RIGHT)
    gm.pick(*titles)


def items(gm, name):
    return {item.name: item.count for item in gm.sheet(name).items}


def in_view(screen):
    return {fighter.name for fighter in screen.view.fighters}


def walk(gm, goal):
    gm.click(tr("Select the party"))
    gm.drag("Aude", goal)


def play_to_narration(gm):
    """The app plays the opponents, and each hero's dice are typed as a total."""
    gm.press("Ctrl+J", "Return")
    gm.type("=5\n" * sum(gm.fighter(name).must_roll for name in HEROES) or "\t")
    gm.press("Ctrl+J", "Return")
    while gm.scene.phase is Phase.ADAPT:
        gm.press("Return")
    assert gm.notice is None


def play_turn(gm):
    if not gm.scene.decided:
        gm.press("Ctrl+J")  # the last of them may give up
    if not gm.scene.decided:
        play_to_narration(gm)
    gm.press("Return")


def play_round(gm):
    """The opponents are automatic, the heroes follow Enter's advice, and their dice are typed."""
    number = gm.scene.fight.round
    while gm.scene.fighting and gm.scene.fight.round == number:
        roll = gm.scene.waiting
        if isinstance(roll, PendingRoll) and any(gm.scene.name(test.who) in HEROES for test in roll.tests):
            gm.type("4 4\n" if roll.tests[0].way == "two_dice" else "=3\n")
        else:
            gm.press("Return")


def worst_hurt(gm):
    """As the rows show it, with no gesture."""
    harms = {id: row.strip.healths[0].harm for id, row in gm.table.turn.rows.items()}
    return max(harms.values())


def test_the_tomb(drive):
    gm = drive(affrontement.GameMaster, size=(1366, 768))
    gm.choose("Menu", "Français")
    gm.load(new_campaign("affrontement", language="fr", seed=1))
    screen = opened(gm)
    make_heroes(gm, "Fine lame", "Soldat", "Soldat", "Fine lame")

    drop(gm, TOMB, "tombeau.dd2vtt")
    gm.summon("Brigand", 5, (12, 5))
    gm.summon("Loup", 2, (11, 12))
    gm.summon("Chef de bande", 1, (27, 5))
    gm.summon("Garde du guet", 2, (25, 5))
    gm.click_door(HALL_DOOR, RIGHT)
    gm.pick("Fermée à clé")
    gm.click_square("Brigand 1")
    gm.click("Ajouter un objet")
    gm.type("Clé de bronze\n")
    gm.drag_out("Amener les héros ici", (2, 5))
    assert (in_view(screen), screen.view.terrain.walls) == (set(), ())
    gm.click("Le montrer aux joueurs")
    assert in_view(screen) == set(HEROES)

    walk(gm, (8, 5))
    assert gm.square_of("Aude")[0] < 6 or gm.square_of("Aude")[1] in (0, 10, 11)
    gm.press("Escape")
    gm.click_door(GATE)
    walk(gm, (8, 5))
    gm.click("Jet de groupe")
    gm.type("=2\n=0\n=1\n=3\n")
    assert [f.showing.result.args["count"] for f in screen.view.fighters if f.name in HEROES] == [2, 0, 1, 3]
    token_menu(gm, "Dara", "Ne garder que")
    with gm.at_most(4):
        token_menu(gm, "Dara", "Effets", "Poison", "3 tours")

    squares = dict(gm.board.squares)
    with gm.at_most(2):
        gm.click(tr("Fight: {name}", name="Brigand"))
    assert (gm.board.squares, len(gm.scene.fighters)) == (squares, 9)
    token_menu(gm, "Brigand 5", "Se rendre")
    gm.press("Ctrl+J", "Return")
    dice = pool_of(gm.scene, gm.id_of("Aude")).dice
    with gm.at_most(2):
        gm.choose(gm.in_row("Aude", "Modificateur"), "+2")
    assert pool_of(gm.scene, gm.id_of("Aude")).dice == dice + 2
    gm.press("Ctrl+Z", "Ctrl+Z")
    with gm.at_most(9):
        play_to_narration(gm)
        assert any("Aude" in line for line in gm.log_shown[-12:])
        gm.press("Return")
    assert worst_hurt(gm) == max(health(gm.document, id).harm for id in gm.scene.standing()) > 0
    for _ in range(12):
        if gm.scene.fighting:
            play_turn(gm)
    assert (gm.scene.phase, gm.sheet("Dara").conditions) == (Phase.OVER, ())
    with gm.at_most(3):
        gm.click("Fouiller les vaincus")
        gm.press("Return")
    assert ["Clé de bronze" in items(gm, name) for name in HEROES].count(True) == 1
    with gm.at_most(3):
        gm.choose("Repos et réparations", "Repos, réparations et guérison")
    assert not any(gm.sheet(name).cards or gm.sheet(name).endurance_spent for name in HEROES)
    gm.click("Donner de l’expérience")
    assert [gm.sheet(name).experience for name in HEROES] == [5] * 4
    gm.click("Fermer le bilan")
    assert gm.board.squares.keys() == squares.keys()

    walk(gm, (17, 5))
    gm.press("Return")
    gm.click_door(HALL_DOOR)
    assert not gm.scene.fighting
    assert not {"Chef de bande", "Loup 1"} & in_view(screen)
    gm.pick("Déverrouiller et ouvrir")
    assert "Chef de bande" in in_view(screen)
    with gm.at_most(2):
        gm.press("Return")
    play_turn(gm)
    with gm.at_most(1):
        gm.click("Loup (2)")
    assert (gm.scene.turn, len(gm.scene.fighters)) == (2, 9)
    state, log = gm.state, gm.log
    gm.restart()
    assert (gm.state, gm.log[-5:]) == (state, log[-5:])


def furnish_the_tavern(gm):
    gm.click("Draw on the map")
    gm.drag((3, 1), (20, 10))
    gm.click("Props")
    for name, squares in {
        None: [(5, 2), (5, 9)],
        "Bench": [(5, 1), (5, 3), (5, 8), (5, 10)],
        "Hearth": [(11, 1)],
        "Rug": [(11, 9)],
        "Round table": [(11, 9)],
        "Crate": [(20, 5)],
        "Stairs": [(19, 9)],
    }.items():
        if name:
            gm.click(name)
        for square in squares:
            gm.click_square(square)
    for name, start, end in (("Bar", (18, 1), (18, 4)), ("Barrel", (20, 1), (20, 3))):
        gm.click(name)
        gm.drag(start, end)
    gm.click("Door")
    gm.click_square((2.6, 5))
    gm.press("Escape")


def test_the_tavern(drive):
    gm = drive(garde.GameMaster, size=(1280, 690))
    gm.load(new_campaign("garde", language="en", seed=1))
    screen = opened(gm)
    make_heroes(gm, "Archer", "Soldier", "Duellist", "Giant")
    assert (gm.sheet("Aude").backstory, gm.sheet("Aude").crowns) == ("A poacher, once.", 30)

    gm.choose("Maps", "Rename")
    gm.type("The tavern\n")
    with gm.at_most(30):
        furnish_the_tavern(gm)
    assert len(gm.board.plan.decor.props) == 15
    gm.drag_out("Bring the party here", (7, 5))
    gm.summon("Brigand", 5, (14, 4))
    gm.summon("Ogre", 1, (16, 6))
    with gm.at_most(2):
        gm.click("Fight: Brigand")
    gm.press("Return")

    with gm.at_most(8):
        gm.click("Area")
        gm.drag((14, 3), (15, 3))
        gm.press("Return")
        gm.type("The chandelier\t32\n")
    hurt = [name for name in gm.names if gm.sheet(name).wounds]
    assert len(hurt) == 4
    with gm.at_most(3):
        gm.click("Area")
        gm.drag((14, 3), (15, 3))
        gm.press("Return")
    assert [len(gm.sheet(name).wounds) for name in hurt] == [2] * 4

    gm.click("Area")
    gm.drag((7, 5), (8, 5))
    gm.choose("Leave on the map", "Smoke", "2 rounds")
    assert [hazard for hazard, _ in screen.view.areas] == ["smoke"]
    with gm.at_most(4):
        token_menu(gm, "Aude", "Conditions", "Poisoned", "3 rounds")
    assert gm.actor == "Aude"
    gm.act("Attack")
    assert "2d6 + Archery 7 − 2 · needs 6" in gm.beside
    with gm.at_most(2):
        gm.type("+2\n")
    assert "needs 4" in " ".join(gm.beside)
    gm.type("2\n")
    assert items(gm, "Aude") == {"arrows": 11, "potion": 1}

    actor, [points_before] = gm.actor, gm.points(gm.actor)
    gm.act("Other action")
    gm.type("Hands Aude her potion\n")
    assert gm.points(actor) == [points_before - 1]
    gm.select("Aude")
    gm.choose(gm.on_sheet("potion"), "Use it up")
    gm.click(gm.on_sheet("Poisoned · 3 rounds"))
    assert (items(gm, "Aude"), gm.sheet("Aude").conditions) == ({"arrows": 11}, ())
    token_menu(gm, "Brigand 1", "Flee")
    gm.choose("Menu", "Reduce motion")
    gm.click("Automatic opponents")
    play_round(gm)
    with gm.at_most(16):
        play_round(gm)
    for _ in range(600):
        if gm.scene.fighting:
            gm.press("Return")
    fates = {tally.name: tally.fate for tally in gm.state.get(BaseFight).tallies}
    assert (fates["Brigand 1"], gm.state.all(LastingArea), len(gm.board.squares)) == (Fate.FLED, [], 10)

    first = gm.path
    gm.load(new_campaign("garde", language="en"))
    with gm.at_most(5):
        gm.dialog.answer = first
        gm.press("Ctrl+I")
        gm.gestures += 1  # choosing the file
        wait(gm)
        gm.click("The tavern · 6 inhabitants")
        gm.press("Return")
        wait(gm)
    assert (gm.board.board.name, gm.square_of("Ogre"), gm.levels("Ogre")) == ("The tavern", (16, 6), ([], []))
    assert (len(gm.names), gm.widgets(kind=QDialog)) == (6, [])

    gm.load(new_campaign("garde", language="en"))
    gm.dialog.answer = first
    gm.choose("Maps", "From another campaign…")
    wait(gm)
    gm.click("The tavern · 6 inhabitants")
    for number in range(1, 6):
        gm.click(f"Brigand {number} · Opponents")
    gm.press("Return")
    wait(gm)
    assert (gm.names, [len(group.places) for group in gm.state.all(Encounter)]) == (["Ogre"], [1])
