"""The catalogues that ship. After changing a text, run `python -m tools.make.translations`."""

import ast
import re
import subprocess
import sys

import pytest
from babel.messages.mofile import read_mo

from crownhead.coach import load_lessons, load_practice
from crownhead.rules import (
    Color,
    Outcome,
    Termination,
    parse_rules,
    result_text,
    termination_text,
)
from crownhead.rules.describe import rules_in_full
from crownhead.rules.prepared import PREPARED
from crownhead_desktop.app.language import install_language, languages
from crownhead_desktop.screens.help.about import about_sections
from tools.make import translations

CATALOGUES = sorted(translations.CATALOGUES.glob("*.po"))
each_catalogue = pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda file: file.stem)


def test_spanish_is_offered_and_says_that_a_machine_translated_it(qapp):
    assert languages()["es"] == "Español (traducción automática)"


@pytest.fixture(scope="module")
def template():
    return translations.extract()


def literals(node):
    match node:
        case ast.Constant(value=str(text)) if text:
            yield text
        case ast.IfExp():
            yield from (*literals(node.body), *literals(node.orelse))


def test_the_extractor_misses_no_text(template):
    """Babel does not see into an f-string, a conditional, or some calls within a call."""
    for file in (file for source in translations.SOURCES for file in source.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name(name), [first, *_]) if name in translations.KEYWORDS:
                    assert not isinstance(first, ast.JoinedStr), f"{file}:{node.lineno}"
                    for text in literals(first):
                        assert text in template, f"{file}:{node.lineno}"


@each_catalogue
def test_catalogue_is_complete_with_matching_fields(catalogue, template):
    translated = translations.read(catalogue)
    assert list(translations.problems(translated)) == []
    assert {message.id for message in translated} == {message.id for message in template}


@each_catalogue
def test_compiled_catalogue_is_up_to_date(catalogue):
    with catalogue.with_suffix(".mo").open("rb") as file:
        compiled = read_mo(file)
    for message in translations.read(catalogue):
        if message.pluralizable:
            assert tuple(compiled[message.id].string) == tuple(message.string)
        elif message.id:
            assert compiled[message.id].string == message.string


@pytest.fixture
def spanish(qapp):
    install_language(qapp, "es")
    yield
    install_language(qapp, "en")


def test_about_says_so_too(qapp, spanish):
    assert "traducción automática" in dict(about_sections())["Idioma"]
    install_language(qapp, "en")
    assert "Language" not in dict(about_sections())


def test_a_colour_is_a_plural_in_small_letters(spanish):
    outcome = Outcome(Color.WHITE, Termination.RESIGNATION)
    assert result_text(outcome) == "Ganan las blancas"
    assert termination_text(outcome) == "Las negras se rindieron."


def test_counted_kings_keep_their_number(spanish):
    assert "tres damas contra una sola dama" in dict(rules_in_full(parse_rules("pool")))["Tablas"]


@each_catalogue
def test_lessons_are_translated_step_for_step(catalogue):
    def texts(language):
        lessons = [each for variant in PREPARED for each in load_lessons(language, variant)]
        endings = [each for variant in PREPARED for each in load_practice(language, variant)]
        steps = [step for lesson in lessons for step in lesson.steps]
        yield from (item.title for item in (*lessons, *endings))
        yield from (item.say for item in (*steps, *endings))
        yield from (text for step in steps for text in (step.done, step.wrong))

    for english, translated in zip(texts("en"), texts(catalogue.stem), strict=True):
        assert translated != english if english else not translated
        assert set(re.findall(r"\d+", translated)) == set(re.findall(r"\d+", english))


SWITCH = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from crownhead_desktop.app.run import run
from crownhead_desktop.app.requests import Place
from crownhead_desktop.app.window import MainWindow

app, wanted, seen = QApplication(), ["en", "es", "en"], []

def look():
    for window in app.topLevelWidgets():
        if isinstance(window, MainWindow) and window.isVisible() and window not in seen:
            seen.append(window)
            print(window.menuBar().actions()[0].text(), type(window.current).__name__)
            if wanted:
                window.show_place(Place.SETTINGS).pickers["language"].set_value(wanted.pop(0))
            else:
                window.close()

timer = QTimer(interval=20, timeout=look)
timer.start()
run(app, [])
"""


def test_choosing_a_language_applies_at_once_and_stays_in_settings():
    done = subprocess.run(
        [sys.executable, "-c", SWITCH], capture_output=True, text=True, timeout=60, check=True
    )
    assert done.stdout.splitlines()[1:] == [
        "&File SettingsScreen",
        "&Archivo SettingsScreen",
        "&File SettingsScreen",
    ]
