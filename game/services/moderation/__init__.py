"""Moderation by staff: the queue of cases, the decisions on them, and the site's activity."""
