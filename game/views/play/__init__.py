"""Playing alone: the daily, practice, lessons and reviews, and the requests that their scripts make."""
