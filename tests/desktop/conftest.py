from tests.support.app import context, make_context, make_window, now, window

__all__ = ["context", "make_context", "make_window", "now", "window"]
