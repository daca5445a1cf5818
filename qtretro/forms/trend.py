"""Compiled from ui/trend.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    Qt,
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


class Ui_Trend:
    def setupUi(self, Trend: QDialog) -> None:
        if not Trend.objectName():
            Trend.setObjectName("Trend")
        self.layout1 = QVBoxLayout(Trend)
        self.layout1.setSpacing(4)
        self.layout1.setObjectName("layout1")
        self.headline = QLabel(Trend)
        self.headline.setObjectName("headline")
        self.headline.setProperty("heading", True)

        self.layout1.addWidget(self.headline)

        self.note = QLabel(Trend)
        self.note.setObjectName("note")
        self.note.setWordWrap(True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)

        self.layout1.addWidget(self.note)

        self.plots = QVBoxLayout()
        self.plots.setObjectName("plots")

        self.layout1.addLayout(self.plots)

        self.layout2 = QHBoxLayout()
        self.layout2.setObjectName("layout2")
        self.choices = QHBoxLayout()
        self.choices.setObjectName("choices")

        self.layout2.addLayout(self.choices)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer1)

        self.ok = QPushButton(Trend)
        self.ok.setObjectName("ok")

        self.layout2.addWidget(self.ok)

        self.layout1.addLayout(self.layout2)

        self.retranslateUi(Trend)
        self.ok.clicked.connect(Trend.accept)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Trend)

    def retranslateUi(self, Trend: QDialog) -> None:
        Trend.setWindowTitle(translate("Trend", "Trend", None))
        self.ok.setText(translate("Trend", "OK", None))
