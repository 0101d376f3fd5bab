"""gridsweep-mpi under a real MPI. tests/ranks checks the kernels on many more boards."""

import os
import signal
import subprocess
from pathlib import Path

from harness import PROGRAM, ROOT, Case

LAUNCHER = "mpirun --quiet --oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo"
if os.geteuid() == 0:
    LAUNCHER += " --allow-run-as-root"

DENSE = "tile count --size 24x24 --mod 1000000007"
HASHED = "tile count --size 10x10 --pieces tetrominoes"


def command(ranks, words):
    return [*LAUNCHER.split(), "-n", str(ranks), PROGRAM + "-mpi", *words.split()]


def run_on(ranks, words, stdin=""):
    return subprocess.run(
        command(ranks, words), input=stdin, capture_output=True, text=True, timeout=300, cwd=ROOT
    )


class Mpi(Case):
    def assert_agrees(self, ranks, words, more="", stdin=""):
        done = run_on(ranks, f"{words} {more}", stdin)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(done.stdout, self.output(*words.split(), stdin=stdin, cwd=ROOT))
        return done.stderr

    def test_the_answer_is_the_same_and_printed_once(self):
        search = "tile count --size 3x4x5 --pieces pentominoes:1 --distinct"
        for ranks, words in [(2, DENSE), (3, HASHED), (4, search)]:
            self.assertIn(f"{ranks} ranks shared it", self.assert_agrees(ranks, words, "--explain"))
        self.assert_agrees(3, "tile count --size 21x21")
        self.assert_agrees(2, "cover count", stdin="a b\na b\na\nb\n")

    def test_ranks_hold_what_no_one_of_them_could(self):
        self.assert_fails(3, "memory limit", *DENSE.split(), "--memory", "18M")
        self.assert_agrees(4, DENSE, "--memory 18M")

    def test_a_limit_or_a_bad_input_gets_one_message(self):
        for code, words, message in [
            (2, "tile count --size 3x3 --pieces Q9", "Q9"),
            (3, "tile count --size 14x14 --pieces tetrominoes --memory 12M", "memory limit"),
            (3, "tile count --size 13x16 --pieces tetrominoes --time-limit 0.5", "time limit"),
        ]:
            done = run_on(3, words)
            self.assertEqual((done.returncode, done.stdout), (code, ""), done.stderr)
            self.assertEqual(done.stderr.count(message), 1, done.stderr)

    def signal_under_way(self, ranks, words, which, number):
        with subprocess.Popen(
            command(ranks, f"{words} --progress"), stderr=subprocess.PIPE, text=True
        ) as launcher:
            try:
                next(line for line in launcher.stderr if "unknown" not in line)
                for rank in (
                    Path(f"/proc/{launcher.pid}/task/{launcher.pid}/children").read_text().split()[which]
                ):
                    os.kill(int(rank), number)
                self.assertNotEqual(launcher.wait(120), 0)
            finally:
                launcher.terminate()

    def test_any_number_of_ranks_go_on_after_a_stop_or_a_kill(self):
        words = "tile count --size 24x150 --mod 1000000007"
        saved = f"{words} --checkpoint {self.folder / 'count'}"
        self.signal_under_way(3, saved, slice(None), signal.SIGTERM)
        self.assertEqual(len(list((self.folder / "count.shards").iterdir())), 3)
        self.signal_under_way(4, saved, slice(2, 3), signal.SIGKILL)
        self.assert_agrees(2, words, f"--checkpoint {self.folder / 'count'}")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["count"])
