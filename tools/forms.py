"""Compiles the Qt Designer forms to Python; with --check, fails if any is out of date.

The output is kept in the repository. Qt's compiler needs GLib on Linux, so compiling during an
install would make that install fail on a machine that only plays in the terminal or simulates.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

FORMS = Path(__file__).resolve().parents[1] / "src" / "blackjack" / "desktop" / "forms"
SCRIPTS = Path(sysconfig.get_path("scripts"))


def compiled(form: Path) -> str:
    """The output of pyside6-uic, typed so that mypy sees the widgets, and tidied by ruff."""
    code = _run("pyside6-uic", str(form))
    body = code[code.index("from PySide6") :]
    window = form.stem.title().replace("_", "")
    base = "QMainWindow" if window == "MainWindow" else "QDialog"
    body = body.replace(f"(self, {window}):", f"(self, {window}: {base}) -> None:")
    code = f'"""Generated from {form.name} by `make forms`. Edit the form instead."""\n\n{body}'
    name = f"--stdin-filename={form.with_suffix('.py')}"
    code = _run("ruff", "check", "--fix-only", "--quiet", name, text=code)
    return _run("ruff", "format", name, text=code)


def _run(tool: str, *arguments: str, text: str = "") -> str:
    command = [str(SCRIPTS / tool), *arguments]
    return subprocess.check_output(command, input=text, encoding="utf-8")


def main() -> None:
    for form in sorted(FORMS.glob("*.ui")):
        target, code = form.with_suffix(".py"), compiled(form)
        if "--check" not in sys.argv:
            target.write_text(code, encoding="utf-8")
        elif not target.exists() or target.read_text(encoding="utf-8") != code:
            sys.exit(f"{target.name} does not match {form.name}. Run `make forms`.")


if __name__ == "__main__":
    main()
