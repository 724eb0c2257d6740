import subprocess
import sys
import zipfile

import pytest

from tests.conftest import ROOT


@pytest.fixture(scope="module")
def unpacked_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_holds_every_file_of_every_package(unpacked_wheel):
    packages = [ROOT / "shared" / "wardnote", *ROOT.glob("services/*/wardnote")]
    files = [path.relative_to(package) for package in packages for path in package.rglob("*") if path.is_file()]
    assert [path for path in files if path.suffix != ".pyc" and not (unpacked_wheel / "wardnote" / path).exists()] == []


@pytest.mark.slow
def test_the_demo_runs_from_the_wheel_outside_the_checkout(unpacked_wheel, tmp_path):
    program = (
        f"import sys; libraries = [p for p in sys.path if 'site-packages' in p or {str(ROOT)!r} not in p]\n"
        f"sys.path = [{str(unpacked_wheel)!r}, *libraries]\n"
        "from wardnote.cli.main import main; main()"
    )
    command = [sys.executable, "-c", program, "demo", "--writer", "record"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "HOSPITAL COURSE" in done.stdout
    assert str(unpacked_wheel) in done.stderr
