"""A game under study: where the user is in it, and edits that can be undone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from crownhead.game import Game, Node
from crownhead.rules import Move, Outcome

NoteField = Literal["comment", "intro"]


class _Assignment(NamedTuple):
    owner: object
    name: str
    old: Any
    new: Any


@dataclass
class _Edit:
    assignments: list[_Assignment]
    node_before: Node
    node_after: Node
    typing: object = None
    """Names the text that was typed in, so that a run of keystrokes is undone as one."""


def ancestry(node: Node) -> Iterator[Node]:
    """The node, then each one before it, without the root."""
    while node.parent:
        yield node
        node = node.parent


def branch_of(node: Node) -> Node | None:
    """The first move of the innermost variation that holds `node`; None on the main line."""
    return next((n for n in ancestry(node) if n.parent and n.parent.children[0] is not n), None)


class Notebook:
    """Works on its own copy of the game."""

    def __init__(self, game: Game, ply: int = 0) -> None:
        self.game = game.copy()
        line = list(self.game.root.line())
        self.node = line[max(0, min(ply, len(line) - 1))]
        self.revision = 0
        """Goes up with every edit, undo and redo."""
        self._result, self._result_at = game.outcome, line[-1]
        self._done: list[_Edit] = []
        self._undone: list[_Edit] = []
        self._pending: list[_Assignment] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def step(self, plies: int) -> None:
        for _ in range(abs(plies)):
            following = self.node.children[:1] if plies > 0 else [self.node.parent]
            if not following or following[0] is None:
                break
            self.node = following[0]

    def switch(self, by: int) -> None:
        """Go to the next or previous alternative at the nearest fork behind."""
        for node in ancestry(self.node):
            assert node.parent
            if len(siblings := node.parent.children) > 1:
                self.node = siblings[(siblings.index(node) + by) % len(siblings)]
                return

    def play(self, moves: Sequence[Move], *, follow: bool = True) -> None:
        """Play legal moves from here, adding those that the game does not have yet."""
        node = self.node
        for move in moves:
            if node is self._result_at and self._result and node.parent and not node.children:
                node = self._twin(node)
            known = (child for child in node.children if child.move == move)
            node = next(known, None) or self._add(node, move)
        self._commit(node if follow else self.node)

    def promote(self) -> None:
        """Swap the current variation with the line that it branches from."""
        if (branch := branch_of(self.node)) and branch.parent:
            others = [child for child in branch.parent.children if child is not branch]
            self._set(branch.parent, "children", [branch, *others])
            self._commit(self.node)

    def delete(self) -> None:
        """Remove the current move and everything after it."""
        if parent := self.node.parent:
            self._set(parent, "children", [n for n in parent.children if n is not self.node])
            self._commit(parent)

    def set_mark(self, mark: str) -> None:
        if self.node.parent:
            self._set(self.node, "mark", mark)
            self._commit(self.node)

    def set_note(self, field: NoteField, text: str) -> None:
        self._set(self.node, field, text.strip())
        self._commit(self.node, typing=(self.node, field))

    def set_tag(self, name: str, value: str) -> None:
        tags = self.game.tags | {name: value.strip()}
        if not tags[name]:
            del tags[name]
        self._set(self.game, "tags", tags)
        self._commit(self.node, typing=name)

    def set_result(self, outcome: Outcome | None) -> None:
        self._set(self, "_result", outcome)
        self._set(self, "_result_at", self.game.end)
        self._set(self.game, "outcome", outcome)
        self._commit(self.node)

    def undo(self) -> None:
        if self._done:
            self._undone.append(edit := self._done.pop())
            for owner, name, old, _ in reversed(edit.assignments):
                setattr(owner, name, old)
            self.node, self.revision = edit.node_before, self.revision + 1

    def redo(self) -> None:
        if self._undone:
            self._done.append(edit := self._undone.pop())
            for owner, name, _, new in edit.assignments:
                setattr(owner, name, new)
            self.node, self.revision = edit.node_after, self.revision + 1

    def _twin(self, last: Node) -> Node:
        """What might have followed a finished game is a variation, which repeats its last move."""
        assert last.parent and last.move
        twins = (n for n in last.parent.children if n.move == last.move and n is not last)
        return next(twins, None) or self._add(last.parent, last.move)

    def _add(self, parent: Node, move: Move) -> Node:
        node = Node(parent.history.play(move), parent)
        self._set(parent, "children", [*parent.children, node])
        return node

    def _set(self, owner: object, name: str, value: object) -> None:
        if (old := getattr(owner, name)) != value:
            self._pending.append(_Assignment(owner, name, old, value))
            setattr(owner, name, value)

    def _commit(self, node: Node, typing: object = None) -> None:
        if any(assignment.name == "children" for assignment in self._pending):
            self._set(self.game, "outcome", self._outcome())
        if self._pending:
            if typing and self._done and self._done[-1].typing == typing and not self._undone:
                self._done[-1].assignments += self._pending
            else:
                self._done.append(_Edit(self._pending, self.node, node, typing))
            self._pending, self._undone = [], []
            self.revision += 1
        self.node = node

    def _outcome(self) -> Outcome | None:
        """A result belongs to the line that it was given for, or to a bare problem position."""
        end = self.game.end
        if self._result and self._result_at in (end, self.game.root):
            return self._result
        return end.history.outcome()
