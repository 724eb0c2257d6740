"""A fixed rotation of every product's input, undone in its weights.

A language model keeps a few channels a hundred times larger than the rest. Rounded to 8 bits as they are, those
swamp the others, and the model changes facts. A rotation spreads them over all channels and leaves the product the
same (Ashkboos et al., QuaRot, 2024). It needs no calibration text.
"""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


@cache
def factors(width: int) -> tuple[Floats, Floats]:
    """A vector, folded into a matrix X, is rotated as `left @ X @ right`: far cheaper than one full matrix."""
    columns = math.gcd(width, 64)
    return _hartley(width // columns), _hartley(columns)


def rotate(rows: Floats) -> Floats:
    left, right = factors(rows.shape[1])
    folded = (rows.reshape(-1, len(right)) @ right).reshape(len(rows), len(left), len(right))
    return (left @ folded).reshape(rows.shape)


def _hartley(size: int) -> Floats:
    """Orthogonal and evenly spread like a Hadamard matrix, but it exists in every size."""
    angles = 2 * np.pi * np.outer(np.arange(size), np.arange(size)) / size
    matrix: Floats = ((np.cos(angles) + np.sin(angles)) / math.sqrt(size)).astype(np.float32)
    return matrix
