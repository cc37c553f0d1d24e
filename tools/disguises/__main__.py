"""python -m tools.disguises ../shared/corpus/valid --seed 1"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from pathlib import Path
from random import Random

import ptxkit
from ptxkit.cli.batch import Progress
from ptxkit.cli.files import expand

from .trial import BEST_EFFORT, trial


def main() -> int:
    parser = argparse.ArgumentParser(description="Disguise and edit files, and try `diff` on them.")
    parser.add_argument("paths", nargs="+", help="files and folders of valid PTX")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    paths = expand(arguments.paths)
    tried: Counter[str] = Counter()
    right: Counter[str] = Counter()
    with Progress("comparing", len(paths)) as bar:
        for path in paths:
            chance = Random(f"{arguments.seed} {Path(path).name}")
            for kind, is_right in trial(ptxkit.load(path), chance):
                tried[kind] += 1
                right[kind] += is_right
                if not is_right and kind != BEST_EFFORT:
                    bar.hide()
                    print(f"{path}: {kind}", flush=True)
            bar.advance()
    for kind, total in tried.items():
        print(f"{kind:20}{right[kind]:6} of {total}")
    return 1 if (tried - right).keys() - {BEST_EFFORT} else 0


if __name__ == "__main__":
    sys.exit(main())
