import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace
from sqlalchemy import text
from sqlalchemy.exc import DatabaseError

from tests.review.stays import ANTIBIOTIC, CREATININE, GROWTH, OMITTED, PENDING, make_log, make_parts
from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.log import Header
from wardnote.review.database import Database
from wardnote.review.insights import without_header
from wardnote.workflows.drafting import Drafted


def verdicts(note):
    return {one["text"]: one["verdict"] for paragraph in note["paragraphs"] for one in paragraph["sentences"]}


def test_an_edit_is_checked_and_a_warning_does_not_block_signing(ward):
    note, ada = ward.arrive(), ward.person()
    wrong, right = "Ceftriaxone was not given.", "Creatinine was 1.0 mg/dL on 4 March."
    ada.write(note, 2, f"{CREATININE} {right} {wrong}")
    assert verdicts(ada.read(note))[wrong] is None
    ada.post(f"/api{note}/check").raise_for_status()
    found = verdicts(ada.read(note))
    assert (found[right], found[wrong]) == ("supported", "contradicted")
    ada.finish(note)
    assert wrong in ada.export(note, "text").text


def test_saving_and_signing_go_on_while_the_checker_is_down(ward, monkeypatch):
    def down(*_):
        raise UnavailableError("the scoring service did not check the text")

    monkeypatch.setattr(ward.alone, "verify", down)
    note, ada = ward.arrive(), ward.person()
    ada.fill(note)
    assert ada.post(f"/api{note}/check").status_code == 503
    assert ada.sign(note).status_code == 204


def test_an_omission_is_added_with_its_evidence_and_a_deleted_fact_becomes_one(ward):
    note, ada = ward.arrive(), ward.person()
    added = ada.post(f"/api{note}/additions", json={"text": OMITTED}).json()
    assert [(one["text"], one["evidence"]) for one in added["sentences"]] == [(OMITTED, ["e3"])]
    assert ada.post(f"/api{note}/additions", json={"text": OMITTED}).status_code == 400
    ada.write(note, 3, PENDING)
    ada.post(f"/api{note}/check").raise_for_status()
    assert [item["text"] for item in ada.read(note)["omissions"]] == [ANTIBIOTIC]


def test_what_a_draft_cut_for_length_stays_listed_until_it_is_told(ward):
    log, decisions, document, draft = make_parts(make_log())
    note, ada = ward.arrive(parts=(log, decisions, replace(document, topics=[]), draft)), ward.person()
    for words, omissions in (("She was well.", [OMITTED]), ("Her potassium was 6.1 on 2 March.", [])):
        ada.write(note, 4, words)
        ada.post(f"/api{note}/check").raise_for_status()
        assert [item["text"] for item in ada.read(note)["omissions"]] == omissions


def test_eight_editors_of_one_paragraph_lose_nothing(ward):
    note = ward.arrive()
    editors = {f"Editor {n} was here.": ward.person(name=f"Dr {n}") for n in range(8)}
    base = ward.person().wording(note, 2)
    with ThreadPoolExecutor(8) as pool:
        saves = pool.map(lambda words: editors[words].write(note, 2, f"{CREATININE} {words}", base), editors)
        assert {save.status_code for save in saves} == {200}
    assert set(verdicts(ward.person().read(note))) >= {CREATININE, *editors}


def test_a_newer_draft_replaces_only_a_note_that_nobody_has_opened(ward):
    ward.arrive()
    note, ada = ward.arrive(make_log(late=True)), ward.person()
    assert (GROWTH in verdicts(ada.read(note)), ada.state(note)) == (True, "new")
    ward.arrive()
    assert (GROWTH in verdicts(ada.read(note)), ada.state(note)) == (True, "changed")


def test_drafts_may_come_twice_and_out_of_order(ward):
    first, second = (ward.alone.save(Drafted(*make_parts(make_log(late=late)))) for late in (False, True))
    for revision in (second, first, second):
        ward.review.receive(revision)
    ada = ward.person()
    [summary] = ada.post("/api/worklist", json={}).json()["notes"]
    assert (summary["revision"], summary["version"]) == (2, 1)
    for stale, state in ((True, "discharge_cancelled"), (False, "new")):
        ward.review.receive(second, stale)
        assert ada.state(f"/notes/{summary['id']}") == state


