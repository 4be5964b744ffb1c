"""The network's view of a position. Every fact is public, and nearly none names a city or a colour."""
