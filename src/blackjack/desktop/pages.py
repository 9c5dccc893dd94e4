"""A dialog for any of the room's forms, and one for any of its reports."""

import textwrap
from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from itertools import groupby
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QTextBrowser,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from blackjack import assets
from blackjack.desktop import theme
from blackjack.desktop.dialogs import Backlog, refusals_to
from blackjack.desktop.keys import ENTER_KEYS
from blackjack.desktop.window import TableWindow
from blackjack.room.commands import Act, Respond
from blackjack.room.pages import Button, Choice, Field, Form, Report, Value
from blackjack.room.practice import Prepare
from blackjack.room.query import FormQuery

_COLOURS = {"plain": theme.GOLD, "good": theme.GOOD, "bad": theme.BAD}
_PICTURE = QSize(128, 96)


def _label(name: str, text: str = "") -> QLabel:
    label = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    label.setObjectName(name)
    return label


class _PageDialog(QDialog):
    """A heading, a body and some buttons. A button's command is prepared, and then sent."""

    def __init__(self, window: TableWindow, body: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.heading, self.aside, self.problem = map(_label, ("heading", "aside", "problemLabel"))
        self.buttons: dict[str, QPushButton] = {}
        self._row, progress, column = QHBoxLayout(), QProgressBar(), QVBoxLayout(self)
        for widget in (self.heading, body, self.aside, self.problem, progress):
            column.addWidget(widget, int(widget is body))
        column.addLayout(self._row)
        column.setContentsMargins(18, 14, 18, 14)
        column.setSpacing(10)
        self._row.addStretch()
        self._backlog = Backlog(self, window.worker, progress, self.problem.setText)

    def _show_buttons(self, buttons: tuple[Button, ...], *, has_default: bool = True) -> None:
        """The first is the one that Enter presses, if any is."""
        for old in self.buttons.values():
            old.hide()
            old.deleteLater()
        self.buttons = {button.label: QPushButton(button.label) for button in buttons}
        for button, widget in zip(buttons, self.buttons.values(), strict=True):
            self._row.insertWidget(1, widget)
            widget.setEnabled(button.is_live)
            widget.setAutoDefault(has_default)
            widget.setDefault(has_default and button is buttons[0])
            widget.clicked.connect(partial(self._press, button))

    def _press(self, button: Button, _checked: bool = False) -> None:
        def send(_: None) -> None:
            with refusals_to(self.problem.setText):
                self._window.send(button.command)
                self._go_on(button)

        self._backlog.run(partial(self._window.room.ask, None, Prepare(button.command)), send)

    def _go_on(self, pressed: Button) -> None:
        self.accept()


class FormDialog(_PageDialog):
    """`fields` holds the widget for each key of the form that is on show."""

    def __init__(self, window: TableWindow, query: FormQuery[Any]) -> None:
        body = QWidget()
        super().__init__(window, body)
        self._query, self._rows = query, QFormLayout(body)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self.fields: dict[str, QCheckBox | QComboBox] = {}
        self._show(window.room.ask(None, query)())
        self.resize(440, self.sizeHint().height())

    def _change(self, key: str, value: Value) -> None:
        query = self._query.replace(values=self._form.values | {key: value}, changed=key)
        self._show(self._window.room.ask(None, query)())

    def _show(self, form: Form) -> None:
        self._form = form
        self.setWindowTitle(form.title)
        for label, text in (
            (self.heading, form.title),
            (self.aside, form.note),
            (self.problem, form.problem),
        ):
            label.setText(text)
        if [field.key for field in form.fields] != list(self.fields):
            self._lay_out(form.fields)
        for field in form.fields:
            widget = self.fields[field.key]
            if isinstance(widget, QCheckBox):
                widget.setChecked(bool(field.value))
            else:
                widget.clear()
                for choice in field.choices:
                    widget.addItem(choice.label, choice.value)
                widget.setCurrentIndex(widget.findData(field.value))
        self._show_buttons(form.buttons)

    def _lay_out(self, fields: tuple[Field, ...]) -> None:
        focused = next((key for key, widget in self.fields.items() if widget.hasFocus()), "")
        while self._rows.rowCount():
            row = self._rows.takeRow(0)  # Not removed: one of its widgets may be signalling.
            for item in filter(None, (row.labelItem, row.fieldItem)):
                if widget := item.widget():
                    widget.hide()
                    widget.deleteLater()
        self.fields = {}
        for section, alike in groupby(fields, lambda field: field.section):
            if section:
                heading = _label("subheading", section.upper())
                heading.setContentsMargins(0, 8, 0, 0)
                self._rows.addRow(heading)
            for field in alike:
                self._add_field(field)
        if focused in self.fields:
            self.fields[focused].setFocus()

    def _add_field(self, field: Field) -> None:
        if field.choices:
            box = self.fields[field.key] = QComboBox()
            box.activated.connect(lambda: self._change(field.key, box.currentData()))
            self._rows.addRow(field.label, box)
        else:
            switch = self.fields[field.key] = QCheckBox(field.label)
            switch.clicked.connect(partial(self._change, field.key))
            self._rows.addRow(switch)
        self.fields[field.key].setAccessibleName(field.label)


class _ChoiceButton(QToolButton):
    """One answer to a question, under its picture if it has one."""

    def __init__(self, choice: Choice, scale: float) -> None:
        super().__init__()
        self.setObjectName("choice")
        label = textwrap.fill(choice.label, 16) if choice.picture else choice.label
        self.setText("\n".join([label, *choice.lines]))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if choice.picture:
            self.setIcon(QIcon(str(assets.PICTURES / f"{choice.picture}.svg")))
            self.setIconSize(_PICTURE * scale)
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click must not answer the next question."""


class ReportDialog(_PageDialog):
    """It stays open while one report follows another. `places` are what a button may open."""

    def __init__(
        self, window: TableWindow, report: Report, places: Mapping[str, Callable[[], None]]
    ) -> None:
        body = QWidget()
        super().__init__(window, body)
        self._places = places
        self.text, self.blank, self._answers = QTextBrowser(), QLineEdit(), QWidget()
        self._grid = QGridLayout(self._answers)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.choices: dict[str, QToolButton] = {}
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.text, 1)
        column.addWidget(self._answers, 1)
        column.addWidget(self.blank)
        self.text.document().setDocumentMargin(0)
        self.text.setSearchPaths([str(assets.PICTURES)])
        self.blank.returnPressed.connect(lambda: self._respond(self.blank.text() or self._chosen))
        self.resize(700, 520)
        self._show(report)

    def reject(self) -> None:
        if self._window.room.screen().report:
            self._window.send(Act.END_PRACTICE)
        super().reject()

    def _respond(self, text: str, _checked: bool = False) -> None:
        self._press(Button(text, Respond(text)))

    def _go_on(self, pressed: Button) -> None:
        if following := self._window.room.screen().report:
            self._show(following)
            return
        self.accept()
        if pressed.opens:
            self._places[pressed.opens]()

    def _show(self, report: Report) -> None:
        self._chosen = report.chosen
        self.setWindowTitle(self._window.shown.label if report.choices else report.title)
        self.heading.setText(report.title)
        self.heading.setStyleSheet(f"color: {_COLOURS[report.tone].name()}")
        self.text.setAccessibleName(report.title)
        self.text.setHtml(_as_html(report, theme.scale_of(self._window)))
        self.aside.setText(report.small_print)
        self.problem.clear()
        self.blank.clear()
        self.blank.setPlaceholderText(report.blank)
        self.blank.setAccessibleName(report.blank)
        self.blank.setVisible(bool(report.blank))
        self._show_buttons(report.buttons, has_default=not report.choices)
        self._show_choices(report.choices)
        first = self.blank if report.blank else self.choices.get(report.chosen) or self.text
        (first if report.choices else self.buttons[report.buttons[0].label]).setFocus()
        self._window.announce(" ".join([report.title, *report.paragraphs]))

    def _show_choices(self, choices: tuple[Choice, ...]) -> None:
        for old in self.choices.values():
            old.hide()
            old.deleteLater()
        self._answers.setVisible(bool(choices))
        are_words = all(len(choice.label) > 3 and not choice.picture for choice in choices)
        scale, columns = theme.scale_of(self._window), 1 if are_words else 4
        self.choices = {choice.label: _ChoiceButton(choice, scale) for choice in choices}
        for place, (choice, tile) in enumerate(zip(choices, self.choices.values(), strict=True)):
            tile.clicked.connect(partial(self._respond, str(choice.value)))
            self._grid.addWidget(tile, *divmod(place, columns))
            tile.show()


def _as_html(report: Report, scale: float) -> str:
    parts = [f"<p>{escape(each.label)}: <b>{escape(each.text)}</b></p>" for each in report.figures]
    parts += [f"<p>{escape(paragraph)}</p>" for paragraph in report.paragraphs]
    cells = (
        f"<td align=center><img src='{picture.name}.svg' "
        f"width={round(1.25 * scale * _PICTURE.width())}><br>{escape(picture.caption)}</td>"
        for picture in report.pictures
    )
    parts.append(f"<table align=center cellspacing=12><tr>{''.join(cells)}</tr></table>")
    for listing in report.listings:
        rows = (escape(" ".join(row)) for row in listing.rows)
        items = "".join(f"<li style='margin-bottom:4px'>{row}</li>" for row in rows)
        parts.append(f"<h4 style='color:{theme.GOLD.name()}'>{escape(listing.title)}</h4>")
        parts.append(f"<ul style='-qt-list-indent:0; margin-left:16px'>{items}</ul>")
    return "".join(parts)
