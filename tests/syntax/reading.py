"""What the tests of the parser share."""

HEADER = ".version 8.8\n.target sm_90\n"


def in_kernel(body):
    """A module in which `body` starts on line 4."""
    return f"{HEADER}.entry k() {{\n{body}\n}}\n"
