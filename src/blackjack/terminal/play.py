"""The table in a terminal: for a person, or as lines of JSON for a program."""

import json
import time
from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.segment import SegmentLines
from rich.text import Text

from blackjack.errors import BlackjackError
from blackjack.room.chart import AskChart
from blackjack.room.coaching import AskCoach
from blackjack.room.commands import Act, Command, Count, Prefer
from blackjack.room.frames import Frame
from blackjack.room.lines import parse_bet, parse_line
from blackjack.room.programs import table_json
from blackjack.room.query import AskHelp
from blackjack.room.room import Room
from blackjack.room.screen import Match, PayTable, Screen
from blackjack.table.money import chips_phrase
from blackjack.table.rules import Rules
from blackjack.table.setup import NO_LIMITS
from blackjack.table.terms import Move
from blackjack.terminal.console import make_console
from blackjack.terminal.drawing import draw_table
from blackjack.terminal.odds import draw_chart_page, draw_panel
from blackjack.terminal.prompts import read_line
from blackjack.terminal.report import bullets
from blackjack.wording import narration

_PAUSE = 0.45
_MOVES_BY_KEY = {key.lower(): str(move) for move, key in narration.KEYS.items()}
_SWITCHES = {
    "feedback": ("feedback", "Pricing mistakes"),
    "perfect": ("perfect_play", "Grading against perfect play"),
    "count": ("show_count", "The Hi-Lo count"),
}
_COACH_HELP = (
    "The coach: c gives a hint and chart shows the strategy chart. Type feedback to have "
    "mistakes priced, perfect to be graded against the exact best move, or count to see the "
    "Hi-Lo count; type the word again to turn it off."
)
_STAKES_HELP = (
    "Stakes: bet 25 sets every seat's, bet 10 25 each seat's in turn, and bet NAME 25 one "
    "player's. A stake of 0 sits a seat out."
)


def serve(room: Room) -> None:
    """`play --json`: a line in, the table out."""
    error, rematch = None, [Act.REMATCH] if room.table.setup.rounds else []
    while True:
        print(json.dumps(table_json(room, error)), flush=True)
        try:
            line, error = read_line(), None
            if line.lower() == "quit":
                return
            room.send(None, parse_line(line, *rematch, at_a_plan=room.table.plan is not None))
        except BlackjackError as refusal:
            error = str(refusal)


class TerminalTable:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.console = make_console()

    def run(self) -> None:
        self.show([])
        while True:
            try:
                line = read_line("> ").lower()
                if line in ("q", "quit", "exit"):
                    return
                self._obey(line)
            except BlackjackError as error:
                self._say([Text(str(error), "bold red")])

    def show(self, frames: list[Frame]) -> None:
        for frame in frames:
            if frame.waits and self.console.is_terminal and self.room.settings.motion:
                self.draw(frame.screen)
                time.sleep(_PAUSE)
        screen = self.room.screen()
        self.draw(screen)
        if screen.asks("alert"):
            if self.console.is_terminal:
                read_line("Press Enter to go on. ")
            self.show(self.room.send(None, Act.OK))

    def draw(self, screen: Screen, notes: Iterable[Text] = ()) -> None:
        console, alert = self.console, screen.asks("alert")
        is_waiting = (screen.actions or screen.match) and not alert
        result = [screen.banner.text] if screen.banner else []
        news = filter(None, [*screen.told("news"), *result, alert, *screen.told("trouble")])
        remark = " ".join(screen.told("coach"))
        if is_waiting and not remark:
            remark = self.room.ask(None, AskCoach("remark"))().remark
        below = [Text(remark, "bold cyan"), Text(" ".join(news), "bold yellow"), *notes]
        if page := screen.page:
            below += [
                Text.assemble((page.title, "bold green"), (f" · {page.place}", "dim")),
                Text(page.correction, "bold red") or Text(page.text.replace("\n", " ")),
                Text(page.rule, "bold cyan"),
            ]
        if screen.match and is_waiting:
            below += _standings(screen.match)
        if is_waiting:
            asked = screen.asks("count") and f"{screen.asks('count')} Type it, or play on."
            question = f"{screen.advisory} {screen.choice}".strip()
            below += [Text(question), Text(asked, "bold cyan"), _keys(screen)]
        below = [row for text in below if text for row in text.wrap(console, console.width)]
        if screen.shoe.count_lines:
            below.insert(0, Text(" · ".join(screen.shoe.count_lines), "dim"))
        if console.is_terminal:
            console.clear()
        else:
            console.print()
        height = console.height if console.is_terminal else 24
        for line in (*draw_table(screen, height - 1 - len(below)), *below):
            console.print(line, no_wrap=True, overflow="ellipsis")

    def _obey(self, line: str) -> None:
        room, screen = self.room, self.room.screen()
        if line in ("?", "help"):
            stakes = [_STAKES_HELP] if screen.betting and not screen.is_practice else []
            coach = [] if screen.page else [_COACH_HELP]
            sides = [_side_bet_help(room.table.rules, each) for each in screen.pay_tables]
            rules = [text for (text,) in room.ask(None, AskHelp())().listings[0].rows]
            self._page(bullets(self.console, [*rules, *stakes, *sides, *coach]))
        elif line == "chart" and screen.gives_hints:
            self._page(draw_chart_page(room.ask(None, AskChart())()))
        elif line in ("c", "hint", "chart"):
            panel = room.ask(None, AskCoach("hint"))()
            self._say([Text(panel.situation, "bold yellow"), *draw_panel(panel)])
        elif line in _SWITCHES:
            name, label = _SWITCHES[line]
            room.send(None, Prefer({name: not getattr(room.settings, name)}))
            self._say(
                [Text(f"{label} is {'on' if getattr(room.settings, name) else 'off'}.", "bold")]
            )
        elif not line and screen.in_round:
            self._say([Text("Type one of the keys below.", "bold")])
        else:
            self.show(room.send(*_understood(line or Move.DEAL, screen)))

    def _say(self, lines: list[Text]) -> None:
        if self.console.is_terminal:
            self.draw(self.room.screen(), lines)
        else:
            self.console.print(Text("\n").join([Text(), *lines]), soft_wrap=True)

    def _page(self, lines: Iterable[RenderableType]) -> None:
        console = self.console
        rows = console.render_lines(Group(*lines), pad=False)
        height = max(1, console.height - 1) if console.is_terminal else len(rows)
        for start in range(0, len(rows), height):
            console.clear()
            console.print(SegmentLines(rows[start : start + height], new_lines=True))
            if console.is_terminal:
                read_line("Press Enter to go on. ")
        self.draw(self.room.screen())


