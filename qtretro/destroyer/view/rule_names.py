"""What the choices of rules are called."""

from qtretro.core.messages import tr
from qtretro.destroyer.rules import Hits, Mode, Preset, Rules


def preset_name(preset: Preset) -> str:
    names = tr("1992 rules"), tr("Pencil and paper"), tr("Quick battle")
    return dict(zip(Preset, names, strict=True))[preset]


def choices(rules: Rules) -> list[str]:
    """Those that are not the 1992 game's first."""
    variant, mode = rules.variant, rules.mode
    chosen = (
        (tr("Ten ships"), variant.ships == "ten"),
        (tr("Four ships"), variant.ships == "four"),
        (tr("No touching"), not variant.touching),
        (tr("Hidden hits"), not variant.named_hits),
        (tr("Random hits"), rules.hits is Hits.RANDOM),
        (tr("Salvo"), mode is Mode.SALVO),
        (tr("Blind salvo"), mode is Mode.BLIND_SALVO),
        (tr("Fire again"), mode is Mode.FIRE_AGAIN),
    )
    return [name for name, is_on in chosen if is_on]


def short_name(rules: Rules) -> str:
    return preset_name(rules.preset) if rules.preset else ", ".join(choices(rules))


def briefest_name(rules: Rules) -> str:
    if preset := Preset.ORIGINAL if rules.is_1992 else rules.preset:
        return preset_name(preset)
    return tr("Other rules")


def full_name(rules: Rules) -> str:
    """
    >>> full_name(Rules()), full_name(Rules().under(Preset.QUICK))
    ('1992 rules', 'Quick battle: Four ships, Hidden hits')
    """
    preset, listed = Preset.ORIGINAL if rules.is_1992 else rules.preset, ", ".join(choices(rules))
    if preset and listed:
        return tr("{preset}: {choices}", preset=preset_name(preset), choices=listed)
    return short_name(rules)
