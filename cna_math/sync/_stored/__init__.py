"""What one sync leaves in a port for the next: the build and the departures, as comments.

A port's marks are never read for what they might imply. They are dropped, and made anew from the
plain code, the rules and these comments. Only a port of release 1.1, which wrote no comments, has
its departures worked out from its marks.
"""
