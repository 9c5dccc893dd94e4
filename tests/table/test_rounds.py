import json
from dataclasses import replace

import pytest

from blackjack.errors import IllegalMoveError
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, PRESETS, SIMPLE
from blackjack.table.terms import Kind, Move
from blackjack.table.view import view_of
from blackjack.wording import narration
from tests.support import DATA, codes, play, stacked

ROUNDS = [json.loads(line) for line in (DATA / "rounds.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", ROUNDS, ids=lambda case: case["name"])
def test_reference_round(case):
    expected = case["result"]
    table = stacked(
        case["deck"],
        PRESETS[case["rules"]],
        names=tuple("ABCDEFG"[: len(expected["hands"])]),
        betting=True,
        stake=case["bet"] * CHIP,
        bankroll=case["bankroll"] * CHIP,
    )
    table.act(Move.DEAL)
    for move, offered in zip(case["moves"], case["offered"], strict=True):
        assert sorted(table.actions) == sorted(offered)
        table.act(Move(move))
    assert table.phase == "over"
    assert list(view_of(table).dealer.cards) == expected["dealer"]
    assert [[[codes(h), h.outcome] for h in s.hands] for s in table.seats] == expected["hands"]
    assert [seat.player.bankroll / CHIP for seat in table.seats] == expected["bankrolls"]


@pytest.mark.parametrize(
    ("cards", "moves", "result"),
    [
        ("KS 10C QH JD", "stay", "Dealer wins: a tie at 20 goes to the dealer."),
        ("KS 10C 4H JD QD", "hit", "Dealer wins: you busted with 24."),
        ("KS 10C 9H 7D", "stay", "You win: 19 beats 17."),
        ("KS 10C 2H 6D QD", "stay", "You win: the dealer busted with 26."),
        (
            "KS 2C 5H 2D 2H 3C 3D",
            "stay",
            "You win: 15 beats 12. The dealer must stop at five cards.",
        ),
    ],
)
def test_the_result_names_the_winner_and_the_reason(cards, moves, result):
    table = stacked(cards)
    play(table, f"deal {moves}")
    assert narration.result_text(table.rules, view_of(table)) == result


def test_the_last_card_voids_even_a_hand_that_has_busted_and_returns_every_stake():
    table = stacked("KS 2S 9C 6H 3S 8D QD", last=True, names=("Ann", "Bob"), betting=True)
    events = play(table, "deal hit")
    assert [seat.hands[0].outcome for seat in table.seats] == ["void", "void"]
    assert [seat.player.bankroll for seat in table.seats] == [1000 * CHIP] * 2
    assert [event.kind for event in events[-2:]] == [Kind.DECK_EMPTIED, Kind.SHUFFLED]
    assert table.shoe.deck.size == 52


def test_a_shoe_that_runs_dry_takes_the_discards_and_plays_on():
    table = stacked("2S 9C 3H 8D 4D", replace(CASINO, decks=1))
    table.act(Move.DEAL)
    del table.shoe.deck.cards[1:]
    events = play(table, "hit")
    assert Kind.DISCARDS_SHUFFLED in [event.kind for event in events]
    assert (table.phase, table.shoe.deck.size) == ("playing", 47)


@pytest.mark.parametrize(("dealt", "shuffles"), [(0, False), (233, False), (234, True)])
def test_the_shoe_is_shuffled_once_the_cut_card_is_reached(dealt, shuffles):
    table = stacked("", CASINO)
    del table.shoe.deck.cards[:dealt]
    assert (play(table, "deal")[0].kind is Kind.SHUFFLED) == shuffles


def test_a_stacked_shoe_holds_even_when_every_round_is_shuffled():
    table = stacked("KS 9C 6H 8D", replace(CASINO, penetration=0))
    table.act(Move.DEAL)
    assert codes(table.seats[0].hands[0]) == "KS 6H"


@pytest.mark.parametrize(
    ("rules", "moves", "refused", "reason"),
    [
        (SIMPLE, "", "hit", "Deal first"),
        (SIMPLE, "deal", "deal", "a round is being played"),
        (SIMPLE, "deal", "double", "no doubling"),
        (CASINO, "deal", "split", "equal points"),
        (CASINO, "deal hit", "surrender", "first decision"),
        (CASINO, "deal", "insure", "not on offer"),
        (CASINO, "", "rebuy", "less than one chip"),
    ],
)
def test_an_illegal_move_gives_its_reason_and_changes_nothing(rules, moves, refused, reason):
    table = stacked("2S 9C 3H 8D 4D", rules, betting=True)
    play(table, moves)
    before = view_of(table)
    with pytest.raises(IllegalMoveError, match=reason):
        table.act(Move(refused))
    assert view_of(table) == before


def test_the_result_blames_no_dealer_total_when_every_hand_is_out():
    table = stacked("KS KH 9C 6S 6H 3D QD", CASINO, names=("Ann", "Bob"))
    play(table, "deal hit surrender")
    assert (
        narration.result_text(table.rules, view_of(table))
        == "Dealer wins: no hand is left standing."
    )
