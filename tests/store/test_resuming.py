"""Closing the game in the middle of things loses none of them."""

from dataclasses import replace

from blackjack.room.commands import Bet
from blackjack.store.history import past_rounds
from blackjack.table.money import CHIP
from blackjack.table.rules import PRESETS
from blackjack.table.setup import Limits, Setup
from tests.store.saves import ANN, MISTAKE, WIN, reopened, saved_room, without_news
from tests.support import play_saved, send, stack


def resume(moves, setup=None):
    with saved_room(setup) as room:
        send(room, moves)
        return room.screen()


def test_decisions_made_before_closing_are_in_the_rounds_record():
    cards = "8S AC 8H 7D 3C KD QS"
    play_saved(ANN, (cards, "deal insure split double stay"), (cards, "deal insure split"))
    resume("double")
    resume("stay")
    (_, unbroken), (_, resumed) = past_rounds()
    assert [each.move for each in resumed.plays] == ["insure", "split", "double", "stay"]
    assert resumed.plays == unbroken.plays
    assert (resumed.net, resumed.dealt) == (15 * CHIP, cards)


def test_a_table_that_waits_for_the_round_to_end_still_waits_after_closing():
    waiting = Setup(PRESETS["vegas"], ("Bob",), betting=True, stake=25 * CHIP)
    play_saved(ANN, ("KS 9C QH 8D", "deal"))
    reopened(waiting)
    assert "played out" in reopened()[1]
    assert resume("stay").seats[0].name == "Ann"
    with saved_room() as room:
        rules, seat = room.table.rules, room.screen().seats[0]
    assert (rules, seat.name, seat.stake) == (waiting.rules, "Bob", 2500)


def test_a_fresh_stack_taken_before_closing_is_in_the_next_record():
    play_saved(replace(ANN, bankroll=10 * CHIP), MISTAKE)
    resume("rebuy")
    play_saved(None, WIN)
    assert [record.seats[0].fresh_stack for _, record in past_rounds()] == [0, 10 * CHIP]


def test_shared_seats_empty_seats_and_limits_resume_with_the_hole_card_still_hidden():
    setup = replace(ANN, names=("Ann", "Bob", "Ann"), limits=Limits(5 * CHIP, 50 * CHIP))
    with saved_room(setup) as room:
        stack(room.table.engine, "KS 6S 9C QH 5H 8D KD")
        room.send(None, Bet([10 * CHIP, 0, 20 * CHIP]))
        send(room, "deal stay")
        left = without_news(room.screen())
        face_up = [card.is_face_up for card in room.table.engine.round.dealt]
    with saved_room() as room:
        assert without_news(room.screen()) == left
        assert [card.is_face_up for card in room.table.engine.round.dealt] == face_up
    assert [seat.bankroll / CHIP for seat in resume("double").seats] == [1050, 1000, 1050]
