"""Serves a hosted table to phones and programs. Nothing else opens a socket."""
