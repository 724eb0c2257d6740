"""Gives each problem its own diagnoses, results, drugs and procedures, and orders the problems by weight."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import timedelta

import msgspec

from wardnote.core.citations import locate
from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, Topic
from wardnote.source_document import care
from wardnote.source_document.cultures import culture_facts
from wardnote.source_document.diagnoses import Diagnoses, Diagnosis, naming, one_line
from wardnote.source_document.drug_courses import Course
from wardnote.source_document.drug_facts import drug_facts, other_drug_facts, unused_order_facts
from wardnote.source_document.knowledge import Problem, defining_test, matches, problems
from wardnote.source_document.lab_trends import Trend, trend_facts, unlisted_test_facts
from wardnote.source_document.medicines import MedicineReview
from wardnote.source_document.phrasing import capitalised
from wardnote.source_document.procedures import Procedure, procedure_findings
from wardnote.source_document.record import Finding, Record

_OTHER = "other_care"
_MOST_UNLISTED_TESTS = 3
_LONGEST_HEADING = 70
_LATE = timedelta(days=2)
_ECHO_LAG = timedelta(days=2)  # a test that was followed for longer than the one it echoes is news


@dataclass
class Group:
    """All that belongs to one problem."""

    key: str
    diagnoses: list[Diagnosis] = field(default_factory=list)
    story: list[Fact] = field(default_factory=list)
    trends: list[Trend] = field(default_factory=list)
    courses: list[Course] = field(default_factory=list)
    closing: list[Fact] = field(default_factory=list)

    @property
    def problem(self) -> Problem:
        return problems().get(self.key) or Problem(self.key)


def with_corroborated(diagnoses: Diagnoses, trends: dict[str, Trend], done: list[Procedure]) -> Diagnoses:
    """A first impression that no note repeats still stands if its own test or an intervention bears it out."""
    abnormal = {trend.test.key for trend in trends.values() if trend.notable_sides or trend.flagged_sides}
    treated = {
        each.rule.problem for each in done if each.rule.role == "operation" or matches("intervention", each.name)
    }

    def weighed(each: Diagnosis) -> Diagnosis:
        is_shown = each.problem in treated or defining_test(each.condition, each.problem) in abnormal
        return replace(each, standing="kept") if each.standing == "unrepeated" and is_shown else each

    return replace(diagnoses, active=list(map(weighed, diagnoses.active)))


def with_awakened(diagnoses: Diagnoses, trends: dict[str, Trend], courses: list[Course]) -> Diagnoses:
    """A chronic condition heads a paragraph only where its own test was abnormal or its treatment intense."""
    abnormal = {trend.test.key for trend in trends.values() if trend.notable_sides}
    intense = {
        course.medicine.class_key
        for course in courses
        if course.is_treatment and (course.route_key == "intravenous" or course.medicine.class_key == "antineoplastic")
    }
    active = list(diagnoses.active)
    for diagnosis in diagnoses.chronic:
        problem = problems().get(diagnosis.problem)
        if problem is None or diagnosis.status == "history" or matches("past", diagnosis.name):
            continue
        is_first = all(each.problem != diagnosis.problem for each in active)
        if is_first and (abnormal & set(problem.tests[:1]) or intense & set(problem.own_drugs)):
            active.append(diagnosis)
    return replace(diagnoses, active=active, chronic=[each for each in diagnoses.chronic if each not in active])


class HospitalCourse:
    """The paragraphs between the arrival and the discharge."""

    def __init__(
        self,
        record: Record,
        diagnoses: Diagnoses,
        trends: dict[str, Trend],
        doubts: list[Fact],
        review: MedicineReview,
        done: list[Procedure],
        from_notes: list[Finding],
    ) -> None:
        self.record, self.diagnoses, self.review = record, diagnoses, review
        self.groups: dict[str, Group] = {}
        self.left_out: list[Fact] = []
        for diagnosis in diagnoses.active:
            self._group(diagnosis.problem).diagnoses.append(diagnosis)
        self._place_events(done, from_notes)
        self._place_trends(trends)
        if doubts:
            self._group("other_results").closing += doubts
        self._place_courses()
        self._place_the_rest()

    def _group(self, key: str) -> Group:
        return self.groups.setdefault(key, Group(key))

    def _diagnosed(self) -> list[Group]:
        return [group for group in self.groups.values() if group.diagnoses]

    def _place_events(self, done: list[Procedure], from_notes: list[Finding]) -> None:
        if facts := care.intensive_care_facts(self.record):
            self._group("critical").story += facts
        for key, fact in procedure_findings(done, self.record):
            self._group(key if key in self.groups or problems()[key].takes_procedures else "operation").story.append(
                fact
            )
        for key, fact in from_notes:
            self._group(key or _OTHER).story.append(fact)
        for fact in culture_facts(self.record):
            is_news = fact.weight > 1 or "infection" in self.groups
            self._group("infection" if is_news else _OTHER).story.append(fact)
        for key, fact in care.ordered_support(self.record):
            self._group(key if key in self.groups or fact.weight > 1 else _OTHER).closing.append(fact)
        if facts := care.transfusion_facts(done, self.record):
            self._group("bleeding" if "bleeding" in self.groups else "blood_counts").closing += facts

    def _place_trends(self, trends: dict[str, Trend]) -> None:
        for trend in trends.values():
            key = trend.test.key
            echoed = trends.get(trend.test.echoes)
            if echoed and echoed.notable_sides and trend.rows[-1].event.time - echoed.rows[-1].event.time < _ECHO_LAG:
                continue
            claimant = next((group for group in self._diagnosed() if key in group.problem.tests), None)
            # INR is meant to be high on warfarin, and the hand-over gives the last levels.
            is_intended = key == "inr" and trend.weight < CRITICAL and self.review.recent_warfarin()
            if claimant and (trend.notable_sides or trend.flagged_sides or key == claimant.problem.tests[0]):
                claimant.trends.append(trend)
            elif (trend.notable_sides and not is_intended) or self._is_diagnosed_result(trend):
                self._group(trend.test.problem).trends.append(trend)

    def _is_diagnosed_result(self, trend: Trend) -> bool:
        """Whether a diagnosis, such as hyponatremia, is about this very test."""
        group = self.groups.get(trend.test.problem)
        named = (each.condition.test for each in group.diagnoses if each.condition) if group else ()
        return trend.test.key in named

    def _place_courses(self) -> None:
        replaced = {
            trend.test.replaced_by: group
            for group in self.groups.values()
            for trend in group.trends
            if "low" in trend.notable_sides + trend.flagged_sides
        }
        given = {course.medicine.ingredients for course in self.review.courses if course.doses}
        for course in self.review.courses:
            if course.dispenses and course.medicine.ingredients in given:
                continue  # A dispense is told only where no dose is charted.
            if not course.is_treatment:
                self.left_out += unused_order_facts(course)
                continue
            key = course.medicine.class_key
            if group := (replaced.get(key) if key else None) or self._home_of(course):
                group.courses.append(course)

    def _home_of(self, course: Course) -> Group | None:
        key, role, is_by_vein = course.medicine.class_key, course.medicine.role, course.route_key == "intravenous"
        is_unchanged = self.review.is_from_home(course) and not is_by_vein
        is_news = not is_unchanged or any(key in problem.even_from_home for problem in problems().values())
        # Into a muscle, epinephrine treats an allergy or asthma, and supports no organ.
        if self.review.is_long_term(course) or (key == "vasopressor" and course.route_key == "intramuscular"):
            return self._group(_OTHER)
        joined = next((each for each in self.groups.values() if course.medicine.name in each.problem.joined_by), None)
        if joined and course.is_brief:
            return joined
        for group in self._diagnosed():
            if any(each.condition and key in each.condition.worsened_by for each in group.diagnoses):
                continue
            # Under a problem, a drug reads as its treatment. A home medicine that merely went on is not that.
            may_claim = is_news and any(each.course != "symptom" for each in group.diagnoses)
            if key in group.problem.own_drugs or (may_claim and key in group.problem.drugs):
                return group
        is_used = bool(course.doses or course.scheduled)
        if not is_news or role == "replacement" or not (is_used or role == "treatment"):
            return None
        for group in self.groups.values():
            if key in group.problem.joined_by or group is joined:
                return group
        for name, problem in problems().items():
            may_open = is_by_vein or key not in problem.opens_only_by_vein
            if key in problem.own_drugs and (may_open or name in self.groups):
                return self._group(name)
        is_comfort = role == "symptomatic" and not course.scheduled
        is_left_out = key in problems()[_OTHER].leaves_out and (role == "symptomatic" or not is_by_vein)
        return None if is_comfort or is_left_out else self._group(_OTHER)

    def _place_the_rest(self) -> None:
        unlisted = unlisted_test_facts(self.record)
        if unlisted:
            self._group("other_results").closing += unlisted[:_MOST_UNLISTED_TESTS]
            self.left_out += unlisted[_MOST_UNLISTED_TESTS:]
        other = self._group(_OTHER)
        other.closing += care.team_facts(self.record) + care.unreported_scan_facts(self.record)

    @property
    def told_trends(self) -> list[Trend]:
        return [trend for group in self.groups.values() for trend in group.trends]

    def topics(self) -> list[Topic]:
        topics = [
            Topic("care" if group.key == _OTHER else "problem", _heading(group), facts)
            for group in sorted(self.groups.values(), key=self._precedence)
            if (facts := self._facts(group))
        ]
        return topics + self._remaining_diagnoses()

    def _facts(self, group: Group) -> list[Fact]:
        """What bears on a diagnosed or weighty problem is important; elsewhere only what is grave in itself is."""
        matters = bool(group.diagnoses) or group.problem.weight >= IMPORTANT
        trends = sorted(group.trends, key=lambda trend: (not self._is_diagnosed_result(trend), -trend.weight))
        results = [
            fact if matters or fact.weight == CRITICAL else msgspec.structs.replace(fact, weight=1)
            for trend in trends
            for fact in trend_facts(trend, self.record)
        ]
        if group.key == _OTHER:
            drugs = other_drug_facts(group.courses, self.record)
        else:
            drugs = drug_facts(group.courses, self.record, IMPORTANT if group.diagnoses else 1)
        story = group.story
        if any(fact.kind in ("note", "imaging") for fact in story):
            story = sorted(story, key=lambda fact: (fact.kind == "culture", locate(fact.evidence[0])[0]))
        return story + results + drugs + group.closing or self._bare_diagnoses(group)

    def _bare_diagnoses(self, group: Group) -> list[Fact]:
        """A heading with nothing under it is dropped, and with it a diagnosis that no other paragraph names."""
        quoted = " ".join(fact.text for each in self.groups.values() for fact in each.story).lower()
        noted = [each for each in group.diagnoses if each.status == "noted" and each.standing != "revised"]
        untold = [each for each in noted if each.condition and each.name.lower() not in quoted]
        return [naming("The notes name {names}", untold, IMPORTANT)] if untold else []

    def _precedence(self, group: Group) -> tuple[bool, bool, int, bool]:
        weight = max((each.weight for each in group.diagnoses), default=group.problem.weight)
        has_surgery = group.key == "operation" and any(fact.weight == CRITICAL for fact in group.story)
        leads = self.diagnoses.principal in group.diagnoses or has_surgery
        return not leads, group.key == _OTHER, -weight, not group.diagnoses

    def _remaining_diagnoses(self) -> list[Topic]:
        """A line for the lesser codes, and one for each source of long-term conditions."""
        chronic: dict[str, list[Diagnosis]] = defaultdict(list)
        for each in self.diagnoses.chronic:
            # What only this stay's own list names may have begun in it, so it is not called background.
            chronic[each.status if each.status in ("history", "billing", "emergency") else "listed"].append(each)
        facts = []
        for text, diagnoses in (
            ("Also coded: {names}", self.diagnoses.lesser),
            ("Recorded diagnoses also include {names}", chronic["listed"]),
            ("Background conditions include {names}", chronic["history"]),
            ("Coded long-term conditions include {names}", chronic["billing"]),
        ):
            told, rest = one_line(text, diagnoses)
            facts += told
            self.left_out += rest
        return [Topic("care", "Other diagnoses", facts)] if facts else []


def _came_late(group: Group) -> bool:
    """Whether the notes first name its diagnoses days after its drugs began, as they do a complication."""
    if group.key not in problems() or any(each.status != "noted" for each in group.diagnoses):
        return False
    began = (row.event.time for course in group.courses for row in course.orders[:1] + course.doses[:1])
    return any(min(each.row.event.time for each in group.diagnoses) - time > _LATE for time in began)


def _heading(group: Group) -> str:
    """The diagnoses by their best source, or a description where the record names none."""
    described, umbrella = capitalised(group.problem.heading), group.problem.umbrella
    kinds = {fact.kind for fact in group.story}
    if group.key == "critical" and "move" not in kinds:
        described = umbrella = "Organ support"
    if all(each.standing == "revised" for each in group.diagnoses):
        return "Antimicrobials" if group.key == "infection" and "culture" not in kinds else described
    final = [each for each in group.diagnoses if each.status in ("discharge", "billing")]
    lasting = [each for each in group.diagnoses if each.standing == "kept"]
    early = [each for each in group.diagnoses if each.standing == "unrepeated"]
    names = [each.name for each in final or lasting or early][:3]
    while len(names) > 1 and len("; ".join(names)) > _LONGEST_HEADING:
        names.pop()
    is_wider = len(group.trends) > 1 or len(group.diagnoses) > len(names) or group.key == "critical"
    defining = {*group.problem.tests, *(each.condition.test for each in group.diagnoses if each.condition)}
    is_wider |= any(trend.test.key not in defining for trend in group.trends)
    is_wider |= sum(fact.kind == "culture" and fact.weight > 1 for fact in group.story) > len(names)
    named = "; ".join(names)
    if not lasting:
        return f"{capitalised(named)} (early impression)"
    is_minor = group.trends and all(each.course == "acute" and each.weight < IMPORTANT for each in group.diagnoses)
    if is_minor or _came_late(group):
        # It must not seem to explain the whole paragraph.
        return f"{umbrella or described} ({named})"
    return f"{umbrella} ({named})" if umbrella and is_wider else capitalised(named)
