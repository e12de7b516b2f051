"""The WebSocket code. `runtime` holds what one process shares, and `routing` gives it to the consumers."""
