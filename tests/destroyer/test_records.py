"""Which games count where."""

from qtretro.app import transfer
from qtretro.destroyer import Skill, Variant, entry
from qtretro.destroyer.rules import Against, Mode, Preset, Rules
from qtretro.storage.store import Store
from tests.destroyer.past import count, played
from tests.storage.disks import destroyer

QUICK = Rules().under(Preset.QUICK)


def test_only_the_1992_choices_have_a_score(qapp, store):
    session = destroyer(store)
    count(session, played(Rules(Skill.EXPERT, mode=Mode.FIRE_AGAIN)))
    count(session, played(QUICK, misses=5))
    count(session, played(QUICK, misses=99, won=False))
    report = entry.report(store)
    assert report["top10"] == [] and not any(it["played"] for it in report["skills"].values())
    assert [each["shots"] for each in report["variants"]["five"]["top10"]] == [17]
    quick = report["variants"]["four-hidden"]
    assert (quick["played"], quick["won"], quick["fewest_shots"], quick["hits"]) == (2, 1, 15, 10)
    assert entry.summary(store) == "3 played, 2 won"
    session.clear_statistics()
    assert entry.summary(store) == "Not played yet"


def test_a_battle_of_the_day_is_kept_but_not_counted(qapp, store):
    count(destroyer(store), played(Rules(against=Against.TARGET)))
    report = entry.report(store)
    lists = [*report["skills"].values(), *report["variants"].values()]
    assert not any(each["played"] or each["top10"] for each in lists)
    assert len(store.games.finished()) == 1


def test_helped_wins_neither_outrank_nor_replace_the_others(qapp, store):
    session = destroyer(store)
    for rules in Rules(), QUICK:
        count(session, played(rules, misses=40))
        helped = played(rules, helped=True)
        for _ in range(11):
            count(session, helped)
    report = entry.report(store)
    beginner, quick = report["skills"]["beginner"], report["variants"]["four-hidden"]
    assert (beginner["best_score"], quick["fewest_shots"]) == (43 * 3, 50)
    for listed in report, beginner, quick:
        assert [each["helped"] for each in listed["top10"]] == [False] + [True] * 9


def test_each_variant_has_ten_places_and_a_stronger_skill_wins_a_tie(qapp, store):
    session, apart = destroyer(store), Variant("four", touching=False, named_hits=False)
    count(session, played(Rules(variant=apart), misses=3))
    for misses in range(11):
        count(session, played(QUICK, misses=misses))
    count(session, played(Rules(Skill.EXPERT, variant=QUICK.variant)))
    variants = entry.report(store)["variants"]
    assert [each["shots"] for each in variants["four-hidden"]["top10"]] == [10, *range(10, 19)]
    assert variants["four-hidden"]["top10"][0]["skill"] == "expert"
    assert len(variants["four-apart-hidden"]["top10"]) == 1


def test_an_export_carries_the_other_rules(qapp, store, tmp_path):
    count(destroyer(store), played(QUICK))
    (file := tmp_path / "records.json").write_bytes(transfer.pack(store))
    transfer.take_in(other := Store(tmp_path / "other.ini"), transfer.read(file))
    assert entry.report(other) == entry.report(store)
    assert entry.report(other)["variants"]["four-hidden"]["top10"][0]["shots"] == 10
