"""A program as the candidate: `--candidate COMMAND`."""

import os
import shlex
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from horizon.parity import suites
from horizon.parity.errors import UsageError
from horizon.parity.game.jvm.stage import Program, Stage
from horizon.parity.model.suite import Suite
from horizon.parity.run.session import Session, limit
from horizon.parity.store.files import combined_digest, file_digest, sha256
from horizon.parity.store.report import CandidateId
from horizon.parity.workers.answering import process_for
from horizon.parity.workers.host import Host
from horizon.parity.workers.process import CandidateError


@dataclass(frozen=True)
class ProgramCandidate:
    command: str

    @property
    def options(self) -> list[str]:
        return ["--candidate", self.command]

    @property
    def program(self) -> Program:
        try:
            words = shlex.split(self.command, posix=os.name != "nt")
        except ValueError as error:
            raise UsageError(f"--candidate is not a command: {error}") from error
        if not words:
            raise UsageError("--candidate is empty; give a program and its arguments")
        return Program(tuple(words), limit("HORIZON_CANDIDATE_TIMEOUT", 30).seconds)

    def staged(self, session: Session, suite: Suite, stage: Stage) -> Stage:
        return replace(stage, candidate=self.program)

    def suites(self, session: Session) -> list[str]:
        """Those of which it knows any operation."""
        _, offered = self._hello(
            session, Stage("java", session.oracle.minecraft, candidate=self.program)
        )
        known = [
            name for name in suites.NAMES if any(each.startswith(f"{name}/") for each in offered)
        ]
        if not known:
            raise CandidateError(
                "the candidate names no SUITE/OPERATION that `horizon suites` lists"
            )
        return known

    def identify(self, session: Session, suite: Suite, stage: Stage) -> CandidateId:
        """Its digest is of the command, the program, and every file that the command names."""
        name, offered = self._hello(session, stage)
        first, *others = self.program.words
        named = [shutil.which(first) or first, *others]
        files = map(Path, filter(os.path.isfile, named))  # unlike Path's test, it takes any text
        digests = {str(i): file_digest(path) for i, path in enumerate(files)}
        digest = combined_digest(digests | {"command": sha256(self.command.encode())})
        available = [each.name for each in suite.available(stage.minecraft)]
        left_out = [each for each in available if f"{suite.name}/{each}" not in offered]
        return CandidateId("program", name, digest, left_out)

    def _hello(self, session: Session, stage: Stage) -> tuple[str, list[str]]:
        return session.pool.call(_greet, stage, session.boot_limit)


def _greet(_host: Host, stage: Stage) -> tuple[str, list[str]]:
    process = process_for(stage)
    return process.name, process.operations
