"""`python -m castle_defense`, for when pip's folder of commands is not on the path."""

import os
import signal
import subprocess
import sys
from importlib.metadata import files


def main() -> int:
    installed = files("castle-defense") or []
    names = ("castle-defense", "castle-defense.exe")
    command = next(str(file.locate()) for file in installed if file.name in names)
    os.environ.setdefault("CASTLE_DEFENSE_PYTHON", sys.executable)
    if os.name != "nt":
        os.execv(command, [command, *sys.argv[1:]])
    # Windows cannot replace a process. The command gets Ctrl-C too, and must be left to clean up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return subprocess.call([command, *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
