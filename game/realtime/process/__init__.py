"""What a serving process needs whatever the game: tasks, database threads, and the link to the others."""
