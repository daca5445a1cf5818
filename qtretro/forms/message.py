"""Compiled from ui/message.ui. Do not edit."""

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


class Ui_Message:
    def setupUi(self, Message: QDialog) -> None:
        if not Message.objectName():
            Message.setObjectName("Message")
        self.layout1 = QVBoxLayout(Message)
        self.layout1.setSpacing(14)
        self.layout1.setObjectName("layout1")
        self.layout1.setContentsMargins(14, 14, 14, 14)
        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(16)
        self.layout2.setObjectName("layout2")
        self.icon = QLabel(Message)
        self.icon.setObjectName("icon")

        self.layout2.addWidget(self.icon)

        self.text = QLabel(Message)
        self.text.setObjectName("text")
        self.text.setWordWrap(True)

        self.layout2.addWidget(self.text)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer1)

        self.layout1.addLayout(self.layout2)

        self.layout3 = QHBoxLayout()
        self.layout3.setObjectName("layout3")
        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer2)

        self.ok = QPushButton(Message)
        self.ok.setObjectName("ok")

        self.layout3.addWidget(self.ok)

        self.yes = QPushButton(Message)
        self.yes.setObjectName("yes")

        self.layout3.addWidget(self.yes)

        self.no = QPushButton(Message)
        self.no.setObjectName("no")

        self.layout3.addWidget(self.no)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer3)

        self.layout1.addLayout(self.layout3)

        self.retranslateUi(Message)
        self.ok.clicked.connect(Message.accept)
        self.yes.clicked.connect(Message.accept)
        self.no.clicked.connect(Message.reject)

        QMetaObject.connectSlotsByName(Message)

    def retranslateUi(self, Message: QDialog) -> None:
        Message.setWindowTitle(translate("Message", "qtretro", None))
        self.ok.setText(translate("Message", "OK", None))
        self.yes.setText(translate("Message", "&Yes", None))
        self.no.setText(translate("Message", "&No", None))
