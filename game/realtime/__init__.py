"""The sockets. `runtime` holds what one serving process shares, and `routing` hands it to the consumers."""
