"""Turns the times of an interface into naive times on the hospital's own clock."""

from collections.abc import Iterable
from datetime import datetime, timedelta, timezone, tzinfo

_SUMMER_TIME = timedelta(hours=1)


class Clock:
    """With the hospital's zone, every time is converted to it. Without, the stay's own offset stands in for it."""

    def __init__(self, zone: tzinfo | None, stay_times: Iterable[datetime | None]) -> None:
        offsets = [offset for time in stay_times if time and (offset := time.utcoffset()) is not None]
        self._zone = zone
        self._offset = next(filter(None, offsets), timedelta(0)) if offsets else None

    def local(self, time: datetime) -> datetime:
        offset = time.utcoffset()
        if offset is None:
            return time
        if self._zone:
            time = time.astimezone(self._zone)
        # An hour's difference is the ward's own clock after a change to or from summer time; UTC never is.
        elif self._offset is not None and (not offset or abs(offset - self._offset) > _SUMMER_TIME):
            time = time.astimezone(timezone(self._offset))
        return time.replace(tzinfo=None, microsecond=0)
