"""Race rooms over sockets. docs/room-protocol.md describes the messages."""
