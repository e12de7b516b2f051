"""What one socket remembers of the coach's price, for a guest, who has no record on the server."""

from game.realtime.refereeing.run import Run


class Guest:
    def __init__(self) -> None:
        self._coached_deal: int | None = None
        self._cleared_deal: int | None = None

    def charge(self, run: Run) -> None:
        if run.deal != self._cleared_deal:
            self._coached_deal = run.deal
            run.assisted = run.coached = True

    def begin(self, run: Run, *, says_coached: bool) -> None:
        if says_coached or run.coached or run.deal == self._coached_deal:
            self.charge(run)

    def note_win(self, run: Run) -> None:
        if run.daily and run.counts and run.is_timed and not run.assisted:
            self._cleared_deal = run.deal
