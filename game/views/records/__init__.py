"""Calendars, leaderboards and stats."""
