"""The ways in which hosting a JVM goes wrong. Those that need the game are in `test_live`."""

import os
import sys
from pathlib import Path

import pytest

from horizon import form
from horizon.parity.errors import WorkerError
from horizon.parity.game import oracles
from horizon.parity.game.jvm import jdk as jdks
from horizon.parity.game.jvm.sides import SideSpec
from horizon.parity.run.session import Session
from horizon.parity.workers.pool import MAX_LOSSES


@pytest.fixture
def session(monkeypatch):
    """Its workers can import this module, and so run the functions in it."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent))
    with Session(oracles.recorded(None)) as session:
        yield session


def call(session, function, *extra):
    return session.pool.call(
        function, (session.toolchain.jvm, session.toolchain.side(None), *extra), session.boot_limit
    )


def class_loaders(state, request):
    import jpype  # noqa: PLC0415 - never in the test process

    jvm, spec = request
    sides = state.sides(jvm, [spec, SideSpec("twin", spec.class_path)])
    first, second = (side._java.getClass() for side in sides)
    platform = jpype.JClass("java.lang.ClassLoader").getPlatformClassLoader()
    return bool(first.equals(second)), bool(first.getClassLoader().getParent().equals(platform))


def test_each_side_has_its_own_classes_under_the_platform_loader(session):
    assert call(session, class_loaders) == (False, True)


def start_a_thread_that_never_ends(state, request):
    import jpype  # noqa: PLC0415

    state.sides(request[0], [request[1]])
    jpype.JClass("java.lang.System").out.println("noise on stdout")
    jpype.JClass("java.lang.System").gc()
    jpype.JClass("java.util.Timer")(False)
    return os.getpid()


def test_a_worker_ends_with_its_input_despite_java_threads_and_noise(session):
    assert call(session, start_a_thread_that_never_ends) != os.getpid()
    (worker,) = session.pool._workers
    worker._calls.put(None)
    assert worker.process.wait(60) == 0
    assert "jpype" not in sys.modules


def die(_state, _request):
    print("last words", flush=True)
    os._exit(7)


def test_lost_workers_are_replaced_a_few_times(session):
    for _ in range(MAX_LOSSES):
        with pytest.raises(WorkerError, match=r"(?s)status 7.*last words"):
            call(session, die)
    with pytest.raises(WorkerError, match="no more are started"):
        call(session, die)


def test_an_awkward_environment(horizon, tmp_path):
    """The handshake and the suite itself cover byte order, overloads and NaN's sign."""
    awkward = {
        "HORIZON_HOME": tmp_path / "héllo wörld 世界",
        "LC_ALL": "C",
        "PYTHONFAULTHANDLER": 1,
    }
    assert "match" in horizon("parity", "java", "--quick", **awkward)


def test_a_damaged_adapter_is_compiled_again(horizon, tmp_path):
    horizon("parity", "java", "--quick", HORIZON_HOME=tmp_path / "own")
    (compiled,) = (tmp_path / "own").rglob("SuiteAdapter.class")
    good = compiled.read_bytes()
    compiled.write_bytes(b"rubbish")
    horizon("parity", "java", "--quick", HORIZON_HOME=tmp_path / "own")
    assert compiled.read_bytes() == good


def test_a_broken_adapter_stops_only_its_suite(horizon, checkout):
    checkout.edit("oracle/horizon/suites/java/SuiteAdapter.java", "Math.asin", "Math.arcsine")
    outcomes = horizon.json("parity", "java", "face-support", "--quick", status=3)["suites"]
    assert [each["status"] for each in outcomes] == [3, 0]
    assert "arcsine" in outcomes[0]["problems"][0]


def test_a_jdk_that_is_too_old_is_passed_over(tmp_path, jdk):
    (tmp_path / "bin").symlink_to(jdk.home / "bin")
    (tmp_path / "lib").symlink_to(jdk.home / "lib")
    (tmp_path / "release").write_text('JAVA_VERSION="26-ea"\n')
    assert jdks.inspect(tmp_path).version == "26-ea"
    (tmp_path / "release").write_text('JAVA_VERSION="21.0.4"\n')
    assert jdks.inspect(tmp_path) is None


@pytest.mark.skipif(form.current() != "compiled", reason="needs the compiled form")
def test_a_stale_build_runs_wholly_interpreted_and_says_so(horizon, checkout):
    for path in [*form.PACKAGE.rglob("*.so"), form.PACKAGE / form.MANIFEST]:
        (checkout.root / path.relative_to(form.PACKAGE.parent)).symlink_to(path)
    assert horizon.json("doctor")["form"] == "compiled"
    checkout.edit("horizon/java/floats.py", "return NAN if x < 0.0", "return 0.0 if x < 0.0")
    output = horizon("parity", "java", "--quick", status=1)
    assert "interpreted (horizon/java/floats.py changed since it was compiled" in output
    checkout.edit("horizon/java/floats.py", "return 0.0 if x < 0.0", "return NAN if x < 0.0")
    checkout.edit("horizon/versions.py", "5023", "5024")  # not compiled, but inlined
    assert "horizon/versions.py changed" in horizon.json("doctor")["form"]


def standard_input(_state, _request):
    return os.path.samestat(os.fstat(0), Path(os.devnull).stat())


def test_a_worker_leaves_its_standard_input_alone(session):
    """On Windows, a thread that waits on it keeps the JVM from starting."""
    assert call(session, standard_input)
