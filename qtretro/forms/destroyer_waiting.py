"""Compiled from ui/destroyer_waiting.ui. Do not edit."""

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
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Waiting:
    def setupUi(self, Waiting: QDialog) -> None:
        if not Waiting.objectName():
            Waiting.setObjectName("Waiting")
        self.layout33 = QVBoxLayout(Waiting)
        self.layout33.setSpacing(8)
        self.layout33.setObjectName("layout33")
        self.layout33.setContentsMargins(12, 12, 12, 12)
        self.caption = QLabel(Waiting)
        self.caption.setObjectName("caption")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout33.addWidget(self.caption)

        self.token = QLabel(Waiting)
        self.token.setObjectName("token")
        self.token.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout33.addWidget(self.token)

        self.notice = QLabel(Waiting)
        self.notice.setObjectName("notice")
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setWordWrap(True)
        self.notice.setMinimumSize(QSize(460, 0))

        self.layout33.addWidget(self.notice)

        self.layout32 = QHBoxLayout()
        self.layout32.setObjectName("layout32")
        self.spacer30 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout32.addItem(self.spacer30)

        self.copy = QPushButton(Waiting)
        self.copy.setObjectName("copy")
        self.copy.setAutoDefault(False)

        self.layout32.addWidget(self.copy)

        self.cancel = QPushButton(Waiting)
        self.cancel.setObjectName("cancel")
        self.cancel.setAutoDefault(False)

        self.layout32.addWidget(self.cancel)

        self.spacer31 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout32.addItem(self.spacer31)

        self.layout33.addLayout(self.layout32)

        self.retranslateUi(Waiting)
        self.cancel.clicked.connect(Waiting.reject)

        QMetaObject.connectSlotsByName(Waiting)

    def retranslateUi(self, Waiting: QDialog) -> None:
        Waiting.setWindowTitle(translate("Waiting", "Waiting", None))
        Waiting.setAccessibleName(translate("Waiting", "Waiting", None))
        self.copy.setText(translate("Waiting", "&Copy", None))
        self.cancel.setText(translate("Waiting", "Cancel", None))
