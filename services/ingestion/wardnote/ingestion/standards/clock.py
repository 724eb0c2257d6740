"""Turns the times of an interface into naive times on the hospital's own clock."""

from collections.abc import Iterable
from datetime import datetime, timedelta, timezone, tzinfo

_NONE, _SUMMER_TIME = timedelta(), timedelta(hours=1)


class Clock:
    """With the hospital's zone, every time is converted to it. Without, the stay's own offset stands in for it."""

    def __init__(self, zone: tzinfo | None, stay_times: Iterable[datetime | None]) -> None:
        offsets = [offset for time in stay_times if time and (offset := time.utcoffset()) is not None]
        self._zone = zone
        self._offset = next(filter(None, offsets), _NONE) if offsets else None

    def keeps(self, time: datetime) -> bool:
        """Whether times with this one's offset already read as the ward's clock does."""
        offset = time.utcoffset()
        if offset is None or self._zone:
            return offset is None
        # An hour's difference is the ward's own clock after a change to or from summer time; UTC never is.
        return self._offset in (None, offset) or bool(offset and abs(offset - (self._offset or _NONE)) <= _SUMMER_TIME)

    def local(self, time: datetime) -> datetime:
        if not self.keeps(time):
            time = time.astimezone(self._zone or timezone(self._offset or _NONE))
        return time.replace(tzinfo=None, microsecond=0)
