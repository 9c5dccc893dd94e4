"""Qt Designer forms, and the code generated from them."""
