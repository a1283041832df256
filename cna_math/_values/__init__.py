"""XNA's types: one extension, `core`, made of the files in `binding/` and `types/`."""
