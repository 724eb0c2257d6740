import socket

from wardnote.workflows.services.local_servers import free_port


def test_no_port_is_given_twice_or_from_those_of_outgoing_connections():
    ports = [free_port() for _ in range(600)]  # by chance alone, some fifteen would repeat
    assert len(set(ports)) == len(ports)
    assert max(ports) < 32_768  # where the default range of Linux starts


def test_the_port_of_last_time_is_kept_unless_it_is_busy_or_spoken_for():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        assert free_port(port) != port
    assert free_port(port, spoken_for=[port]) != port
    assert free_port(port) == port
