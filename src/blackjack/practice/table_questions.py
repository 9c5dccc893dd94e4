"""The questions that tell a casino's rules from what can be seen at its table.

Whoever answers them may never have played, so each explains its own words.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from blackjack.table.money import CHIP, format_chips
from blackjack.table.my_table import MyTable
from blackjack.table.setup import DEFAULT_STAKE, MOST_SEATS
from blackjack.wording.signals import HAND_HELD, dealing_of

Changes = Mapping[str, Any]
"""New values for a table: its `stake`, its `others`, or any of its rules."""


class Reply(NamedTuple):
    """One answer to a question, and what it changes."""

    label: str
    changes: Changes
    detail: str = ""
    picture: str = ""


class TableQuestion(NamedTuple):
    """Someone who does not know the answer gets the `usual` one, and is told the `assumption`."""

    text: str
    explanation: str
    replies: tuple[Reply, ...]
    usual: Changes
    assumption: str
    picture: str = ""


def with_changes(table: MyTable, changes: Changes) -> MyTable:
    own = {key: value for key, value in changes.items() if key in ("stake", "others")}
    rules = table.rules.replace(**{key: changes[key] for key in changes.keys() - own.keys()})
    return replace(table, rules=rules, **own)


def _payout(table: MyTable) -> TableQuestion:
    return TableQuestion(
        "What does a blackjack pay?",
        "A blackjack is an ace with a 10, J, Q or K as your first two cards. What it pays is "
        "printed on the felt, the table's cloth.",
        (
            Reply("Blackjack pays 3 to 2", {"blackjack_pays": "3:2"}, "Stake 10, and win 15"),
            Reply("Blackjack pays 6 to 5", {"blackjack_pays": "6:5"}, "Stake 10, and win 12"),
            Reply("Blackjack pays 1 to 1", {"blackjack_pays": "1:1"}, "Stake 10, and win 10"),
        ),
        {"blackjack_pays": "3:2"},
        "A blackjack pays 3 to 2. Do check: at 6 to 5 the game costs several times as much.",
    )


def _seventeen(table: MyTable) -> TableQuestion:
    return TableQuestion(
        "What does the felt say about 17?",
        "To hit is to take another card, and to stand is to stop. A soft 17 has an ace that "
        "counts 11, as in an ace and a 6.",
        (
            Reply("Dealer hits soft 17", {"hit_soft_17": True}),
            Reply("Dealer must stand on all 17s", {"hit_soft_17": False}),
        ),
        {"hit_soft_17": True},
        "The dealer hits soft 17.",
    )


def _dealing(table: MyTable) -> TableQuestion:
    """An answer that the table already fits leaves its decks and its shuffle as they are."""
    decks, is_machine = table.rules.decks, not table.rules.penetration
    is_hand = dealing_of(table.rules) is HAND_HELD
    hand: Changes = {"decks": min(decks, 2), "penetration": 0.65}
    shoe: Changes = {"decks": decks if decks > 2 else 6, "penetration": 0.75}
    if is_hand:
        hand = {}
    elif not is_machine:
        shoe = {}
    return TableQuestion(
        "Where are the cards dealt from?",
        "A shoe is a long box of cards. A shuffling machine takes the used cards back after "
        "every round.",
        (
            Reply("The dealer's hand", hand, picture="dealt-hand"),
            Reply("A shoe", shoe, picture="dealt-shoe"),
            Reply("A shuffling machine", {"penetration": 0}, picture="dealt-machine"),
        ),
        shoe,
        "The cards come from a shoe.",
    )


def _decks(table: MyTable) -> TableQuestion:
    counts, usual = ((1, 2), 2) if dealing_of(table.rules) is HAND_HELD else ((4, 5, 6, 8), 6)
    return TableQuestion(
        "How many decks are there?",
        "A deck is 52 cards. The table's sign may say how many, and the dealer will tell you.",
        tuple(Reply(str(count), {"decks": count}) for count in counts),
        {"decks": usual},
        f"There are {usual} decks.",
    )


def _second_card(table: MyTable) -> TableQuestion:
    peeks = {"dealer_peeks": True, "early_surrender": "none", "original_bets_only": False}
    does_not = {"dealer_peeks": False, "late_surrender": False}
    return TableQuestion(
        "Does the dealer take a second card before you play?",
        "In America the dealer nearly always does. In Europe, often not.",
        (
            Reply("Yes", peeks, "One lies face down", "dealer-two"),
            Reply("No", does_not, "There is only one", "dealer-one"),
        ),
        peeks,
        "The dealer takes a second card before you play.",
    )


def _doubling(table: MyTable) -> TableQuestion:
    return TableQuestion(
        "On what may you double?",
        "To double is to stake as much again, and take just one more card. If that is limited, "
        "the felt or the sign says so.",
        (
            Reply("Double on any two cards", {"double_on": "any"}),
            Reply("Double on 9, 10 or 11 only", {"double_on": "9-11"}),
            Reply("Double on 10 or 11 only", {"double_on": "10-11"}),
        ),
        {"double_on": "any"},
        "You may double on any two cards.",
    )


def _doubling_after_a_split(table: MyTable) -> TableQuestion:
    return TableQuestion(
        "May you double after a split?",
        "To split is to play two cards of one value as two hands, with a stake on each.",
        (
            Reply("Yes", {"double_after_split": True}),
            Reply("No", {"double_after_split": False}, "“No double after split”"),
        ),
        {"double_after_split": True},
        "You may double after a split.",
        "shoe-split",
    )


def _surrender(table: MyTable) -> TableQuestion:
    never = {"late_surrender": False, "early_surrender": "none"}
    ways = [Reply("Yes", {"late_surrender": True})]
    if not table.rules.dealer_peeks:
        ways = [
            Reply("Yes, but not against an ace", {"early_surrender": "not-ace"}),
            Reply("Yes, against any card", {"early_surrender": "any"}),
        ]
    return TableQuestion(
        "May you surrender?",
        "To surrender is to give up a hand, and keep half your stake. Few signs mention it, so "
        "ask the dealer.",
        (*ways, Reply("No", never)),
        never,
        "You may not surrender.",
        "shoe-surrender",
    )


def _stake(table: MyTable) -> TableQuestion:
    stakes = sorted({table.stake, *(chips * CHIP for chips in (5, 10, 15, 25, 50, 100))})
    return TableQuestion(
        "What is the lowest stake?",
        "The sign calls it the minimum. Here one chip stands for one dollar, pound or euro.",
        tuple(Reply(format_chips(stake), {"stake": stake}) for stake in stakes),
        {"stake": DEFAULT_STAKE},
        f"The lowest stake is {format_chips(DEFAULT_STAKE)}.",
        "sign",
    )


def _company(table: MyTable) -> TableQuestion:
    return TableQuestion(
        "How many others are playing?",
        "A fuller table is slower, so an hour there costs less.",
        tuple(Reply(str(others), {"others": others}) for others in range(MOST_SEATS)),
        {"others": MyTable.others},
        f"{MyTable.others} others are playing.",
    )


QUESTIONS: dict[str, Callable[[MyTable], TableQuestion]] = {
    "payout": _payout,
    "seventeen": _seventeen,
    "dealing": _dealing,
    "decks": _decks,
    "second_card": _second_card,
    "doubling": _doubling,
    "after_split": _doubling_after_a_split,
    "surrender": _surrender,
    "stake": _stake,
    "others": _company,
}
"""In the order asked, by the keys that a save holds. Each offers only what fits so far."""


def assumptions(table: MyTable) -> dict[str, str]:
    """What was assumed and still holds, in words, by each question's key."""
    asked = {key: ask(table) for key, ask in QUESTIONS.items() if key in table.assumed}
    return {key: q.assumption for key, q in asked.items() if _already_has(table, q.usual)}


def present_reply(table: MyTable, question: TableQuestion) -> Reply | None:
    return next((reply for reply in question.replies if _already_has(table, reply.changes)), None)


def _already_has(table: MyTable, changes: Changes) -> bool:
    values = table.rules.as_dict() | {"stake": table.stake, "others": table.others}
    return changes.items() <= values.items()
