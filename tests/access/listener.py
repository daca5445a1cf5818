"""A screen reader's ears, run by the system's Python, which has pyatspi.

It prints a line of JSON for each piece of news and each move of the focus. It obeys the lines
"tree", which lists every named object on show, and "press NAME".
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def say(kind, what):
    print(json.dumps([kind, what]), flush=True)


def walk(node):
    for child in filter(None, node):
        if child.getRole() == pyatspi.ROLE_APPLICATION or child.getState().contains(
            pyatspi.STATE_VISIBLE
        ):
            yield child
            yield from walk(child)


def obey(*_):
    command, _, name = sys.stdin.readline().strip().partition(" ")
    named = [each for each in walk(pyatspi.Registry.getDesktop(0)) if each.name]
    if command == "press":
        next(each for each in named if each.name == name).queryAction().doAction(0)
    say("tree", {each.name: each.description for each in named})
    return bool(command)


def heard(event):
    if event.type.endswith("accessible-description"):
        if event.any_data and event.source.getState().contains(pyatspi.STATE_FOCUSED):
            say("announced", event.any_data)
    elif event.type.startswith("object:state-changed") and event.detail1:
        say("focus", event.source.name)


# Qt tells of new names only if asked to, and pyatspi keeps the old ones until it is told.
EVENTS = "state-changed:focused", "property-change"
pyatspi.Registry.registerEventListener(heard, *(f"object:{event}" for event in EVENTS))
GLib.io_add_watch(sys.stdin, GLib.IO_IN, obey)
say("ready", "")
pyatspi.Registry.start()
