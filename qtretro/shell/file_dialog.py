"""Choosing a file, after the Open and Save As boxes of Windows 3.1."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from qtretro.forms.file import Ui_File
from qtretro.shell.dialogs import Dialog

_PLACE = Qt.ItemDataRole.UserRole


class FileDialog(Dialog):
    """Lists the files of the same kind as `name`. A folder's name, typed or chosen, opens it."""

    def __init__(
        self, parent: QWidget, title: str, name: str, chosen: Callable[[Path], None]
    ) -> None:
        self.form = form = Ui_File()
        super().__init__(parent, form)
        self.setWindowTitle(title)
        self.help_page = "records"
        self._usual_name = name
        self.accepted.connect(lambda: chosen(self._typed()))
        form.files.currentTextChanged.connect(lambda text: form.name.setText(text or name))
        form.files.itemDoubleClicked.connect(self.accept)
        form.folders.itemDoubleClicked.connect(self._enter)
        form.name.setText(name)
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        self._show(Path(documents if QDir(documents).exists() else QDir.homePath()))
        self._select_name()

    def accept(self) -> None:
        if self.form.folders.hasFocus():
            self._enter(self.form.folders.currentItem())
        elif QDir(str(self._typed())).exists():
            self._show(self._typed())
            self.form.name.setText(self._usual_name)
            self._select_name()
        else:
            super().accept()

    def _typed(self) -> Path:
        # Windows puts quotes round a path that it copies.
        text = self.form.name.text().strip().strip('"').replace("\0", "")
        if text == "~" or text.startswith("~/"):
            text = QDir.homePath() + text[1:]
        return Path(os.path.normpath(self._folder / text))

    def _select_name(self) -> None:
        self.form.name.selectAll()
        self.form.name.setFocus()

    def _enter(self, item: QListWidgetItem) -> None:
        self._show(Path(item.data(_PLACE)))

    def _show(self, folder: Path) -> None:
        self._folder, form = folder, self.form
        width = form.folders.maximumWidth()
        form.place.setText(
            form.place.fontMetrics().elidedText(str(folder), Qt.TextElideMode.ElideLeft, width)
        )
        listing, order = QDir(str(folder)), QDir.SortFlag.IgnoreCase
        form.files.clear()
        kind = [f"*{Path(self._usual_name).suffix}"]
        form.files.addItems(listing.entryList(kind, QDir.Filter.Files, order))
        form.files.setEnabled(bool(form.files.count()))
        inside = listing.entryList(QDir.Filter.Dirs | QDir.Filter.NoDotAndDotDot, order)
        places = {"..": folder.parent} | {name: folder / name for name in inside}
        places |= {drive.path(): Path(drive.path()) for drive in QDir.drives()}
        form.folders.clear()
        for name, place in places.items():
            QListWidgetItem(f"[{name}]", form.folders).setData(_PLACE, str(place))
        form.folders.setCurrentRow(0)
