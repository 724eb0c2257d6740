"""wardnote's own question: how much does each way of writing the hospital course invent?"""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from wardnote.core.errors import Failure, WardnoteError
from wardnote.core.facts import Verdict
from wardnote.core.log import Log
from wardnote.core.loops import has_loop, loop_start
from wardnote.core.settings import Settings
from wardnote.scoring.metrics.bootstrap import estimate
from wardnote.scoring.verify import verify
from wardnote.source_document.stage import build_source_document
from wardnote.span_tagging.stage import tag_log
from wardnote.workflows.drafting import draft_logs
from wardnote.workflows.experiments import tables
from wardnote.workflows.experiments.forms import identity, served_form
from wardnote.workflows.experiments.lab import Lab, Output, Run
from wardnote.workflows.experiments.thesis import COURSE, NoDataError
from wardnote.workflows.reports.findings import Cell, Finding, Table

_BATCH = 8
_NO_CLAIM = (Verdict.BLANK, Verdict.STANDARD)  # blanks and headings


class _Course(msgspec.Struct, frozen=True):
    text: str
    by_model: int  # sentences that the model worded and the gate let through
    withheld: int


class _Checked(msgspec.Struct, frozen=True):
    sentences: int
    unsupported: int
    omissions: int


def strategies(lab: Lab) -> Finding:
    stays = lab.logs(COURSE)
    if not stays:
        raise NoDataError("strategies needs test stays with their records and a past hospital course")
    logs, pairs = [log for log, _ in stays], [pair for _, pair in stays]
    settings = lab.base(lab.reference_model).model_copy(update={"strategy": "grounded"})
    lab.forms["grounded"] = served_form(settings)
    # These two read the whole log, so a concept that only the diary lacks is not invented.
    with_records = [replace(pair, source="\n".join(event.message for event in log.events)) for log, pair in stays]

    runs, rows = [], {}
    for label, chosen in (("record", settings.model_copy(update={"writer": "record"})), ("grounded", settings)):
        courses = _drafted(lab, label, logs, chosen)
        scores = lab.score(with_records, [course.text for course in courses])
        outputs = [
            Output(str(pair.id), course.text, score) for pair, course, score in zip(pairs, courses, scores, strict=True)
        ]
        runs.append(lab.saved(Run(label, COURSE, outputs)))
        rows[label] = _faithfulness(lab, runs[-1], logs, settings) | {
            "worded by the model": sum(course.by_model for course in courses),
            "withheld": sum(course.withheld for course in courses),
        }
    runs.append(lab.run("thesis prompt", COURSE, pairs, settings))
    rows["thesis prompt"] = _faithfulness(lab, runs[-1], logs, settings)

    note = (
        "Judged by `wardnote verify`, which is also grounded's gate, so an error that it misses is not counted. "
        "Unsupported includes contradicted, and true sentences that it could not check. "
        "A looping text is checked up to its loop."
    )
    text = (
        "The hospital course from the record alone, by the grounded strategy, and by the thesis's prompt with no gate."
    )
    return Finding(
        "Strategies", text, [Table("Faithfulness", rows, note), *tables.score_tables(runs)], [tables.histogram(runs)]
    )


def _drafted(lab: Lab, label: str, logs: Sequence[Log], settings: Settings) -> list[_Course]:
    def draft(batch: Sequence[Log]) -> list[_Course]:
        courses = []
        for result in draft_logs(batch, settings):
            if isinstance(result, Failure):
                raise WardnoteError(f"{result.item}: {result.cause}")
            course = result.draft.sections.hospital_course
            by_model = sum(sentence.written_by == "model" for sentence in course.sentences)
            courses.append(_Course(course.text, by_model, len(result.draft.withheld)))
        return courses

    return lab.kept(
        f"drafting: {label}", (identity(settings), _drafting_choices(settings)), logs, draft, _Course, _BATCH
    )


def _faithfulness(lab: Lab, run: Run, logs: Sequence[Log], settings: Settings) -> dict[str, Cell]:
    def check(log: Log, text: str) -> _Checked:
        document = build_source_document(log, tag_log(log, settings), settings)
        result = verify(text, log, document, settings)
        verdicts = [sentence.verdict for sentence in result.sentences if sentence.verdict not in _NO_CLAIM]
        unsupported = sum(verdict in (Verdict.UNSUPPORTED, Verdict.CONTRADICTED) for verdict in verdicts)
        return _Checked(len(verdicts), unsupported, len(result.omissions))

    # One invention said thirty times is still one.
    texts = [output.text[: loop_start(output.text)] for output in run.outputs]
    items = list(zip(logs, texts, strict=True))
    checked = lab.kept(
        "verifying",
        _drafting_choices(settings),
        items,
        lambda batch: [check(*item) for item in batch],
        _Checked,
        _BATCH,
    )
    return {
        "stays": len(checked),
        "loops": sum(has_loop(output.text) for output in run.outputs),
        "sentences": sum(stay.sentences for stay in checked),
        "unsupported": sum(stay.unsupported for stay in checked),
        "unsupported a stay": estimate([stay.unsupported for stay in checked]),
        "omissions a stay": estimate([stay.omissions for stay in checked]),
    }


def _drafting_choices(settings: Settings) -> object:
    return settings.model_dump(mode="json", exclude_defaults=True, exclude={"home", "cache", "log_level"})
