"""A program as the candidate: `--candidate COMMAND`."""

import difflib
import os
import shlex
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from horizon.parity import suites
from horizon.parity.errors import UsageError
from horizon.parity.model.suite import Suite
from horizon.parity.run.session import Session
from horizon.parity.store.files import combined_digest, file_digest, sha256
from horizon.parity.store.report import CandidateId
from horizon.parity.workers.answering import process_for
from horizon.parity.workers.pool import Limit
from horizon.parity.workers.process import CandidateError
from horizon.parity.workers.setups import Program, Setup
from horizon.parity.workers.state import WorkerState


@dataclass(frozen=True)
class ProgramCandidate:
    """A program that speaks the candidate protocol."""

    command: str

    @property
    def options(self) -> list[str]:
        return ["--candidate", self.command]

    @property
    def program(self) -> Program:
        try:
            words = split_command(self.command, backslash_escapes=os.name != "nt")
        except ValueError as error:
            raise UsageError(f"--candidate is not a command: {error}") from error
        if not words:
            raise UsageError("--candidate is empty; give a program and its arguments")
        return Program(tuple(words), Limit.read("HORIZON_CANDIDATE_TIMEOUT", 30).seconds)

    def added_to(self, session: Session, suite: Suite, setup: Setup) -> Setup:
        return replace(setup, candidate=self.program)

    def suites(self, session: Session) -> list[str]:
        """Those of which it knows any operation."""
        _, offered = self._hello(
            session, Setup("java", session.oracle.minecraft, candidate=self.program)
        )
        known = [
            name
            for name in suites.names([])
            if any(each.startswith(f"{name}/") for each in offered)
        ]
        if not known:
            raise CandidateError(
                "the candidate names no SUITE/OPERATION that `horizon suites` lists"
            )
        return known

    def identify(self, session: Session, suite: Suite, setup: Setup) -> CandidateId:
        """Its digest is of the command, the program, and every file that the command names."""
        name, offered = self._hello(session, setup)
        first, *others = self.program.words
        named = [shutil.which(first) or first, *others]
        files = map(Path, filter(os.path.isfile, named))  # unlike Path's test, it takes any text
        digests = {str(i): file_digest(path) for i, path in enumerate(files)}
        digest = combined_digest(digests | {"command": sha256(self.command.encode())})
        available = [each.name for each in suite.available(setup.minecraft)]
        left_out = [each for each in available if f"{suite.name}/{each}" not in offered]
        return CandidateId("program", name, digest, left_out)

    def _hello(self, session: Session, setup: Setup) -> tuple[str, list[str]]:
        name, offered = session.pool.call(_greet, setup, session.boot_limit)
        known = [f"{s.name}/{each.name}" for s in suites.select([]) for each in s.operations]
        for each in offered:
            if each not in known:
                close = difflib.get_close_matches(each, known, 1)
                advice = (
                    f"did you mean {close[0]}?" if close else "`horizon suites NAME` lists them"
                )
                raise CandidateError(
                    f"the candidate's greeting names {each[:80]!r}, which is no operation; {advice}"
                )
        return name, offered


def split_command(command: str, *, backslash_escapes: bool) -> list[str]:
    """A command's words, without their quotes. On Windows a backslash is part of a path."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = "\\" if backslash_escapes else ""
    return list(lexer)


def _greet(_state: WorkerState, setup: Setup) -> tuple[str, list[str]]:
    process = process_for(setup)
    return process.name, process.operations
