"""A report, printed, and any question that it asks."""

from collections.abc import Callable, Iterable, Iterator
from string import ascii_lowercase

from rich.console import Console
from rich.text import Text

from blackjack.errors import InvalidInputError
from blackjack.room.commands import Act, Command, Respond
from blackjack.room.pages import Listing, Report
from blackjack.terminal.console import make_table, print_figures
from blackjack.terminal.prompts import ask, unless_quit

COLOURS = {"plain": "", "good": "green", "bad": "red"}


def print_report(console: Console, report: Report) -> None:
    """Its listings come first, since they may be long enough to scroll the rest away."""
    for listing in report.listings:
        print_listing(console, listing)
    console.print(f"\n{report.title}", style=f"bold {COLOURS[report.tone]}")
    if report.figures:
        print_figures(console, [(figure.label, figure.text) for figure in report.figures])
    captions = [picture.caption for picture in report.pictures if picture.caption]
    console.print(*report.paragraphs, *bullets(console, captions), sep="\n")
    if report.small_print:
        console.print(report.small_print, style="dim")
    if commands := [(button.label, button.typed) for button in report.buttons if button.typed]:
        console.print("\nNext steps", style="bold")
        for label, typed in commands:
            console.print(f"{label}: {typed}", soft_wrap=True)


def ask_report(console: Console, report: Report, send: Callable[[Command], object]) -> bool:
    """Print a report and send its answer. Returns False if it asks nothing."""
    print_report(console, report)
    buttons = [each for each in report.buttons if each.is_live and not each.typed]
    buttons = [each for each in buttons if each.command is not Act.END_PRACTICE]
    commands: dict[str, Command] = {button.label.lower(): button.command for button in buttons}
    for letter, choice in zip(ascii_lowercase, report.choices, strict=False):
        commands[letter] = commands[choice.label.lower()] = Respond(str(choice.value))
        details = "".join(f" ({line})" for line in choice.lines)
        console.print(Text.assemble((f"  {letter}  ", "bold cyan"), choice.label, (details, "dim")))
    if not commands:
        return False
    keys = ["Type a letter" + (f" or {report.blank.lower()}" if report.blank else "")]
    if not report.choices:
        commands[""], keys = buttons[0].command, [f"Enter: {buttons[0].label}"]
    else:
        keys += [f"Enter: {report.chosen}"] if report.chosen else []
        keys += [button.label.lower() for button in buttons]

    def answer(text: str) -> None:
        typed = unless_quit(text) or report.chosen
        if typed.lower() not in commands and not report.blank:
            raise InvalidInputError(f"{keys[0]}.")
        send(commands.get(typed.lower(), Respond(typed)))

    ask(f"{' · '.join([*keys, 'q quits'])}\n> ", answer)
    return True


def print_listing(console: Console, listing: Listing) -> None:
    console.print(f"\n{listing.title}", style="bold")
    if listing.headings:
        table = make_table(*listing.headings, left=len(listing.headings))
        for row in listing.rows:
            table.add_row(*row)
        console.print(table)
    else:
        console.print(*bullets(console, map(" ".join, listing.rows)), sep="\n")


def bullets(console: Console, paragraphs: Iterable[str]) -> Iterator[Text]:
    """The lines of a list, with each paragraph wrapped beside its bullet."""
    for paragraph in paragraphs:
        for number, row in enumerate(Text(paragraph).wrap(console, console.width - 2)):
            yield Text("  " if number else "• ") + row
