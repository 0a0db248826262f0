"""Bring a figure of more than two dimensions into a plane, without bending it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import sympy
from msgspec.structs import replace

from patrec_tutor.algorithms.figure import Boundary, Contours, Figure, Layer, Level, Line, Points, Regions
from patrec_tutor.exact import Number, Vec, variables
from patrec_tutor.render.figures.sampling import Floats, floats


class Projection(NamedTuple):
    figure: Figure
    edge_on: bool
    """The plane holds the boundary's normal, so each point keeps its side and its distance from it."""
    kept: int
    """The percentage of the points' variance that the plane shows."""
    left_out: bool


def dimension(figure: Figure) -> int:
    sizes = [len(x) for layer in figure.layers if isinstance(layer, Points | Line) for x in layer.points[:1]]
    zeros = [sympy.S(layer.zero) for layer in figure.layers if isinstance(layer, Boundary)]
    return max([*sizes, *(int(x.name[1:]) for zero in zeros for x in zero.free_symbols)], default=2)


def projected(figure: Figure) -> Projection | None:
    """Onto the points' two principal axes, or across a single flat boundary. None without any points."""
    cloud = np.array(
        [floats(x) for layer in figure.layers if isinstance(layer, Points) for x in layer.points]
    )
    if not cloud.size:
        return None
    centre = cloud.mean(axis=0)
    spread = cloud - centre
    boundaries = [layer for layer in figure.layers if isinstance(layer, Boundary) and not layer.faint]
    flat = _flat(boundaries[0].zero, len(centre)) if len(boundaries) == 1 else None
    if flat is None:
        axes = _principal(spread)[:2]
    else:
        normal = flat[:-1]
        candidates = _principal(spread - np.outer(spread @ normal, normal))
        other = next(axis for axis in candidates if abs(axis @ normal) < 0.9)
        other = other - (other @ normal) * normal
        axes = np.array([normal, other / np.linalg.norm(other)])
        centre = centre - (centre @ normal + flat[-1]) * normal

    def moved(layer: Layer) -> Iterator[Layer]:
        if isinstance(layer, Points | Line):
            places = [axes @ (floats(x) - centre) for x in layer.points]
            yield replace(
                layer, points=[Vec(map(sympy.Rational, place.round(12).tolist())) for place in places]
            )
        elif isinstance(layer, Boundary) and flat is not None:
            own = _flat(layer.zero, len(centre))
            if own is not None and np.allclose(own[:-1], flat[:-1]):
                yield replace(layer, zero=variables(1)[0] + float(own[-1] - flat[-1]))
        elif not isinstance(layer, Boundary | Regions | Contours | Level):
            yield layer

    layers = [new for layer in figure.layers for new in moved(layer)]
    total = (spread**2).sum()
    kept = int(100 * ((spread @ axes.T) ** 2).sum() / total + 1e-9) if total else 100
    labels = ("principal-1", "principal-2") if flat is None else ("from-boundary", "along-boundary")
    return Projection(Figure(layers, labels), flat is not None, kept, len(layers) < len(figure.layers))


def _principal(spread: Floats) -> Floats:
    """Unit vectors, by falling variance, each with its largest entry positive."""
    axes = np.linalg.eigh(spread.T @ spread)[1].T[::-1]
    return np.array([axis * np.sign(axis[np.abs(axis).argmax()]) for axis in axes])


def _flat(zero: Number, size: int) -> Floats | None:
    """A hyperplane's unit normal, followed by its offset."""
    xs = variables(size)
    slopes = [sympy.diff(zero, x) for x in xs]
    if any(slope.free_symbols for slope in slopes) or not any(slopes):
        return None
    plane = np.array([*map(float, slopes), float(zero.subs(dict.fromkeys(xs, 0)))])
    return np.asarray(plane / np.linalg.norm(plane[:-1]))
