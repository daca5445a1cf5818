"""Compiled from ui/destroyer_debrief.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollBar,
)

from qtretro.core.messages import translate


class Ui_Debrief:
    def setupUi(self, Debrief: QDialog) -> None:
        if not Debrief.objectName():
            Debrief.setObjectName("Debrief")
        self.row = QHBoxLayout(Debrief)
        self.row.setSpacing(3)
        self.row.setObjectName("row")
        self.row.setContentsMargins(3, 3, 3, 3)
        self.shot = QScrollBar(Debrief)
        self.shot.setObjectName("shot")
        self.shot.setOrientation(Qt.Orientation.Horizontal)
        self.shot.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.shot.setMinimumSize(QSize(70, 0))

        self.row.addWidget(self.shot)

        self.play = QPushButton(Debrief)
        self.play.setObjectName("play")
        self.play.setAutoDefault(False)

        self.row.addWidget(self.play)

        self.costly = QLabel(Debrief)
        self.costly.setObjectName("costly")

        self.row.addWidget(self.costly)

        self.back = QPushButton(Debrief)
        self.back.setObjectName("back")
        self.back.setText("<")
        self.back.setMinimumSize(QSize(20, 22))
        self.back.setMaximumSize(QSize(20, 22))
        self.back.setAutoDefault(False)

        self.row.addWidget(self.back)

        self.next = QPushButton(Debrief)
        self.next.setObjectName("next")
        self.next.setText(">")
        self.next.setMinimumSize(QSize(20, 22))
        self.next.setMaximumSize(QSize(20, 22))
        self.next.setAutoDefault(False)

        self.row.addWidget(self.next)

        self.cancel = QPushButton(Debrief)
        self.cancel.setObjectName("cancel")
        self.cancel.setAutoDefault(False)

        self.row.addWidget(self.cancel)

        self.retranslateUi(Debrief)
        self.cancel.clicked.connect(Debrief.reject)

        QMetaObject.connectSlotsByName(Debrief)

    def retranslateUi(self, Debrief: QDialog) -> None:
        Debrief.setWindowTitle(translate("Debrief", "Debrief", None))
        Debrief.setAccessibleName(translate("Debrief", "Debrief", None))
        self.shot.setAccessibleName(translate("Debrief", "Shot", None))
        self.play.setText(translate("Debrief", "&Play", None))
        self.costly.setText(translate("Debrief", "Costly:", None))
        self.back.setAccessibleName(translate("Debrief", "Previous costly shot", None))
        self.next.setAccessibleName(translate("Debrief", "Next costly shot", None))
        self.cancel.setText(translate("Debrief", "&Close", None))