def test_signing_needs_blanks_filled_changes_decided_and_the_version_seen(ward):
    note, ada = ward.arrive(), ward.person()
    assert "2 blanks" in ada.sign(note).json()["detail"]
    ada.fill(note)
    seen = ada.read(note)["summary"]["version"]
    ward.arrive(make_log(late=True))
    assert "changed while" in ada.post(f"/api{note}/signature", json={"version": seen}).json()["detail"]
    assert "1 change" in ada.sign(note).json()["detail"]
    assert ada.post(f"/api{note}/changes", json={"accept": True, "revision": 1}).status_code == 409
    ada.post(f"/api{note}/changes", json={"accept": True, "revision": 2}).raise_for_status()
    assert ward.script().sign(note).status_code == 403
    assert ada.sign(note).status_code == 204
    [document] = ada.read(note)["documents"]
    assert (document["signer"], document["version"], ada.state(note)) == ("Dr Ada", seen + 2, "signed")


def test_a_signed_note_and_the_audit_cannot_change(ward):
    note, resident = ward.arrive(), ward.person("resident", "Dr Res")
    resident.finish(note)
    ward.person().answer(note, True).raise_for_status()
    signed = resident.export(note, "text").text
    assert resident.write(note, 2, "Other words.").status_code == 409
    assert resident.sign(note).status_code == 409
    ward.arrive(make_log(late=True))
    for table in ("documents", "answers", "audit"):
        for statement in (f"UPDATE {table} SET account = 'other'", f"DELETE FROM {table}"):
            with pytest.raises(DatabaseError, match="append-only"), ward.site.database.writing() as session:
                session.execute(text(statement))
    assert resident.export(note, "text").text == signed


def test_a_residents_note_is_a_draft_until_an_attending_cosigns(ward):
    note, resident, attending = ward.arrive(), ward.person("resident", "Dr Res"), ward.person()
    resident.finish(note)
    assert resident.state(note) == "awaiting_cosignature"
    assert "DRAFT: awaiting co-signature" in resident.export(note, "text").text
    for other in (resident, ward.person("resident", "Dr Peer"), ward.person("clinician", "Dr Res"), ward.script()):
        assert other.answer(note, True).status_code == 403
    attending.answer(note, True).raise_for_status()
    exported = attending.export(note, "text").text
    assert "DRAFT" not in exported
    assert "Signed by Dr Res" in exported and "Co-signed by Dr Ada" in exported


def test_a_returned_note_reopens_with_the_draft_that_came_meanwhile(ward):
    note, resident = ward.arrive(), ward.person("resident", "Dr Res")
    resident.finish(note)
    ward.arrive(make_log(late=True))
    ward.person().answer(note, False).raise_for_status()
    reopened = resident.read(note)
    assert (reopened["summary"]["state"], reopened["documents"]) == ("changed", [])
    assert GROWTH in reopened["paragraphs"][2]["proposed"]["text"]
    assert resident.write(note, 4, "She was frail.").status_code == 200


def test_a_returned_addendum_asks_again_and_is_in_no_export(ward):
    note, resident, ada = ward.arrive(), ward.person("resident", "Dr Res"), ward.person()
    ada.finish(note)
    resident.post(f"/api{note}/addenda", json={"text": "Patient called."}).raise_for_status()
    assert "DRAFT: awaiting co-signature" in ada.export(note, "text").text
    ada.answer(note, False).raise_for_status()
    assert (ada.state(note), "Patient called." in resident.get(note).text) == ("addendum_asked", True)
    assert "Patient called." not in ada.export(note, "text").text


def test_cosigning_can_be_turned_off(open_ward):
    ward = open_ward(cosign_residents=False)
    note, resident = ward.arrive(), ward.person("resident")
    resident.finish(note)
    assert resident.state(note) == "signed"


