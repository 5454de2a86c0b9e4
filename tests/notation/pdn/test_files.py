import gzip
import io

import pytest

from crownhead.engine import replay
from crownhead.notation.pdn import PdnError, decoding, game_text, read_file, read_text
from tests.support.truth import DATA, needs_shared, rows

MANIFEST = rows("pdn/MANIFEST.tsv")


def named(name):
    return f'[White "{name}"]\n1. 11-15 22-18 *\n'


def entries(data, **options):
    return list(read_file(io.BytesIO(data), **options))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("Niccolò 高", e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        ("Niccolò è là", "cp1252"),
        ("Größe “Müller”", "cp1252"),
        *(("Абациев Николай", encoding) for encoding in ("cp1251", "koi8-r", "cp866")),
        *((name, "cp1250") for name in ("Jiří Dvořák", "Křišťan", "Szőke Győző", "Erdős Pál")),
        *(
            (name, "cp1254")
            for name in ("Yılmaz Şahin", "Gökhan Işık", "İbrahim Doğan, Çağlar Öztürk")
        ),
        *((name, "cp1257") for name in ("Jānis Bērziņš", "Kęstutis Jankūnas", "Tõnu Mägi")),
        ("Paweł Wałęsa, Łódź", "cp1250"),
        ("it’s a “draw”", "cp1252"),
        ("Gérard Müller", "cp850"),
        ("O’Brien—Lees¹ won £5 ¿qué?", "cp1252"),
        ("Γιώργος Παπαδόπουλος, πρωταθλητής της Ελλάδας στην ντάμα", "cp1253"),
    ],
)
def test_encodings(name, encoding):
    (entry,) = entries(named(name).encode(encoding))
    assert entry.tags["White"] == name


def test_the_user_overrules_the_encoding():
    reader = read_file(io.BytesIO(named("Křišťan").encode("cp1250")), encoding="cp1250")
    assert ([entry.tags["White"] for entry in reader], reader.warnings) == (["Křišťan"], [])


def test_a_guess_is_named_with_a_name_as_it_was_read():
    reader = read_file(io.BytesIO(('[Event "Přebor"]' + named("Jiří Dvořák")).encode("cp1250")))
    list(reader)
    assert reader.warnings == [
        "The file is not Unicode. It was read as Central European, cp1250: “Jiří Dvořák”."
    ]


def test_files_of_two_encodings_joined_up():
    data = named("Zoë").encode("utf-8-sig") + named("André").encode("cp1252") + named("高").encode()
    reader = read_file(io.BytesIO(data))
    assert [entry.tags["White"] for entry in reader] == ["Zoë", "André", "高"]
    assert reader.encoding == "utf-8+cp1252" and "Part of the file" in reader.warnings[0]
    overruled = entries(data, encoding="utf-8+cp1253")
    assert [entry.tags["White"] for entry in overruled] == ["Zoë", "Andrι", "高"]


def test_the_first_accent_may_come_late_and_the_telling_ones_later_still():
    filler = named("a") + ("{" + "so " * 20_000 + "}\n") * 10
    text = filler + named("Tomáš") + filler + named("Jiří Dvořák")
    names = [entry.tags["White"] for entry in entries(text.encode("cp1250"))]
    assert names == ["a", "Tomáš", "a", "Jiří Dvořák"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_blocks_may_end_anywhere(monkeypatch, encoding):
    monkeypatch.setattr(decoding, "_BLOCK", 37)
    found = entries((named("Сергей").replace("\n", "\r\n") * 40).encode(encoding))
    assert [(entry.line, entry.tags["White"]) for entry in found] == [
        (line, "Сергей") for line in range(1, 80, 2)
    ]


def test_reading_streams():
    file = io.BytesIO((named("a") + "{" + "x" * 10_000 + "}\n").encode() * 1000)
    next(iter(read_file(file)))
    assert file.tell() < len(file.getvalue()) / 2


def test_progress_runs_to_the_end(tmp_path):
    (tmp_path / "a.pdn").write_text(named("a") * 1000)
    reader = read_file(tmp_path / "a.pdn")
    steps = [reader.progress for _ in reader]
    assert steps == sorted(steps)
    assert steps[0] < 0.3 < 0.99 < steps[-1] <= 1


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (gzip.compress(b"11-15", mtime=1798690008), "Unpack it"),  # it could pass for UTF-16
        (b"%PDF-1.7 11-15", "formatted document"),
        (b"PK\x03\x04" + bytes(26) + b"[Content_Types].xml", "formatted document"),
        (bytes(range(256)) * 9, "does not hold text"),
        (b"\0" * 99, "does not hold text"),
    ],
    ids=range(5),
)
def test_other_formats_are_named(data, message):
    with pytest.raises(PdnError, match=message):
        entries(data)


def test_a_missing_or_huge_file(tmp_path, monkeypatch):
    with pytest.raises(PdnError, match="cannot be read"):
        list(read_file(tmp_path / "none.pdn"))
    monkeypatch.setattr(decoding, "MAX_FILE_BYTES", 10)
    with pytest.raises(PdnError, match="larger than the limit"):
        entries(named("a").encode())


def real(name):
    return list(read_file(DATA / "pdn" / name, replayer=replay))


@needs_shared
@pytest.mark.parametrize("row", MANIFEST, ids=lambda row: row["file"])
def test_real_files(row):
    found = real(row["file"])
    assert len(found) == int(row["games"])
    if row["variant"] != "-":
        assert {entry.variant for entry in found} == {row["variant"]}
    sound = sum(not entry.problem for entry in found)
    assert sound >= int(row["games_replaying"].replace("-", row["games"]))
    text = game_text(found[0].game)
    assert [game_text(entry.game) for entry in read_text(text)] == [text]


@needs_shared
def test_czech_games_are_written_as_czech_whatever_their_game_type_held():
    text = (DATA / "pdn" / "standard-fail" / "mrdrcd07.pdn").read_text()
    entry = next(iter(read_text('[GameType "?"]\n' + text, replayer=replay)))
    assert '[GameType "29"]' in game_text(entry.game)


@needs_shared
def test_tinsley_has_one_bad_game():
    (bad,) = [entry for entry in real("raven/tinsley.pdn") if entry.problem]
    assert (bad.number, len(bad.plies)) == (541, 122)
    assert "Move 62. 32-28" in bad.problem


@needs_shared
@pytest.mark.parametrize("name", ["fero", "perani"])
def test_the_italian_files_keep_their_accents(name):
    text = "".join(
        game_text(entry.game) for entry in real(f"games-checkers/italian-ci98-{name}.pdn")
    )
    assert "è" in text
    assert "č" not in text
