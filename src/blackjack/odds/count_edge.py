"""What the count before the deal says about the worth of a round."""

from functools import lru_cache

import numpy as np

from blackjack.odds.hands import ONE
from blackjack.odds.opening import unsplit_value
from blackjack.strategy.counting import Tags
from blackjack.table.rules import Rules
from blackjack.table.shoe import Counts, full_counts


def edge_from_count(rules: Rules, tags: Tags, unseen: Counts) -> float:
    """How much more than off a fresh shoe a round is worth, as far as these tags can tell."""
    fresh = np.average(tags, weights=full_counts(rules))
    return _slope(rules, tags) * float(fresh - np.average(tags, weights=unseen))


@lru_cache(maxsize=32)
def _slope(rules: Rules, tags: Tags) -> float:
    """The gain as the average unseen tag falls by 1: a line through the effects of removal."""
    shoe = np.array(full_counts(rules))
    less_one_card = [unsplit_value(rules, shoe - card) for card in ONE]
    for_each_tag = np.polyfit(tags, less_one_card, 1, w=np.sqrt(shoe))[0]
    return float(for_each_tag) * (rules.shoe_size - 1)
