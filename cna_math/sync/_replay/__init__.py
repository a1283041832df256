"""Runs a port against a trace, and reports where the two part."""
