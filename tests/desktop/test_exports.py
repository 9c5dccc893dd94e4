"""Pictures that a command writes, in a process of its own, as Qt is started only once."""

import subprocess
import sys

from PySide6.QtGui import QImage

# The two charts have the same cells, and their headings differ by one digit.
TWO_CHARTS = """
from blackjack.cli.main import main
for pays in "67":
    rule = f"blackjack_pays={pays}:5"
    main(["chart", "--rules", "casino", "--rule", rule, "--out", f"{pays}.png"])
"""


def test_an_exported_picture_holds_text(tmp_path):
    subprocess.run([sys.executable, "-c", TWO_CHARTS], cwd=tmp_path, check=True)
    six, seven = (QImage(str(tmp_path / name)) for name in ("6.png", "7.png"))
    assert six.size() == seven.size()
    assert six != seven  # With no font, every letter is the same empty box.
