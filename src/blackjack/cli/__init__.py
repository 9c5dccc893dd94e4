"""The command line: a command's module is imported only when that command is run."""

COMMANDS = {
    "learn": "learn to play, from the goal of the game to a casino's table",
    "table": "describe the casino table that you will sit at, and see what it costs",
    "play": "play in the terminal, or as JSON lines for a bot",
    "host": "a table at which friends play from their phones",
    "pocket": "write the whole game as a web app for a phone, which works offline",
    "showdown": "the console game with no dealer: closest to 21 wins",
    "lesson": "write both exercises as a small project of your own",
    "cards": "show which picture in a folder or zip is which card",
    "advise": "what each move of one hand is worth",
    "edge": "what a round is worth under a set of rules",
    "chart": "the strategy chart for a set of rules",
    "simulate": "what a strategy or a counting plan earns",
    "plan": "what a trip to a casino will cost, and how much to bring",
    "history": "list finished rounds",
    "stats": "how much was luck, and how much was your play",
    "drill": "practise the hands that you get wrong, or counting",
    "shortcut": "put the game in the desktop's menu",
}
