"""The LAN protocol: bytes in, events out, no sockets."""
