import pytest

from crownhead.cli import main
from tests.support.truth import needs_shared, rows


def run(capsys, *args):
    status = main(["moves", *args])
    out, err = capsys.readouterr()
    return status, dict(line.split("\t") for line in out.splitlines()), err


@needs_shared
def test_every_edge_case(capsys):
    for row in rows("moves.tsv"):
        status, after, _ = run(capsys, "--variant", row["variant"], "--fen", row["fen"])
        expected = row["moves"].split() if row["moves"] != "-" else []
        assert (status, sorted(after)) == (0, sorted(expected)), row["name"]
        if expected:
            assert after[expected[0]] == row["fen_after_first"], row["name"]


def test_house_rules_are_flags(capsys):
    _, after, _ = run(capsys, "--huffing", "--fen", "B:W15:B11")
    assert after == {"11-16": "W:W15:B16:X16", "11x18": "W:W:B18"}


def test_a_bad_position_exits_1_and_bad_rules_2(capsys):
    status, _, err = run(capsys, "--fen", "B:W2:B12")
    assert status == 1 and "would be a king" in err
    status, _, err = run(capsys, "--variant", "pool", "--tournament-count")
    assert status == 2 and "American" in err
    with pytest.raises(SystemExit, match="2"):
        main(["moves", "--variant", "chess"])
