"""The map as SVG, from a view and the rules alone.

`sheet` is the whole picture. `ground`, `cities`, `pieces` and `legend` are its layers, and all but
the legend share the coordinates of `geometry`.
"""

from wkrules.render.svg.cities import cities
from wkrules.render.svg.ground import ground
from wkrules.render.svg.legend import legend
from wkrules.render.svg.paint import liveries
from wkrules.render.svg.pieces import pieces
from wkrules.render.svg.sheet import sheet

__all__ = ["cities", "ground", "legend", "liveries", "pieces", "sheet"]
