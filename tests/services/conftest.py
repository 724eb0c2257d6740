import pytest

from tests.services.records import write_stays
from tests.services.stack import Cluster, Servers


@pytest.fixture(scope="package")
def servers(tmp_path_factory):
    running = Servers(tmp_path_factory.mktemp("servers"))
    yield running
    running.close()


@pytest.fixture
def source(tmp_path):
    """A five-column log of the stays S0 to S5, configured as the source `ehr`."""
    return write_stays(tmp_path / "stays.csv", 6)


@pytest.fixture
def cluster(servers, tmp_path, source):
    running = Cluster(servers, tmp_path, sources={"ehr": [str(source)]})
    yield running
    running.close()
