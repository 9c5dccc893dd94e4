"""What the coach says at a table with a plan."""

from blackjack.coach.plan_checks import Bet, follows, next_shoe, stake_at
from blackjack.coach.sitting import CountAnswer, Sitting
from blackjack.names import listed
from blackjack.strategy.chart import Chart
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision, decision_in
from blackjack.table.money import format_chips
from blackjack.table.terms import Move
from blackjack.table.view import TableView
from blackjack.wording import plan_text
from blackjack.wording.chart_text import capitalised, chart_says, spoken_situation
from blackjack.wording.plan_text import signed

QUESTION = "What is the running count?"


def plan_name(plan: Plan) -> str:
    """`Hi-Lo plan`, `flat plan` or `own plan`."""
    if not plan.uses_count:
        return "flat plan"
    return f"{plan_text.system_title(plan.system).replace('your own count', 'own')} plan"


def briefing(plan: Plan) -> list[str]:
    """The plan, a paragraph for each part of it."""
    if not plan.uses_count:
        stake = plan_text.ramp_rows(plan)[0][1]
        return [f"Your plan: stake {stake} on every hand, and play by the chart."]
    ramp = "; ".join(f"{stake} at {counts}" for counts, stake in plan_text.ramp_rows(plan))
    tray = " Judge the decks left by the tray: to the half deck is near enough."
    paragraphs = [
        f"Your plan: count {plan_text.tags_line(plan.system)}. {plan_text.how_to_count(plan)}",
        f"Stake {ramp}.{'' if plan.system.by_running_count else tray}",
    ]
    if plan.has_plays:
        paragraphs += [f"{capitalised(line)}." for line in plan_text.play_lines(plan)]
        paragraphs.append(plan_text.plays_footnote(plan))
    return paragraphs


def reason(plan: Plan, decision: Decision) -> str:
    """Why the plan makes its move."""
    always = " at any count" if plan.uses_count else ""
    return count_reason(plan, decision) or f"The plan says {plan(decision)}{always}."


def count_reason(plan: Plan, decision: Decision) -> str:
    """The count, and the index that settles the move; nothing if no index does."""
    count = plan.count(decision.unseen)
    indices = {play.index for play in plan.plays if play.cell.up == decision.up_rank}
    indices |= set() if plan.insure_from is None else {plan.insure_from}
    turns = [i for i in indices if plan.move_at(decision, i) is not plan.move_at(decision, i - 1)]
    if not turns:
        return ""
    index = min(turns, key=lambda turn: abs(turn - 0.5 - count))
    where = f"at {signed(index)} or more" if count >= index else f"below {signed(index)}"
    return f"The {plan.system.kind} is {signed(count)}, and the plan says {plan(decision)} {where}."


def chart_note(chart: Chart, plan: Plan | None, decision: Decision) -> str:
    """The move that goes with a hand's cell: the plan's, if it turns on the count."""
    if plan and (why := count_reason(plan, decision)):
        return f"With {spoken_situation(decision)}, {why[0].lower()}{why[1:]}"
    return chart_says(chart, decision)


def on_action(sitting: Sitting, before: TableView, move: Move) -> str:
    """A remark on a deal or a move that has just left the plan; otherwise nothing."""
    plan, decision = sitting.plan, decision_in(before)
    if move is Move.DEAL:
        return on_bets(plan, sitting.bets)
    if decision is None or follows(plan, decision, move):
        return ""
    # The reason would give away the count that the coach is about to ask for.
    why = f"The plan says {plan(decision)}." if sitting.is_asking else reason(plan, decision)
    return f"{capitalised(spoken_situation(decision))}: {why[0].lower()}{why[1:]}"


def stake_hint(plan: Plan, view: TableView) -> str:
    count = plan.count(next_shoe(view))
    return f"Next round, {ramp_says(plan, count, stake_at(plan, count, view.limits))}"


def on_bets(plan: Plan, bets: list[Bet]) -> str:
    """A remark on each stake that leaves the ramp."""
    remarks = []
    for bet in (bet for bet in bets if not bet.is_right):
        staked = listed([format_chips(stake) for stake in bet.stakes])
        did = f"staked {staked}" if bet.stakes else "sat out"
        who = bet.name if len(bets) > 1 else "You"
        remarks.append(f"{who} {did}: {ramp_says(plan, bet.count_then, bet.wanted)}")
    return " ".join(remarks)


def ramp_says(plan: Plan, count: int, stake: int) -> str:
    """`at a true count of +2 the plan stakes 40.`"""
    when = f"at a {plan.system.kind} of {signed(count)} " if plan.uses_count else ""
    wanted = f"stakes {format_chips(stake)}" if stake else "sits out (or, alone, stakes its least)"
    return f"{when}the plan {wanted}."


def greeting(plan: Plan, view: TableView) -> str:
    """For someone who sits down: where the count stands, and where the plan can be read."""
    count = signed(plan.system.running_count(plan.rules, next_shoe(view)))
    stands = f"The running count stands at {count}. " if plan.uses_count else ""
    return f"{stands}Your plan is in the help."


def on_answer(answer: CountAnswer) -> str:
    if answer.said == answer.was:
        return f"Right: the running count is {signed(answer.was)}."
    return f"No: the running count is {signed(answer.was)}, not {signed(answer.said)}."
