import tomllib

import pytest

from crownhead.coach import Scout, load_lessons, load_practice, warning
from crownhead.coach.lessons import LESSONS
from crownhead.engine import Engine
from crownhead.engine.endgames import Value, probe
from crownhead.rules import History

LANGUAGES = [file.stem for file in LESSONS.glob("*.toml") if file.stem != "boards"]
TACTICS = ("two-for-one", "safety", "back-row", "look-first", "centre", "trading")


def shape(words):
    if isinstance(words, dict):
        return {key: shape(value) for key, value in words.items()}
    return [shape(value) for value in words] if isinstance(words, list) else bool(words)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_sentence(language):
    english, other = (
        tomllib.loads((LESSONS / f"{name}.toml").read_text("utf-8")) for name in ("en", language)
    )
    assert shape(other) == shape(english)
    assert len(load_lessons(language)) == len(english["lesson"])


def test_an_unknown_language_gets_english():
    assert load_lessons("xx") == load_lessons("en")


def test_every_line_is_legal_and_ends_with_the_learner():
    for lesson in load_lessons():
        for step in lesson.steps:
            position = step.position
            for moves in step.line:
                position, *_ = map(position.play, moves)
            assert len(step.line) % 2 == bool(step.line) == bool(step.done), step.say
            assert all(len(moves) == 1 for moves in step.line[:-1]), step.say


def test_the_coach_agrees_with_the_lessons():
    """No move that is taught loses anything, and where any safe move will do, all are accepted."""
    scout = Scout(Engine())
    for lesson in load_lessons():
        for step in lesson.steps if lesson.key in TACTICS else ():
            if step.line:
                history = History(step.position)
                safe = {m for m in step.position.legal_moves() if not warning(scout, history, m)}
                assert set(step.line[0]) <= safe, step.say
                if lesson.key == "look-first" and not step.mark:
                    assert set(step.line[0]) == safe, step.say


def test_every_practice_ending_is_a_win():
    assert {probe(ending.position).value for ending in load_practice()} == {Value.WIN}
