from contextvars import ContextVar

# The seconds that one query may take on PostgreSQL. Commands and the sockets' lanes set no limit.
patience: ContextVar[float | None] = ContextVar("patience", default=None)
