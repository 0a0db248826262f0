"""What the Python interface does to the process that calls it."""

import gc

import pytest

import patrec_tutor


@pytest.mark.parametrize("enabled", [True, False])
def test_the_collector_is_left_as_it_was_found(enabled):
    (gc.enable if enabled else gc.disable)()
    try:
        patrec_tutor.solve("perceptron-square").text()
        with pytest.raises(patrec_tutor.Refusal):
            patrec_tutor.solve("perceptron-square", rate=0)
        assert gc.isenabled() == enabled
    finally:
        gc.enable()
