"""The protocol for playing a friend, with no sockets: bytes go in, and events come out."""

from crownhead.lan.channel import Channel
from crownhead.lan.door import Door, Invitation
from crownhead.lan.handshake import Call, Reception
from crownhead.lan.invite import Address, Code, Invite, InviteError, parse_address, parse_invite
from crownhead.lan.messages import Admit, Role, Terms, Ticket
from crownhead.lan.peer import Changed, Connected, Dropped, Peer, Said
from crownhead.lan.saved import Saved
from crownhead.lan.table import Table, terms_of
from crownhead.lan.trouble import LinkError, Trouble
from crownhead.lan.words import trouble_advice, trouble_title

__all__ = [
    "Address",
    "Admit",
    "Call",
    "Changed",
    "Channel",
    "Code",
    "Connected",
    "Door",
    "Dropped",
    "Invitation",
    "Invite",
    "InviteError",
    "LinkError",
    "Peer",
    "Reception",
    "Role",
    "Said",
    "Saved",
    "Table",
    "Terms",
    "Ticket",
    "Trouble",
    "parse_address",
    "parse_invite",
    "terms_of",
    "trouble_advice",
    "trouble_title",
]
