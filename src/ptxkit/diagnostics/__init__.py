"""Places in a text, and what there is to say about them. Knows nothing of PTX."""

from .diagnostic import Diagnostic, Note, Severity
from .errors import CheckError, FormError, ParseError, PtxError
from .source import Source, Span

__all__ = [
    "CheckError",
    "Diagnostic",
    "FormError",
    "Note",
    "ParseError",
    "PtxError",
    "Severity",
    "Source",
    "Span",
]
