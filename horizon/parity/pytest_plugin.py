"""The pytest plugin's options and its `oracle` fixture. Nothing else loads until one is used."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from horizon.parity.repro.checker import FixtureChecker
    from horizon.parity.run.session import Session


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("horizon", "parity with Minecraft Java").addoption
    add(
        "--horizon-suite",
        action="append",
        default=[],
        metavar="SUITE",
        help="run a suite's batches as tests, and write its report; repeatable",
    )
    add("--horizon-oracle", choices=("auto", "vanilla", "recorded"), default="auto")
    add("--horizon-minecraft", metavar="VERSION", help="the version that the oracle must be")
    add("--horizon-jar", action="append", default=[], metavar="PATH", help="a game build")
    add("--horizon-libs", metavar="DIR", help="the folder of its libraries")
    add("--horizon-quick", action="store_true", help="only a small spread of batches")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("horizon_suite"):
        from horizon.parity.gates.pytest_run import Run  # noqa: PLC0415

        config.pluginmanager.register(Run(config, lambda: open_session(config)))


def open_session(config: pytest.Config) -> "Session":
    """The session that the `--horizon-` options describe."""
    from horizon.parity import suites  # noqa: PLC0415
    from horizon.parity.game import oracles  # noqa: PLC0415
    from horizon.parity.run.session import Session  # noqa: PLC0415

    given = config.option
    jars, libs = map(Path, given.horizon_jar), given.horizon_libs and Path(given.horizon_libs)
    mode = oracles.Mode(given.horizon_oracle)
    asked = suites.names(given.horizon_suite)
    return Session(oracles.choose(mode, list(jars), libs, given.horizon_minecraft, asked))


@pytest.fixture(scope="session")
def oracle(pytestconfig: pytest.Config) -> Iterator["FixtureChecker"]:
    """`oracle.fixtures("java/asin")` is a strategy, and `oracle.check` compares one fixture."""
    from horizon.parity.repro.checker import FixtureChecker  # noqa: PLC0415

    with open_session(pytestconfig) as session:
        yield FixtureChecker(session)
