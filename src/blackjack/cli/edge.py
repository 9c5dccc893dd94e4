"""What one round off a fresh shoe is worth, with the best play and no insurance.

blackjack edge --rules casino
blackjack edge --rules casino --rule blackjack_pays=6:5 --rule decks=1 --costs
"""

import json
from argparse import Namespace

from blackjack.cli.options import add_rules_options, rules_from
from blackjack.cli.parser import Parser


def add_options(parser: Parser) -> None:
    add_rules_options(parser)
    parser.add_argument(
        "--costs", action="store_true", help="say what each rule that differs from casino costs"
    )
    parser.add_json()


def run(options: Namespace) -> None:
    rules = rules_from(options)
    from blackjack.odds.opening import edge_phrase, round_value, rule_costs
    from blackjack.odds.solver import SPLIT_STRATEGY

    value = round_value(rules)
    notes = [SPLIT_STRATEGY] if rules.max_hands > 1 else []
    costs = rule_costs(rules) if options.costs else {}
    if options.json:
        print(
            json.dumps({"ev": value, "notes": notes} | ({"costs": costs} if options.costs else {}))
        )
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
    elif options.costs:
        print("No rule differs from casino.")
    for note in notes:
        print(note)
