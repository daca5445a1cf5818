"""What the choices of rules are called."""

from qtretro.core.messages import tr
from qtretro.destroyer.model.rules import Hits, Mode, Preset, Rules


def preset_name(preset: Preset) -> str:
    #: The three named sets of rules.
    names = tr("1992 rules"), tr("Pencil and paper"), tr("Four Ships")
    return dict(zip(Preset, names, strict=True))[preset]


def choices(rules: Rules) -> list[str]:
    """The names of the choices that are not the 1992 game's first."""
    variant, mode = rules.variant, rules.mode
    chosen = (
        (tr("Ten ships"), variant.ships == "ten"),
        (tr("Four ships"), variant.ships == "four"),
        #: A rule: a hit tells which ship was hit. It sets these rules apart from Four Ships.
        (tr("Named hits"), variant.ships == "four" and variant.named_hits),
        #: A rule: ships may not lie next to each other.
        (tr("No touching"), not variant.touching),
        #: A rule: a hit does not tell which ship was hit.
        (tr("Hidden hits"), not variant.named_hits),
        #: A rule: a hit is marked on a random part of the ship in the fleet panel.
        (tr("Random hits"), rules.hits is Hits.RANDOM),
        #: A rule: one shot in a turn for each ship afloat.
        (tr("Salvo"), mode is Mode.SALVO),
        #: A rule: a salvo that is answered only when all its shots have been named.
        (tr("Blind salvo"), mode is Mode.BLIND_SALVO),
        #: The name of a rule, and not a command: a hit earns another shot.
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
    >>> full_name(Rules()), full_name(Rules().under(Preset.FOUR_SHIPS))
    ('1992 rules', 'Four Ships: Hidden hits')
    """
    preset = Preset.ORIGINAL if rules.is_1992 else rules.preset
    # That preset's name has told its first choice.
    listed = ", ".join(choices(rules)[preset is Preset.FOUR_SHIPS :])
    if preset and listed:
        return tr("{preset}: {choices}", preset=preset_name(preset), choices=listed)
    return short_name(rules)
