import json

import pytest

from tests.drafting.raw_tables import RawTables


@pytest.fixture(scope="session")
def raw(mimic):
    return RawTables(mimic)


@pytest.fixture(scope="session")
def demo_drafts(wardnote, mimic):
    """Every demo stay by its id, as the record stands ("full") and as of discharge."""

    def drafts(*flags):
        done = wardnote("draft", *mimic, "--writer", "record", "--format", "json", *flags)
        assert (done.returncode, done.stderr) == (0, "")
        return {draft["encounter_id"]: draft for draft in map(json.loads, done.stdout.splitlines())}

    return {"full": drafts(), "as of discharge": drafts("--as-of", "discharge")}
