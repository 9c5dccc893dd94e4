"""One room runs every game. A front end draws its screen, and passes on what the person did."""
