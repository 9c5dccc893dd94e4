"""A dialog for any of the room's forms, and one for any of its reports."""

from functools import partial
from html import escape
from itertools import groupby
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from blackjack.desktop import theme
from blackjack.desktop.dialogs import Backlog, refusals_to
from blackjack.desktop.window import TableWindow
from blackjack.room.pages import Button, Field, Form, Report, Value
from blackjack.room.practice import Prepare
from blackjack.room.query import FormQuery

_COLOURS = {"plain": theme.GOLD, "good": theme.GOOD, "bad": theme.BAD}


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

    def _show_buttons(self, buttons: tuple[Button, ...]) -> None:
        """The first is the one that Enter presses."""
        for old in self.buttons.values():
            old.hide()
            old.deleteLater()
        self.buttons = {button.label: QPushButton(button.label) for button in buttons}
        for button, widget in zip(buttons, self.buttons.values(), strict=True):
            self._row.insertWidget(1, widget)
            widget.setEnabled(button.is_live)
            widget.setDefault(button is buttons[0])
            widget.clicked.connect(partial(self._press, button))

    def _press(self, button: Button, _checked: bool = False) -> None:
        def send(_: None) -> None:
            with refusals_to(self.problem.setText):
                self._window.send(button.command)
                self.accept()

        self._backlog.run(partial(self._window.room.ask, None, Prepare(button.command)), send)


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


class ReportDialog(_PageDialog):
    def __init__(self, window: TableWindow, report: Report) -> None:
        self.text = QTextBrowser()
        super().__init__(window, self.text)
        self.setWindowTitle(report.title)
        self.heading.setText(report.title)
        self.heading.setStyleSheet(f"color: {_COLOURS[report.tone].name()}")
        self.text.setAccessibleName(report.title)
        self.text.document().setDocumentMargin(0)
        self.text.setHtml(_as_html(report))
        self.aside.setText(report.small_print)
        self._show_buttons(report.buttons)
        self.resize(620, 480)


def _as_html(report: Report) -> str:
    parts = [f"<p>{escape(paragraph)}</p>" for paragraph in report.paragraphs]
    parts += [f"<p>{escape(each.label)}: <b>{escape(each.text)}</b></p>" for each in report.figures]
    for listing in report.listings:
        rows = (escape(" ".join(row)) for row in listing.rows)
        items = "".join(f"<li style='margin-bottom:4px'>{row}</li>" for row in rows)
        parts.append(f"<h4 style='color:{theme.GOLD.name()}'>{escape(listing.title)}</h4>")
        parts.append(f"<ul style='-qt-list-indent:0; margin-left:16px'>{items}</ul>")
    return "".join(parts)
