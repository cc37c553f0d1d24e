"""Count how often each basic block runs: `python examples/count_blocks.py in.ptx out.ptx`.

After a launch, `block_counts[i]` holds how many times a thread entered block `i`. The program
lists the blocks.
"""

import sys
from pathlib import Path

import ptxkit
from ptxkit.analysis import ControlFlowGraph


def count_blocks(module: ptxkit.Module) -> list[ptxkit.Instruction]:
    """Instrument a module. Gives the first instruction of each block."""
    blocks = [block for function in module.functions for block in ControlFlowGraph(function).blocks]
    leaders = [block.instructions[0] for block in blocks if block.instructions]
    numbers = {leader: number for number, leader in enumerate(leaders)}

    def probe(instruction: ptxkit.Instruction) -> list[str | ptxkit.Instruction] | None:
        if instruction not in numbers:
            return None
        return [f"red.global.add.u64 [block_counts+{8 * numbers[instruction]}], 1;", instruction]

    module.add(f".visible .global .u64 block_counts[{max(len(leaders), 1)}];")
    module.rewrite(probe)
    return leaders


if __name__ == "__main__":
    module = ptxkit.load(sys.argv[1])
    for number, leader in enumerate(count_blocks(module)):
        print(number, leader.span, leader.opcode)
    Path(sys.argv[2]).write_bytes(bytes(module))
