"""The coach's price for a visitor. The server has no row for it, so it is a flag in their signed clock."""

from game.realtime.refereeing.run import Run


class VisitorsPrice:
    """Remembers, for one socket, the deals whose price is paid or no longer applies."""

    def __init__(self) -> None:
        self._is_paid: dict[int, bool] = {}  # False once the deal is cleared unaided

    def charge(self, run: Run) -> None:
        if self._is_paid.setdefault(run.deal, True):
            run.assisted = run.coached = True

    def begin(self, run: Run, *, says_coached: bool) -> None:
        if says_coached or run.coached or run.deal in self._is_paid:
            self.charge(run)

    def note_win(self, run: Run) -> None:
        if run.daily and run.is_timed and not run.assisted:
            self._is_paid[run.deal] = False
