"""Compiled from ui/destroyer_debrief.ui. Do not edit."""

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QPushButton,
    QScrollBar,
)


class Ui_Debrief:
    def setupUi(self, Debrief: QDialog) -> None:
        if not Debrief.objectName():
            Debrief.setObjectName("Debrief")
        self.layout16 = QHBoxLayout(Debrief)
        self.layout16.setSpacing(4)
        self.layout16.setObjectName("layout16")
        self.layout16.setContentsMargins(4, 4, 4, 4)
        self.shot = QScrollBar(Debrief)
        self.shot.setObjectName("shot")
        self.shot.setOrientation(Qt.Orientation.Horizontal)
        self.shot.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.shot.setMinimumSize(QSize(110, 0))

        self.layout16.addWidget(self.shot)

        self.wasted = QPushButton(Debrief)
        self.wasted.setObjectName("wasted")
        self.wasted.setAutoDefault(False)

        self.layout16.addWidget(self.wasted)

        self.cancel = QPushButton(Debrief)
        self.cancel.setObjectName("cancel")
        self.cancel.setAutoDefault(False)

        self.layout16.addWidget(self.cancel)

        self.retranslateUi(Debrief)
        self.cancel.clicked.connect(Debrief.reject)

        QMetaObject.connectSlotsByName(Debrief)

    def retranslateUi(self, Debrief: QDialog) -> None:
        Debrief.setWindowTitle(QCoreApplication.translate("Debrief", "Debrief", None))
        Debrief.setAccessibleName(QCoreApplication.translate("Debrief", "Debrief", None))
        self.shot.setAccessibleName(QCoreApplication.translate("Debrief", "Shot", None))
        self.wasted.setText(QCoreApplication.translate("Debrief", "&Wasted", None))
        self.cancel.setText(QCoreApplication.translate("Debrief", "&Close", None))
