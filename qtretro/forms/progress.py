"""Compiled from ui/progress.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
)
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Progress:
    def setupUi(self, Progress: QDialog) -> None:
        if not Progress.objectName():
            Progress.setObjectName("Progress")
        self.rows = QVBoxLayout(Progress)
        self.rows.setSpacing(12)
        self.rows.setObjectName("rows")
        self.rows.setContentsMargins(14, 14, 14, 14)
        self.text = QLabel(Progress)
        self.text.setObjectName("text")

        self.rows.addWidget(self.text)

        self.bars = QVBoxLayout()
        self.bars.setObjectName("bars")

        self.rows.addLayout(self.bars)

        self.buttons = QHBoxLayout()
        self.buttons.setObjectName("buttons")
        self.before = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.before)

        self.cancel = QPushButton(Progress)
        self.cancel.setObjectName("cancel")

        self.buttons.addWidget(self.cancel)

        self.after = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.after)

        self.rows.addLayout(self.buttons)

        self.retranslateUi(Progress)
        self.cancel.clicked.connect(Progress.reject)

        QMetaObject.connectSlotsByName(Progress)

    def retranslateUi(self, Progress: QDialog) -> None:
        Progress.setWindowTitle(translate("Progress", "qtretro", None))
        self.cancel.setText(translate("Progress", "Cancel", None))
