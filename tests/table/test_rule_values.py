"""A stacked round for every value of every rule. A new rule or value needs a line in `CASES`."""

from collections import Counter
from typing import NamedTuple

import pytest

from blackjack import Deck, IllegalMoveError
from blackjack.table.money import CHIP, format_chips
from blackjack.table.rules import CASINO, RULES
from blackjack.table.terms import Kind
from blackjack.table.view import view_of
from tests.support import play, stacked
from tests.table.stacking import suited


class Case(NamedTuple):
    """A round for 10 chips at the casino table, with `key` set to `value` and `others` changed.

    `cards` is every card that the round draws: player, up card, player, hole card, and so on.
    `-double` among the `moves` means that a double is refused at that point.
    `result` is each hand's outcome, the chips won, and the total that the dealer shows.
    Any side bet on offer is made for 1 chip. Each rank takes the suits in turn.
    `gone` is how many cards earlier rounds have used.
    """

    key: str
    value: object
    cards: str
    moves: str
    result: str
    others: tuple = ()
    gone: int = 0


def card_limit(limit, size, total, last_move=""):
    """Both sides draw the same small cards, until each holds `size`."""
    drawn = " ".join("2222AAAAA"[: size - 2])
    moves = "hit " * (size - 2) + last_move
    return Case("max_cards", limit, f"2 2 2 2 {drawn} {drawn}", moves, f"push 0 v {total}")


def cut(key, value, cards):
    """A round that ends one card short of a shuffle, and one that ends on the last of `cards`."""
    return [
        Case(key, value, "K 9 Q 8", "stay", "win +10 v 17", gone=cards - 5),
        Case(key, value, "K 9 Q 8", "stay", "win +10 v 17, shuffle", gone=cards - 4),
    ]


def doubling(value, allowed, refused):
    """A round for each two-card hand that may double, and for each that may not."""
    return [
        Case("double_on", value, f"{first} 10 {second} 6 {extra} K", moves, result)
        for hands, extra, moves, result in [
            (allowed, "2", "double", "win +20 v 26"),
            (refused, "", "-double stay", "win +10 v 26"),
        ]
        for first, second in hands.split()
    ]


def charlie(cards):
    drawn = " ".join("22222A"[: cards - 2])
    return Case("charlie", cards, f"2 K 2 6 {drawn}", "hit " * (cards - 2), "win +10 v 16")


NO_PEEK = (("dealer_peeks", False), ("late_surrender", False))
NO_BLACKJACKS = (*NO_PEEK, ("insurance", False))
HOLE_STAYS_DOWN = (*NO_PEEK, ("show_hole_card", False))
FIVE_CARDS = (("max_cards", 5), ("show_hole_card", False))
EVERY_CARD = (("penetration", 1),)

