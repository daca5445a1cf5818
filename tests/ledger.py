"""Results put straight into a store's ledger, and read straight from it."""

from qtretro.catalog import kinds
from qtretro.storage.ledger import rows
from qtretro.storage.ledger.archive import in_history


def add(store, results):
    """As an import would."""
    results = list(results)

    def merge(connection):
        for at in range(0, len(results), 500):
            rows.merge(connection, results[at : at + 500])

    store.database.hold(merge)
    store.save_results(*kinds())
    store.refresh()


def endings(store):
    """All that are in History, the oldest first."""
    return list(in_history(store.database))


def standing(store):
    return [each for each in endings(store) if not each.is_withdrawn]
