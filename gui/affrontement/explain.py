"""Puts the model's figures into words, so that every derived number can explain itself."""

from gui.cards.faces import Picture
from gui.cards.hand import Held
from gui.text.language import signed, tr
from gui.text.wording import in_french, word
from model.affrontement.state.cards import Card, Face
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.gear import Protection, Weapon
from model.affrontement.state.roll import BASE_DIFFICULTY, EASIEST, HARDEST, Pool, Roll, Twist
from model.core.messages import GameTerm, Message, say
from model.dice.sums import Term


def about(game_term: GameTerm) -> str:
    return word(say(f"about.{game_term}"))


def gloss(game_term: GameTerm) -> tuple[str, str]:
    return about(game_term), in_french(game_term)


def dice_count(count: int) -> str:
    return tr("{count:# die|# dice}", count=count)


def success_count(count: int) -> str:
    return tr("{count:# success|# successes}", count=count)


def walk_price(metres: int, successes: int) -> str:
    return tr("{metres} m · {count:# success|# successes}", metres=metres, count=successes)


def pool_formula(pool: Pool) -> str:
    """As in “Dextérité 4 + Mêlée 3 − 1 = 6 dés”."""
    traits = [f"{word(t.label)} {t.value}" for t in pool.terms if t.label.key.startswith("trait.")]
    others = [f" {'+' if t.value > 0 else '−'} {abs(t.value)}" for t in pool.terms[len(traits) :]]
    return f"{' + '.join(traits)}{''.join(others)} = {dice_count(pool.dice)}"


def gift_line(gift: Message) -> str:
    return tr("Gift: {gift}", gift=word(gift))


def _granted(pool: Pool) -> list[str]:
    return [
        tr("+{count:# success|# successes} from “{gift}”", count=t.value, gift=word(t.label))
        for t in pool.granted
    ]


def _term_line(step: Term) -> str:
    return f"    {signed(step.value)}  {word(step.label)}"


def twist_text(twist: Twist, most: int | None) -> str:
    limited = tr("{effect}, for {most:# die|# dice} at most", effect=word(twist), most=most or 0)
    return limited if most else word(twist)


def pool_details(pool: Pool) -> list[str]:
    lines = [pool_formula(pool), *(_term_line(t) for t in pool.terms if not t.label.key.startswith("trait."))]
    if sum(term.value for term in pool.terms) < pool.dice:
        lines.append("    " + tr("A pool has at least one die."))
    lines.append(tr("Difficulty {difficulty}", difficulty=pool.difficulty))
    if pool.modifiers:
        lines += [f"    {BASE_DIFFICULTY}", *map(_term_line, pool.modifiers)]
    if BASE_DIFFICULTY + sum(term.value for term in pool.modifiers) != pool.difficulty:
        bounds = tr("It stays between {easiest} and {hardest}.", easiest=EASIEST, hardest=HARDEST)
        lines.append(f"    {bounds}")
    lines += [twist_text(twist, pool.limits.get(twist)) for twist in sorted(pool.twists)]
    told = [term.label for term in (*pool.terms, *pool.granted)]
    return [*lines, *_granted(pool), *(gift_line(gift) for gift in pool.gifts if gift not in told)]


def twist_marks(pool: Pool) -> str:
    marks = {Twist.EXPLODE: "10↑", Twist.IMPLODE: "1↓", Twist.ADVANTAGE: "★"}
    shown = [mark for twist, mark in marks.items() if twist in pool.twists]
    return "".join(f" · {mark}" for mark in (*shown, *(signed(term.value) for term in pool.granted)))


def pool_badge(pool: Pool, dice: str) -> str:
    return tr("{dice} · diff. {difficulty}", dice=dice, difficulty=pool.difficulty) + twist_marks(pool)


def roll_result(roll: Roll, successes: int) -> str:
    if roll.botched and not successes:
        return tr("Botch!")
    return word(say("roll.successes", count=successes))


def roll_details(roll: Roll, reserve: int | None = None) -> list[str]:
    scores = [die.score(roll.pool.difficulty) for die in roll.dice]
    counted = tr(
        "{hits} at {difficulty} or more − {cancelled} cancelled = {net}",
        hits=scores.count(1),
        difficulty=roll.pool.difficulty,
        cancelled=scores.count(-1),
        net=roll.net,
    )
    return [
        counted if scores else tr("Total typed: {net}", net=roll.net),
        tr("A botch counts as 0. What goes wrong is yours to tell.") if roll.botched else "",
        tr("Phenomenal: 1 Willpower comes back.") if roll.phenomenal else "",
        tr("+1 bought with Willpower") if roll.bought else "",
        *_granted(roll.pool),
        tr("+{reserve} from the charge", reserve=reserve) if reserve else "",
    ]


def intention(scene: Scene, fighter: Fighter) -> str:
    deed, target = fighter.announcement.intention or word(fighter.announcement.action), scene.target(fighter)
    return f"{deed} → {scene.name(target)}" if target else deed


def card_picture(deck: str, face: str | None) -> Picture:
    return Picture(str(deck), str(face), word(Face(face))) if face else Picture(str(deck))


def card_effect(face: Face) -> str:
    return word(say(f"effect.{face}"))


def held_card(card: Card) -> Held:
    """Built from `shown` alone, so nothing of a face-down card can reach the screen."""
    face = card.shown
    if face is None:
        hidden = (tr("Face down"), tr("It counts toward the quota, and has no effect."))
        return Held(card.id, card_picture(card.pile, None), hidden)
    timing, countdown = tr("From next turn.") if card.is_pending else "", ""
    if face is Face.SURGE:
        timing += " " + tr("{count:# turn|# turns} left.", count=card.turns_left)
        countdown = str(card.turns_left)
    lines = (word(face), card_effect(face), timing.strip(), in_french(face))
    return Held(card.id, card_picture(card.pile, face), lines, countdown)


def gear_figures(gear: Weapon | Protection) -> str:
    if isinstance(gear, Weapon):
        if gear.band:
            return tr("range {metres} m", metres=gear.band)
        return tr("reach {metres} m", metres=gear.reach)
    figures = [tr("{protection} PR · {wear} WE", protection=gear.protection, wear=gear.wear)]
    if gear.max_dexterity:
        figures.append(tr("Dex. ≤ {cap}", cap=gear.max_dexterity))
    if gear.max_perception:
        figures.append(tr("Per. ≤ {cap}", cap=gear.max_perception))
    return " · ".join(figures)