def test_a_late_result_after_signing_asks_for_an_addendum(ward):
    note, ada = ward.arrive(), ward.person()
    assert ada.post(f"/api{note}/addenda", json={"text": "Too early."}).status_code == 409
    ada.finish(note)
    ward.arrive()
    assert ada.state(note) == "signed"
    ward.arrive(make_log(late=True))
    [late] = ada.read(note)["late_results"]
    assert ("Escherichia coli" in late["text"], ada.state(note)) == (True, "addendum_asked")
    assert "Escherichia" in ada.post(f"{note}/diary", json={"revision": 3, "citations": late["evidence"]}).text
    ada.post(f"/api{note}/addenda", json={"text": "About something else."}).raise_for_status()
    assert ada.state(note) == "addendum_asked"
    ada.post(f"/api{note}/addenda", json={"text": "Patient called.", "about": [late["text"]]}).raise_for_status()
    exported = ada.export(note, "text").text
    assert (ada.state(note), PENDING in exported, "ADDENDUM\n\nPatient called." in exported) == ("signed", True, True)


def test_a_purge_drops_a_draft_and_keeps_what_was_signed(ward):
    signed, unsigned, ada = ward.arrive(), ward.arrive(make_log("E2")), ward.person()
    ada.finish(signed)
    before = ada.export(signed, "text").text
    for stay in map(ward.alone.archive.stay_key, ("E1", "E2", "never seen")):
        ward.alone.archive.delete_stay(stay)
        ward.review.forget(stay)
    assert ada.get(f"/api{unsigned}").status_code == 404
    assert ada.export(signed, "text").text == before
    assert OMITTED not in ada.get(signed).raise_for_status().text
    assert "purged" in ada.post(f"{signed}/diary", json={"revision": 0}).json()["detail"]
    assert ada.get("/api/training-pairs/hospital_course").text == ""


def test_a_purged_draft_is_in_none_of_the_databases_files(ward):
    def files_that_hold_it():
        files = (ward.site.settings.home / "review").glob("review.db*")
        return [path.name for path in files if OMITTED.encode() in path.read_bytes()]

    if ward.site.settings.database_url:
        pytest.skip("PostgreSQL keeps deleted rows until it reuses their space")
    ward.arrive()
    assert files_that_hold_it()
    ward.review.forget(ward.alone.archive.stay_key("E1"))
    assert not files_that_hold_it()


def test_a_database_of_another_release_is_refused(ward):
    with ward.site.database.writing() as session:
        session.execute(text("UPDATE properties SET value = '2' WHERE name = 'schema_version'"))
    with pytest.raises(InputError, match="schema 2"):
        Database(ward.settings)


def test_insights_count_the_words_edited_in_fully_signed_notes(ward):
    note, ada = ward.arrive(), ward.person()
    ada.finish(note)
    ward.person("resident", "Dr Res").finish(ward.arrive(make_log("E2")))
    [week] = ward.person("operator").get("/api/insights").json()
    # Three words for the condition and five for the medicine list, among the 49 of the signed text.
    assert week["median_share_edited"] == pytest.approx(8 / 49)
    assert (week["model"], week["notes"], week["mean_withheld"]) == ("record", 1, 1)


def test_training_pairs_hold_the_signed_text_without_the_header(ward):
    note, ada = ward.arrive(), ward.person()
    ward.arrive(make_log("E2"))
    ada.write(note, 1, "Rosa Sample (SYN-1001, born 1951-07-09) gave a urine sample.")
    ada.finish(note)
    for section, expected in (("hospital_course", "gave a urine sample."), ("discharge_instructions", "is attached.")):
        [line] = ada.get(f"/api/training-pairs/{section}").text.splitlines()
        assert expected in json.loads(line)["target"] and json.loads(line)["source"]
        assert not any(part in line for part in ("Rosa", "Sample", "SYN-1001", "1951-07-09"))


def test_a_name_is_removed_in_any_script_but_not_from_inside_words():
    assert (
        without_header("José STONE has stones. Stonehenge.", Header("STONE, JOSÉ")) == "___ ___ has stones. Stonehenge."
    )
    assert without_header("王伟 is well.", Header("王伟")) == "___ is well."


def test_another_patients_stay_with_the_same_id_never_joins_a_note(ward):
    note = ward.arrive()
    assert "another patient" in ward.alone.draft(make_log(patient_id="P2", header=Header("Other"))).cause
    assert "Another patient" in ward.person().get("/worklist").text
    assert ward.person().read(note)["summary"]["revision"] == 1
