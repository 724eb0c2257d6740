"""What the patient is told, from the same facts as the course and in everyday words."""

import re
from collections import defaultdict
from datetime import timedelta

from wardnote.core.facts import IMPORTANT, Fact, Handout, blank
from wardnote.core.log import Kind, Outcome
from wardnote.core.vocabulary.conditions import Condition, find_conditions
from wardnote.core.vocabulary.drugs import drug_classes, find_drugs, identify_route
from wardnote.source_document.arrival import complaints
from wardnote.source_document.course import HospitalCourse
from wardnote.source_document.cultures import Pending
from wardnote.source_document.diagnoses import Diagnoses, Diagnosis
from wardnote.source_document.handout_medicines import beside_the_list, left_off, medicine_list
from wardnote.source_document.handover import appointment_facts, is_at_risk
from wardnote.source_document.knowledge import looked_up, matches
from wardnote.source_document.lab_trends import Trend, side_of_range
from wardnote.source_document.newer_notes import newer_results
from wardnote.source_document.note_facts import NoteFacts
from wardnote.source_document.passages import Passage
from wardnote.source_document.phrasing import listing, sentence
from wardnote.source_document.procedures import Procedure
from wardnote.source_document.record import Record, Row, citations, grouped

_MOST_DIAGNOSES = 3
_MOST_TREATMENTS = 4
_MOST_RESULTS = 2
_SHORTHAND = re.compile(r"\b(?:[A-Za-z]+[A-Z]\w*|[a-z]/[a-z]|[b-df-hj-np-tv-xz]{3,})\b|[<>@&+]|\d ?L\b")
_RECENT = timedelta(days=3)


def build_handout(course: HospitalCourse, done: list[Procedure], notes: NoteFacts, pending: Pending) -> Handout:
    record = course.record
    diagnoses = [
        each for each in _tellable(course, notes.reason) if not (notes.limits_disclosure and each.status == "noted")
    ]
    may_name = {each.condition.key for each in diagnoses if each.condition} | {each.key for each in _symptoms(record)}
    advised = notes.instructions
    medicines, on_the_list, at_home, visits, put_off = (
        [fact for fact in facts if _is_discreet(fact, may_name)]
        for facts in (advised.medicines, advised.on_the_list, advised.at_home, advised.visits, advised.put_off)
    )
    if not any(matches("diet_or_activity", fact.text) for fact in at_home):
        at_home.append(blank("Diet and activity"))
    medicines = beside_the_list(course.review, medicines, on_the_list)
    outdated = newer_results(course.told_trends, notes.sentences)
    trends = [trend for trend in course.told_trends if trend.test.key not in outdated]
    trends = [] if record.stay.outcome == Outcome.HOSPICE else trends
    return Handout(
        reasons=_reasons(record, diagnoses, course.diagnoses, notes),
        events=_procedures(done, notes.operations, record)
        + _treatments(course)
        + _results(sorted(trends, key=lambda trend: -trend.weight), record),
        medicines=medicine_list(course.review) + _flagged(medicines) + left_off(course.review, medicines),
        pending=_pending(pending),
        at_home=_for_a_child(record) + _destination(record) + _flagged(at_home),
        visits=(appointment_facts(record) + _flagged(visits) or [blank("Who, when, phone number")]) + _flagged(put_off),
        advice=_advice(course, diagnoses, done, notes),
    )


def _flagged(quotations: list[Fact]) -> list[Fact]:
    """Shorthand that our table cannot spell out is left to the clinician, since a guess could be wrong."""
    facts = []
    for fact in quotations:
        is_terse = any(not matches("everyday_abbreviation", word) for word in _SHORTHAND.findall(fact.text))
        facts += [fact, blank("Put this in plain words")] if is_terse or matches("third_person", fact.text) else [fact]
    return facts


def _tellable(course: HospitalCourse, reason: Diagnosis | None) -> list[Diagnosis]:
    """The main diagnoses. A private one is among them only if it is the reason for the stay."""
    principal, active = course.diagnoses.principal, course.diagnoses.active

    def is_reason(each: Diagnosis) -> bool:
        if principal:
            return each is principal
        is_named_first = each.status in ("emergency", "admission") and each.row.event.value in (1, None)
        is_private = each.condition is not None and each.condition.sensitive
        return is_named_first or (len(active) == 1 and each.status == "active" and not is_private)

    def is_superseded(each: Diagnosis) -> bool:
        return principal is not None and each.status in ("emergency", "admission", "noted")

    candidates = [each for each in active if each.is_certain and not is_superseded(each)]
    # Of those that only notes name, the admitting one leads and the gravest follow.
    first = reason.condition if reason else None
    noted = [each for each in candidates if each.status == "noted"]
    noted.sort(key=lambda each: (each.condition is not first, -each.weight) if first else (False, 0))
    candidates = [each for each in candidates if each.status != "noted"] + noted
    return [
        each
        for each in candidates
        if is_reason(each)
        or (each.condition and each.condition.lay and not each.condition.sensitive and each.weight >= IMPORTANT)
    ][:_MOST_DIAGNOSES]


