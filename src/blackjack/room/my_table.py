"""My table: the questions about a casino's table, and the report on what it will cost."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from blackjack.coach.panel import Consultation
from blackjack.errors import BlackjackError, InvalidInputError, quoted
from blackjack.practice.table_questions import (
    QUESTIONS,
    Reply,
    TableQuestion,
    assumptions,
    present_reply,
    with_changes,
)
from blackjack.room import next_steps
from blackjack.room.commands import Act, Command, DescribeTable, Learn, Respond
from blackjack.room.game import Game, refuse
from blackjack.room.pages import Button, Choice, Figure, Listing, Picture, Report
from blackjack.room.query import Job, Query
from blackjack.room.screen import Screen, table_screen
from blackjack.store.history import Progress
from blackjack.store.my_table import load_my_table
from blackjack.table.engine import Engine
from blackjack.table.money import parse_chips
from blackjack.table.my_table import MyTable
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup
from blackjack.table.terms import Event, Kind
from blackjack.wording.amounts import cost_phrase
from blackjack.wording.narration import NO_HINTS_NEEDED
from blackjack.wording.rules import how_to_play, payout, summary
from blackjack.wording.strategy import change_of_move

if TYPE_CHECKING:
    from blackjack.room.room import Room

TITLE = "My table"
_UNKNOWN, _AS_IT_IS = "I don't know", "As it is set now"
_MOST_CHANGES = 20
_INVITATION = (
    "Tables differ, and so do the best play and its cost. Say what is printed on yours, and the "
    "course, the drills and the chart will follow it."
)


class QuestionsGame(Game):
    """Asks one question at a time. Nothing is saved until the last is answered."""

    def __init__(self, wish: DescribeTable) -> None:
        super().__init__()
        table = load_my_table()
        if not (table.is_set and table.rules.has_blackjacks):
            table = MyTable(assumed=tuple(QUESTIONS))
        self._wish = wish
        self._drafts = [table]
        """The table before each question so far, so that an answer can be taken back."""
        self._result: Report | None = None
        self._farewell = "Your table has not been changed."

    @property
    def how_to_play(self) -> list[str]:
        return how_to_play(self.rules, betting=True)

    @property
    def rules(self) -> Rules:
        return self._drafts[-1].rules

    @property
    def in_round(self) -> bool:
        return False

    @property
    def farewell(self) -> str:
        return self._farewell

    def screen(self) -> Screen:
        empty_table = table_screen(Engine(Setup(self.rules, (self._wish.player,)), Random()))
        return empty_table.replace(
            actions=(),
            title=TITLE,
            label=TITLE,
            felt=empty_table.felt if self._result else ("", ""),
            report=self._result or self._question_as_report(),
            is_practice=True,
            gives_hints=False,
        )

    def obey(self, player: str | None, command: Command) -> None:
        if command is Act.BACK and self._drafts[1:] and not self._result:
            self._drafts.pop()
        elif isinstance(command, Respond) and not self._result:
            draft = self._answered(command.text)
            if len(self._drafts) == len(QUESTIONS):
                self._finish(draft)
            self._drafts.append(draft)
        else:
            refuse(command)
        self.tell(Event(Kind.DECISION_NEEDED))

    def consult(self, player: str | None, coach: Consultation) -> Consultation:
        return Consultation(NO_HINTS_NEEDED)

    @property
    def _key(self) -> str:
        return list(QUESTIONS)[len(self._drafts) - 1]

    def _replies(self, question: TableQuestion) -> list[Reply]:
        """A table that was set by its rules may fit no answer, and can be left as it is."""
        kept = [] if present_reply(self._drafts[-1], question) else [Reply(_AS_IT_IS, {})]
        return [*question.replies, *kept, Reply(_UNKNOWN, question.usual)]

    def _question_as_report(self) -> Report:
        draft = self._drafts[-1]
        question = QUESTIONS[self._key](draft)
        present = present_reply(draft, question) or Reply(_AS_IT_IS, {})
        back = Button("Back", Act.BACK, is_live=len(self._drafts) > 1)
        return Report(
            title=question.text,
            paragraphs=(question.explanation,),
            pictures=(Picture(question.picture, ""),) if question.picture else (),
            choices=tuple(
                Choice(each.label, each.label, (each.detail,) if each.detail else (), each.picture)
                for each in self._replies(question)
            ),
            chosen=_UNKNOWN if self._key in draft.assumed else present.label,
            blank="Another amount" if self._key == "stake" else "",
            small_print=f"Question {len(self._drafts)} of {len(QUESTIONS)}",
            buttons=(back, Button("Cancel", Act.END_PRACTICE)),
        )

    def _answered(self, text: str) -> MyTable:
        key, draft = self._key, self._drafts[-1]
        replies = {each.label.lower(): each for each in self._replies(QUESTIONS[key](draft))}
        reply = replies.get(text.strip().lower())
        if reply is None and key == "stake":
            reply = Reply(text, {"stake": parse_chips(text)})
        if reply is None:
            raise InvalidInputError(f"{quoted(text)} is not one of the answers.")
        assumed = [other for other in draft.assumed if other != key]
        assumed += [key] if reply.label == _UNKNOWN else []
        return replace(with_changes(draft, reply.changes), assumed=tuple(assumed))

    def _finish(self, draft: MyTable) -> None:
        from blackjack.practice.changes import move_to  # Loads NumPy.

        try:
            table, news = move_to(draft)
            self._farewell = " ".join([*news, "Your table is saved."])
        except BlackjackError as error:
            self._farewell = f"Your table cannot be saved. {error}"
            table = replace(draft, is_set=False, trouble=self._farewell)
        report = table_report(table, self._wish.player)
        if self._wish.from_course:
            learn = Button("Go On with the Course", Learn(player=self._wish.player))
            report = report.replace(buttons=(learn,))
        self._result = report.replace(buttons=(*report.buttons, Button("Close", Act.END_PRACTICE)))


class AskMyTable(Query[Report], frozen=True):
    """The player's table and what it costs, or else the invitation to describe one."""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Report]:
        table = load_my_table()
        if table.is_set:
            return partial(saved_table_report, table, room.table.setup.names[0])
        return partial(_invitation, table.trouble)


