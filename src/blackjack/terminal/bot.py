"""`play --json`: a line in, the table out as a line of JSON."""

import json

from blackjack.errors import BlackjackError
from blackjack.room.programs import table_json
from blackjack.room.table import TableSession
from blackjack.terminal.commands import parse_move
from blackjack.terminal.prompts import read_line


def serve(session: TableSession) -> None:
    reply = table_json(session)
    while True:
        print(json.dumps(reply), flush=True)
        try:
            line = read_line()
            if line.lower() == "quit":
                return
            word, _, count = line.partition(" ")
            if session.plan and word.lower() == "count":
                session.answer_count(count)
                reply = table_json(session)
            else:
                reply = table_json(session, session.play(*parse_move(line)))
        except BlackjackError as error:
            reply = table_json(session, error=str(error))
