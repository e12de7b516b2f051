"""What may be said on a socket: messages come in, and frames go out. docs/protocol.md describes both."""
