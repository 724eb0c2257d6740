import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.review.stays import NOTE, at, lab, make_log, make_parts
from wardnote.core.decisions import Category, Decision, Decisions
from wardnote.core.errors import InputError
from wardnote.review import diary
from wardnote.review.trend import HEIGHT, WIDTH, trends

LOG, DECISIONS, *_ = make_parts(make_log())
SPAN = st.lists(st.integers(0, len(NOTE)), min_size=2, max_size=2).map(sorted)


@given(SPAN, SPAN)
def test_a_citation_and_a_decision_may_overlap_in_any_way(cited, decided):
    decisions = Decisions(spans=[Decision(1, *decided, Category.DRUG)])
    excerpt = diary.evidence(LOG, decisions, diary.cited_passages(LOG, [f"e1:{cited[0]}-{cited[1]}"]))
    [passages] = [row.passages for row in excerpt.rows if row.cited]
    assert "".join(one.text for one in passages) == NOTE
    assert "".join(one.text for one in passages if one.cited) == NOTE[slice(*cited)]
    assert "".join(one.text for one in passages if one.decision) == NOTE[slice(*decided)]


def test_a_citation_of_no_row_is_refused():
    with pytest.raises(InputError):
        diary.cited_passages(LOG, ["e7"])


def test_pages_hold_every_row_once_and_can_be_narrowed(monkeypatch):
    monkeypatch.setattr(diary, "PAGE_SIZE", 3)
    seen, start = [], 0
    while start is not None:
        page = diary.page(LOG, DECISIONS, {}, start, "", "")
        seen, start = seen + [row.index for row in page.rows], page.later
    assert (seen, page.earlier) == (list(range(7)), 3)
    assert [row.index for row in diary.page(LOG, DECISIONS, {}, 0, "results", "CREAT").rows] == [2, 6]
    assert [row.index for row in diary.page(LOG, DECISIONS, {}, 0, "medicines", "ceftriaxone").rows] == [5]


def test_a_plot_holds_one_test_of_one_specimen_and_stays_in_its_frame():
    urine = replace(lab(3, "Creatinine", 90, "mg/dL", 0, 200), specimen="Urine")
    [plot] = trends(replace(LOG, events=[*LOG.events[:6], urine, LOG.events[6]]), {2, 3})
    high, normal = plot.points
    assert [(point.label, point.cited) for point in plot.points] == [("2.4", True), ("1.0", False)]
    assert 0 < high.x < normal.x < WIDTH
    assert 0 < high.y < plot.normal[0] < normal.y < sum(plot.normal) < HEIGHT


def test_a_level_that_never_moves_can_be_plotted():
    level = replace(LOG.events[2], low=None, high=None)
    [plot] = trends(replace(LOG, events=[level, replace(level, time=at(4))]), {0})
    assert (plot.points[0].y, plot.normal) == (plot.points[1].y, None)
