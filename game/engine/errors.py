"""Errors that a player may read. The engine knows no language, so it only marks them for translation."""


def gettext_noop(message: str) -> str:
    """Returns the message unchanged. xgettext collects whatever is passed to a function of this name."""
    return message


class PlayerError(Exception):
    """Keeps its English message apart from its values, so that `refusal_for` can translate it."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message)
        self.message, self.values = message, values

    def __str__(self) -> str:
        return self.message % self.values
