"""`Card`, `Hand` and `Deck`, and the short way of writing cards."""
