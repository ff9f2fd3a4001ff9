"""What has become of one camera's frames."""

import time

_KEEPS_FAILING_FRAMES, _KEEPS_FAILING_SECONDS = 3, 0.5


class Tally:
    """Counts a camera's frames, and says when they keep failing."""

    def __init__(self) -> None:
        self.answered = self.failed = 0
        self._failures_in_a_row, self._failing_since, self._last_reason = 0, 0.0, ""

    def count_answer(self) -> None:
        self.answered += 1
        self._failures_in_a_row = 0

    def count_failure(self, reason: str) -> None:
        if not self._failures_in_a_row:
            self._failing_since = time.monotonic()
        self.failed += 1
        self._failures_in_a_row += 1
        self._last_reason = reason

    def problem(self) -> str | None:
        keeps_failing = (
            self._failures_in_a_row >= _KEEPS_FAILING_FRAMES
            and time.monotonic() - self._failing_since >= _KEEPS_FAILING_SECONDS
        )
        return f"Frames keep failing. {self._last_reason}" if keeps_failing else None
