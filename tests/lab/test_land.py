import pytest

from pandemic.lab.report.land import stretches


@pytest.mark.parametrize(
    ("latitude", "longitude", "is_land"),
    [(24, 10, True), (-24, 134, True), (42, -100, True), (63, 160, True), (0, -30, False), (42, 51, False)],
    ids=["Sahara", "Australia", "Nebraska", "Siberia", "Atlantic", "Caspian"],
)
def test_land_is_told_from_sea(latitude, longitude, is_land):
    assert any(row == latitude and west < longitude < east for row, west, east in stretches(3)) == is_land
