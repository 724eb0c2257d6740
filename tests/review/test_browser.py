"""The page in real Chromium. Any script error, or any breach of the content security policy, fails the test."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from msgspec import Struct
from msgspec.structs import asdict, replace
from playwright.sync_api import expect
from sqlalchemy import update

from tests.review.stays import ANTIBIOTIC, CREATININE, GROWTH, OMITTED, PENDING, make_log, make_parts
from tests.review.ward import served
from wardnote.core.log import Header
from wardnote.review.database import Credential
from wardnote.review.web.site import SESSION_COOKIE

pytestmark = pytest.mark.slow

# Much of these tests' time would go in waiting for the page to refresh itself. `test_whole_system` keeps the real pace.
QUICK_REFRESHES = """
const wait = setTimeout;
setTimeout = (action, delay) => wait(action, new Error().stack.includes("keepDoing") ? delay / 5 : delay);
"""


@pytest.fixture
def visit(ward, tabs):
    with served(ward.review.app) as url:

        def opened(path, role="clinician", name="Dr Ada", page=None):
            if page is None:
                page = tabs(url)
                page.add_init_script(QUICK_REFRESHES)
            page.context.add_cookies([{"name": SESSION_COOKIE, "value": ward.session(role, name), "url": url}])
            page.goto(path)
            return page

        yield opened
        tabs.close()


def text_of(page, paragraph):
    return page.locator(f"#paragraph-{paragraph} [name=text]")


def type_at_end(page, paragraph, words):
    text_of(page, paragraph).press("Control+End")
    page.keyboard.insert_text(words)


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    faults = [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]
    assert faults == []


def test_a_note_is_checked_edited_and_signed_from_the_keyboard(ward, visit):
    note = ward.arrive()
    page = visit("/worklist")
    keys = page.keyboard
    assert_accessible(page)
    keys.press("/")
    keys.type("rosa")
    expect(page.locator("#tab-all")).to_have_attribute("aria-pressed", "true")
    keys.press("ArrowDown")
    keys.press("Enter")
    page.wait_for_url(f"**{note}")
    expect(page.locator(".row")).to_have_count(7)
    expect(page.locator(".banner")).to_contain_text(re.compile("Sample, Rosa.*Penicillin.*SYN-1001.*1951-07-09", re.S))

    keys.press("Alt+ArrowDown")
    expect(page.locator("#diary mark")).to_have_text("She has had a fever for two days.")
    expect(page.locator(".row .decision-5")).to_have_text("start ceftriaxone")
    keys.press("Alt+ArrowDown")
    expect(page.locator(".row.cited p")).to_have_text("Creatinine 2.4 mg/dL")
    expect(page.locator(".trend text")).to_have_text(["2.4", "1.0"])
    assert_accessible(page)

    keys.press("Control+Enter")
    expect(page.locator("#sign")).to_contain_text("Fill or remove 2 blanks")
    keys.press("Enter")
    keys.type("Ceftriaxone was not given.")
    expect(page.locator("#remarks-4")).to_contain_text("The record disagrees")
    keys.press("F2")
    keys.type("Amoxicillin 500 mg.")
    expect(page.locator("#to-blanks")).to_have_text("0 Blanks")
    keys.press("F8")
    for key in ("Tab", "Enter", "Tab", "Tab"):
        keys.press(key)
    expect(page.get_by_role("button", name="Add", exact=True)).to_be_focused()
    keys.press("Enter")
    expect(text_of(page, 7)).to_have_value(OMITTED)

    keys.press("Control+Enter")
    expect(page.locator("#sign")).to_contain_text(re.compile("The record disagrees.*You sign version", re.S))
    assert_accessible(page)
    keys.press("Enter")
    expect(page.locator("#signatures")).to_contain_text("Signed by Dr Ada")
    expect(text_of(page, 2)).not_to_be_editable()
    expect(page.get_by_role("button", name="Copy the whole note")).to_be_focused()
    keys.press("Enter")
    expect(page.locator("#toast")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert all(
        words in copied for words in ("Ceftriaxone was not given.", "Your medicines: Amoxicillin 500 mg.", OMITTED)
    )


def test_two_editors_lose_nothing_even_when_one_signs_first(ward, visit):
    note = ward.arrive()
    ward.person().fill(note)
    ada, bob = visit(note), visit(note, name="Dr Bob")
    bob.context.set_offline(True)
    type_at_end(bob, 3, " Bob will call her.")
    expect(bob.locator("#saving")).to_contain_text("Not saved")
    text_of(ada, 3).fill(f"Ada saw her first. {ANTIBIOTIC} {PENDING}")
    saved(ada)
    bob.context.set_offline(False)
    for page in (bob, ada):
        expect(text_of(page, 3)).to_have_value(f"Ada saw her first. {ANTIBIOTIC} {PENDING} Bob will call her.")
    assert bob.evaluate("document.activeElement.selectionStart === document.activeElement.value.length")

    bob.context.set_offline(True)
    type_at_end(bob, 2, " Recheck in a week.")
    press(ada, "Sign…")
    press(ada, "Sign")
    expect(ada.locator("#signatures")).to_contain_text("Signed by Dr Ada")
    bob.context.set_offline(False)
    expect(bob.locator("#addendum textarea")).to_have_value(re.compile("Recheck in a week"))
    expect(text_of(bob, 2)).to_have_value(CREATININE)
    press(bob, "Sign the addendum")
    expect(bob.locator(".addendum")).to_contain_text("Recheck in a week.")


def test_a_draft_that_arrives_mid_edit_is_a_difference_to_accept(ward, visit):
    page = visit(ward.arrive())
    text_of(page, 3).press("Control+Home")
    page.keyboard.type("Likely urin")
    ward.arrive(make_log(late=True))
    expect(page.locator(".change ins")).to_contain_text("grew Escherichia coli")
    page.keyboard.type("ary. ")
    expect(text_of(page, 3)).to_have_value(f"Likely urinary. {ANTIBIOTIC} {PENDING}")
    assert_accessible(page)
    press(page, "Accept")
    expect(text_of(page, 3)).to_have_value(f"Likely urinary. {ANTIBIOTIC} {GROWTH}")
    expect(page.locator(".change")).to_have_count(0)


def test_a_cosignature_then_a_late_result_and_its_addendum(ward, visit):
    note = ward.arrive()
    ward.person("resident", "Dr Res").finish(note)
    page = visit(note)
    press(page, "Co-sign…")
    press(page, "Co-sign")
    expect(page.locator("#signatures")).to_contain_text("Co-signed by Dr Ada")
    page.keyboard.press("Escape")
    ward.arrive(make_log(late=True))
    press(page, "Write an addendum")
    expect(page.locator("#addendum textarea")).to_have_value(re.compile("Escherichia coli"))
    press(page, "Sign the addendum")
    expect(page.locator("#patient .chip")).to_have_text("Signed")


def test_a_timed_out_page_hides_the_patient_and_keeps_unsaved_words(ward, visit):
    note = ward.arrive()
    reader, writer = visit(note), visit(note)
    with ward.site.database.writing() as session:
        writer.context.set_offline(True)
        type_at_end(writer, 2, " Unsaved words.")
        session.execute(update(Credential).values(used_at=0))
    writer.context.set_offline(False)
    reader.wait_for_url(f"**/sign-in?then={note}")
    assert_accessible(reader)
    expect(writer.locator("#locked")).to_be_visible()
    writer.context.add_cookies(
        [{"name": SESSION_COOKIE, "value": ward.session(), "url": writer.url.split("/notes")[0]}]
    )
    saved(writer)
    assert ward.person().wording(note, 2)["text"] == f"{CREATININE} Unsaved words."


MARKUP = "</textarea></template>\"'><img src=x onerror=alert(1)><i id=planted>{{7*7}}</i>"
KEPT = {"kind", "status", "precision", "sex", "evidence", "written_by", "verdict", "outcome", "role", "flag"}


def planted(value):
    """Markup after every free text of an artifact."""
    if isinstance(value, Struct):
        return replace(value, **{name: planted(one) for name, one in asdict(value).items() if name not in KEPT})
    if isinstance(value, list):
        return [planted(one) for one in value]
    return value + MARKUP if isinstance(value, str) else value


def test_markup_in_every_field_stays_text_on_every_page(ward, visit):
    log, decisions, document, draft = make_parts(make_log(header=Header("A", "B", "C", "D", "E")))
    note = ward.arrive(parts=planted([log, decisions, document, replace(draft, warnings=["Careful"])]))
    ward.alone.draft(replace(planted(log), stay=replace(log.stay, encounter_id=planted("E1"))))

    def assert_inert(page, at_least):
        assert page.locator("#planted, img[src=x]").count() == 0
        assert page.locator("body").text_content().count(MARKUP) >= at_least

    page = visit(note, name=MARKUP)
    expect(page.locator(".row")).to_have_count(7)
    assert_inert(page, 35)
    wraps_alike = "fields => fields.every((field) => field.scrollHeight <= field.previousSibling.offsetHeight + 1)"
    assert page.locator(".field textarea").evaluate_all(wraps_alike)
    text_of(page, 2).press("Control+Home")
    expect(page.locator(".trend")).to_contain_text(MARKUP)
    ward.arrive(parts=planted(list(make_parts(make_log(late=True)))))
    text_of(page, 4).fill(MARKUP)
    text_of(page, 5).fill(f"Aspirin {MARKUP}")
    expect(page.locator(".change")).to_contain_text(MARKUP)
    assert_inert(page, 20)
    for button in ("Accept all", "Sign…", "Sign"):
        press(page, button)
    expect(page.locator("#signatures")).to_contain_text(MARKUP)
    for path, role, at_least in (
        (f"{note}/handout", "clinician", 6),
        ("/insights", "operator", 1),
        ("/audit", "auditor", 4),
        ("/queues", "operator", 0),
        ("/password", "operator", 0),
    ):
        assert_inert(visit(path, role, page=page), at_least)
        assert_accessible(page)
    visit("/worklist", page=page)
    page.locator("#tab-all").click()
    expect(page.locator("#rows")).to_contain_text(MARKUP)
    assert_inert(page, 6)