# fmt: off
CASES = [
    *(case for decks in range(1, 9) for case in cut("decks", decks, 39 * decks)),

    card_limit(0, 11, 17, "stay"),
    *(card_limit(n, n, total) for n, total in {5: 10, 6: 12, 7: 13, 8: 14, 9: 15, 10: 16}.items()),

    Case("charlie", 0, "2 K 2 K 2 2 2", "hit hit hit stay", "lose -10 v 20"),
    *map(charlie, range(5, 9)),
    Case("charlie", 5, "2 K 2 6 2 K K", "hit hit hit", "bust -10 v 16"),
    Case("charlie", 5, "2 K 2 A 2 2 2", "hit hit hit", "lose -10 v 21", NO_PEEK),
    Case("charlie", 5, "2 K 2 K 2 2 2", "hit hit hit", "win +10 v 20", FIVE_CARDS),

    Case("original_bets_only", False, "5 K 6 A K", "double", "lose -20 v 21", NO_PEEK),
    Case("original_bets_only", True, "5 K 6 A K", "double", "lose -10 v 21", NO_PEEK),
    Case("original_bets_only", True, "5 K 6 9 2", "double", "lose -20 v 19", NO_PEEK),
    Case("original_bets_only", True, "8 K 8 A 3 9 5 K", "split double hit",
         "lose bust -10 v 21", NO_PEEK),
    Case("original_bets_only", True, "K K 6 A K", "double", "bust -10 v 21", HOLE_STAYS_DOWN),
    Case("original_bets_only", True, "K K 6 A K", "hit", "bust -10 v 10", HOLE_STAYS_DOWN),

    Case("early_surrender", "none", "K K 6 9", "-surrender stay", "lose -10 v 19", NO_PEEK),
    Case("early_surrender", "not-ace", "K K 6 A", "surrender", "surrender -5 v 21", NO_PEEK),
    Case("early_surrender", "not-ace", "K A 6 9", "decline -surrender stay",
         "lose -10 v 20", NO_PEEK),
    Case("early_surrender", "any", "K A 6 K", "decline surrender", "surrender -5 v 21", NO_PEEK),
    Case("early_surrender", "any", "K 9 2 8 2", "hit -surrender stay", "lose -10 v 17", NO_PEEK),

    Case("hit_split_aces", False, "A 9 A 8 5 4", "split", "lose lose -20 v 17"),
    Case("hit_split_aces", True, "A 9 A 8 5 4 4 5", "split hit stay double", "win win +30 v 17"),
    Case("hit_split_aces", True, "A 9 A 8 A K", "split -split stay", "lose win 0 v 17"),

    Case("dealer_wins_ties", True, "K 10 8 8", "stay", "lose -10 v 18"),
    Case("dealer_wins_ties", True, "A K K A", "", "lose -10 v 21"),
    Case("dealer_wins_ties", False, "K 10 8 8", "stay", "push 0 v 18"),
    Case("dealer_wins_ties", False, "A K K A", "", "push 0 v 21"),

    Case("hit_soft_17", True, "K 6 8 A 2", "stay", "lose -10 v 19"),
    Case("hit_soft_17", True, "K 7 8 K", "stay", "win +10 v 17"),
    Case("hit_soft_17", True, "K 7 8 A", "stay", "push 0 v 18"),
    Case("hit_soft_17", False, "K 6 8 A", "stay", "win +10 v 17"),

    Case("blackjack_pays", "3:2", "A 9 K 7", "", "blackjack +15 v 16"),
    Case("blackjack_pays", "6:5", "A 9 K 7", "", "blackjack +12 v 16"),
    Case("blackjack_pays", "7:5", "A 9 K 7", "", "blackjack +14 v 16"),
    Case("blackjack_pays", "2:1", "A 9 K 7", "", "blackjack +20 v 16"),
    Case("blackjack_pays", "1:1", "A 9 K 7", "", "blackjack +10 v 16"),
    Case("blackjack_pays", "none", "A 9 K 7 2", "", "win +10 v 18", NO_BLACKJACKS),
    Case("blackjack_pays", "none", "5 K 6 A K", "hit", "push 0 v 21", NO_BLACKJACKS),

    Case("dealer_peeks", True, "5 K 6 A", "", "lose -10 v 21"),
    Case("dealer_peeks", True, "5 A 6 K", "decline", "lose -10 v 21"),
    Case("dealer_peeks", False, "5 K 6 A K", "double", "lose -20 v 21", NO_PEEK),
    Case("dealer_peeks", False, "8 K 8 A 9 9", "split stay stay", "lose lose -20 v 21", NO_PEEK),

    Case("show_hole_card", True, "K 9 6 7 K", "hit", "bust -10 v 16"),
    Case("show_hole_card", False, "K 9 6 7 K", "hit", "bust -10 v 9"),
    Case("show_hole_card", False, "K 9 6 7", "surrender", "surrender -5 v 9"),
    Case("show_hole_card", False, "K A 6 7 K", "insure hit", "bust -15 v 18"),
    Case("show_hole_card", False, "A 9 K 7", "", "blackjack +15 v 16"),

    Case("stay_on_21", True, "K 9 6 8 5", "hit", "win +10 v 17"),
    Case("stay_on_21", False, "K 9 6 8 5 A", "hit hit", "bust -10 v 17"),
    Case("stay_on_21", False, "A 9 K 8", "", "blackjack +15 v 17"),

    *doubling("none", allowed="", refused="54 64 65 A6"),
    *doubling("any", allowed="23 53 54 64 65 75 A6 K9", refused=""),
    *doubling("9-11", allowed="54 64 65", refused="53 75 A8 A9"),
    *doubling("10-11", allowed="64 65", refused="54 75 A9"),
    Case("double_on", "any", "2 9 3 8 6", "hit -double stay", "lose -10 v 17"),

    Case("double_after_split", True, "8 9 8 8 3 9 K", "split double stay", "win win +30 v 17"),
    Case("double_after_split", True, "A 9 A 8 5 K", "split", "lose win 0 v 17"),
    Case("double_after_split", False, "8 9 8 8 3 K", "split -double stay stay", "lose win 0 v 17"),
    Case("double_after_split", False, "8 9 3 8 9", "double", "win +20 v 17"),

    Case("max_hands", 1, "K 9 Q 8", "-split stay", "win +10 v 17"),
    Case("max_hands", 2, "K 9 Q 8 J 7", "split -split stay stay", "win push +10 v 17"),
    Case("max_hands", 3, "K 9 Q 8 J K 7 6", "split split -split stay stay stay",
         "win push lose 0 v 17"),
    Case("max_hands", 4, "K 9 Q 8 J K Q 7 6 A", "split split split -split stay stay stay",
         "win push lose win +10 v 17"),

    Case("resplit_aces", True, "A 9 A 8 A 9 6 5", "split -hit -double split",
         "win push lose 0 v 17"),
    Case("resplit_aces", True, "A 9 A 8 A 9", "split stay", "lose win 0 v 17"),
    Case("resplit_aces", True, "A 9 A 8 A 9", "split", "lose win 0 v 17", (("max_hands", 2),)),
    Case("resplit_aces", False, "A 9 A 8 A 9", "split", "lose win 0 v 17"),

    Case("late_surrender", True, "K 9 6 7", "surrender", "surrender -5 v 16"),
    Case("late_surrender", True, "K 9 2 8 4", "hit -surrender stay", "lose -10 v 17"),
    Case("late_surrender", True, "8 9 8 8 7 K", "split -surrender stay stay", "lose win 0 v 17"),
    Case("late_surrender", False, "K 9 6 8", "-surrender stay", "lose -10 v 17"),

    Case("insurance", True, "K A 9 K", "-stay insure", "lose 0 v 21"),
    Case("insurance", True, "K A 9 7", "insure stay", "win +5 v 18"),
    Case("insurance", True, "A A K K", "insure", "push +10 v 21"),
    Case("insurance", True, "K K 9 8", "-insure stay", "win +10 v 18"),
    Case("insurance", True, "K A 2 5 3", "insure hit", "void 0 v 11, shuffle", EVERY_CARD, 307),
    Case("insurance", False, "K A 9 7", "-insure stay", "win +10 v 18"),

    Case("perfect_pairs", "none", "9 K 9 8", "stay", "push 0 v 18"),
    Case("perfect_pairs", "25/12/6", "9 K 9 8", "stay", "push +6 v 18"),
    Case("perfect_pairs", "25/12/6", "K 9 Q 8", "stay", "win +9 v 17"),
    Case("twenty_one_plus_three", "none", "9 9 9 K", "stay", "lose -10 v 19"),
    Case("twenty_one_plus_three", "100/40/30/10/5", "9 9 9 K", "stay", "lose +20 v 19"),
    Case("lucky_ladies", "none", "K A Q K", "decline", "lose -10 v 21"),
    Case("lucky_ladies", "1000/125/19/9/4", "K A Q K", "decline", "lose -1 v 21"),

    Case("penetration", 0, "K 9 Q 8", "stay", "win +10 v 17, shuffle"),
    *cut("penetration", 0.5, 156),
    *cut("penetration", 0.65, 203),
    *cut("penetration", 0.75, 234),
    *cut("penetration", 0.85, 266),
    *cut("penetration", 0.9, 281),
    Case("penetration", 1, "K 9 Q 8", "stay", "win +10 v 17", gone=307),
    Case("penetration", 1, "K 9 2 8 7", "hit", "void 0 v 9, shuffle", gone=307),
    Case("penetration", 1, "K 9 2 8 9", "hit", "win +10 v 17, shuffle", gone=307),
]
# fmt: on


