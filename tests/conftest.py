"""Settings for the whole suite."""

from hypothesis import settings

# Seeded and without deadlines, so that a run does not depend on luck or on the machine's load.
settings.register_profile("ptxkit", derandomize=True, deadline=None, database=None)
settings.load_profile("ptxkit")
