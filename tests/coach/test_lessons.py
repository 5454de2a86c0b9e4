import tomllib

import pytest

from crownhead.coach import Scout, load_lessons, load_practice, warning
from crownhead.coach.lessons import WORDS
from crownhead.coach.practice import HOLD_MOVES, loses, sound_moves, trying_moves
from crownhead.engine import Engine
from crownhead.engine.endgames import Value, forecast
from crownhead.rules import History
from crownhead.rules.prepared import PREPARED

LANGUAGES = [file.stem for file in WORDS.glob("*.toml")]
TACTICS = ("two-for-one", "safety", "back-row", "look-first", "centre", "trading")


def shape(words):
    if isinstance(words, dict):
        return {key: shape(value) for key, value in words.items()}
    return [shape(value) for value in words] if isinstance(words, list) else bool(words)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_sentence(language):
    english, other = (
        tomllib.loads((WORDS / f"{name}.toml").read_text("utf-8")) for name in ("en", language)
    )
    assert shape(other) == shape(english)
    taught = {each.title for variant in PREPARED for each in load_lessons(language, variant)}
    assert taught == {lesson["title"] for lesson in other["lesson"].values()}


def test_an_unknown_language_gets_english():
    assert load_lessons("xx") == load_lessons("en")


@pytest.mark.parametrize("variant", PREPARED)
def test_every_line_is_legal_and_ends_with_the_learner(variant):
    for lesson in load_lessons("en", variant):
        assert lesson.steps[0].line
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


@pytest.mark.parametrize("variant", PREPARED)
def test_every_variant_has_endings_to_win_and_to_hold(variant):
    endings = load_practice("en", variant)
    assert {ending.goal for ending in endings} == {Value.WIN, Value.DRAW}
    for ending in endings:
        found = forecast(History(ending.position))
        assert (found.value, found.proven) == (ending.goal, True), ending.key


@pytest.mark.parametrize("variant", PREPARED)
def test_the_only_defence_is_the_only_one_and_holds(variant):
    [ending] = [each for each in load_practice("en", variant) if "only-defence" in each.key]
    history, scout = History(ending.position), Scout(Engine(hash_mb=1), nodes=500)
    assert sum(not loses(history.after(move)) for move in history.position.legal_moves()) == 1
    while history.ply < HOLD_MOVES and not history.outcome():
        history = history.after(
            (trying_moves if history.ply % 2 else sound_moves)(scout, history)[0]
        )
    assert forecast(history).value is Value.DRAW
