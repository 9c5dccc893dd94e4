"""Qt aborts the process when it cannot start. This ends it like any other refusal instead."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler


@contextmanager
def refusing_to_abort() -> Iterator[None]:
    """If Qt gives up in here, the process ends with status 2 and Qt's reasons on one line."""
    warnings: list[str] = []

    def hear(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            reasons = " ".join(" ".join(warnings or [text]).split())
            print(f"blackjack: Qt cannot open a window. {reasons}", file=sys.stderr, flush=True)
            os._exit(2)  # No exception can pass through Qt, which aborts once this returns.
        warnings.append(text)

    before = qInstallMessageHandler(hear)
    try:
        yield
    finally:
        qInstallMessageHandler(before)
    for warning in warnings:
        print(warning, file=sys.stderr)
