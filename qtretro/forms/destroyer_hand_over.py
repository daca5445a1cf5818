"""Compiled from ui/destroyer_hand_over.ui. Do not edit."""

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


class Ui_HandOver:
    def setupUi(self, HandOver: QDialog) -> None:
        if not HandOver.objectName():
            HandOver.setObjectName("HandOver")
        self.layout15 = QVBoxLayout(HandOver)
        self.layout15.setSpacing(8)
        self.layout15.setObjectName("layout15")
        self.layout15.setContentsMargins(12, 12, 12, 12)
        self.whose = QLabel(HandOver)
        self.whose.setObjectName("whose")
        self.whose.setProperty("heading", True)
        self.whose.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout15.addWidget(self.whose)

        self.warning = QLabel(HandOver)
        self.warning.setObjectName("warning")
        self.warning.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout15.addWidget(self.warning)

        self.layout14 = QHBoxLayout()
        self.layout14.setObjectName("layout14")
        self.spacer12 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout14.addItem(self.spacer12)

        self.ready = QPushButton(HandOver)
        self.ready.setObjectName("ready")
        self.ready.setAutoDefault(False)
        self.ready.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.layout14.addWidget(self.ready)

        self.spacer13 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout14.addItem(self.spacer13)

        self.layout15.addLayout(self.layout14)

        self.retranslateUi(HandOver)

        QMetaObject.connectSlotsByName(HandOver)

    def retranslateUi(self, HandOver: QDialog) -> None:
        HandOver.setWindowTitle(translate("HandOver", "Hand Over", None))
        HandOver.setAccessibleName(translate("HandOver", "Hand Over", None))
        self.ready.setText(translate("HandOver", "&Ready", None))
