"""The sockets: consumers that referee, the journal that commits, the hub that reaches other processes."""
