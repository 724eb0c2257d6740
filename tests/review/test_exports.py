"""The exports are read by libraries that did not write them: fhir.resources and hl7apy."""

from datetime import UTC, datetime
from xml.etree import ElementTree

import pytest
from fhir.resources.R4B.bundle import Bundle
from fhir.resources.R4B.documentreference import DocumentReference
from hl7apy.consts import VALIDATION_LEVEL
from hl7apy.parser import parse_message
from hypothesis import given
from hypothesis import strategies as st

from tests.review.stays import CREATININE, make_log
from wardnote.core.export_marker import is_exported_text
from wardnote.core.log import Header, Outcome
from wardnote.review.exports.export import Body, Export
from wardnote.review.exports.fhir import document_bundle
from wardnote.review.exports.mdm import mdm_message
from wardnote.review.paragraph import Wording


def read_mdm(text):
    message = parse_message(text, validation_level=VALIDATION_LEVEL.STRICT)
    message.validate()
    return message


def read_exports(client, note):
    reference = DocumentReference.model_validate_json(client.export(note, "document-reference").content)
    bundle = Bundle.model_validate_json(client.export(note, "bundle").content)
    return client.export(note, "text").text, reference, bundle, read_mdm(client.export(note, "mdm").text)


def test_a_signed_note_in_each_format(ward):
    note, ada = ward.arrive(), ward.person()
    ada.write(note, 1, f"{'She rested. ' * 30}She took {'long and short walks, ' * 20}and ate.")
    ada.finish(note)
    text, reference, bundle, message = read_exports(ada, note)
    assert CREATININE in text and "Signed by Dr Ada" in text and "DRAFT" not in text and is_exported_text(text)
    assert reference.content[0].attachment.data.decode() == text
    assert (reference.docStatus, reference.authenticator.display) == ("final", "Dr Ada")
    assert reference.subject.identifier.value == "SYN-1001"

    resources = {entry.fullUrl: entry.resource for entry in bundle.entry}
    composition = bundle.entry[0].resource
    assert (bundle.type, composition.status, composition.attester[0].mode) == ("document", "final", "legal")
    assert [section.code.coding[0].code for section in composition.section] == ["8648-8", "8653-8"]
    assert str(resources[composition.subject.reference].birthDate) == "1951-07-09"
    assert resources[composition.author[0].reference].name[0].text == "Dr Ada"
    assert resources[composition.encounter.reference].identifier[0].value == "E1"

    assert message.msh.msh_9.value == "MDM^T02^MDM_T02"
    assert (message.pid.pid_3.cx_1.value, message.pid.pid_5.value) == ("SYN-1001", "Sample^Rosa")
    assert (message.pv1.pv1_19.value, message.txa.txa_17.value) == ("E1", "LA")
    assert message.txa.txa_22.ppn_15.value == message.msh.msh_7.value
    lines = [segment.split("|")[5] for segment in message.to_er7().split("\r") if segment.startswith("OBX")]
    assert " ".join(lines).split() == text.split()
    assert f"Kidneys: {CREATININE}" in lines


@pytest.mark.parametrize("signer", [None, "resident"])
def test_until_it_is_fully_signed_every_format_says_draft(ward, signer):
    note, client = ward.arrive(make_log(header=Header())), ward.person(signer or "clinician")
    if signer:
        client.finish(note)
    text, reference, bundle, message = read_exports(client, note)
    assert text.startswith("DRAFT") and client.export(note, "text?section=hospital_course").text.startswith("DRAFT")
    assert (reference.docStatus, reference.authenticator) == ("preliminary", None)
    assert (bundle.entry[0].resource.status, bundle.entry[0].resource.title[:5]) == ("preliminary", "DRAFT")
    assert message.txa.txa_19.value == "UN" and "DRAFT" in message.to_er7()
    assert "DRAFT" in client.get(f"{note}/handout").text


def test_there_is_no_handout_after_a_death(ward):
    note = ward.arrive(make_log(outcome=Outcome.DIED))
    assert ward.person().get(f"{note}/handout").status_code == 404


HOSTILE = st.text(st.sampled_from("|^~\\&<>\"'\r\n\x0b\x1c\x00\u2028 aé王"), min_size=1, max_size=30)


@given(HOSTILE, HOSTILE)
def test_no_text_can_break_out_of_its_field(name, words):
    sections = {"hospital_course": [Wording("", f"x{words}x")]}
    body = Body(stay=make_log().stay, header=Header(name, name, name), allergies=[name], sections=sections)
    export = Export(id="a1", body=body, version=1, time=datetime(2026, 3, 5, tzinfo=UTC))
    segments = [segment.split("|") for segment in mdm_message(export).removesuffix("\r").split("\r")]
    assert [fields[0] for fields in segments[:5]] == ["MSH", "EVN", "PID", "PV1", "TXA"]
    assert {(fields[0], len(fields)) for fields in segments[5:]} == {("OBX", 12)}
    assert (segments[2][3].count("^"), segments[2][8]) == (4, "F")
    assert not {"\x0b", "\x1c", "\n"} & set(mdm_message(export))
    narrative = ElementTree.fromstring(document_bundle(export)["entry"][0]["resource"]["section"][0]["text"]["div"])
    assert {element.tag.rpartition("}")[2] for element in narrative.iter()} <= {"div", "p", "br"}
    assert "".join(narrative.itertext()).count("<") == words.count("<")


@pytest.mark.parametrize("form", ["document-reference", "bundle", "mdm", "text"])
def test_an_export_that_comes_back_is_no_evidence(ward, form, tmp_path):
    from wardnote.core.errors import InputError
    from wardnote.ingestion.sources import read_logs

    note, ada = ward.arrive(), ward.person()
    ada.finish(note)
    returned = tmp_path / f"returned.{ada.export(note, form).headers['Content-Disposition'].rpartition('.')[2][:-1]}"
    returned.write_bytes(ada.export(note, form).content)
    try:
        logs = list(read_logs([returned], [], ward.settings))
    except InputError:
        logs = []
    assert "Creatinine" not in repr(logs)
