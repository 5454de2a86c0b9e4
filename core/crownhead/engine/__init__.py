"""The computer player: move generation, evaluation, search and levels."""
