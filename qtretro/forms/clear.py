"""Compiled from ui/clear.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Clear:
    def setupUi(self, Clear: QDialog) -> None:
        if not Clear.objectName():
            Clear.setObjectName("Clear")
        self.layout1 = QVBoxLayout(Clear)
        self.layout1.setSpacing(14)
        self.layout1.setObjectName("layout1")
        self.layout1.setContentsMargins(14, 14, 14, 14)
        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(16)
        self.layout2.setObjectName("layout2")
        self.icon = QLabel(Clear)
        self.icon.setObjectName("icon")

        self.layout2.addWidget(self.icon)

        self.layout4 = QVBoxLayout()
        self.layout4.setSpacing(10)
        self.layout4.setObjectName("layout4")
        self.text = QLabel(Clear)
        self.text.setObjectName("text")

        self.layout4.addWidget(self.text)

        self.history = QCheckBox(Clear)
        self.history.setObjectName("history")

        self.layout4.addWidget(self.history)

        self.layout2.addLayout(self.layout4)

        self.layout1.addLayout(self.layout2)

        self.layout3 = QHBoxLayout()
        self.layout3.setSpacing(8)
        self.layout3.setObjectName("layout3")
        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer1)

        self.yes = QPushButton(Clear)
        self.yes.setObjectName("yes")

        self.layout3.addWidget(self.yes)

        self.no = QPushButton(Clear)
        self.no.setObjectName("no")

        self.layout3.addWidget(self.no)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer2)

        self.layout1.addLayout(self.layout3)

        self.retranslateUi(Clear)
        self.yes.clicked.connect(Clear.accept)
        self.no.clicked.connect(Clear.reject)

        self.no.setDefault(True)

        QMetaObject.connectSlotsByName(Clear)

    def retranslateUi(self, Clear: QDialog) -> None:
        Clear.setWindowTitle(translate("Clear", "Clear", None))
        self.yes.setText(translate("Clear", "&Yes", None))
        self.no.setText(translate("Clear", "&No", None))