def test_every_value_of_every_rule_has_a_case():
    values = {(key, value) for key, rule in RULES.items() for value in rule.options}
    assert {(case.key, case.value) for case in CASES} == values


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.key}={case.value}: {case.cards}")
def test_a_rule_decides_its_round(case):
    rules = CASINO.replace(**dict(case.others) | {case.key: case.value})
    table = stacked(suited(case.cards), rules, betting=True)
    del table.shoe.deck.cards[rules.shoe_size - case.gone :]
    for key in rules.side_bets:
        table.side(key, CHIP, table.seats)
    events = play(table, "deal")
    for move in case.moves.split():
        if move.startswith("-"):
            assert table.in_round
            with pytest.raises(IllegalMoveError):
                table.act(move[1:])
        else:
            events = play(table, move)
    assert table.phase == "over"
    assert [card.value for card in table.round.dealt] == case.cards.split()
    view = view_of(table)
    (seat,) = view.seats
    outcomes = " ".join(hand.outcome for hand in seat.hands)
    won = format_chips(seat.bankroll - table.setup.bankroll, signed=True)
    shuffle = ", shuffle" if view.shuffle_due or events[-1].kind is Kind.SHUFFLED else ""
    assert f"{outcomes} {won} v {view.dealer.total}{shuffle}" == case.result


@pytest.mark.parametrize("decks", RULES["decks"].options)
def test_a_shoe_holds_each_card_once_for_each_deck(decks):
    table = stacked("", CASINO.replace(decks=decks))
    assert Counter(table.shoe.deck) == dict.fromkeys(Deck(), decks)
    assert table.shoe.unseen == (4 * decks,) * 9 + (16 * decks,)
