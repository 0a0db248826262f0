"""What the tests of the clustering methods share."""

from random import Random

from patrec_tutor import api


def solve(method, **keys):
    return api.solve(keys, method)


def points(seed, count, dimension=2, high=1000):
    rng = Random(seed)
    return [[rng.randint(0, high) for _ in range(dimension)] for _ in range(count)]


def sets(clusters):
    return {frozenset(group) for group in clusters if group}


def by_label(labels):
    return sets({i for i, own in enumerate(labels, 1) if own == label} for label in set(labels))


def floats(rows):
    return [[float(entry) for entry in row] for row in rows]


def square(x, y):
    return sum((a - b) ** 2 for a, b in zip(x, y, strict=True))


def said(solution):
    """The English solution, on one line."""
    return " ".join(solution.text().split())
