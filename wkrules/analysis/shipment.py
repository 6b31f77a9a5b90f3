"""The files that a simulation needs, for a worker on another machine."""

from __future__ import annotations

import importlib
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from uuid import uuid4

from wkrules import shipped
from wkrules.analysis.plan import Plan
from wkrules.bots.seating import SHIPPED
from wkrules.documents import read_source
from wkrules.errors import WkrulesError
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin
from wkrules.version import __version__


class Mismatch(WkrulesError):
    """A worker's wkrules is not the one that sent it the work."""


@dataclass(frozen=True)
class Shipment:
    id: str
    version: str
    plan: Plan
    texts: dict[str, str]
    """Scenarios and packs, by absolute path."""
    named: frozenset[str]
    """The absolute paths by which one of those may name another."""
    stock: dict[str, str]
    """The shipped files among them, by their path within wkrules."""
    code: dict[str, bytes]
    """The Python files of users' bots, by absolute path."""
    roots: tuple[str, ...]
    """The folders that those are imported from."""

    @classmethod
    def of(cls, plan: Plan, loads: Mapping[Origin, LoadedScenario]) -> Shipment:
        sources = [one.files.read(path) for one in loads.values() for path in one.files.texts]
        packs = [str(p.path) for loaded in loads.values() for p in loaded.catalogue.packs if p.path]
        texts = {os.path.abspath(source.name): source.text for source in sources}
        names = (*packs, *(source.name for source in sources))
        stock = {
            Path(name).relative_to(shipped.CONTENT.parent).as_posix(): text
            for name, text in texts.items()
            if any(map(Path(name).is_relative_to, (shipped.CONTENT, shipped.SCENARIOS)))
        }
        bots = {bot for seating in plan.arms[0] for bot in seating.bots.values()} - SHIPPED.keys()
        files = list(_python_files(bots))
        code = {str(file): file.read_bytes() for _, file in files}
        roots = tuple(dict.fromkeys(str(root) for root, _ in files))
        named = frozenset([*filter(os.path.isabs, names), *map(os.path.abspath, names)])
        return cls(uuid4().hex, __version__, plan, texts, named, stock, code, roots)

    def unpack(self, folder: Path) -> Plan:
        """Lay the files out under `folder` as they lay under the root. Gives the plan for them."""
        self._check_stock()

        def moved(path: str | Path) -> Path:
            return folder.joinpath(*PurePath(path).parts[1:])

        longest_first = sorted(self.named, key=len, reverse=True)
        # Only where a path begins: `../a/b.yaml` must not be taken for `/a/b.yaml`.
        named = re.compile(rf"(?<![\w./-])(?:{'|'.join(map(re.escape, longest_first))})")
        files = {
            name: named.sub(lambda found: moved(found[0]).as_posix(), text).encode()
            for name, text in self.texts.items()
        }
        for name, data in (files | self.code).items():
            moved(name).parent.mkdir(parents=True, exist_ok=True)
            moved(name).write_bytes(data)
        sys.path[:0] = [str(moved(root)) for root in self.roots]
        importlib.invalidate_caches()

        def there(origin: Origin) -> Origin:
            packs = tuple(moved(pack) if isinstance(pack, Path) else pack for pack in origin.packs)
            return replace(origin, path=moved(origin.path), packs=packs)

        arms = (tuple(s._replace(origin=there(s.origin)) for s in arm) for arm in self.plan.arms)
        return replace(self.plan, arms=tuple(arms))

    def _check_stock(self) -> None:
        """A shipped pack is found by its id, so the worker's own copy is the one that plays."""
        hint = "install the same wkrules on every machine"
        if self.version != __version__:
            raise Mismatch(f"a worker has wkrules {__version__}, not {self.version}; {hint}")
        for name, text in self.stock.items():
            path = shipped.CONTENT.parent / name
            if not path.is_file() or read_source(path).text != text:
                raise Mismatch(f"a worker's {name} differs from the one here; {hint}")


def forget(folder: Path) -> None:
    """Undo what unpacking there did to this process, so that an edited bot is imported afresh."""
    sys.path[:] = [entry for entry in sys.path if not Path(entry).is_relative_to(folder)]
    for name, module in list(sys.modules.items()):
        if Path(getattr(module, "__dict__", {}).get("__file__") or "").is_relative_to(folder):
            del sys.modules[name]


def _python_files(bots: Iterable[str]) -> Iterator[tuple[Path, Path]]:
    """Each bot's module or package, and whatever was imported from the working folder with it.

    Gives each file after the folder that it is imported from. The bots are already imported.
    """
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
                yield path.parents[depth], one
