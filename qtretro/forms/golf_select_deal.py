"""Compiled from ui/golf_select_deal.ui. Do not edit."""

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


class Ui_SelectDeal:
    def setupUi(self, SelectDeal: QDialog) -> None:
        if not SelectDeal.objectName():
            SelectDeal.setObjectName("SelectDeal")
        self.layout1 = QVBoxLayout(SelectDeal)
        self.layout1.setSpacing(12)
        self.layout1.setObjectName("layout1")
        self.layout1.setContentsMargins(12, 12, 12, 12)
        self.layout2 = QGridLayout()
        self.layout2.setObjectName("layout2")
        self.layout2.setVerticalSpacing(3)
        self.prompt = QLabel(SelectDeal)
        self.prompt.setObjectName("prompt")

        self.layout2.addWidget(self.prompt, 0, 0, 1, 1)

        self.number = QLineEdit(SelectDeal)
        self.number.setObjectName("number")
        self.number.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
        self.number.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.number.setMinimumSize(QSize(140, 0))

        self.layout2.addWidget(self.number, 0, 1, 1, 1)

        self.note = QLabel(SelectDeal)
        self.note.setObjectName("note")

        self.layout2.addWidget(self.note, 1, 1, 1, 1)

        self.layout1.addLayout(self.layout2)

        self.layout3 = QHBoxLayout()
        self.layout3.setObjectName("layout3")
        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer1)

        self.ok = QPushButton(SelectDeal)
        self.ok.setObjectName("ok")

        self.layout3.addWidget(self.ok)

        self.cancel = QPushButton(SelectDeal)
        self.cancel.setObjectName("cancel")

        self.layout3.addWidget(self.cancel)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer2)

        self.layout1.addLayout(self.layout3)

        self.prompt.setBuddy(self.number)

        self.retranslateUi(SelectDeal)
        self.ok.clicked.connect(SelectDeal.accept)
        self.cancel.clicked.connect(SelectDeal.reject)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(SelectDeal)

    def retranslateUi(self, SelectDeal: QDialog) -> None:
        SelectDeal.setWindowTitle(translate("SelectDeal", "Select Deal", None))
        self.prompt.setText(translate("SelectDeal", "&Deal number:", None))
        self.note.setText(translate("SelectDeal", "From 1 to 2147483647.", None))
        self.ok.setText(translate("SelectDeal", "OK", None))
        self.cancel.setText(translate("SelectDeal", "Cancel", None))
