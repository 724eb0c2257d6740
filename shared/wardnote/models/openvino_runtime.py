"""OpenVINO without its usage reports. Take it from here, never by a plain import:

    from wardnote.models.openvino_runtime import openvino

On import it sends an event to Google Analytics, unless its telemetry package is missing. So that package is hidden.
"""

import sys

sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402

__all__ = ["openvino"]
