"""A worker process: `python -m horizon.parity.workers.worker`.

It reads pickled `(function, argument)` calls from its parent on stdin, and answers each on what
was stdout. It holds at most one JVM, which cannot be restarted, and it ends when its parent does.
"""

import os
import pickle
import queue
import signal
import threading
import traceback
from typing import IO, Any

from horizon.errors import HorizonError
from horizon.parity.errors import UnavailableError, WorkerError
from horizon.parity.workers.process import Process
from horizon.parity.workers.state import WorkerState


def _leave(status: int) -> None:
    """At once, since a normal exit would wait for the game's threads; and with any candidate."""
    if Process.started and hasattr(os, "killpg"):
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(status)


def _listen(pipe: IO[bytes], calls: queue.SimpleQueue[Any], state: WorkerState) -> None:
    try:
        while True:
            function, argument = pickle.load(pipe)
            state.waiting.append(argument)
            calls.put(function)
    except EOFError:
        _leave(0)
    except BaseException:
        traceback.print_exc()
        _leave(1)


def main() -> None:
    """Answer calls until the parent goes."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows a JVM cannot start while any thread is waiting to read the standard input.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # whatever the game prints goes to the log
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    state = WorkerState()
    threading.Thread(target=_listen, args=(requests, calls, state), daemon=True).start()
    while True:
        function, argument = calls.get(), state.waiting.popleft()
        try:
            reply = function(state, argument)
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
