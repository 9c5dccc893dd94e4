"""What a drill or a test holds the player to."""

from collections.abc import Collection

from blackjack.coach.drill_kinds import BY_THE_COUNT
from blackjack.odds.best_chart import best_chart
from blackjack.odds.indices import with_index_plays
from blackjack.strategy.counting import HI_LO, System, check_countable
from blackjack.strategy.plan import Plan
from blackjack.table.rules import Rules


def plan_to_drill(
    rules: Rules, system: System | None, kinds: Collection[str] = (), plays: int | None = None
) -> Plan:
    """The chart, with a count's plays if one is named. Kinds that need a count get Hi-Lo's."""
    plan = Plan(rules, best_chart(rules), system or HI_LO)
    if system is None and plays is None and set(kinds).isdisjoint(BY_THE_COUNT):
        return plan
    check_countable(rules)
    return with_index_plays(plan, plays)
