"""What every serving process needs: tasks, database threads, and the link to other processes."""
