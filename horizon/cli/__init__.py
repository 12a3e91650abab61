"""The `horizon` command: thin commands over the Python API, and the only code that prints.

Commands import the harness when they run, so that `--help` stays quick.
"""

import signal
import sys

import typer

from horizon.cli import auditing, comparing, gating, reproducing, setting_up
from horizon.cli.terminal import fail, guard_output, lost_output, say
from horizon.errors import HorizonError
from horizon.parity.errors import UNAVAILABLE

app = typer.Typer(
    help="Compare Horizon with Minecraft Java, bit for bit.",
    epilog="Exit status: 0 match, 1 mismatch or failed check, 2 bad usage or input, "
    "3 something needed is missing or broke, 130 interrupted.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    comparing.parity,
    setting_up.prepare,
    setting_up.doctor,
    comparing.suites,
    setting_up.export,
    comparing.record,
    comparing.vectors,
    gating.archive,
    gating.verify,
    gating.merge,
    reproducing.repro,
    reproducing.fuzz,
    auditing.audit,
):
    app.command()(command)
app.command("eval", context_settings={"ignore_unknown_options": True})(reproducing.evaluate)


class _Interrupted(BaseException):
    """Unlike KeyboardInterrupt, Typer lets it through."""


def _interrupt(_signal: int, _frame: object) -> None:
    raise _Interrupted


def main() -> None:
    """Run the command, and turn whatever stops it into a message and an exit status."""
    guard_output()
    signal.signal(signal.SIGINT, _interrupt)
    signal.signal(signal.SIGTERM, _interrupt)
    try:
        app()
    except SystemExit as end:
        if not end.code and (lost := lost_output()):
            say(f"error: cannot write the output: {lost.strerror}; send it elsewhere", "red")
            sys.exit(UNAVAILABLE)
        raise
    except _Interrupted:
        sys.exit(fail(KeyboardInterrupt("interrupted; a parity run goes on with --resume")))
    except (HorizonError, OSError) as error:
        sys.exit(fail(error))
    except Exception as error:  # exit status 1 must mean a mismatch, never a crash
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(fail(RuntimeError("this is a bug in Horizon; please report the trace above")))
