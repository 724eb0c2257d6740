"""Means over all documents, with intervals."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import msgspec

from wardnote.core.artifact import Artifact
from wardnote.core.draft import SectionName
from wardnote.scoring.metrics.bootstrap import Estimate, estimate
from wardnote.scoring.metrics.scorer import Scorer, Scores


class Evaluation(Artifact, frozen=True, kw_only=True):
    hospital_course: dict[str, float]
    discharge_instructions: dict[str, float]
    overall: float  # the mean of the values above
    official: bool  # whether those are the shared task's eight metrics, with no stand-in
    stand_ins: dict[str, str]
    documents: int
    faults: dict[SectionName, dict[str, float]]
    intervals: dict[SectionName, dict[str, tuple[float, float]]]
    overall_interval: tuple[float, float]

    def as_text(self) -> str:
        kind = "the eight official metrics" if self.official else "the metrics above, not the official overall score"
        lines = [
            f"{self.documents} stays; means with 95 % intervals",
            f"{'':<16}{'hospital course':<30}discharge instructions",
            *self._rows(self.hospital_course, self.discharge_instructions),
            f"{'overall':<16}{_cell(self.overall, *self.overall_interval)}: the mean of {kind}",
            "",
            *self._rows(self.faults["hospital_course"], self.faults["discharge_instructions"]),
            *(f"{stand_in} stands in for {name}, which is not set up." for name, stand_in in self.stand_ins.items()),
        ]
        return "\n".join(lines)

    def _rows(self, course: Mapping[str, float], instructions: Mapping[str, float]) -> list[str]:
        return [
            f"{name:<16}{_cell(course[name], *self.intervals['hospital_course'][name]):<30}"
            + _cell(instructions[name], *self.intervals["discharge_instructions"][name])
            for name in course
        ]


class SectionSummary(msgspec.Struct, frozen=True):
    documents: int
    mean: Estimate
    metrics: dict[str, Estimate]
    faults: dict[str, Estimate]


def summarise(scores: Sequence[Scores]) -> SectionSummary:
    return SectionSummary(
        len(scores),
        estimate([document.mean for document in scores]),
        {name: estimate([document.metrics[name] for document in scores]) for name in scores[0].metrics},
        {name: estimate([document.faults[name] for document in scores]) for name in scores[0].faults},
    )


def evaluation_of(stays: Sequence[Mapping[SectionName, Scores]], scorer: Scorer) -> Evaluation:
    sections = {section: summarise([stay[section] for stay in stays]) for section in stays[0]}
    # A stay's two sections are resampled together, since their scores are related.
    overall = estimate([fmean(scores.mean for scores in stay.values()) for stay in stays])
    return Evaluation(
        hospital_course=_means(sections["hospital_course"].metrics),
        discharge_instructions=_means(sections["discharge_instructions"].metrics),
        overall=overall.mean,
        official=scorer.is_official,
        stand_ins=scorer.stand_ins,
        documents=len(stays),
        faults={section: _means(summary.faults) for section, summary in sections.items()},
        intervals={
            section: {name: (value.low, value.high) for name, value in (summary.metrics | summary.faults).items()}
            for section, summary in sections.items()
        },
        overall_interval=(overall.low, overall.high),
    )


def _means(estimates: Mapping[str, Estimate]) -> dict[str, float]:
    return {name: value.mean for name, value in estimates.items()}


def _cell(mean: float, low: float, high: float) -> str:
    return f"{mean:.3f} ({low:.3f} to {high:.3f})"
