from concurrent.futures import ThreadPoolExecutor

import pytest

from wardnote.core.errors import InputError
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.settings import load_settings
from wardnote.core.storage.s3 import RefusedError
from wardnote.core.storage.secrets import secret
from wardnote.core.storage.store import FolderStore


@pytest.fixture(params=["folder", pytest.param("minio", marks=pytest.mark.slow)])
def store(request, tmp_path):
    return (
        FolderStore(tmp_path / "store")
        if request.param == "folder"
        else request.getfixturevalue("cluster").archive.store
    )


def test_of_several_writers_exactly_one_creates_the_object(store):
    with ThreadPoolExecutor(8) as pool:
        won = list(pool.map(lambda number: store.create("a/race", bytes([number])), range(8)))
    assert won.count(True) == 1
    assert store.get("a/race") == bytes([won.index(True)])


def test_objects_are_replaced_listed_and_deleted(store):
    for key in ("a/2", "a/1/x", "ab/3", "a/2"):
        store.put(key, key.encode())
    assert [entry.key for entry in store.list("a/")] == ["a/1/x", "a/2"]
    store.delete(["a/2", "a/never"])
    assert (store.get("a/2"), store.get("ab/3")) == (None, b"ab/3")


def test_a_secret_is_made_once_and_only_its_owner_reads_it(tmp_path):
    assert secret(tmp_path, "one") == secret(tmp_path, "one") != secret(tmp_path, "two")
    assert (tmp_path / "secrets" / "one").stat().st_mode & 0o077 == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "error", "cause"),
    [
        (lambda s: {"s3_secret_key": "wrong-password"}, RefusedError, "s3_secret_key"),
        (lambda s: {"redis_url": s["redis_url"].replace("://:", "://:x")}, RefusedError, "password"),
        (lambda s: {"s3_bucket": "another"}, InputError, "another bucket"),
        (lambda s: {"s3_url": s["s3_url"] + "/bucket"}, InputError, "s3_url"),
    ],
)
def test_a_wrong_setting_is_named(cluster, change, error, cause):
    with pytest.raises(error, match=cause):
        Pipeline(load_settings(**cluster.settings | change(cluster.settings)))


def test_without_servers_a_command_says_what_to_do(wardnote):
    result = wardnote("status")
    assert (result.returncode, result.stdout) == (2, "")
    assert "wardnote up" in result.stderr
