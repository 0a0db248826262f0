"""Nearest centres and cluster means, as the clustering methods share them.

x   a sample      z   a centre      D   squared distances, which order as the distances do and stay rational
"""

from collections.abc import Sequence

from patrec_tutor.algorithms.common.moments import MEAN_FORMS, MEAN_SLIPS
from patrec_tutor.algorithms.figure import Layer, by_group
from patrec_tutor.algorithms.problem import Samples
from patrec_tutor.exact import Vec, greatest, least, mean, root, sign
from patrec_tutor.steps import Form, Kind, Working

Partition = tuple[frozenset[int], ...]

ROOTS = Form(lambda value: value.map(root), back=lambda written: written.map(lambda d: d * d))
"""For a kind whose value is a vector of squared distances."""


def squared_distances(x: Vec, centres: Sequence[Vec]) -> Vec:
    return Vec((x - z).squared_length() for z in centres)


def partition_of(assigned: Sequence[int], count: int) -> Partition:
    groups: list[list[int]] = [[] for _ in range(count)]
    for i, j in enumerate(assigned, 1):
        groups[j - 1].append(i)
    return tuple(map(frozenset, groups))


def members(samples: Sequence[Vec], group: frozenset[int]) -> list[Vec]:
    return [samples[i - 1] for i in sorted(group)]


def is_partition(written: Partition, value: Partition) -> bool:
    """Every sample is there, and only once."""
    return sorted(i for group in written for i in group) == sorted(i for group in value for i in group)


DISTANCES = Kind(
    "distances",
    squared_distances,
    about=("sample",),
    across="cluster",
    slips={"city-block": lambda x, centres: Vec(sum(abs(x - z)) ** 2 for z in centres)},
    forms={"roots": ROOTS},
    possible=lambda written: all(sign(d) >= 0 for d in written),
    asked=False,
)
NEAREST = Kind(
    "nearest",
    lambda D: least(D)[0],
    about=("sample",),
    picks="cluster",
    ties=lambda D: least(D),
    slips={"farther-centre": lambda D: greatest(D)[0]},
    possible=lambda written, D: written is not None and 1 <= written <= len(D),
    asked=False,
)
CLUSTERS = Kind("clusters", partition_of, possible=is_partition)
CENTRE = Kind(
    "centre",
    lambda xs, z: mean(xs) if xs else z,
    about=("cluster",),
    slips=MEAN_SLIPS,
    forms=MEAN_FORMS,
)


def assign(k: int, samples: Sequence[Vec], centres: Sequence[Vec]) -> Working[Partition]:
    """Give each sample to its nearest centre."""
    assigned = []
    for i, x in enumerate(samples, 1):
        D = yield DISTANCES(k, i, x=x, centres=centres)
        assigned.append((yield NEAREST(k, i, D=D)))
    clusters: Partition = yield CLUSTERS(k, assigned=assigned, count=len(centres), centres=centres)
    return clusters


def cluster_layers(p: Samples, clusters: Sequence[frozenset[int]]) -> list[Layer]:
    where = {i: j for j, group in enumerate(clusters, 1) for i in group}
    return by_group(p.samples, [where[i] for i in sorted(where)], "S", p.names)
