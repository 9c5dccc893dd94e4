"""The course's chapter on what to do in a casino, as scenes in which the learner chooses."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from blackjack.coach.costs import hourly, night_range
from blackjack.odds.side_bets import side_bet_value
from blackjack.table.money import CHIP, chips_phrase, format_chips
from blackjack.table.my_table import HOURS_IN_A_NIGHT, MyTable
from blackjack.table.side_bets import SIDE_BETS
from blackjack.table.terms import Move
from blackjack.wording.amounts import cost_phrase, rough_chips
from blackjack.wording.rules import payout
from blackjack.wording.signals import HAND_HELD, SHOE_GAME, dealing_of
from blackjack.wording.strategy import capitalised


class Deed(NamedTuple):
    """Something that the learner might do, and what is then said."""

    label: str
    response: str
    picture: str = ""
    is_right: bool = False


class Scene(NamedTuple):
    """A moment, and what might be done in it. The `pictures` follow the right deed."""

    text: str
    deeds: tuple[Deed, ...]
    pictures: tuple[tuple[str, str], ...] = ()
    """Each drawing's name, with its caption."""


right = partial(Deed, is_right=True)


def _loss_limit(table: MyTable) -> Scene:
    bad_night = rough_chips(abs(night_range(table)[0]))
    return Scene(
        "You are about to set out. When do you decide how much you can lose?",
        (
            Deed("When I see how it goes", "By then you will want to win it back."),
            right(
                "Now, and I bring only that",
                f"When it is gone, you stop. Even played perfectly, one night of "
                f"{HOURS_IN_A_NIGHT} hours in twenty loses {bad_night} or more.",
            ),
        ),
    )


def _reading_the_felt(table: MyTable) -> Scene:
    good, bad = (
        cost_phrase(hourly(table.under(replace(table.rules, blackjack_pays=pays))))
        for pays in ("3:2", "6:5")
    )
    return Scene(
        "Two tables are alike but for one line on the felt. Where do you sit?",
        (
            Deed("Blackjack pays 6 to 5", "Those are bigger numbers, but 10 wins 12, and not 15."),
            right(
                "Blackjack pays 3 to 2",
                f"Staking {format_chips(table.stake)}, an hour there {good}. At 6 to 5 it {bad}. "
                "Read the felt before you sit down.",
            ),
        ),
    )


def _buying_chips(table: MyTable) -> Scene:
    return Scene(
        "You sit down between rounds, and need chips. What do you do with your cash?",
        (
            Deed(
                "Hand it to the dealer",
                "A dealer may take nothing from your hand: the cameras must see it.",
                "cash-hand",
            ),
            right(
                "Lay it on the felt",
                "Keep it outside the circle printed at your seat, or it may be taken for a stake. "
                "The dealer counts it, and pushes you the chips.",
                "cash-felt",
            ),
        ),
    )


def _staking(table: MyTable) -> Scene:
    return Scene(
        f"You want to stake {format_chips(table.stake)}. Where do the chips go?",
        (
            right(
                "In the circle",
                "Make one stack, with the largest chips at the bottom.",
                "stake-circle",
            ),
            Deed("In front of me", "Those are no stake, so you get no cards.", "stake-outside"),
        ),
    )


def _hands_off(table: MyTable) -> Scene:
    return Scene(
        "The cards are out, and yours are good. What do you do with your stake?",
        (
            Deed("Add a chip to it", "That is cheating, even by accident.", "hands-on"),
            right(
                "Leave it alone",
                "Do not touch it until the round is paid. Nor do you touch cards that are dealt "
                "face up. If yours come face down, hold them in one hand only.",
                "hands-off",
            ),
        ),
    )


_WISHES = {
    Move.HIT: "A dealer goes by signals, since the cameras cannot hear. You want another card.",
    Move.STAY: "You have 19, and want to stay.",
    Move.DOUBLE: "You want to double. A second stake goes beside the first, never on top.",
    Move.SPLIT: "You have two 8s, and want to split them.",
    Move.SURRENDER: "Some tables let you surrender: give up a hand, and keep half the stake.",
}
_OFFERED = {
    Move.HIT: (Move.STAY, Move.HIT, Move.SPLIT),
    Move.STAY: (Move.STAY, Move.SURRENDER, Move.HIT),
    Move.DOUBLE: (Move.HIT, Move.SPLIT, Move.DOUBLE),
    Move.SPLIT: (Move.DOUBLE, Move.SPLIT, Move.STAY),
    Move.SURRENDER: (Move.SURRENDER, Move.HIT, Move.STAY),
}


