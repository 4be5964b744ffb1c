"""Tables: a game, the people at it, and what each may see and do. Nothing here knows of HTTP or sockets."""
