"""From trees to machine code, and the memory that the code works on."""
