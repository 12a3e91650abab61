"""Other programs in the library's place. Other builds are in `test_live`."""

import shlex
import shutil
import signal
import subprocess
import sys

import pytest
from conftest import ROOT, report_in
from test_runner import is_gone, needs_proc, wait_until

from horizon.parity.run.program_candidate import split_command

PRELUDE = """
import math, os, struct, subprocess, sys, time
read, out = sys.stdin.buffer, sys.stdout.buffer
helper = subprocess.Popen(["sleep", "600"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(os.getpid(), helper.pid, file=open("pids", "a"), flush=True)
greeting = read.readline().split()
print("candidate 1 test", OPERATION, flush=True)
for header in iter(read.readline, b""):
    for _ in range(int(header.split()[1])):
        out.write(answer(read.read(struct.unpack("<i", read.read(4))[0])) + b";\\n")
    out.flush()
"""
INTS = """
OPERATION = "java/ints"
def answer(packed):
    a, b = struct.unpack("<ii", packed)
    wrap = lambda n: (n + 2**31) % 2**32 - 2**31
    first = b"wrap %+d %+d\\n" % (wrap(a + b), wrap(a * b))
    if b == 0:
        print("dividing by zero", file=sys.stderr, flush=True)
        {at_zero}
        return first + b"error ArithmeticException"
    quotient = {quotient}
    return first + b"divide %+d %+d" % (wrap(quotient), a - quotient * b)
"""
TRUNCATING = "abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)"


@pytest.fixture
def candidate(horizon):
    def write(source=INTS, at_zero="pass", quotient=TRUNCATING):
        text = source.format(at_zero=at_zero, quotient=quotient) + PRELUDE
        (horizon.folder / "mine.py").write_text(text)
        return ["--candidate", f"{shlex.quote(sys.executable)} mine.py"]

    return write


def pids(horizon):
    return [int(each) for each in (horizon.folder / "pids").read_text().split()]


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_the_example_matches_and_its_report_lists_what_was_left_out(horizon, home):
    build = ["cc", "-O2", "-ffp-contract=off", "-Wall", "-Werror", "-o", "candidate"]
    subprocess.run([*build, ROOT / "examples/candidate.c", "-lm"], cwd=horizon.folder, check=True)
    assert "operations left out: scalars, vec3" in horizon("parity", "--candidate", "./candidate")
    report = report_in(home, "geometry")
    assert sorted(report["operations"]) == ["aabb_clip", "sincos", "sine_table"]
    assert (report["candidate"]["name"], "sweep" in report["candidate"]["left_out"]) == (
        "example",
        True,
    )
    assert "of the candidate" in horizon("archive", "--into", home / "kept", status=2)
    assert "of the candidate" in horizon("verify", home, "--suite", "geometry", status=1)
    assert "nothing was compared" in horizon(
        "parity", "survival", "--candidate", "./candidate", status=1
    )


def test_resume_repro_shrinking_and_regressions(horizon, candidate, tmp_path):
    horizon.environment["HORIZON_CORPORA"] = str(tmp_path / "corpora")
    horizon("parity", "--quick", *candidate())
    assert "256 fixtures were resumed" in horizon("parity", "--quick", "--resume", *candidate())
    floor = candidate(quotient="a // b")
    assert "the candidate" in horizon("parity", "--quick", "--resume", *floor, status=2)
    step = (
        horizon("parity", "--quick", *floor, status=1).partition("Next: horizon ")[2].split("\n")[0]
    )
    assert "candidate  divide" in horizon(*shlex.split(step), status=1)
    shrunk = horizon.json(*shlex.split(step), "--shrink", "--save", status=1)
    assert len(shrunk["text"]) <= len("java/ints a=-1 b=10")
    assert "(regression)" in horizon("parity", "--quick", *floor, status=1)
    horizon(*shlex.split(step)[:2])
    assert "does not support java/asin" in horizon("eval", "java/asin 1", *floor, status=2)


def test_a_candidate_is_given_the_registry(horizon, candidate):
    source = """
OPERATION = "collision/same_shape"
import functools, json
@functools.cache
def shapes():
    blocks = json.load(open(greeting[4]))["blocks"]
    return dict((b["first_id"] + i, s) for b in blocks for i, s in enumerate(b["collision"]))
def answer(packed):
    a, b = struct.unpack("<ii", packed)
    return b"same true" if shapes()[a] == shapes()[b] else b"same false"
"""
    assert "collision   match" in horizon("parity", *candidate(source))


@needs_proc
@pytest.mark.parametrize(
    ("misbehaviour", "cause"),
    [
        ("os.abort()", "stopped short, with the exit status -6"),
        ("sys.exit(0)", "stopped short, with the exit status 0"),
        ("time.sleep(600)", "hung"),
        ("[out.write(b'x' * 4096) for _ in iter(int, 1)]", "flooded"),
        ("[sys.stderr.write('dividing by zero ' * 99) for _ in iter(int, 1)]", "hung"),
        ("out.write(b'\\xff')", "wrote the byte"),
        ("[out.write(b'extra;\\n') for _ in iter(int, 1)]", "more answers"),
    ],
    ids=lambda each: each[:20],
)
def test_a_broken_candidate_is_explained_and_leaves_no_process(
    horizon, candidate, misbehaviour, cause
):
    output = horizon(
        "parity",
        "java",
        "--quick",
        *candidate(at_zero=misbehaviour),
        status=3,
        HORIZON_CANDIDATE_TIMEOUT=3,
    )
    assert cause in output
    assert "dividing by zero" in output
    assert "java/ints a=" in output
    assert ("extra;" if cause == "more answers" else " b=0\n") in output
    wait_until(lambda: all(map(is_gone, pids(horizon))))


@needs_proc
def test_a_killed_run_leaves_no_process(horizon, candidate):
    run = horizon.start("parity", "java", *candidate(at_zero="open('stuck', 'w'); time.sleep(600)"))
    wait_until((horizon.folder / "stuck").exists)
    run.send_signal(signal.SIGKILL)
    run.communicate()
    wait_until(lambda: all(map(is_gone, pids(horizon))))
    assert pids(horizon)


@pytest.mark.parametrize(
    ("command", "status", "advice"),
    [
        ("./absent", 3, "cannot start"),
        ("echo hello", 3, "not `candidate 1 NAME"),
        ("echo candidate 1 idle", 3, "names no SUITE/OPERATION"),
        ("'", 2, "not a command"),
        ("", 2, "is empty"),
    ],
)
def test_bad_commands(horizon, command, status, advice):
    assert advice in horizon("parity", "--candidate", command, status=status)


def test_a_quoted_windows_path_is_one_word():
    words = split_command(r'"C:\Program Files\node.exe" src\mine.js', backslash_escapes=False)
    assert words == [r"C:\Program Files\node.exe", r"src\mine.js"]