def _invitation(trouble: str) -> Report:
    paragraphs = tuple(filter(None, [trouble, _INVITATION]))
    small_print = "It takes a minute, and any question can be answered with “I don't know”."
    buttons = next_steps.change_table(MyTable())
    return Report(TITLE, paragraphs=paragraphs, small_print=small_print, buttons=buttons)


def saved_table_report(table: MyTable, player: str) -> Report:
    """The report on a table, with the ways to change it."""
    report = table_report(table, player)
    return report.replace(buttons=(*report.buttons, *next_steps.change_table(table)))


def table_report(table: MyTable, player: str) -> Report:
    """What the table costs, what was assumed, and what there is to learn anew."""
    from blackjack.coach import costs  # These load NumPy.
    from blackjack.odds.opening import best_chart, round_value
    from blackjack.practice.changes import changed_cells

    value, saving = round_value(table.rules), costs.best_saving(table)
    now, before = best_chart(table.rules), best_chart(table.last_learnt or table.rules)
    cells = changed_cells(table)
    changes = [change_of_move(cell, before, now) for cell in cells[:_MOST_CHANGES]]
    if cells[_MOST_CHANGES:]:
        changes.append(f"And {len(cells) - _MOST_CHANGES} more.")
    listings = {
        "What was assumed": list(assumptions(table).values()),
        "Moves that differ from the chart last learnt": changes,
    }
    machine = "" if table.rules.penetration else " · shuffled every round"
    edge = "House edge: your average loss" if value <= 0 else "Your edge: your average gain"
    return Report(
        title=TITLE if table.is_set else f"No table is set. This is for {table.name}.",
        paragraphs=(
            *filter(None, [table.trouble]),
            f"Played perfectly, an hour {cost_phrase(costs.hourly(table))}. "
            + costs.night_in_words(table),
            *([f"One rule costs most. {costs.saving_in_words(saving)}"] if saving else []),
        ),
        figures=(
            Figure("A blackjack pays", payout(table.rules)),
            Figure(f"{edge} on a stake", f"{abs(value):.2%}"),
        ),
        listings=tuple(
            Listing(title, tuple((line,) for line in lines))
            for title, lines in listings.items()
            if lines
        ),
        small_print=f"{costs.pace_in_words(table)} Its rules: {summary(table.rules)}{machine}.",
        buttons=next_steps.from_my_table(table, player, tuple(map(str, cells))),
    )
