"""What helps a player to learn and to improve."""
