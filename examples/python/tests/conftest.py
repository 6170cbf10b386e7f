import pytest
from places import chosen

PLACES = chosen()


@pytest.fixture(params=PLACES)
def place(request):
    return PLACES[request.param]
