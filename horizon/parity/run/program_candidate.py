"""A program as the candidate: `--candidate COMMAND`."""

import difflib
import os
import shlex
import shutil
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from horizon.candidate import Engine
from horizon.parity import suites
from horizon.parity.errors import UsageError
from horizon.parity.model import partial
from horizon.parity.model.suite import Suite
from horizon.parity.run.session import Session
from horizon.parity.store.files import combined_digest, file_digest, sha256
from horizon.parity.store.report import CandidateId
from horizon.parity.workers.answering import process_for
from horizon.parity.workers.pool import Limit
from horizon.parity.workers.process import CandidateError, Greeting
from horizon.parity.workers.setups import Program, Setup
from horizon.parity.workers.state import WorkerState


@dataclass
class ProgramCandidate:
    """A program that speaks the candidate protocol."""

    command: str
    in_process = False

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
        setup = Setup("java", session.oracle.minecraft, candidate=self.program)
        offered = {each.partition("/")[0] for each in self._hello(session, setup).operations}
        known = [name for name in suites.names([]) if name in offered]
        if not known:
            raise CandidateError(
                "the candidate names no SUITE/OPERATION that `horizon suites` lists"
            )
        return known

    def identify(self, session: Session, suite: Suite, setup: Setup) -> CandidateId:
        """Its digest is of the command, the program, and every file that the command names."""
        greeting, words = self._hello(session, setup), self.program.words
        named = [*(shutil.which(first) or first for first in words[:1]), *words[1:]]
        files = map(Path, filter(os.path.isfile, named))  # unlike Path's test, it takes any text
        digests = {str(i): file_digest(path) for i, path in enumerate(files)}
        digest = combined_digest(digests | {"command": sha256(self.command.encode())})
        offers = {
            each.name: greeting.operations.get(f"{suite.name}/{each.name}")
            for each in suite.available(setup.minecraft)
        }
        left_out = [name for name, parts in offers.items() if parts is None]
        partly = {name: parts for name, parts in offers.items() if parts}
        return CandidateId("program", greeting.name, digest, left_out, parts_left_out=partly)

    def _hello(self, session: Session, setup: Setup) -> Greeting:
        greeting = session.pool.call(_greet, setup, session.boot_limit)
        known = {f"{s.name}/{each.name}": each for s in suites.select([]) for each in s.operations}
        for name, parts in greeting.operations.items():
            _require_among(name, known, "operation")
            for part in parts:
                _require_among(part, partial.parts_of(known[name].lines), f"part of {name}")
            if parts and not partial.compares_anything(known[name].lines, parts):
                raise CandidateError(f"the candidate leaves out all of {name}; drop the operation")
        return greeting


class EngineCandidate(ProgramCandidate):
    """A Python `Engine` that is called in this very process. Give it to a `Session`."""

    in_process = True

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine.name)
        self.engine = engine

    @property
    def options(self) -> list[str]:
        return ["--candidate", "COMMAND"]

    @property
    def program(self) -> Program:
        return Program((), 0, self.engine)


def _require_among(name: str, known: Collection[str], what: str) -> None:
    if name not in known:
        close = difflib.get_close_matches(name, list(known), 1)
        advice = f"did you mean {close[0]}?" if close else "the manual's suites page lists them"
        raise CandidateError(f"the candidate's greeting names {name[:80]!r}, no {what}; {advice}")


def split_command(command: str, *, backslash_escapes: bool) -> list[str]:
    """A command's words, without their quotes. On Windows a backslash is part of a path."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = "\\" if backslash_escapes else ""
    return list(lexer)


def _greet(_state: WorkerState, setup: Setup) -> Greeting:
    return process_for(setup).greeting
