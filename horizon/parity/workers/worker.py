"""A worker process: `python -m horizon.parity.workers.worker`.

It reads pickled `(function, argument)` calls from its parent on stdin, and answers each on what
was stdout. It holds at most one JVM, which cannot be restarted, and it ends when its parent does.
"""

import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from typing import Any

from horizon.errors import HorizonError
from horizon.parity.errors import UnavailableError, WorkerError
from horizon.parity.workers.host import Host
from horizon.parity.workers.process import Process


def _leave(status: int) -> None:
    """At once, since a normal exit would wait for the game's threads; and with any candidate."""
    if Process.started and hasattr(os, "killpg"):
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(status)


def _listen(calls: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    except EOFError:
        _leave(0)
    except BaseException:
        traceback.print_exc()
        _leave(1)


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever the game prints goes to the log
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    host = Host()
    while True:
        function, argument = calls.get()
        try:
            reply = function(host, argument)
        except HorizonError as error:
            reply = error
        except OSError as error:
            reply = UnavailableError(str(error))
        except Exception:
            reply = WorkerError(f"a worker failed:\n{traceback.format_exc()}")
        try:
            pickle.dump(reply, replies)
            replies.flush()
        except OSError:
            _leave(0)


if __name__ == "__main__":
    main()
