"""Reads a trace of a game, and holds the C# recorder that writes one."""
