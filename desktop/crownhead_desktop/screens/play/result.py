"""What a finished game has won its players: points of rating, and stars."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from crownhead.engine.bots import find_bot
from crownhead.game import SeatedGame, SeatKind, Unrated
from crownhead.i18n import tr
from crownhead.play.words import own_scale_text, points_text, rated_text
from crownhead.rules import Color
from crownhead.rules.prepared import family
from crownhead.store import Store, StoreError
from crownhead_desktop.screens.play.names import my_color, seat_name
from crownhead_desktop.ui.widgets import (
    STRETCH,
    Button,
    Label,
    Portrait,
    StarRow,
    column,
    row,
    set_tip,
)


class Rewards(QWidget):
    """It stands in the status card, between who won and what to do next."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.portrait = Portrait("nobody", 52)
        self.stars = StarRow(26)
        self.rating = Label(wrap=True)
        self.play_on = Button(tr("Play it out"), role="link")
        set_tip(self.rating, own_scale_text())
        set_tip(self.play_on, tr("Go on to the last piece. Your win has been counted."))
        top = row(self.stars, STRETCH, self.play_on)
        self.setLayout(row(self.portrait, (column(top, self.rating, spacing=3), 1), spacing=10))

    def show_game(self, seated: SeatedGame, may_play_on: bool) -> None:
        mine = my_color(seated)
        bot = find_bot(seated.seats[mine.other].level) if mine else None
        player = seated.seats[mine].player if mine else None
        self.portrait.show_portrait(bot.portrait if bot else "")
        self.stars.setVisible(bool(bot and player))
        self.play_on.setVisible(may_play_on)
        lines = []
        with suppress(StoreError):
            if bot and player:
                self.stars.set_won(len(self._store.stars.of(player)[bot]))
            lines = [line for c in seated.colors(SeatKind.HUMAN) if (line := self._line(seated, c))]
        why = seated.why_unrated()
        if lines and why:  # it was played on after the end
            lines.append(tr("The game's first result counts."))
        elif why and why is not Unrated.STRANGER:
            lines.append(rated_text(why))
        self.rating.say("\n".join(lines))

    def _line(self, seated: SeatedGame, color: Color) -> str:
        player, variant = seated.seats[color].player, family(seated.game.rules)
        if not (player and (change := self._store.ratings.change(player, variant, seated.key))):
            return ""
        figures = f"{change.after:.0f} ({points_text(change.points)})"
        if my_color(seated):
            first = self._store.ratings.history(player, variant)[0].key == change.key
            if first and change.points < 0:  # it would be a fall from a rating that was a guess
                return tr("Your first rating: {rating}", rating=round(change.after))
            return tr("Your rating: {rating}", rating=figures)
        return f"{seat_name(seated, color)}: {figures}"
