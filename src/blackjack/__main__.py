"""Lets `python -m blackjack` stand for the `blackjack` command."""

from blackjack.cli.main import main

raise SystemExit(main())
