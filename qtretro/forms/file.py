"""Compiled from ui/file.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_File:
    def setupUi(self, File: QDialog) -> None:
        if not File.objectName():
            File.setObjectName("File")
        self.layout1 = QGridLayout(File)
        self.layout1.setObjectName("layout1")
        self.layout1.setHorizontalSpacing(14)
        self.layout1.setVerticalSpacing(4)
        self.layout1.setContentsMargins(12, 12, 12, 12)
        self.namePrompt = QLabel(File)
        self.namePrompt.setObjectName("namePrompt")

        self.layout1.addWidget(self.namePrompt, 0, 0, 1, 1)

        self.name = QLineEdit(File)
        self.name.setObjectName("name")
        self.name.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.name.setMaxLength(1000)

        self.layout1.addWidget(self.name, 1, 0, 1, 1)

        self.files = QListWidget(File)
        self.files.setObjectName("files")
        self.files.setMinimumSize(QSize(170, 134))
        self.files.setMaximumSize(QSize(170, 134))
        self.files.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.files.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

        self.layout1.addWidget(self.files, 2, 0, 1, 1)

        self.foldersPrompt = QLabel(File)
        self.foldersPrompt.setObjectName("foldersPrompt")

        self.layout1.addWidget(self.foldersPrompt, 0, 1, 1, 1)

        self.place = QLabel(File)
        self.place.setObjectName("place")

        self.layout1.addWidget(self.place, 1, 1, 1, 1)

        self.folders = QListWidget(File)
        self.folders.setObjectName("folders")
        self.folders.setMinimumSize(QSize(170, 134))
        self.folders.setMaximumSize(QSize(170, 134))
        self.folders.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.folders.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

        self.layout1.addWidget(self.folders, 2, 1, 1, 1)

        self.layout2 = QVBoxLayout()
        self.layout2.setObjectName("layout2")
        self.ok = QPushButton(File)
        self.ok.setObjectName("ok")

        self.layout2.addWidget(self.ok)

        self.cancel = QPushButton(File)
        self.cancel.setObjectName("cancel")

        self.layout2.addWidget(self.cancel)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout2.addItem(self.spacer1)

        self.layout1.addLayout(self.layout2, 0, 2, 3, 1)

        self.namePrompt.setBuddy(self.name)
        self.foldersPrompt.setBuddy(self.folders)

        self.retranslateUi(File)
        self.ok.clicked.connect(File.accept)
        self.cancel.clicked.connect(File.reject)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(File)

    def retranslateUi(self, File: QDialog) -> None:
        File.setWindowTitle(translate("File", "Open", None))
        self.namePrompt.setText(translate("File", "File &name:", None))
        self.files.setAccessibleName(translate("File", "Files", None))
        self.foldersPrompt.setText(translate("File", "&Folders:", None))
        self.place.setText(translate("File", "Documents", None))
        self.ok.setText(translate("File", "OK", None))
        self.cancel.setText(translate("File", "Cancel", None))
