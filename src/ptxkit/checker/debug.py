"""Debug information: `.file`, `.loc`, sections, and what else describes a module's origin."""

from __future__ import annotations

from ..diagnostics.phrases import quoted
from ..isa.types import TYPES
from ..syntax.containers import Section
from ..syntax.numbers import Integer
from ..syntax.operands import Binary, Name, Offset, Operand
from ..syntax.statements import (
    Data,
    Dwarf,
    File,
    IntermediateSource,
    Label,
    Loc,
    MetadataSection,
    MetadataValue,
    TargetDirective,
)
from .literals import constant_fault, review_string, review_u32
from .review import Review, note

_DWARF_BITS = {"byte": 8, "4byte": 32, "quad": 64}
_KEYWORDS = ("reg", "param", "local", "shared", "global", "const", "tex", "entry", "func", *TYPES)


class DebugRules:
    def __init__(self, review: Review) -> None:
        self._review = review
        self._files: dict[int, File] = {}
        self._first_loc: Loc | None = None
        self._places: set[tuple[int, int, int]] = set()
        self._function_names: dict[str, Loc] = {}
        self._sections: set[str] = set()
        self._metadata: MetadataSection | None = None

    def review_file(self, file: File) -> None:
        review = self._review
        review_u32(review, file.index, file)
        review_string(review, file.path, file)
        if file.timestamp is not None:
            review.gate("a `.file` with a time and size", "3.2", file, file.timestamp.text)
        first = self._files.setdefault(file.index.value, file)
        if first is not file:
            message = f"file {quoted(file.index)} is already declared"
            notes = note("it is first declared here", first)
            review.error("index-duplicate", message, file, file.index.text, notes=notes)

    def review_loc(self, loc: Loc) -> None:
        place = file, line, column = loc.file.value, loc.line.value, loc.column.value
        if (file | line | column) >> 32:
            numbers = loc.file, loc.line, loc.column
            review_u32(self._review, next(n for n in numbers if n.value >> 32), loc)
        if loc.inlined_at is not None:
            file_at, line_at, column_at = loc.inlined_at
            if (file_at.value, line_at.value, column_at.value) not in self._places:
                shown = quoted(f"{file_at} {line_at} {column_at}")
                message = f"no earlier `.loc` names the place {shown}"
                self._review.error("debug-invalid", message, loc, "inlined_at")
                self._places.add((file_at.value, line_at.value, column_at.value))
            label = loc.function_name
            label = label.base if isinstance(label, Offset) else label
            if isinstance(label, Name):
                self._function_names.setdefault(label.name, loc)
        self._places.add(place)
        self._first_loc = self._first_loc or loc

    def review_section(self, section: Section) -> None:
        review = self._review
        self._sections.add(section.name)
        if not review.gate("`.section`", "2.0", section):
            return
        if section.name[1:] in _KEYWORDS:
            message = f"{quoted(section.name)} is a keyword, so it cannot name a section"
            review.error("debug-invalid", message, section, section.name)
        plain: set[tuple[str, int]] = set()  # lines of data share their tuples
        for statement in section.body:
            if isinstance(statement, Label):
                review.gate("a label in a section", "7.0", statement)
            elif isinstance(statement, Data):
                key = statement.type, id(statement.values)
                if key not in plain and self._review_data(statement):
                    plain.add(key)

    def review_dwarf(self, dwarf: Dwarf) -> None:
        if not self._review.gate("`@@DWARF`", "2.0", dwarf, verb="removed"):
            return
        if dwarf.directive == "section" and dwarf.values:
            self._sections.add(str(dwarf.values[0]))
        elif not self._sections:
            self._sections.add("")
            self._review.error(
                "debug-invalid", "this data has no `@@DWARF .section` before it", dwarf
            )
        else:
            self._review_data(dwarf)

    def review_intermediate_source(self, source: IntermediateSource) -> None:
        review = self._review
        review.gate("`.nv_intermediate_source_section`", "9.4", source)
        for block in source.blocks:
            review_string(review, block.ir_name + block.text, block)
            if block.file.value not in self._files:
                message = f"no earlier `.file` has the number {quoted(block.file)}"
                review.error("index-undeclared", message, block, block.file.text)

    def review_metadata(self, section: MetadataSection) -> None:
        review = self._review
        if self._metadata:
            message = "a module has only one `.metadata_section`"
            notes = note("the first is here", self._metadata)
            review.error("statement-misplaced", message, section, notes=notes)
        self._metadata = section
        if section.domain is not None:
            review.gate("`.metadata_domain`", "9.5 sm_107f", section, ".metadata_domain")
        indexes: set[int] = set()
        for entry in section.entries:
            for item in entry.items:
                if not isinstance(item, MetadataValue):
                    review_string(review, item.value, entry)
                elif item.kind == "metadata_index" and item.value.value not in indexes:
                    message = f"no earlier `.metadata` has the number {quoted(item.value)}"
                    review.error("index-undeclared", message, entry)
                elif item.kind != "metadata_index" and item.kind not in TYPES:
                    message = f"there is no type {quoted('.' + item.kind)}"
                    review.error("type-invalid", message, entry, f".{item.kind}")
            if entry.index.value in indexes:
                message = f"metadata {quoted(entry.index)} is already declared"
                review.error("index-duplicate", message, entry, entry.index.text)
            indexes.add(entry.index.value)

    def finish(self) -> None:
        """What can only be said once the whole module is read."""
        review = self._review
        if review.module.diagnostics:
            return
        if self._first_loc and not self._files:
            message = "there is a `.loc`, but no `.file` for it to refer to"
            review.warn("debug-incomplete", message, self._first_loc)
        for name, loc in self._function_names.items():
            if name[0] != "." and review.scopes.debug_names[name] is None:
                message = f"no section has the label {quoted(name)}"
                review.error("debug-label-missing", message, loc, name)
        if "debug" not in review.options:
            return
        targets = (s for s in review.module.body if isinstance(s, TargetDirective))
        directive = next(target for target in targets if "debug" in target.names)
        absent = [name for name in (".debug_info", ".debug_abbrev") if name not in self._sections]
        if not self._sections:
            message = "the option `debug` needs debug sections, but the module has none"
            review.error("debug-invalid", message, directive, "debug", help="drop the option")
        elif absent:
            message = f"the option `debug` is given, but there is no `{absent[0]}` section"
            review.warn("debug-incomplete", message, directive, "debug")

    def _review_data(self, data: Data | Dwarf) -> bool:
        """Whether it is plain: legal under any header."""
        bits = _bits_of(data)
        if not bits:  # only a node that was built, or read from JSON, can be so
            self._review.error("debug-invalid", "this is no kind of data", data)
            return False
        return all(self._review_datum(data, value, bits) for value in data.values)

    def _review_datum(self, data: Data | Dwarf, value: Operand, bits: int) -> bool:
        review = self._review
        if not isinstance(value, Integer):
            if bits < 32:
                review.error("debug-invalid", f"a label needs 32 or 64 bits, not {bits}", data)
            elif isinstance(value, Binary):
                review.gate("a distance between labels", "7.5", data)
            elif isinstance(value, Offset):
                review.gate("a label with an offset", "3.2", data)
            return bits >= 32 and isinstance(value, Name)
        number = value.value
        if 0 <= number < 256:
            return True
        # ptxas forgets the upper bound of `.b32`.
        if number < -(1 << bits - 1) or (bits < 32 and number >> bits > 0):
            message = f"{quoted(value)} does not fit in {bits} bits"
            review.error("constant-overflow", message, data, value.text.lstrip("-"))
        elif fault := constant_fault(value):
            review.report(fault, data, value.text)
        elif number < 0:
            review.gate("a negative number in a section", "7.5", data)
        else:
            return True
        return False


def _bits_of(data: Data | Dwarf) -> int:
    """The width of each value; 0 if it names no kind of data."""
    if isinstance(data, Dwarf) and data.directive in _DWARF_BITS:
        return _DWARF_BITS[data.directive]
    type_ = data.directive if isinstance(data, Dwarf) else data.type
    return TYPES[type_].bits if type_ in TYPES else 0