def _is_discreet(fact: Fact, may_name: set[str]) -> bool:
    private = {
        mention.entry.key
        for mention in find_conditions(" ".join([fact.text, *fact.subjects]))
        if mention.entry.sensitive
    }
    is_about_the_reason = any(matches("private_reason", key) for key in may_name)
    classes = (drug_classes()[key] for mention in find_drugs(fact.text) for key in mention.entry.classes)
    is_private = matches("private", fact.text) or any(each.sensitive for each in classes)
    return private <= may_name and (is_about_the_reason or not is_private)


def _symptoms(record: Record) -> dict[Condition, Row]:
    return {
        mention.entry: row
        for text, row in complaints(record).items()
        for mention in find_conditions(text)
        if mention.entry.lay
        and (mention.entry.course == "symptom" or mention.entry.key == "suicidality")
        and not matches("hedged", text)
    }


def _reasons(record: Record, diagnoses: list[Diagnosis], known: Diagnoses, notes: NoteFacts) -> list[Fact]:
    facts, principal = [], known.principal
    if symptoms := _symptoms(record):
        words = tuple(each.lay for each in symptoms)
        facts.append(
            Fact("arrival", f"You came in because of {listing(words)}.", citations(symptoms.values()), words, IMPORTANT)
        )
    lacks_the_reason = _lacks_the_reason(diagnoses, known, notes)
    if lacks_the_reason:
        facts.append(blank("The diagnosis, in plain words"))
    told = {each.lay for each in symptoms}
    for each in diagnoses:
        lay = each.condition.lay if each.condition else ""
        if lay in told:
            continue
        told |= {lay} - {""}
        if each is principal:
            opening = "The main reason for your stay was"
        elif each.status == "admission" and not any(fact.kind == "diagnosis" for fact in facts):
            opening = "You were admitted for"
        elif each.course == "chronic" and not matches("episode", each.name):
            opening = "You have"
        elif lacks_the_reason and not any(fact.kind == "diagnosis" for fact in facts):
            opening = "During your stay, you had"
        else:
            also = "also " if facts and facts[-1].kind == "diagnosis" else ""
            opening = f"The emergency team {also}found" if each.status == "emergency" else f"You {also}had"
        text = sentence(f"{opening} {lay or each.name}")
        facts.append(Fact("diagnosis", text, citations([each.row]), (lay or each.name,), IMPORTANT, verbatim=not lay))
        if not lay:
            facts.append(blank("What this means, in plain words"))
    return facts


def _lacks_the_reason(diagnoses: list[Diagnosis], known: Diagnoses, notes: NoteFacts) -> bool:
    """Whether the diagnoses that can be told may be mere complications, which must not pass for the reason."""
    if not diagnoses:
        return True
    if known.active[0].status != "noted":
        return False
    first = notes.reason or known.active[0]
    return notes.lacks_the_reason or all(each.condition is not first.condition for each in diagnoses)


def _procedures(done: list[Procedure], noted: list[Passage], record: Record) -> list[Fact]:
    by_lay: dict[str, list[Row]] = defaultdict(list)
    for each in sorted(done, key=lambda each: each.rule.role != "operation"):
        if each.rule.lay and each.rule.role != "support":
            by_lay[each.rule.lay].append(each.row)
    facts = [Fact("procedure", f"You had {lay}.", citations(rows), (lay,), IMPORTANT) for lay, rows in by_lay.items()][
        :_MOST_DIAGNOSES
    ]
    unworded = [each for each in done if each.rule.role in ("operation", "procedure") and not each.rule.lay]
    if (unworded or noted) and not any(each.rule.role == "operation" and each.rule.lay for each in done):
        operations = [each.name for each in unworded if each.rule.role == "operation"] + [each.text for each in noted]
        is_surgery = any(not matches("keyhole", name) for name in operations)
        evidence = (*citations(each.row for each in unworded), *(each.citation for each in noted))
        told = Fact("procedure", f"You had {'surgery' if is_surgery else 'a procedure'}.", evidence, verbatim=True)
        asked = [told, blank("The procedure, in plain words")]
        facts = asked + facts if is_surgery else facts + asked
    if rows := record.rows(Kind.ICU_STAY):
        facts.append(Fact("move", "You spent time in intensive care.", citations(rows), ("intensive care",), IMPORTANT))
    for lay, rows in grouped(record.during(Kind.SUPPORT), lambda event: looked_up("lay_support", event.name)).items():
        facts += [Fact("support", lay, citations(rows[:1]), weight=IMPORTANT)] if lay else []
    if rows := record.during(Kind.TRANSFUSION):
        facts.append(
            Fact("transfusion", "You had a blood transfusion.", citations(rows[:1]), ("blood transfusion",), IMPORTANT)
        )
    return facts


