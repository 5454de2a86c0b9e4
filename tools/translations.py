"""Brings the translation catalogues up to date with the source, and compiles them.

    python tools/translations.py          every catalogue in resources/translations
    python tools/translations.py es       this language, starting its catalogue if there is none
    python tools/translations.py es --add new.toml    also take these translations

Translate the `.ts` file in Qt Linguist (`pyside6-linguist`) or a text editor, and run this again.
It prints what is still wrong, and exits 1 if anything is. What it prints is TOML, with a blank for
each missing text: to top up, save it, fill it in and give it to `--add`. Qt's own lupdate is no use
here: it knows neither `mark` nor `trn`.
"""

import ast
import json
import subprocess
import sys
import tomllib
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

ROOT = Path(__file__).resolve().parents[1]
SOURCES = (ROOT / "core", ROOT / "desktop")
CATALOGUES = ROOT / "resources" / "translations"
CONTEXT = "crownhead"

Forms = list[str]
"""A translation: one text, or one for each of the language's plural forms."""


@dataclass
class Message:
    text: str
    singular: str | None = None  # set if the text depends on a count
    files: set[str] = field(default_factory=set)


def extract(sources: Iterable[Path] = SOURCES) -> dict[str, Message]:
    """Every text given to `tr`, `trn` or `mark`, in the order of the source."""
    messages: dict[str, Message] = {}
    for source in sources:
        for file in sorted(source.rglob("*.py")):
            for text, singular in _marked(file):
                message = messages.setdefault(text, Message(text, singular))
                if bool(message.singular) != bool(singular):
                    raise SystemExit(f"{file}: {text!r} is used both with a count and without")
                message.files.add(file.relative_to(source.parent).as_posix())
    return messages


def _marked(file: Path) -> Iterator[tuple[str, str | None]]:
    tree = ast.parse(file.read_text(encoding="utf-8"))
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = ast.unparse(call.func).removeprefix("i18n.")
        if name not in ("tr", "trn", "mark"):
            continue
        if isinstance(call.args[0], ast.JoinedStr):
            raise SystemExit(f"{file}:{call.lineno}: an f-string cannot be translated")
        if name == "trn":
            for one, many in zip(_literals(call.args[0]), _literals(call.args[1]), strict=True):
                yield many, one
        else:
            yield from ((text, None) for text in _literals(call.args[0]) if text)


def _literals(node: ast.expr) -> list[str]:
    """The strings that an argument can be; none if it is a variable, marked elsewhere."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp(body=body, orelse=other):
            return _literals(body) + _literals(other)
    return []


def read(catalogue: Path) -> dict[str, Forms]:
    """The translations in a `.ts` file, by their English text."""
    translations = {}
    for message in ElementTree.parse(catalogue).iter("message"):
        forms = message.findall("translation/numerusform") or message.findall("translation")
        translations[message.findtext("source", "")] = [form.text or "" for form in forms]
    return translations


def write(catalogue: Path, messages: dict[str, Message], translations: dict[str, Forms]) -> None:
    """Write a `.ts` file of `messages`. Translations of texts that are gone are dropped."""
    root = Element("TS", version="2.1", language=language(catalogue), sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for message in messages.values():
        element = SubElement(context, "message")
        for file in sorted(message.files):
            SubElement(element, "location", filename=f"../../{file}")
        SubElement(element, "source").text = message.text
        if message.singular:
            element.set("numerus", "yes")
            SubElement(element, "extracomment").text = f"Singular: {message.singular}"
        forms = translations.get(message.text) or ["", ""]
        translation = SubElement(element, "translation")
        if not all(forms):
            translation.set("type", "unfinished")
        if message.singular:
            for form in forms:
                SubElement(translation, "numerusform").text = form
        else:
            translation.text = forms[-1]
    ElementTree.indent(root)
    xml = ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    catalogue.parent.mkdir(exist_ok=True)
    catalogue.write_text(f"{header}{xml}\n".replace("></location>", "/>"), "utf-8", newline="\n")


def problems(messages: dict[str, Message], translations: dict[str, Forms]) -> Iterator[str]:
    """What is untranslated, or would lose or invent a `{field}`."""
    for text, message in messages.items():
        forms = translations.get(text, [])
        if not forms or not all(forms):
            yield f"untranslated: {text!r}"
            continue
        if "}" not in text and not any("}" in form for form in forms):
            continue  # never filled in, so a lone "{" is only a character
        # A plural form may spell its count out, as in "one move".
        optional = {"n"} if message.singular else set()
        english = _fields(text)
        for form in forms:
            try:
                fields = _fields(form)
            except ValueError:
                yield f"unmatched brace: {form!r}"
                continue
            singular = message.singular and fields.keys() == _fields(message.singular).keys()
            if (fields.keys() ^ english.keys()) - optional and not singular:
                yield f"fields differ: {text!r} and {form!r}"
            elif any(spec not in ("", "lower", english.get(name)) for name, spec in fields.items()):
                yield f"unknown format: {form!r}"


def _fields(text: str) -> dict[str, str]:
    return {name: spec or "" for _, name, spec, _ in Formatter().parse(text) if name is not None}


def blanks(messages: dict[str, Message], translations: dict[str, Forms]) -> Iterator[str]:
    """TOML for the missing texts. One that was reworded has its old translation as a comment."""
    gone = [text for text in translations if text not in messages]
    for text, message in messages.items():
        if not all(translations.get(text) or [""]):
            for old in get_close_matches(text, gone, n=1):
                yield f"# was {_quoted(old)} = {_quoted(translations[old])}"
            yield f"{_quoted(text)} = {_quoted(['', ''] if message.singular else '')}"


def read_added(file: Path) -> dict[str, Forms]:
    """The blanks that were filled in."""
    entries = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    added = {text: [forms] if isinstance(forms, str) else forms for text, forms in entries.items()}
    return {text: forms for text, forms in added.items() if all(forms)}


def _quoted(value: str | Forms) -> str:
    return json.dumps(value, ensure_ascii=False)


def release(catalogue: Path, compiled: Path) -> None:
    """Compile a `.ts` file with the lrelease that comes with PySide6."""
    pyside = find_spec("PySide6")
    assert pyside and pyside.origin
    lrelease = Path(pyside.origin).with_name("lrelease")
    subprocess.run([lrelease, "-silent", catalogue, "-qm", compiled], check=True)


def language(catalogue: Path) -> str:
    return catalogue.stem.partition("_")[2]


def main() -> int:
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("codes", nargs="*", metavar="CODE", help="a language, such as es or pt_BR")
    parser.add_argument("--add", type=Path, metavar="FILE", help="translations, as TOML")
    args = parser.parse_args()
    if args.add and len(args.codes) != 1:
        parser.error("--add needs one language")
    named = [CATALOGUES / f"crownhead_{code}.ts" for code in args.codes]
    messages = extract()
    status = 0
    for catalogue in named or sorted(CATALOGUES.glob("*.ts")):
        translations = read(catalogue) if catalogue.exists() else {}
        translations |= read_added(args.add) if args.add else {}
        write(catalogue, messages, translations)
        release(catalogue, catalogue.with_suffix(".qm"))
        found = list(problems(messages, translations))
        faults = [f"# {problem}" for problem in found if not problem.startswith("untranslated")]
        total = f"# {catalogue.name}: {len(messages)} texts, {len(found)} problems"
        print(*blanks(messages, translations), *faults, total, sep="\n")
        status |= bool(found)
    return status


if __name__ == "__main__":
    sys.exit(main())
