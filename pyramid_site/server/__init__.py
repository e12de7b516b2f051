"""What `pyramid-race serve` runs: Daphne workers, and a supervisor when there are several."""
