"""The manual names only what exists, and every setting."""

import re

import pytest
from typer.main import get_command

from tests.conftest import ROOT
from wardnote.cli.main import app
from wardnote.core.settings import Settings

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "examples" / "README.md"]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_commands_and_their_options_exist():
    root = get_command(app)
    lines = re.findall(r"(?:^|`|\$\()wardnote ([^`#\n]+)", MANUAL.replace("\\\n", " "), re.MULTILINE)
    checked = 0
    for line in lines:
        command, words = root, line.split()
        while words and words[0] in getattr(command, "commands", ()):
            command = command.commands[words.pop(0)]
        if command is not root:  # or it is a sentence about wardnote
            known = {"--help", *(name for parameter in command.params for name in parameter.opts)}
            assert set(re.findall(r"--[a-z-]+", line)) <= known, line
            checked += 1
    assert checked > 50


def test_every_setting_is_described_and_every_variable_is_a_setting():
    assert [name for name in Settings.model_fields if not re.search(rf"`(WARDNOTE_)?{name}\b", MANUAL, re.I)] == []
    variables = {name.lower() for name in re.findall(r"\bWARDNOTE_(?!TEST_)(\w+)", MANUAL)}
    assert variables - {"config", "name", "traceback"} <= set(Settings.model_fields)
