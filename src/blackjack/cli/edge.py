"""`blackjack edge`: the value of a round."""

import json
from collections.abc import Sequence

import click

from blackjack.cli.options import rules_from, rules_options
from blackjack.cli.parsing import json_option, version_option
from blackjack.odds.opening import edge_phrase, round_value, rule_costs
from blackjack.odds.solver import SPLIT_STRATEGY


@click.command()
@rules_options
@click.option(
    "--costs", "itemise", is_flag=True, help="Say what each rule that differs from casino costs."
)
@json_option
@version_option
def edge(base: str | None, changes: Sequence[str], itemise: bool, as_json: bool) -> None:
    """What one round off a fresh shoe is worth, with the best play and no insurance.

    \b
    blackjack edge --rules casino
    blackjack edge --rules casino --rule blackjack_pays=6:5 --rule decks=1 --costs
    """
    rules = rules_from(base, changes)
    value = round_value(rules)
    notes = [SPLIT_STRATEGY] if rules.max_hands > 1 else []
    costs = rule_costs(rules) if itemise else {}
    if as_json:
        print(json.dumps({"ev": value, "notes": notes} | ({"costs": costs} if itemise else {})))
        return
    print(f"{edge_phrase(rules)} ({rules})")
    print(f"A round off a fresh shoe is worth {value:+.6f} of its stake, with the best play.")
    if costs:
        print("\nValue to the player, starting from casino and changing one rule after another:")
        print(f"{'casino':<28}{value - sum(costs.values()):+9.3%}")
        for key, cost in costs.items():
            change = f"{key}={getattr(rules, key)}".lower()
            print(f"{change:<28}{f'{cost:+9.3%}' if abs(cost) > 5e-6 else 'no effect'}")
        print(f"{'these rules':<28}{value:+9.3%}\n")
    elif itemise:
        print("No rule differs from casino.")
    for note in notes:
        print(note)
