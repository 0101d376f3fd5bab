"""gridsweep-mpi beside one process, with one thread for each rank."""

import os
import subprocess
import sys

from measure import Bench, Command, must_agree, report, report_faster, side_by_side
from suite_cover import queens

LAUNCHER = "mpirun --quiet --oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo"


def on_ranks(bench: Bench, ranks: int, words: str, wrapper: str = "") -> Command:
    as_root = "--allow-run-as-root" if os.geteuid() == 0 else ""
    return Command(
        [*f"{LAUNCHER} {as_root} -n {ranks} {wrapper}".split(), f"{bench.program}-mpi", *words.split()]
    )


def fullest_rank(bench: Bench, ranks: int, words: str) -> tuple[bytes, float]:
    """The answer, and that rank's peak in megabytes."""
    peaks = bench.file("peaks", "")
    command = on_ranks(bench, ranks, words, f"time --format=%M --append --output={peaks}")
    answer = subprocess.run(
        command.words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True
    ).stdout
    return answer, max(map(int, peaks.read_text().split())) / 1024


def run(bench: Bench) -> None:
    if not os.path.exists(f"{bench.program}-mpi"):
        print("skipped the ranks, since gridsweep-mpi is not built", file=sys.stderr)
        return
    for work, puzzle, is_sharded in (
        ("L-trominoes, 27x27", "tile count --size 27x27", True),
        ("L-trominoes, 81x27, one residue", "tile count --size 81x27 --mod 1000000007", True),
        ("L-trominoes, 24x60", "tile count --size 24x60", False),
        ("tetrominoes, 12x12", "tile count --size 12x12 --pieces tetrominoes", True),
        ("dominoes, 200x200", "tile count --size 200x200 --pieces dominoes", False),
        ("16 queens", f"cover count {bench.file('queens.dlx', queens(16))}", False),
    ):
        words = f"{puzzle} --threads 1"
        one, two = side_by_side(bench.ours(words), on_ranks(bench, 2, words), seconds=20)
        must_agree(work, one.output, two.output)
        report_faster(f"{work}, 2 ranks", two, "one thread", one, 1.5)
        if is_sharded:
            answer, megabytes = fullest_rank(bench, 4, words)
            must_agree(work, one.output, answer)
            most = 0.35 * one.megabytes + 80
            result = f"the fullest of 4 ranks holds {megabytes:.0f} MB"
            report(work, one, None, result, f"within {most:.0f} MB", megabytes <= most)
