"""Trace every global load and store: `python examples/trace_memory.py in.ptx out.ptx`.

After a launch, `trace_count` holds the number of accesses, and `trace_records` the address and
the site of each, as far as it has room. The program lists the sites.
"""

import sys
from pathlib import Path

import ptxkit
from ptxkit import nodes, ops
from ptxkit.analysis import Scopes


def trace_memory(module: ptxkit.Module, capacity: int = 1 << 20) -> list[ops.Ld | ops.St]:
    """Instrument a module with 64-bit addresses. Gives the instruction at each site."""
    names = dict(Scopes(module).walk())
    sites: list[ops.Ld | ops.St] = []

    def may_be_global(access: ops.Ld | ops.St) -> bool:
        if access.space:
            return access.space == "global"
        symbols = [names[access][n.name] for n in access.a.walk() if isinstance(n, nodes.Name)]
        return all(symbol and symbol.space in ("global", "reg") for symbol in symbols)

    def instrument(function: ptxkit.Function) -> None:
        address, slot, record = (function.new_register("u64") for _ in range(3))
        wanted = function.new_register("pred")

        def probe(access: ptxkit.Instruction) -> list[str | ptxkit.Instruction] | None:
            if not isinstance(access, ops.Ld | ops.St) or not may_be_global(access):
                return None
            at = access.a
            place = f"{at.base}+{at.offset or 0}" if isinstance(at, nodes.Address) else at
            sites.append(access)
            code = f"""
                mov.u64 {address}, {place};
                mov.pred {wanted}, 0;
                {access.guard or ""} isspacep.global {wanted}, {address};
                @{wanted} atom.global.add.u64 {slot}, [trace_count], 1;
                @{wanted} setp.lt.u64 {wanted}, {slot}, {capacity};
                mov.u64 {record}, trace_records;
                mad.lo.u64 {record}, {slot}, 16, {record};
                @{wanted} st.global.v2.u64 [{record}], {{{address}, {len(sites) - 1}}};
            """
            return [code, access]

        function.rewrite(probe)

    module.add(f"""
        .visible .global .u64 trace_count;
        .visible .global .align 16 .u64 trace_records[{capacity}][2];
    """)
    for function in module.functions:
        instrument(function)
    return sites


if __name__ == "__main__":
    module = ptxkit.load(sys.argv[1])
    for number, site in enumerate(trace_memory(module)):
        print(number, site.span, site.opcode)
    Path(sys.argv[2]).write_bytes(bytes(module))
