"""A minimal screen reader: prints what it hears over AT-SPI, one JSON array a line.

Run by the system's Python, which has the GObject bindings. Like a real one, it runs a main loop,
so libatspi answers from its cache unless the app reports a change.
"""

import json

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402


def say(*words):
    print(json.dumps(words), flush=True)


def hear(event):
    if event.type.startswith("object:announcement"):
        say("announcement", event.any_data)
    elif event.type.endswith("focused") and event.detail1:
        # What a real reader asks of whatever gets the focus.
        source = event.source
        source.get_role(), source.get_state_set(), source.get_attributes(), source.get_interfaces()
        source.get_extents(Atspi.CoordType.SCREEN), source.get_relation_set()
        if "Action" in source.get_interfaces():
            source.get_n_actions()
        group = event.source.get_parent()
        siblings = [group.get_child_at_index(i) for i in range(group.get_child_count())]
        say("focus", event.source.get_name(), group.get_name(), [s.get_name() for s in siblings])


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
