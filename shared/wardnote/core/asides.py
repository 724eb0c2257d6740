"""An event's message may end in asides, such as a dose or a stop time: citations show them and the diary does not."""

SEPARATOR = " · "


def with_asides(message: str, *asides: str) -> str:
    return SEPARATOR.join(filter(None, (message, *asides)))


def without_asides(message: str) -> str:
    return message.partition(SEPARATOR)[0]
