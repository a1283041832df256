"""The recorded methods, ported plainly and synced."""

import pytest
from sync_methods import outcome, recordings


@pytest.mark.parametrize(
    "recording", recordings("methods.txt")[::7], ids=lambda each: each.body[:30]
)
def test_a_recorded_method_is_synced(recording, tmp_path):
    assert outcome(recording, tmp_path) != "more"
