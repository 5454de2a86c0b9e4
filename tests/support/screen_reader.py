"""A minimal screen reader: prints what it hears over AT-SPI, one JSON array a line.

A line on its input presses whatever has the focus.

Run by the system's Python, which has the GObject bindings. Like a real one, it runs a main loop,
so libatspi answers from its cache unless the app reports a change.
"""

import json

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

focused = []


def say(*words):
    print(json.dumps(words), flush=True)


def hear(event):
    if event.type.startswith("object:announcement"):
        say("announcement", event.any_data)
    elif event.type.endswith("focused") and event.detail1:
        focused.append(event.source)
        group = event.source.get_parent()
        siblings = [group.get_child_at_index(i) for i in range(group.get_child_count())]
        say("focus", event.source.get_name(), group.get_name(), [s.get_name() for s in siblings])


def press(channel, _condition):
    if more := channel.readline():
        focused[-1].do_action(0)
    return bool(more)


GLib.io_add_watch(GLib.IOChannel.unix_new(0), GLib.PRIORITY_DEFAULT, GLib.IO_IN, press)
Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
    "org.a11y.Bus",
    "/org/a11y/bus",
    "org.freedesktop.DBus.Properties",
    "Set",
    GLib.Variant("(ssv)", ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True))),
    None,
    Gio.DBusCallFlags.NONE,
    -1,
)
listener = Atspi.EventListener.new(hear)
listener.register("object:announcement")
listener.register("object:state-changed:focused")
listener.register("object:property-change:accessible-name")
say("ready")
Atspi.event_main()
