"""What each route and periodic task costs: alone, with a long history, and to the racers beside it."""
