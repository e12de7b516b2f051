"""One consumer for each kind of socket. They decode a message, call whoever handles it, and reply."""
