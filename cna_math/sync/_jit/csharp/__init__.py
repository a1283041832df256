"""The C# that a port stands for: its types, its nested statements, and its IL."""
