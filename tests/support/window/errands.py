"""The way, from a demo just opened, to each place that random gestures would seldom find."""


def _end_the_fight(gm):
    gm.click("End the fight")
    gm.press("Return")


def creation(gm):
    gm.press("Ctrl+2")
    gm.click("Guided creation")
    return gm.window.view.current


def experience(gm):
    gm.edit()
    gm.click("Experience")
    return gm.window.view.current


def gear(gm):
    gm.press("Ctrl+3")
    gm.choose("Add", "New weapon")
    return gm.window.view.current


def bestiary(gm):
    gm.choose("Bring in", "From the bestiary…")
    return gm.find("Search the bestiary").parentWidget()


def exploring(gm):
    _end_the_fight(gm)
    gm.summon("Wolf", 2, (12, 2))
    return gm.table


def aftermath(gm):
    gm.click("End the fight")
    return gm.table


def areas(gm):
    gm.click("Area")
    gm.drag((7, 5), (11, 5))
    return gm.table.board


def full_sheet(gm):
    gm.press("Ctrl+2")
    gm.click("Add an item")
    gm.type("12 arrows\n")
    return gm.window.view.current


def simulation(gm):
    gm.click("Simulate")
    return gm.find("Fights played").window()


def map_tools(gm):
    gm.click("Draw on the map")
    return gm.table.board


def fog(gm):
    gm.choose("Fog", "Fog lifted by the heroes’ sight")
    gm.click("Draw on the map")
    gm.click("Lay fog")
    return gm.table.board


def players_screen(gm):
    gm.choose("Fog", "Fog lifted by the heroes’ sight")
    gm.press("F7")
    return gm.table


def npcs(gm):
    gm.click("Play the NPCs")
    return gm.table


def replay(gm):
    gm.press("F7", *["Return"] * 12)
    gm.click("Replay the last fight")
    return gm.find("Moment of the fight").window()


def journal(gm):
    gm.press(*["Return"] * 12)
    gm.click("Journal")
    return gm.find("Search the journal").window()


def threats(gm):
    gm.press("F7")
    gm.click("Threats")
    return gm.table


def balance(gm):
    simulation(gm)
    gm.click("Balance…")
    return gm.find("Hard").window()


ERRANDS = (
    replay,
    journal,
    threats,
    balance,
    creation,
    experience,
    gear,
    bestiary,
    exploring,
    aftermath,
    areas,
    full_sheet,
    simulation,
    map_tools,
    fog,
    players_screen,
    npcs,
)
