import random
from itertools import permutations

import pytest

from crownhead.lan import (
    Address,
    Code,
    Invite,
    InviteError,
    Trouble,
    parse_address,
    parse_invite,
    trouble_advice,
    trouble_title,
)
from crownhead.lan.codewords import WORDS

CODE = Code("417", ("tiger", "lemon", "piano"))
LINK = "crownhead://join/417-tiger-lemon-piano?at=192.168.1.20:47811,10.0.0.5:4000"


def test_there_is_a_word_for_every_byte_and_none_starts_another():
    assert len(set(WORDS)) == len(WORDS) == 256
    assert not any(a.startswith(b) for a, b in permutations(WORDS, 2))


def test_codes_and_links_read_back():
    entropy = random.Random(1).randbytes
    for _ in range(300):
        invite = Invite(Code.random(entropy), (Address("10.0.0.5", 4000),))
        assert len(set(invite.code.words)) == 3
        assert parse_invite(invite.link()) == invite
        assert parse_invite(str(invite.code).replace(" ", "")).code == invite.code


@pytest.mark.parametrize(
    "typed",
    [
        "417 TIGER Lemon piano\r\n",
        "4 1 7 – tiger—lemon_piano.",
        "\ufeff“417\xa0tiger, lemon, piano”",
        "４１７ ｔｉｇｅｒ lemon piano",
        "the code is 417 tiger lemon piano",
        "417 tigger lemmon piano",
        "crownhead://join/417%20tiger%20lemon%20piano/",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert parse_invite(typed) == Invite(CODE)


@pytest.mark.parametrize("text", [LINK, LINK.upper(), f"Play at 5? <{LINK}>!", f"{LINK}. See you"])
def test_a_link_is_found_in_a_message(text):
    assert parse_invite(text).addresses == (Address("192.168.1.20"), Address("10.0.0.5", 4000))


def test_a_link_keeps_only_single_computers_given_in_numbers():
    link = LINK + ",example.org,224.0.0.251,255.255.255.255,0.0.0.0,10.0.0.1:0,10.0.0.1:70000,10.0"
    assert parse_invite(link) == parse_invite(LINK)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("", "a number and three words"),
        ("417 tiger lemon", "a number and three words"),
        ("41 tiger lemon piano", "a number and three words"),
        ("417 tiger lemon xylophone", "“xylophone”"),
        ("4" * 5000, "too long"),
    ],
    ids=range(5),
)
def test_a_bad_code_says_what_is_wrong(typed, advice):
    with pytest.raises(InviteError, match=advice):
        parse_invite(typed)


def test_typed_addresses():
    assert parse_address(" 192.168.1.20 ") == Address("192.168.1.20")
    assert parse_address("Attic.local : 4000") == Address("attic.local", 4000)
    for text in ("", "192.168.1", "192.168.1.300", "10.0.0.1:99999", "http://x/"):
        with pytest.raises(InviteError):
            parse_address(text)


def test_every_trouble_has_its_own_advice():
    assert len({(trouble_title(each), trouble_advice(each)) for each in Trouble}) == len(Trouble)