def _signal(wish: Move, table: MyTable) -> Scene:
    """The learner chooses in their own table's game, and is then shown both."""
    own = dealing_of(table.rules)
    lacking = wish is Move.SURRENDER and not table.rules.has_surrender
    aside = " There is no surrender at the table that you are learning." if lacking else ""
    deeds = (
        Deed(
            capitalised(own.signals[move]),
            f"That is the signal to {move}.{aside if move is wish else ''}",
            own.picture(move),
            is_right=move is wish,
        )
        for move in _OFFERED[wish]
        if move is wish or move is not Move.SURRENDER  # The word may not have been taught.
    )
    both = ((g.picture(wish), f"{g.title}: {g.signals[wish]}") for g in (SHOE_GAME, HAND_HELD))
    return Scene(f"{_WISHES[wish]} What do you do?", tuple(deeds), tuple(both))


def _ten_under_an_ace(table: MyTable, tens_held: int, cards_held: int) -> float:
    return (16 * table.rules.decks - tens_held) / (table.rules.shoe_size - 1 - cards_held)


def _insurance(table: MyTable) -> Scene:
    loss = 100 * (1 - 3 * _ten_under_an_ace(table, 0, 0))
    return Scene(
        "The dealer shows an ace, and calls “Insurance?” What do you do?",
        (
            right(
                "Wave it away",
                f"Here insurance loses about {loss:.1f} of every 100 chips put on it.",
            ),
            Deed("Insure, to be safe", "It protects nothing. It is a second bet, and a poor one."),
        ),
    )


def _even_money(table: MyTable) -> Scene:
    stake, pays = table.stake, payout(table.rules)
    if not table.rules.has_even_money:
        why = (
            "It is as poor a bet as any insurance. At 3 to 2 it is offered as “even money”, a sure "
            f"win of one stake. At {pays} you will seldom hear that."
        )
        return Scene(
            "You have a blackjack against an ace, and are offered insurance. What do you say?",
            (Deed("Yes, please", "Your own cards do not make it pay."), right("No, thanks", why)),
        )
    worth = 1.5 * stake * (1 - _ten_under_an_ace(table, 1, 2))
    return Scene(
        f"You have a blackjack against an ace. The dealer offers “even money”: a sure win of "
        f"{format_chips(stake)}. What do you say?",
        (
            Deed("Yes, please", "That is insurance by another name."),
            right("No, thanks", f"Waiting wins {format_chips(worth)} on average."),
        ),
    )


def _side_bets(table: MyTable) -> Scene:
    rules = table.rules if table.rules.side_bets else table.rules.with_side_bets(True)
    odds = "this table's odds" if table.rules.side_bets else "the usual odds"
    prices = [
        f"{SIDE_BETS[key].title} {cost_phrase(100 * side_bet_value(rules, key))}"
        for key in rules.side_bets
    ]
    main = cost_phrase(100 * hourly(table) / table.staked_an_hour)
    return Scene(
        "Small circles beside yours take side bets, with big prizes for rare cards. Do you?",
        (
            Deed("Put a few chips on one", "The prizes are big, but not big enough."),
            right(
                "Leave them empty",
                f"For each 100 staked at {odds}, the one called {'; '.join(prices)}. "
                f"The game itself {main}.",
            ),
        ),
    )


def _other_players(table: MyTable) -> Scene:
    return Scene(
        "Your neighbour hits 16 against a 6, takes the card that would have bust the dealer, "
        "and you lose. What now?",
        (
            Deed("Find better neighbours", "They would not help you. Nobody knows the next card."),
            right(
                "Play on as before",
                "Another player's move helps you as often as it hurts. It does not change your "
                "odds, and yours does not change theirs, whatever they say.",
            ),
        ),
    )


def _tipping(table: MyTable) -> Scene:
    tip = chips_phrase(max(CHIP, table.stake // (5 * CHIP) * CHIP))
    return Scene(
        "You would like to thank the dealer. How?",
        (
            right(
                "Slide a chip forward",
                f"Say “for you”, between rounds. About {tip} now and then is plenty, and it adds "
                "to the night's cost. It is usual in America, and not allowed in some countries.",
            ),
            Deed("Press a chip into their hand", "Everything goes on the felt."),
        ),
    )


def _leaving(table: MyTable) -> Scene:
    return Scene(
        "Your time is up, and you have a heap of small chips. How do you leave?",
        (
            Deed("Ask the dealer for cash", "A dealer sells chips, but never buys them back."),
            right(
                "Say “colour up, please”",
                "Between rounds, the dealer changes them for a few large ones, which you take to "
                "the cashier. You may leave after any round, ahead or behind.",
            ),
        ),
    )


SCENES: dict[str, Callable[[MyTable], Scene]] = {
    "loss limit": _loss_limit,
    "reading the felt": _reading_the_felt,
    "buying chips": _buying_chips,
    "staking": _staking,
    "hands off": _hands_off,
    **{f"signal to {move}": partial(_signal, move) for move in _WISHES},
    "insurance": _insurance,
    "even money": _even_money,
    "side bets": _side_bets,
    "other players": _other_players,
    "tipping": _tipping,
    "leaving": _leaving,
}
"""In the order of a night out. Each is made only when it is reached, as some take solving."""


def scenes_for(table: MyTable) -> list[str]:
    return [
        key for key in SCENES if table.rules.insurance or key not in ("insurance", "even money")
    ]
