"""The state of a series of games, and what each act does to it. Pure, so both sides agree."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from crownhead.game import Game, Proposal, TimeControl
from crownhead.game.sitting import return_game
from crownhead.i18n import tr
from crownhead.lan.messages import (
    Answer,
    Claim,
    Entry,
    Flag,
    Offer,
    Play,
    Resign,
    Role,
    Terms,
)
from crownhead.notation import fen_text, parse_fen
from crownhead.rules import (
    Color,
    History,
    IllegalMoveError,
    Move,
    Outcome,
    Position,
    Termination,
    parse_rules,
    rules_code,
)


def terms_of(
    game: Game, control: TimeControl | None, host_color: Color, by_chance: bool = False
) -> Terms:
    """The terms on which to play that game; its moves so far are the opening."""
    return Terms(
        rules_code(game.rules),
        fen_text(game.root.position),
        host_color,
        by_chance,
        round(control.seconds * 1000) if control else 0,
        round(control.increment * 1000) if control else 0,
        tuple(Play(ply, *move) for ply, move in enumerate(game.moves())),
    )


@dataclass(frozen=True)
class Standing:
    """An offer that waits for its answer."""

    by: Role
    what: Proposal
    number: int


@dataclass(frozen=True)
class Table:
    terms: Terms
    """Of this game: a rematch has its own."""
    opening: History
    history: History
    left: dict[Color, int]
    """Milliseconds, as each side gave them with its last move."""
    outcome: Outcome | None = None
    offer: Standing | None = None
    declined: frozenset[tuple[Role, Proposal]] = frozenset()
    """Offers that may not be made again until the position changes."""
    game: int = 0
    previous: Table | None = field(default=None, repr=False, compare=False)
    """How the game before this one ended."""

    @classmethod
    def laid(cls, terms: Terms) -> Table:
        """Raises ValueError if no game can be played on these terms."""
        history = History(parse_fen(terms.start, parse_rules(terms.rules)))
        for play in terms.opening:
            if history.outcome():
                raise IllegalMoveError(tr("The game is over."))
            history = history.play(play.move)
        _control(terms)
        left = dict.fromkeys(Color, terms.time)
        return cls(terms, history, history, left, history.outcome())

    @property
    def start(self) -> Position:
        *_, first = self.opening.backward()
        return first.position

    @property
    def host_color(self) -> Color:
        return self.terms.host_color

    @property
    def control(self) -> TimeControl | None:
        return _control(self.terms)

    @property
    def ply(self) -> int:
        return self.history.ply

    @property
    def mover(self) -> Role:
        return Role.HOST if self.history.position.turn is self.host_color else Role.GUEST

    @property
    def ticking(self) -> bool:
        """Clocks start with the first move, so that nobody loses time before sitting down."""
        return bool(self.terms.time) and not self.outcome and self.ply > self.opening.ply

    def color(self, role: Role) -> Color:
        return self.host_color if role is Role.HOST else self.host_color.other

    def moves(self) -> list[Move]:
        return [past.move for past in self.history.backward() if past.move][::-1]

    def score(self, role: Role) -> float:
        """Points from the earlier games."""
        points, table = 0.0, self.previous
        while table and table.outcome:
            points += table.outcome.score(table.color(role))
            table = table.previous
        return points

    def may_offer(self, role: Role, what: Proposal) -> bool:
        if (role, what) in self.declined or (what is Proposal.REMATCH) != bool(self.outcome):
            return False
        if self.offer:  # the same wish from both sides is an agreement
            return self.offer.by is not role and self.offer.what is what is not Proposal.TAKE_BACK
        if what is Proposal.TAKE_BACK:
            return not self.terms.time and self._last_turn(role) is not None
        return True

    def after(self, role: Role, entry: Entry) -> Table | None:
        """The table once `role` has done this, or None if it cannot be done here."""
        act, color = entry.act, self.color(role)
        match act:
            case Play():
                return self._play(role, act, entry.seen)
            case Offer():
                return self._offer(role, act, entry.number)
            case Answer():
                return self._answer(role, act)
            case Resign():
                return self._end(Outcome(color.other, Termination.RESIGNATION))
            case Flag():
                if not self.ticking or act.ply != self.ply:
                    return None
                loser = self.history.position.turn
                fallen = replace(self, left=self.left | {loser: 0})
                return fallen._end(Outcome(loser.other, Termination.TIME))
            case Claim():
                return self._end(Outcome(color, Termination.ABANDONMENT))
        return self

    def after_crossing(self, role: Role, entry: Entry) -> Table:
        """Like `after`, for an act that was fair when it was made and may have been overtaken."""
        their_claim = Outcome(self.color(role.other), Termination.ABANDONMENT)
        if isinstance(entry.act, Claim) and self.outcome == their_claim:
            return replace(self, outcome=None, offer=None)  # both waited, so neither had left
        return self.after(role, entry) or self

    def _play(self, role: Role, play: Play, seen: int) -> Table | None:
        color = self.color(role)
        if self.outcome or role is not self.mover or play.ply != self.ply:
            return None
        if play.left > self.left[color] or play.move not in self.history.position.legal_moves():
            return None
        history = self.history.after(play.move)
        outcome, offer = history.outcome(), self.offer
        # A move turns down a draw, but only one that the mover had been shown.
        stands = (
            offer and offer.what is Proposal.DRAW and (offer.by is role or offer.number >= seen)
        )
        return replace(
            self,
            history=history,
            outcome=outcome,
            left=self.left | {color: play.left + self.terms.increment},
            offer=offer if stands and not outcome else None,
            declined=frozenset(),
        )

    def _offer(self, role: Role, offer: Offer, number: int) -> Table | None:
        stale = offer.what is Proposal.TAKE_BACK and offer.ply != self.ply
        if stale or not self.may_offer(role, offer.what):
            return None
        if self.offer:
            return self._agree(self.offer)
        return replace(self, offer=Standing(role, offer.what, number))

    def _answer(self, role: Role, answer: Answer) -> Table | None:
        offer = self.offer
        if not offer or offer.by is role or offer.number != answer.offer:
            return None
        if answer.accept:
            return self._agree(offer)
        return replace(self, offer=None, declined=self.declined | {(offer.by, offer.what)})

    def _agree(self, offer: Standing) -> Table | None:
        match offer.what:
            case Proposal.DRAW:
                return self._end(Outcome(None, Termination.AGREEMENT))
            case Proposal.TAKE_BACK:
                history = self._last_turn(offer.by) or self.history
                return replace(self, history=history, offer=None, declined=frozenset())
            case Proposal.REMATCH:
                game = return_game(self.start, [play.move for play in self.terms.opening])
                terms = terms_of(game, self.control, self.host_color.other)
                return replace(Table.laid(terms), game=self.game + 1, previous=self)

    def _end(self, outcome: Outcome) -> Table | None:
        if self.outcome:
            return None
        return replace(self, outcome=outcome, offer=None, declined=frozenset())

    def _last_turn(self, role: Role) -> History | None:
        """The game as it stood before that player's last move, if they have made one."""
        ply = self.ply - (2 if role is self.mover else 1)
        if ply < self.opening.ply:
            return None
        return next(past for past in self.history.backward() if past.ply == ply)


def _control(terms: Terms) -> TimeControl | None:
    return TimeControl(terms.time / 1000, terms.increment / 1000) if terms.time else None
