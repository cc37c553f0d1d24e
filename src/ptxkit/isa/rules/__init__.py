"""Rules that a table cannot state well. `@name` in a family's spec calls its module here."""
