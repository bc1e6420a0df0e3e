"""The English for creation and advancement."""

from gui.text.language import later

CREATION_PHRASES: dict[str, str] = {
    "breach.armour": later("{item} has more Inertia than the {most} allowed at creation."),
    "breach.degrees": later("Body and Mind add up to {total}, and the budget is {most}."),
    "breach.skills": later("Skills take {count:# point|# points} more than the {most} allowed."),
    "breach.too_high": later("{trait} is {value}, and may be {most} at most at creation."),
    "breach.weapons": later("{count:# weapon is|# weapons are} carried, and the budget allows {most}."),
    "glance": later("{points} AP · {weapon} {skill} · Guard of {guard:# box|# boxes} · {armour}"),
    "reminder.no_guard": later("The guard skill, {skill}, is 0: the guard has no boxes."),
    "reminder.unskilled": later("{item} attacks with {skill}, which is 0."),
    "term.degrees": later("Body and Mind"),
    "term.skills": later("Skills"),
    "lesson.combat_sense": later(
        "Reads the fight. With Body, it gives the action points, and so who acts first."
    ),
    "lesson.dodge": later("A guard skill: each point is one box of guard."),
    "lesson.parry": later("A guard skill, for those who stop blows with a blade."),
    "lesson.shield": later("A guard skill, for those who carry a shield."),
    "lesson.brawl": later("One die a point with bare fists, which are weak but cost 1 AP."),
    "lesson.dagger": later("One die a point with a dagger, quick enough to strike twice a round."),
    "lesson.sword": later("One die a point with a sword or a rapier."),
    "lesson.axe": later("One die a point with an axe, slow and murderous."),
    "lesson.mace": later("One die a point with a mace or a flail, which tire through armour."),
    "lesson.polearm": later("One die a point with a spear or a halberd, once the campaign has one."),
    "lesson.archery": later("One die a point with a bow, from beyond any counter-attack."),
    "option.degree_points": later("Body + Mind"),
    "about.degree_points": later("The total that guided creation allows."),
    "option.highest_degree": later("Highest Body or Mind"),
    "about.highest_degree": later("The most that either may be at creation."),
    "option.skill_points": later("Skill points"),
    "about.skill_points": later("To spread over the skills at creation."),
    "option.highest_skill": later("Highest skill"),
    "about.highest_skill": later("The most that one skill may be at creation."),
    "option.starting_weapons": later("Starting weapons"),
    "about.starting_weapons": later("How many a new character may carry."),
    "option.heaviest_armour": later("Highest armour Inertia"),
    "about.heaviest_armour": later("A new character’s armour may be no heavier than this."),
    "option.degree_price": later("Price of a degree"),
    "about.degree_price": later("Experience for one more degree of Body or Mind. A skill point costs 1."),
}