def _understood(line: str, screen: Screen) -> tuple[str | None, Command]:
    """A typed line as a command, with the player whom it names, if any."""
    if line == Act.REMATCH:
        return None, Act.REMATCH
    if screen.asks("count") and line[0] in "+-−.0123456789":
        return None, Count(line)
    word, _, rest = (f"bet {line}" if line[0].isdecimal() else line).partition(" ")
    word = _MOVES_BY_KEY.get(word, word)
    if word == Move.REBUY and not rest and Move.REBUY in screen.actions:
        return None, Act.FRESH_STACK
    if word != Move.BET:
        return None, parse_line(f"{word} {rest}", at_a_plan=screen.shoe.marked_decks > 0)
    if Move.BET not in screen.actions:  # That is the thing to say, whatever follows the word.
        return None, Move.BET
    return parse_bet(rest.strip(), list(dict.fromkeys(screen.seats[i].name for i in screen.people)))


def _standings(match: Match) -> list[Text]:
    """How the match stands, in a line; once it is over, with a row for each player."""
    rows = [
        Text(f"{each.place}. {each.name}: {chips_phrase(each.bankroll)}. {each.note}".strip())
        for each in match.standings
    ]
    return [Text(match.line, "bold green"), *(rows if match.over else [])]


def _keys(screen: Screen) -> Text:
    whose = "" if screen.is_alone else "[name] "
    limits = "" if screen.limits == NO_LIMITS else f" ({screen.limits})"
    go = screen.main_button.label.lower() if screen.page and screen.main_button else "deal"
    special = {Move.DEAL: ("Enter", go), Move.BET: ("b", f"bet {whose}N{limits}")}
    special[Move.INSURE] = narration.KEYS[Move.INSURE].lower(), screen.insure_label.lower()
    moves = [special.get(move, (narration.KEYS[move].lower(), move)) for move in screen.actions]
    moves += [("rematch", "play again")] if screen.match and screen.match.over else []
    sides = screen.pay_tables if Move.BET in screen.actions else ()
    moves += [("side", f"{sides[0].key} N")] if sides else []
    has_hint = screen.gives_hints and (screen.in_round or screen.shoe.marked_decks or sides)
    pairs = [*moves, *([("c", "hint")] if has_hint else []), ("?", "help"), ("q", "quit")]
    return Text("  ").join(Text.assemble((key, "bold cyan"), f" {word}") for key, word in pairs)


def _side_bet_help(rules: Rules, bet: PayTable) -> str:
    from blackjack.odds.side_bets import side_bet_value  # Only side bets need NumPy here.

    pays = "; ".join(f"{line}: {odds} to 1" for line, odds in bet.lines)
    worth = narration.side_bet_worth(bet.key, side_bet_value(rules, bet.key))
    return f"side {bet.key} 5 stakes 5 a round; 0 takes it off. {pays}. {worth}."
