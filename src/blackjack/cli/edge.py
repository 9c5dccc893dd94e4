"""`blackjack edge`: the value of a round."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from blackjack.cli.options import base_notes, rules_from, rules_options
from blackjack.cli.parsing import chart_option, json_option, version_option
from blackjack.odds.opening import round_value, rule_costs
from blackjack.odds.solver import Assumption
from blackjack.table.rules import Rules
from blackjack.wording.rules import edge_phrase


@click.command()
@rules_options
@click.option(
    "--costs", "itemise", is_flag=True, help="Say what each rule that differs from casino costs."
)
@chart_option
@json_option
@version_option
def edge(
    base: str | None,
    changes: Sequence[str],
    itemise: bool,
    chart_files: Sequence[Path],
    as_json: bool,
) -> None:
    """What one round off a fresh shoe is worth, with the best play and no insurance.

    \b
    blackjack edge --rules casino
    blackjack edge --rules casino --rule blackjack_pays=6:5 --rule decks=1 --costs
    blackjack edge --rules vegas --chart mine.csv
    """
    rules = rules_from(base, changes)
    notes = [*base_notes(base, rules), *_cut_card_notes(rules)]
    if chart_files:
        if itemise:
            raise click.UsageError(
                "--costs prices rules under the best play, so it takes no --chart."
            )
        _print_chart_value(rules, chart_files, notes, as_json)
        return
    value = round_value(rules)
    notes += [Assumption.SPLIT_STRATEGY.value] if rules.max_hands > 1 else []
    costs = rule_costs(rules) if itemise else {}
    if as_json:
        print(json.dumps({"ev": value, "notes": notes} | ({"costs": costs} if itemise else {})))
        return
    print(f"{edge_phrase(value)} ({rules})")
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


def _cut_card_notes(rules: Rules) -> list[str]:
    if rules.penetration == 0 or rules.deals_every_card:
        return []
    return ["The cut card is left out; `blackjack simulate` plays down to it."]


def _print_chart_value(
    rules: Rules, paths: Sequence[Path], notes: list[str], as_json: bool
) -> None:
    # Loaded only now, so that a plain `edge` starts sooner.
    from blackjack.files.chart_file import read_chart
    from blackjack.odds.chart_value import chart_value, differences
    from blackjack.terminal.odds import print_differences

    reading = read_chart(paths, rules)
    value, best = chart_value(rules, reading.chart), round_value(rules)
    notes += reading.notes
    changed = differences(rules, reading.chart)
    if as_json:
        cells = [each.as_dict() for each in changed]
        print(json.dumps({"ev": value, "best_ev": best, "differences": cells, "notes": notes}))
        return
    print_differences(changed)
    print(f"{edge_phrase(value)} ({rules}, played by {', '.join(path.name for path in paths)})")
    print(f"A round off a fresh shoe is worth {value:+.6f} of its stake by this chart,")
    print(f"and {best:+.6f} with the best play.", *notes, sep="\n")
