"""The classic Windows console, which prints escape codes as text until it is asked not to."""

import atexit
import os
import sys
from functools import cache

_ESCAPE_CODES = 0x0001 | 0x0004  # ENABLE_PROCESSED_OUTPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING


@cache
def enable_escape_codes(descriptor: int) -> bool:
    """False before Windows 10, and in a window set to `Use legacy console`."""
    if sys.platform != "win32":
        return True
    else:  # mypy reads only the branch for its own platform.
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        if not kernel.GetConsoleMode(handle, ctypes.byref(mode)):
            return False
        atexit.register(kernel.SetConsoleMode, handle, mode.value)
        return bool(kernel.SetConsoleMode(handle, mode.value | _ESCAPE_CODES))


def clear() -> bool:
    """The whole buffer, scrollback too, without escape codes. False if that could not be done."""
    return sys.platform == "win32" and os.system("cls") == 0
