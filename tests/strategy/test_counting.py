import pytest

from blackjack.cards.notation import parse_cards
from blackjack.strategy.plan import HI_LO, SYSTEMS, System, parse_tags
from blackjack.table.rules import CASINO
from blackjack.table.shoe import RANKS, count_ranks, full_counts

# Each system as it is taught: the ranks that carry each tag, and the count after a whole deck.
TAUGHT = {
    "hi-lo": ({+1: "2 3 4 5 6", -1: "10 A"}, 0),
    "ko": ({+1: "2 3 4 5 6 7", -1: "10 A"}, 4),
    "hi-opt-i": ({+1: "3 4 5 6", -1: "10"}, 0),
    "halves": ({+0.5: "2 7", +1: "3 4 6", +1.5: "5", -0.5: "9", -1: "10 A"}, 0),
    "hi-opt-ii": ({+1: "2 3 6 7", +2: "4 5", -2: "10"}, 0),
    "omega-ii": ({+1: "2 3 7", +2: "4 5 6", -1: "9", -2: "10"}, 0),
    "zen": ({+1: "2 3 7", +2: "4 5 6", -1: "A", -2: "10"}, 0),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_system_has_the_tags_that_are_taught(system):
    ranks_by_tag, whole_deck = TAUGHT[system]
    taught = {rank: tag for tag, ranks in ranks_by_tag.items() for rank in ranks.split()}
    tags = parse_tags(system)
    assert tags == tuple(taught.get(rank, 0) for rank in RANKS)
    assert 4 * sum(tags[:9]) + 16 * tags[9] == whole_deck


@pytest.mark.parametrize(
    ("seen", "running", "true"),
    [("", 0, 0), ("2 3 4 5 6 7 8 9", 5, 2), ("2 3 4 5", 4, 2), ("A K 10", -3, -2)],
)
def test_the_true_count_is_the_running_count_for_each_deck_left_rounded_down(seen, running, true):
    rules = CASINO.replace(decks=2)
    gone = count_ranks(parse_cards(seen, suit_needed=False))
    unseen = tuple(full - each for full, each in zip(full_counts(rules), gone, strict=True))
    assert HI_LO.running_count(rules, unseen) == running
    assert HI_LO.count(rules, unseen) == true


def test_an_unbalanced_running_count_starts_low_and_ends_at_what_a_deck_counts():
    ko = System(SYSTEMS["ko"], by_running_count=True)
    assert ko.count(CASINO, full_counts(CASINO)) == -20
    assert ko.count(CASINO, (0,) * 10) == 4
