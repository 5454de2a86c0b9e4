import pytest

from crownhead.cli import main
from crownhead.engine import endgames
from crownhead.engine.endgames.tables import Tables
from crownhead.rules import AMERICAN

FIRST_POSITION = "W:WK19,K23:B12,K28"


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        (["--fen", FIRST_POSITION], "win\t61"),
        (["--fen", "B:WK19,K23:B12,K28"], "draw"),
        (["--fen", "B:WK26,K27:B21,K25"], "loss\t40"),
        (["--fen", "W:WK12,K20,28:BK11,K19"], "win"),
        (["--fen", "W:W5,K30,K31:BK20,K21", "--progress"], "win\t1"),
        (["--fen", FIRST_POSITION, "--flying-kings"], "unknown"),
        (["--fen", FIRST_POSITION, "--variant", "pool"], "draw"),
        ([], "unknown"),
    ],
)
def test_answers(capsys, arguments, answer):
    assert main(["probe", *arguments]) == 0
    assert capsys.readouterr() == (answer + "\n", "")


def test_a_win_that_is_too_slow_for_the_count_comes_with_a_warning(capsys):
    assert main(["probe", "--fen", "W:W9,15,28:BK17,K23"]) == 0
    warning = "The move count probably draws a game from this position.\n"
    assert capsys.readouterr() == ("win\n", warning)


def test_missing_tables_are_named(capsys, monkeypatch, tmp_path):
    missing = Tables(AMERICAN, tmp_path)
    monkeypatch.setattr(endgames, "_opened", {"american": missing})
    monkeypatch.setattr(endgames, "_tables", lambda code: missing)
    assert main(["probe", "--fen", FIRST_POSITION]) == 0
    out, err = capsys.readouterr()
    assert out == "unknown\n"
    assert "values.bin is missing" in err
