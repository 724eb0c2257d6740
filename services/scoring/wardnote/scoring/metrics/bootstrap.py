"""Intervals and tests by resampling documents. The seed is fixed, so a report can be repeated."""

from collections.abc import Sequence

import msgspec
import numpy as np
from numpy.typing import NDArray

_RESAMPLES = 10_000


class Estimate(msgspec.Struct, frozen=True):
    """A mean and its 95 % interval."""

    mean: float
    low: float
    high: float


class Difference(Estimate, frozen=True):
    p: float  # two-sided


def estimate(values: Sequence[float]) -> Estimate:
    return Estimate(float(np.mean(values)), *_interval(_resampled_means(values, seed=0)))


def paired_difference(first: Sequence[float], second: Sequence[float]) -> Difference:
    """First less second, on the same documents in the same order."""
    differences = [one - other for one, other in zip(first, second, strict=True)]
    return _difference(float(np.mean(differences)), _resampled_means(differences, seed=0), len(differences))


def unpaired_difference(first: Sequence[float], second: Sequence[float]) -> Difference:
    resampled = _resampled_means(first, seed=0) - _resampled_means(second, seed=1)
    return _difference(float(np.mean(first) - np.mean(second)), resampled, min(len(first), len(second)))


def _difference(observed: float, resampled: NDArray[np.float64], documents: int) -> Difference:
    # Shifted to a mean of zero, the resamples show what chance alone would give.
    as_extreme = int(np.sum(np.abs(resampled - observed) >= abs(observed)))
    # A few documents that happen to agree prove little: chance gives them all one sign this often.
    floor = 0.5 ** (documents - 1)
    return Difference(observed, *_interval(resampled), max(floor, (as_extreme + 1) / (_RESAMPLES + 1)))


def _interval(resampled: NDArray[np.float64]) -> tuple[float, float]:
    low, high = np.percentile(resampled, [2.5, 97.5])
    return float(low), float(high)


def _resampled_means(values: Sequence[float], seed: int) -> NDArray[np.float64]:
    generator, array = np.random.default_rng(seed), np.asarray(values, dtype=float)
    # In blocks, to bound the memory that tens of thousands of documents take.
    blocks = (generator.integers(len(array), size=(100, len(array))) for _ in range(_RESAMPLES // 100))
    return np.concatenate([array[block].mean(axis=1) for block in blocks])
