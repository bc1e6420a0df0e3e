"""The English for creation and advancement."""

from gui.text.language import later

CREATION_PHRASES: dict[str, str] = {
    "breach.backgrounds": later("Backgrounds take {count:# point|# points} more than the {most} allowed."),
    "breach.bonus": later(
        "The sheet takes {count:# bonus point|# bonus points} more than the {most} allowed."
    ),
    "glance": later("{dice:# die|# dice} to attack · {vitality} HP · {gear}"),
    "log.crowns": later("{who} rolls for the purse: {total} × {factor} = {crowns:# crown|# crowns}."),
    "log.purse": later("{who} rolls for the purse: {total}."),
    "refusal.purse_total": later("Ten d10 add up to at least 10."),
    "reminder.purse": later("The purse is not rolled yet."),
    "reminder.weakness": later("No social weakness is chosen."),
    "term.attributes": later("Attributes and Willpower"),
    "term.backgrounds": later("Backgrounds"),
    "term.bonus": later("Bonus points"),
    "lesson.strength": later("Strikes, pushes, grapples and charges, but never parries."),
    "lesson.dexterity": later("Attacks, shoots, parries and moves, all with one roll."),
    "lesson.stamina": later("Gives hit points and Endurance, and soaks up blows."),
    "lesson.charisma": later("Heartens allies, or shakes an enemy whom armour would save."),
    "lesson.manipulation": later("Unsettles an enemy, or makes them step where you want."),
    "lesson.appearance": later("Sways a fight by sheer presence, as Charisma does."),
    "lesson.perception": later("Finds gaps in armour, and sets how long aiming pays."),
    "lesson.intelligence": later("Reads an enemy’s technique, and finds openings."),
    "lesson.wits": later("Fights with whatever is at hand, and slips out of holds."),
    "lesson.brawl": later("Fists, holds, pushes and improvised weapons."),
    "lesson.terrain": later("Reads the ground. At 5, a gift lets you ignore difficult ground."),
    "lesson.awareness": later("Senses what an enemy is about to do, to appraise or find an opening."),
    "lesson.riding": later("For free actions in the saddle."),
    "lesson.dodge": later("The dice for defending: each success cancels one of an attack’s."),
    "lesson.expression": later("Taunts and speeches, for panache and Disturbances."),
    "lesson.intimidation": later("Deals Disturbances, which no armour stops."),
    "lesson.athletics": later("Running, charging, throwing and taking a blow."),
    "lesson.subterfuge": later("Lures an enemy out of place, and sees through such tricks."),
    "lesson.alertness": later("Spots an enemy’s gear and the gaps in it."),
    "lesson.ranged": later("The dice for bows, crossbows, guns and throwing knives."),
    "lesson.leadership": later("Rallies allies, whose 10s then explode."),
    "lesson.driving": later("For free actions at the reins or the helm."),
    "lesson.etiquette": later("Seldom rolled in a fight, unless an insult is to be well placed."),
    "lesson.stealth": later("Sets up an ambush. At 5, a gift helps shots from cover."),
    "lesson.engineering": later("For free actions: jamming a winch, bringing down a beam."),
    "lesson.meditation": later("At 5, a gift turns a Disturbance face down."),
    "lesson.melee": later("The dice for swords, axes, maces and spears, to strike or parry."),
    "lesson.research": later("Of use before a fight, to learn who you are facing."),
    "lesson.first_aid": later("Of use after a fight, when the GM hands Wounds back."),
    "lesson.cosmology": later(
        "Seldom rolled in a fight. With Intelligence, it may size up a being from elsewhere."
    ),
    "lesson.culture": later(
        "Seldom rolled in a fight. With Intelligence, it may recognise a school of fencing."
    ),
    "lesson.law": later("Seldom rolled in a fight, though the threat of the gallows can disturb."),
    "lesson.investigation": later("With Perception, it may appraise an enemy’s gear."),
    "lesson.linguistics": later(
        "Seldom rolled in a fight, unless the enemy shouts orders in another tongue."
    ),
    "lesson.magic_lore": later("Seldom rolled in a fight: the app does not play magic."),
    "lesson.medicine": later("With Intelligence, it may find where to strike. It heals afterwards."),
    "lesson.science": later("For free actions with powder, fire or acid."),
    "lesson.occult": later("With Intelligence, it may find a monster’s weak point."),
    "lesson.theology": later("With Charisma, it may shake a believer."),
    "lesson.allies": later("People who will come when called."),
    "lesson.avatar": later("A bond with a higher power, whose reach is the GM’s call."),
    "lesson.destiny": later("A fate that the story will not let go to waste."),
    "lesson.fortune": later("Property, from 800 crowns at 1 to 12,800 at 5."),
    "lesson.grimoires": later("Books that others would like to read."),
    "lesson.influence": later("A name that opens doors."),
    "lesson.mentor": later("Someone older, who gives advice and expects things in return."),
}
