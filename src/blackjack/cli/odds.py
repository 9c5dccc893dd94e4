"""`blackjack advise`, `edge` and `chart`: the exact value of a hand, of a round, and the best play.

Each loads for itself what a plain `edge` can start without.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from blackjack.cards.card import Card
from blackjack.cards.notation import MOST_CARDS, parse_card, parse_cards
from blackjack.cli.options import (
    MINE,
    count_options,
    is_your_table,
    named_rules,
    others_option,
    print_answer,
    rules_options,
    system_from,
    table_from,
    whose,
)
from blackjack.cli.parsing import (
    chart_option,
    given,
    json_option,
    number,
    option_type,
    output_file,
    start_qt_without_a_window,
)
from blackjack.odds.opening import best_chart, chart_value, differences, round_value, rule_costs
from blackjack.odds.side_bets import side_bet_value
from blackjack.odds.solver import Assumption, solve
from blackjack.strategy.plan import Plan, Tags, check_countable
from blackjack.table.decision import parse_counts, pose
from blackjack.table.money import CHIP, parse_chips
from blackjack.table.my_table import MyTable
from blackjack.table.rules import Rules
from blackjack.table.seats import INSURANCE_MOVES
from blackjack.table.setup import DEFAULT_STAKE
from blackjack.table.terms import Move
from blackjack.wording.narration import side_bet_worth
from blackjack.wording.rules import edge_phrase

_card = option_type(partial(parse_card, suit_needed=False))
_cards = option_type(partial(parse_cards, suit_needed=False))
_TRUE_COUNT_NOTE = "This goes by the true count. For the usual way, add --running-count."


@click.command()
@click.argument("hand", nargs=-1, required=True, type=_cards)
@click.option("--dealer", required=True, type=_card, metavar="CARD", help="The up card.")
@click.option("--seen", type=_cards, metavar="CARDS", help="Other cards dealt since the shuffle.")
@click.option(
    "--unseen",
    type=option_type(parse_counts),
    metavar="COUNTS",
    help="Ten counts, ace to ten, of the cards not seen; the hole card is among them.",
)
@click.option(
    "--cards-left",
    type=number(1, MOST_CARDS),
    metavar="N",
    help="Cards in the deck (default: all unseen but the hole card).",
)
@rules_options
@json_option
def advise(
    hand: Sequence[list[Card]],
    dealer: Card,
    seen: list[Card] | None,
    unseen: tuple[int, ...] | None,
    cards_left: int | None,
    base: str | None,
    changes: Sequence[str],
    as_json: bool,
) -> None:
    """What each move of your HAND is worth, exactly, as a fraction of the opening stake.

    \b
    blackjack advise "10 6" --dealer 10
    blackjack advise "8 8" --dealer A --rules vegas --seen "5 5 K"
    blackjack advise "2 10" --dealer 3 --rules simple --unseen "1 1 0 0 1 0 1 0 0 0"
    """
    from blackjack.coach.advice import advise as advice_for
    from blackjack.coach.panel import panel_of
    from blackjack.terminal.console import make_console
    from blackjack.terminal.odds import draw_panel

    if seen is not None and unseen is not None:
        raise click.UsageError("--seen is not allowed with --unseen.")
    rules, table = table_from(base, changes)
    cards = [card for group in hand for card in group]
    decision = pose(rules, cards, dealer, seen or [], unseen, cards_left)
    advice, insurance = advice_for(decision), None
    if rules.insurance and dealer.value == "A" and len(cards) == 2:
        insurance = solve(replace(decision, moves=INSURANCE_MOVES))[Move.INSURE]
    if as_json:
        details = {"bust": advice.bust, "dealer": advice.dealer, "insurance": insurance}
        answer = {"best": advice.best, "ev": advice.values, **details, "notes": advice.notes}
        print_answer(answer, rules)
        return
    console = make_console()
    console.print(f"{advice.situation} ({whose(rules, table)})", style="bold")
    for line in draw_panel(panel_of(advice, exact=True)):
        console.print(line)
    if insurance is not None:
        console.print(f"Insurance, which is offered first, is worth {insurance:+.4f}.")


@click.command()
@rules_options
@click.option(
    "--costs", "itemise", is_flag=True, help="Say what each rule that differs from casino costs."
)
@chart_option
@click.option(
    "--against", multiple=True, metavar="NAME|FILE", help="Rank with this table; repeatable."
)
@click.option(
    "--stake",
    type=option_type(parse_chips),
    default=str(DEFAULT_STAKE // CHIP),
    metavar="N",
    help="Chips a round, for the cost of an hour.",
)
@others_option
@json_option
def edge(
    base: str | None,
    changes: Sequence[str],
    itemise: bool,
    chart_files: Sequence[Path],
    against: Sequence[str],
    stake: int,
    others: int,
    as_json: bool,
) -> None:
    """What one round off a fresh shoe is worth, with the best play and no insurance.

    \b
    blackjack edge
    blackjack edge --rule blackjack_pays=6:5 --rule decks=1 --costs
    blackjack edge --rules vegas --chart mine.csv
    blackjack edge --rules vegas --against strip --against downtown --stake 25

    The stake and the other players are those of your table (see blackjack table), unless you
    give them. If --rules names another table, you stake 10 and play alone.
    """
    rules, table = table_from(base, changes)
    by_the_hour = given("against", "stake", "others")
    notes = []
    if 0 < rules.penetration < 1:
        notes.append("The cut card is left out; `blackjack simulate` plays down to it.")
    if chart_files:
        if typed := given("itemise") + by_the_hour:
            raise click.UsageError(
                f"{typed[0]} prices rules under the best play, so it takes no --chart."
            )
        _print_chart_value(rules, chart_files, notes, as_json)
        return
    value = round_value(rules)
    notes += [Assumption.SPLIT_STRATEGY.value] if rules.max_hands > 1 else []
    costs = rule_costs(rules) if itemise else {}
    sides = {key: side_bet_value(rules, key) for key in rules.side_bets}
    if table:
        stake = stake if given("stake") else table.stake
        others = others if given("others") else table.others
    is_priced = bool(by_the_hour or (table and table.is_set))
    own = base if base and not changes else MINE if is_your_table(rules, table) else str(rules)
    tables = {own: rules} | {name: named_rules(name) for name in against}
    if as_json:
        extras = {"costs": costs} if itemise else {}
        hourly = _ranking_as_dict(tables, stake, others) if is_priced else {}
        print_answer({"ev": value, "side_bets": sides, "notes": notes, **extras, **hourly}, rules)
        return
    print(f"{edge_phrase(value)} ({whose(rules, table)})")
    print(f"A round off a fresh shoe is worth {value:+.6f} of its stake, with the best play.")
    for key, worth in sides.items():
        times = (
            f", {worth / value:.1f} times what the main bet does" if max(worth, value) < 0 else ""
        )
        print(f"{side_bet_worth(key, worth)}{times}.")
    if costs:
        print("\nValue to the player, starting from casino and changing one rule after another:")
        print(f"{'casino':<28}{value - sum(costs.values()):+9.3%}")
        for key, cost in costs.items():
            change = f"{key}={getattr(rules, key)}".lower()
            print(f"{change:<28}{f'{cost:+9.3%}' if abs(cost) > 5e-6 else 'no effect'}")
        print(f"{'these rules':<28}{value:+9.3%}\n")
    elif itemise:
        print("No rule differs from casino.")
    if is_priced:
        _print_ranking(tables, stake, others, table)
    for note in notes:
        print(note)


def _ranking_as_dict(tables: dict[str, Rules], stake: int, others: int) -> dict[str, object]:
    from blackjack.sim.compare import ranked

    return {"tables": [table._asdict() for table in ranked(tables, stake, others)]}


def _print_ranking(tables: dict[str, Rules], stake: int, others: int, mine: MyTable | None) -> None:
    from blackjack.sim.compare import how_to_change, pace_line, ranked
    from blackjack.terminal.odds import print_ranking

    pace, priced = pace_line(stake, others), ranked(tables, stake, others)
    if len(priced) > 1:
        print_ranking(pace, priced)
    else:
        print(f"{pace}, an hour {priced[0].price} chips.")
    if mine and not (given("stake") and given("others")):
        print(how_to_change(mine))


def _print_chart_value(
    rules: Rules, paths: Sequence[Path], notes: list[str], as_json: bool
) -> None:
    from blackjack.files.chart_file import read_chart
    from blackjack.terminal.odds import print_differences

    reading = read_chart(paths, rules)
    value, best = chart_value(rules, reading.chart), round_value(rules)
    notes += reading.notes
    changed = differences(rules, reading.chart)
    if as_json:
        cells = [each.as_dict() for each in changed]
        print_answer({"ev": value, "best_ev": best, "differences": cells, "notes": notes}, rules)
        return
    print_differences(changed, rules)
    print(f"{edge_phrase(value)} ({rules}, played by {', '.join(path.name for path in paths)})")
    print(f"A round off a fresh shoe is worth {value:+.6f} of its stake by this chart,")
    print(f"and {best:+.6f} with the best play for the exact cards held.", *notes, sep="\n")


@click.command()
@rules_options
@count_options
@click.option(
    "--out", type=output_file(".csv", ".png", ".pdf"), metavar="FILE", help=".csv, .png or .pdf."
)
@json_option
def chart(
    base: str | None,
    changes: Sequence[str],
    tags: Tags | None,
    running_count: bool,
    plays: int | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """The strategy chart and its rules of thumb, computed for the rules given.

    \b
    blackjack chart
    blackjack chart --rules vegas --out vegas.pdf
    blackjack chart --count hi-lo --plays 18

    With --count it adds the index plays: the moves that turn on the count. That is the true
    count, even for KO, unless you add --running-count.
    """
    from blackjack.coach.thumb import rules_of_thumb
    from blackjack.files.chart_file import write_chart
    from blackjack.odds.indices import with_index_plays
    from blackjack.room.chart import MY_CHART, chart_page, thumbs_report
    from blackjack.terminal.console import make_console
    from blackjack.terminal.odds import draw_chart_page, print_plan, print_rules_of_thumb

    rules, table = table_from(base, changes)
    system = system_from(tags, running_count, "plays")
    as_csv = out and out.suffix.lower() == ".csv"
    if system and as_csv:
        raise click.UsageError("A .csv has no place for index plays. Write a .png or a .pdf.")
    if system:
        check_countable(rules)
    best = best_chart(rules)
    plan = with_index_plays(Plan(rules, best, system), plays) if system else None
    page = chart_page(rules, best, plan).replace(caption=f"Strategy chart: {whose(rules, table)}")
    if is_your_table(rules, table):
        page = page.replace(title=MY_CHART)
    if out and as_csv:
        write_chart(best, out)
    elif out:
        start_qt_without_a_window()
        from blackjack.desktop.coach.chart_picture import save_chart  # Loads Qt.

        save_chart(page, thumbs_report(rules), out)
    if as_json:
        thumbs = {"rules_of_thumb": [thumb.as_dict() for thumb in rules_of_thumb(rules)]}
        print_answer(best.as_dict() | thumbs | (plan.plays_as_dict() if plan else {}), rules)
    elif out:
        print(f"{page.caption}\nWrote {out}.")
    else:
        console = make_console()
        # The plays come last, with the rest of the plan.
        console.print(*draw_chart_page(page.replace(plays=None)), sep="\n")
        print_rules_of_thumb(console, thumbs_report(rules))
        if plan:
            print_plan(console, plan)
    if system and system.imbalance and not running_count and not as_json:
        print(_TRUE_COUNT_NOTE)
