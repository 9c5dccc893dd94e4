"""What a player decides by: charts, counts and plans."""
