"""Manages clubs and their members. Their leaderboards are in `services.leaderboards`."""
