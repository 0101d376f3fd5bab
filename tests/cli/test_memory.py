"""The memory limit on every verb, its default and its advice. The verbs come from --help."""

import os
import resource
import subprocess

from harness import PROGRAM, Case, run, verbs

LIMIT_MB = 30
# The program itself, and for each of four threads its stack and up to 4 MB that its heap does not give back.
SPARE_MB = 22


def board(row, rows):
    return (row + "\n") * rows


# For each puzzle, jobs that would take far more than the limit: what to read, and the options for each verb
# that has them. A job is for the verbs that take its input, or that need none.
JOBS = {
    "tile": [
        (board("." * 6000, 6000), {"--seed": 1, "--width": 30}),
        (board("." * 900, 900), {"--seed": 1, "--width": 12, "--pieces": "I2"}),
        (board("." * 20, 20), {"--seed": 1, "--width": 12, "--pieces": "pentominoes"}),
    ],
    "cover": [
        ("a b c\n" + board("a b", 9_000_000), {"--seed": 1}),
        ("a b c\n" + board("a b\nc", 1_000_000), {"--seed": 1}),
    ],
    "mines": [
        (board("?" * 6000, 6000), {"--mines": 9000, "--size": "6000x6000", "--seed": 1}),
        (
            board("?" * 2000, 2000),
            {"--mines": 400_000, "--size": "2000x2000", "--no-guess": "", "--exact": ""},
        ),
        (board("?1?", 300_000), {"--mines": 100_000, "--size": "1000x1000", "--seed": 1}),
    ],
    "walk": [
        (board("ab" * 3000, 6000), {"--length": 20, "--string": "abab", "--seed": 1}),
        (board("abcdefg" * 200, 1400), {"--length": 60, "--string": "abab", "--seed": 1}),
    ],
    "judge": [
        (
            "1\n6000 6000\n" + board("." * 6000, 6000),
            {"PROBLEM": "boardcover", "INPUT": "-", "OUTPUT": os.devnull},
        ),
        ("2000 2000\n" + board("." * 2000, 2000), {"PROBLEM": "10189", "INPUT": "-", "OUTPUT": os.devnull}),
        (
            "1 30000000\n" + board("." * 30_000_000, 1),
            {"PROBLEM": "10189", "INPUT": "-", "OUTPUT": os.devnull},
        ),
    ],
}


def words_for(verb, options):
    """Those that the verb takes. A verb that reads a board is given no --size."""
    words = [verb.puzzle, verb.name]
    for name, value in options.items():
        if f"  {name} " in verb.help and not (name == "--size" and "  FILE " in verb.help):
            words += [word for word in (name if name.startswith("-") else "", str(value)) if word]
    return words


class MemoryLimit(Case):
    def test_every_verb_keeps_within_it(self):
        peak = self.folder / "peak"
        limits = ("--memory", f"{LIMIT_MB}M", "--time-limit", "0.5", "--threads", "4")
        words_file = {"--words": self.file("words", "abab\n")}
        for puzzle in {verb.puzzle for verb in verbs()}:
            for text, options in JOBS[puzzle]:
                job = self.file("job", text)
                for verb in verbs():
                    if verb.puzzle != puzzle or "  --memory " not in verb.help:
                        continue
                    words = words_for(verb, options | (words_file if "--length" not in verb.help else {}))
                    with self.subTest(words=words, input=text[:20]), job.open() as stdin:
                        # GNU time is the parent, because a child of Python starts with Python's peak.
                        timed = ["time", "-qf", "%M", "-o", peak, PROGRAM, *words, *limits]
                        done = subprocess.run(
                            timed, stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
                        )
                        self.assertNotIn(b"Usage:", done.stderr)
                        self.assertLessEqual(done.returncode, 3, done.stderr)
                        self.assertLess(int(peak.read_text()) / 1024, LIMIT_MB + SPARE_MB)

    def test_no_advice_where_no_limit_would_do(self):
        done = self.assert_fails(3, "more than any machine has", "tile", "count", "--size", "300x300")
        self.assertNotIn("--memory", done.stderr)

    def test_the_default_heeds_ulimit(self):
        for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA):

            def limit(kind=kind):
                resource.setrlimit(kind, (100 << 20, 100 << 20))

            done = run("tile", "count", "--size", "39x40", preexec_fn=limit)
            self.assertRegex(done.stderr, r"^the memory limit is [1-8]\dM")
