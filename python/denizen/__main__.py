"""The `denizen` command."""

import os
import signal
import sys

from denizen._core import _run_command


def main() -> int:
    # Ctrl-C and a closed pipe end the native program at once, and should end this one so too.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    return _run_command([os.fsencode(word) for word in sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
