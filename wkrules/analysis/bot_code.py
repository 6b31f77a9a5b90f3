"""The Python files of users' bots, held in memory for a worker on another machine to import."""

import os
import sys
from collections.abc import Iterable, Iterator
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_loader
from pathlib import Path

from wkrules.bots.seating import SHIPPED


class BotCode(SourceLoader):
    """Each bot's module or package, and what was imported from the working folder with it.

    Make it once the bots are imported. A module keeps the file name that it has here.
    """

    def __init__(self, bots: Iterable[str]) -> None:
        self._paths = dict(_modules([bot for bot in bots if bot.lower() not in SHIPPED]))
        self._code = {path: Path(path).read_bytes() for path in self._paths.values()}

    def install(self) -> None:
        """From now on, this process imports these modules from here."""
        sys.meta_path.insert(0, self)

    def find_spec(self, fullname: str, *_: object, **__: object) -> ModuleSpec | None:
        if fullname in self._paths:
            return spec_from_loader(fullname, self)
        if any(name.startswith(f"{fullname}.") for name in self._paths):
            return ModuleSpec(fullname, None, is_package=True)  # A folder with no __init__.py.
        return None

    def get_filename(self, fullname: str) -> str:
        return self._paths[fullname]

    def get_data(self, path: str) -> bytes:
        if path not in self._code:
            raise FileNotFoundError(f"{path} was not sent to this worker")
        return self._code[path]


def _modules(bots: list[str]) -> Iterator[tuple[str, str]]:
    """The name and the file of each."""
    tops = {bot.partition(":")[0].partition(".")[0] for bot in bots}
    for name, module in list(sys.modules.items()) if tops else ():
        top, file = name.partition(".")[0], getattr(module, "__dict__", {}).get("__file__")
        if top in ("wkrules", "__main__", "__mp_main__") or not str(file).endswith(".py"):
            continue
        path = Path(os.path.abspath(str(file)))
        is_package = path.name == "__init__.py"
        depth = name.count(".") + is_package
        if depth < len(path.parents) and (top in tops or path.parents[depth] == Path.cwd()):
            for one in sorted(path.parent.rglob("*.py")) if is_package else [path]:
                parts = one.relative_to(path.parents[depth]).with_suffix("").parts
                yield ".".join(parts).removesuffix(".__init__"), str(one)