def _treatments(course: HospitalCourse) -> list[Fact]:
    given: dict[str, Row] = {}
    ordered: dict[str, Row] = {}
    for group in course.groups.values():
        for each in group.courses if group.key != "other_care" else []:
            drug_class, rows = each.medicine.drug_class, each.doses or each.treatment_orders
            if drug_class and drug_class.lay and rows:
                (given if each.doses else ordered).setdefault(drug_class.lay, rows[0])
    facts, room = [], _MOST_TREATMENTS
    for opening, treatments in (("You were given", given), ("Your care team ordered", ordered)):
        names = tuple(name for name in treatments if treatments is given or name not in given)[:room]
        room -= len(names)
        if names:
            facts.append(
                Fact("drug", f"{opening} {listing(names)}.", citations(treatments[name] for name in names), names)
            )
    return facts


def _results(trends: list[Trend], record: Record) -> list[Fact]:
    facts = []
    for trend in trends:
        lay, last = trend.test.lay, trend.rows[-1]
        if not lay or len(trend.notable_sides) != 1:
            continue
        side = trend.notable_sides[0]
        worst, has_range = trend.extremes[side], last.event.low is not None or last.event.high is not None
        if side_of_range(last.event) == side:
            if record.end and record.end - last.event.time > _RECENT:
                continue  # It would read as the patient's present state.
            has_eased = abs((worst.event.value or 0) - (last.event.value or 0)) > 0.3 * (worst.event.value or 0)
            news = (
                f"came {'down' if side == 'high' else 'up'}, but was still {side}"
                if has_eased
                else f"was {side} on the last test"
            )
        elif has_range and not last.event.flag and worst is not last:
            news = f"was {side}, then went back to normal"
        else:
            continue
        facts.append(Fact("lab", f"Your {lay} {news}.", citations([worst, last]), (lay,)))
    return facts[:_MOST_RESULTS]


def _pending(pending: Pending) -> list[Fact]:
    """Tests are named only by their specimen, so that a private one is not disclosed."""
    cultures = grouped(
        pending.cultures,
        lambda event: looked_up("lay_specimen", event.specimen) if matches("culture", event.name) else None,
    )
    others = cultures.pop(None, []) + pending.tests
    rows = [row for each in cultures.values() for row in each] + others
    if not rows:
        return []
    germs = f"Tests for germs in {listing(map(str, cultures))}"
    tests = "Some tests" if not cultures else f"{germs}, and some other tests," if others else germs
    return [Fact("pending", f"{tests} were not finished when you left.", citations(rows), (), IMPORTANT, verbatim=True)]


def _for_a_child(record: Record) -> list[Fact]:
    is_a_child = record.stay.age is not None and record.stay.age < 16
    return [blank("This advice is written for an adult: adapt it for the child's carer")] if is_a_child else []


def _destination(record: Record) -> list[Fact]:
    rows = record.rows(Kind.DISCHARGE)[-1:]
    if not rows:
        return []
    outcome, place = record.stay.outcome, rows[0].event.name
    text = looked_up("lay_outcome", outcome)
    if outcome == Outcome.HOME and matches("home_care", place):
        text = "You are going home with home health care."
    elif outcome == Outcome.FACILITY and matches("going_back", place):
        text = "You are going back to the place you came from."
    return [Fact("outcome", text, citations(rows), verbatim=True)] if text else []


def _advice(course: HospitalCourse, diagnoses: list[Diagnosis], done: list[Procedure], notes: NoteFacts) -> list[str]:
    record, review = course.record, course.review
    keys = ["crisis"] if is_at_risk(record, course.diagnoses.active, notes) else []
    keys += ["against_advice"] if record.stay.outcome == Outcome.AGAINST_ADVICE else []
    if any(matches("birth", each.name) for each in done):
        keys.append("postpartum")
    if notes.operations or any(each.rule.role == "operation" and not each.rule.problem for each in done):
        keys.append("surgery")
    keys += [each.condition.advice for each in diagnoses if each.condition]
    keys += [each.advice for each in _symptoms(record)][:1] if not diagnoses else []
    if review.listed:
        medicines = [
            medicine
            for medicine, row in review.listed.items()
            if row.event.status != "stopped" and not ((route := identify_route(row.event.route)) and route.local)
        ]
    else:
        # Without a list, only the drugs that are likely to go home; the templates say "if you take".
        medicines = [each for each in review.home if each.class_key in ("anticoagulant", "insulin")]
        medicines += [
            each.medicine
            for each in (*review.running("anticoagulant", "antineoplastic"), review.recent_warfarin())
            if each
        ]
    keys += [each.drug_class.advice for each in medicines if each.drug_class and not each.drug_class.sensitive]
    if "postpartum" in keys:
        keys = [key for key in keys if key != "pregnancy"]
    if record.stay.outcome == Outcome.HOSPICE:
        return ["hospice"]
    return ["general", *dict.fromkeys(filter(None, keys))]
