"""Compiled from ui/help_history.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QListWidget,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from qtretro.core.messages import translate


class Ui_HelpHistory:
    def setupUi(self, HelpHistory: QDialog) -> None:
        if not HelpHistory.objectName():
            HelpHistory.setObjectName("HelpHistory")
        self.layout1 = QGridLayout(HelpHistory)
        self.layout1.setObjectName("layout1")
        self.layout1.setHorizontalSpacing(10)
        self.layout1.setVerticalSpacing(4)
        self.layout1.setContentsMargins(10, 10, 10, 10)
        self.topics = QListWidget(HelpHistory)
        self.topics.setObjectName("topics")
        self.topics.setMinimumSize(QSize(330, 182))
        self.topics.setMaximumSize(QSize(16777215, 182))
        self.topics.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.layout1.addWidget(self.topics, 0, 0, 1, 1)

        self.layout2 = QVBoxLayout()
        self.layout2.setObjectName("layout2")
        self.goTo = QPushButton(HelpHistory)
        self.goTo.setObjectName("goTo")

        self.layout2.addWidget(self.goTo)

        self.cancel = QPushButton(HelpHistory)
        self.cancel.setObjectName("cancel")

        self.layout2.addWidget(self.cancel)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout2.addItem(self.spacer1)

        self.layout1.addLayout(self.layout2, 0, 1, 1, 1)

        self.layout1.setColumnStretch(0, 1)
        QWidget.setTabOrder(self.topics, self.goTo)
        QWidget.setTabOrder(self.goTo, self.cancel)

        self.retranslateUi(HelpHistory)
        self.cancel.clicked.connect(HelpHistory.reject)

        self.goTo.setDefault(True)

        QMetaObject.connectSlotsByName(HelpHistory)

    def retranslateUi(self, HelpHistory: QDialog) -> None:
        HelpHistory.setWindowTitle(translate("HelpHistory", "Help History", None))
        self.topics.setAccessibleName(
            translate("HelpHistory", "Pages visited, the latest first", None)
        )
        self.goTo.setText(translate("HelpHistory", "&Go To", None))
        self.cancel.setText(translate("HelpHistory", "Cancel", None))
