"""Vector instructions for the hottest kernels, chosen at run time."""
