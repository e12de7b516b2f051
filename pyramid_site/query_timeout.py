from contextvars import ContextVar

# The seconds that one query may take on PostgreSQL. Commands and the sockets' lanes set no limit.
query_timeout: ContextVar[float | None] = ContextVar("query_timeout", default=None)
