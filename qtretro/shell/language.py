"""Putting the application into a language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from qtretro.core.languages import ENGLISH, TRANSLATIONS, first_offered
from qtretro.core.messages import Translator, tr, use_translator
from qtretro.shell.keyboard import hot_letters


def language_for(chosen: str | None) -> str:
    """The one chosen if it is on offer, and otherwise the system's."""
    return first_offered([chosen or "", *QLocale.system().uiLanguages()])


def language_in_use() -> str:
    app = QCoreApplication.instance()
    return (app and app.property("language")) or ENGLISH


def own_name(language: str) -> str:
    """What a language's speakers call it."""
    translator = QTranslator()
    translator.load(str(TRANSLATIONS / f"{language}.qm"))
    #: The name of your language in itself, such as Deutsch.
    english = tr("English").english
    return translator.translate("", english) or english


def use_language(language: str) -> None:
    """Put into that language all that is made from now on."""
    app = QCoreApplication.instance()
    assert app
    app.setProperty("language", language)
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    if language == ENGLISH:
        hot_letters.forget()
        use_translator()
        return
    # Qt's own has the names of the keys, and the causes of its errors.
    qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for file, folder in ((f"qtbase_{language}", qt), (language, str(TRANSLATIONS))):
        translator = QTranslator(app)
        if translator.load(file, folder):
            app.installTranslator(translator)
    translate_with(QCoreApplication.translate)


def translate_with(translator: Translator) -> None:
    hot_letters.forget()

    def translate(context: str, text: str, note: str, count: int) -> str:
        translated = translator(context, text, note, count)
        hot_letters.remember(text, translated)
        return translated

    use_translator(translate)
