"""Compiled from ui/name.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Name:
    def setupUi(self, Name: QDialog) -> None:
        if not Name.objectName():
            Name.setObjectName("Name")
        self.layout1 = QVBoxLayout(Name)
        self.layout1.setSpacing(12)
        self.layout1.setObjectName("layout1")
        self.layout1.setContentsMargins(12, 12, 12, 12)
        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(14)
        self.layout2.setObjectName("layout2")
        self.icon = QLabel(Name)
        self.icon.setObjectName("icon")

        self.layout2.addWidget(self.icon)

        self.praise = QLabel(Name)
        self.praise.setObjectName("praise")

        self.layout2.addWidget(self.praise)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer1)

        self.layout1.addLayout(self.layout2)

        self.layout3 = QGridLayout()
        self.layout3.setObjectName("layout3")
        self.layout3.setVerticalSpacing(3)
        self.prompt = QLabel(Name)
        self.prompt.setObjectName("prompt")

        self.layout3.addWidget(self.prompt, 0, 0, 1, 1)

        self.name = QLineEdit(Name)
        self.name.setObjectName("name")
        self.name.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.name.setMinimumSize(QSize(200, 0))

        self.layout3.addWidget(self.name, 0, 1, 1, 1)

        self.note = QLabel(Name)
        self.note.setObjectName("note")

        self.layout3.addWidget(self.note, 1, 1, 1, 1)

        self.layout1.addLayout(self.layout3)

        self.layout4 = QHBoxLayout()
        self.layout4.setObjectName("layout4")
        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer2)

        self.ok = QPushButton(Name)
        self.ok.setObjectName("ok")

        self.layout4.addWidget(self.ok)

        self.cancel = QPushButton(Name)
        self.cancel.setObjectName("cancel")

        self.layout4.addWidget(self.cancel)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer3)

        self.layout1.addLayout(self.layout4)

        self.prompt.setBuddy(self.name)

        self.retranslateUi(Name)
        self.ok.clicked.connect(Name.accept)
        self.cancel.clicked.connect(Name.reject)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Name)

    def retranslateUi(self, Name: QDialog) -> None:
        Name.setWindowTitle(translate("Name", "Top 10", None))
        self.prompt.setText(translate("Name", "Your &name:", None))
        self.ok.setText(translate("Name", "OK", None))
        self.cancel.setText(translate("Name", "Cancel", None))
