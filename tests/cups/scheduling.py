import datetime as dt

from game.services.cups import timetable


def schedule(client, path="/cup/new/", **fields):
    """Sends the form that schedules a cup: by default, tomorrow at 19:30 in Berlin."""
    usual = {"title": "Fridays", "date": timetable.current().due_at.date() + dt.timedelta(days=1)}
    return client.post(path, usual | {"time": "19:30", "zone": "Europe/Berlin"} | fields)
