"""Keeps the ledger and the settings in step: each has what is needed if the other is lost."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from sqlite3 import Connection
from typing import Any

from qtretro.core.game import GameKind
from qtretro.core.ledger.result import from_json, to_json
from qtretro.core.ledger.summary import Summary
from qtretro.core.messages import InputError
from qtretro.core.record import Json, Record
from qtretro.core.task import unwatched
from qtretro.storage.files import BusyError
from qtretro.storage.ledger import rows, spare_copy
from qtretro.storage.ledger.ledger import Ledger
from qtretro.storage.ledger.spare_copy import UNSAVED, SpareCopy, spare_record, spare_records
from qtretro.storage.ledger.summaries import summarise
from qtretro.storage.notices import Notices
from qtretro.storage.records import Records
from qtretro.storage.settings import Settings
from qtretro.storage.sqlite.backups import Reason
from qtretro.storage.sqlite.database import Database

_OLD_KEY = re.compile(
    r"(\w+)/(\w+/)?(game|statistics|(variant-)?top10|rounds|unranked|calendar|habits|matches)"
)


class Keeper:
    """Every change here is held until the database's and the settings' next `save`."""

    def __init__(
        self,
        database: Database,
        ledger: Ledger,
        settings: Settings,
        notices: Notices,
        now: Callable[[], datetime],
    ) -> None:
        self._database, self._ledger, self._settings = database, ledger, settings
        self._notices, self._now = notices, now
        self._settled: dict[str, tuple[str, str | None]] = {}
        """For each spare copy, a ledger and a text that have nothing to give each other."""
        self._unsaved: list[Json] = []
        """The unsaved results in the settings that this copy has written or taken in."""
        self._has_looked = False

    def summary(self, kind: GameKind[Any]) -> Summary:
        return self._ledger.remembered(kind.name, partial(self._summarise, kind))

    def recover(self, kind: GameKind[Any]) -> None:
        """Make up for a lost database, and take over what an earlier release stored."""
        if not self._has_looked:
            self._has_looked = True
            self._seek_lost_file()
        self._take_in_spare_copies()
        self._take_in_unsaved()
        keys = filter(None, map(_OLD_KEY.fullmatch, self._settings.now.texts))
        sql = "SELECT 1 FROM unconverted WHERE game = ? LIMIT 1"
        if any(key[1] == kind.name for key in keys) or self._database.read(sql, kind.name):
            self._upgrade(kind)

    def write_spare_copy(self, kind: GameKind[Any]) -> bool:
        """Copy a game's records into the settings. Returns False while the database waits."""
        self._take_in_spare_copies()
        if self._database.has_unsaved:
            self._keep_unsaved()
            return False
        if taken := self._unsaved:
            self._unsaved = []
            self._settings.change(lambda records: _forget_unsaved(records, taken))
        summary, record = self.summary(kind), spare_record(kind.name)
        stamp, old = self._ledger.stamp, self._settings.now.find(record)
        if not (stamp and (old or summary.shares or summary.places)):
            return True
        if old and (old.ledger, old.revision) == stamp:
            return True
        new = SpareCopy.of(summary.trimmed(kind.entry), stamp)
        if old and old.says_the_same_as(new):
            return True
        text = record.write(new)

        def write(records: Records) -> None:
            stored = records.find(record)
            # Unless another copy of the program has meanwhile written one that knows more.
            if stored in (None, old) or not stored.knows_more_than(stamp):
                records.put(record, text)

        self._settings.change(write)
        return True

    def _keep_unsaved(self) -> None:
        held = (self._ledger.endings(*game) for game in reversed(self._ledger.unsaved))
        results = [to_json(each) for endings in held for each in endings]
        if new := [each for each in results if each not in self._unsaved]:
            self._unsaved += new
            self._settings.change(lambda now: now.update(UNSAVED, lambda old: old.including(new)))

    def _take_in_unsaved(self) -> None:
        waiting = self._settings.now.load(UNSAVED).results
        if new := [each for each in waiting if each not in self._unsaved]:
            self._unsaved += new
            results = list(map(from_json, new))
            self._database.hold(lambda connection: rows.merge(connection, results))
            self._database.save()

    def _summarise(self, kind: GameKind[Any]) -> Summary:
        self._take_in_spare_copies()
        if not (found := self._database.look(lambda connection: summarise(connection, kind))):
            return self._spare_summary(spare_record(kind.name))
        # Counting may have led to a repair, and the games that it lost must stay in the records.
        if self._take_in_spare_copies():
            return self._summarise(kind)
        summary, earlier = found
        if earlier:
            self._database.try_to_write(earlier.keep)
        return summary

    def _spare_summary(self, record: Record[SpareCopy]) -> Summary:
        try:
            return self._settings.now.load(record).summary
        except InputError as error:
            self._notices.unreadable(record.title, error.text)
            return Summary(self._settings.now.load(record).statistics)

    def _seek_lost_file(self) -> None:
        file = self._database.file
        with suppress(OSError, BusyError):
            was_there = any(spare_records(self._settings.now.texts))
            if not file.path.stat().st_size if file.exists else was_there:
                self._database.bring_back()

    def _take_in_spare_copies(self) -> bool:
        """Take in each spare copy that knows more than the ledger. Says whether any did."""
        now, stamp = self._settings.now, self._ledger.stamp
        has_taken = False
        for record in list(spare_records(now.texts)):
            state = stamp.ledger if stamp else "", now.text(record)
            if self._settled.get(record.key) == state or not (copy := now.find(record)):
                continue
            if copy.knows_more_than(stamp):
                self._take_in(copy, self._spare_summary(record))
                stamp, has_taken = self._ledger.stamp, True
            self._settled[record.key] = stamp.ledger if stamp else "", state[1]
        return has_taken

    def _take_in(self, copy: SpareCopy, summary: Summary) -> None:
        database = self._database
        if database.read("SELECT 1 FROM taken WHERE mark = ?", spare_copy.mark_of(copy)):
            return
        # A place in a Top 10 has no game, so this stays true for the second game's copy.
        is_empty = not database.read("SELECT 1 FROM results WHERE saved != '' LIMIT 1")
        database.hold(lambda connection: spare_copy.take_in(connection, copy, summary))
        database.save()
        has_games = any(share.results for share in summary.shares)
        is_reached = database.file.read_only or not database.has_unsaved
        if is_empty and has_games and is_reached:
            self._notices.games_gone()

    def _upgrade(self, kind: GameKind[Any]) -> None:
        from qtretro.storage.ledger.upgrade import upgrade

        database, settings, release = self._database, self._settings, kind.old_release()
        stored, now = settings.now.copy(), self._now()
        texts = {each: stored.text(each) for each in (kind.record, *release.RECORDS)}
        if stored.found_damage:
            settings.change(lambda records: [records.find(each) for each in texts])
        self._back_up_old_settings()

        def convert(connection: Connection) -> None:
            upgrade(connection, kind, stored, now, unwatched)

        def remove(records: Records) -> None:
            for record, text in texts.items():
                if text and records.text(record) == text:
                    records.remove(record)

        database.hold(convert, (upgrade, kind.name))
        database.save()
        settings.change(release.carry_over)
        # The old records go only once the new ones would outlast a power cut.
        if not database.has_unsaved and database.file.settle():
            self.write_spare_copy(kind)
            settings.change(remove)

    def _back_up_old_settings(self) -> None:
        """Back up the first release's settings, which have no database whose migration would."""
        file = self._database.file
        if not (file.read_only or any(each.reason is Reason.UPGRADE for each in file.backups)):
            with suppress(OSError, BusyError):
                file.run(lambda connection: file.backups.make(connection, Reason.UPGRADE))


def _forget_unsaved(records: Records, saved: list[Json]) -> None:
    if not records.update(UNSAVED, lambda old: old.without(saved)).results:
        records.remove(UNSAVED)
