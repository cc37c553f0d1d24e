"""GPU architectures."""


class Target(str):
    """An architecture as `.target` names it."""
