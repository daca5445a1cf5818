"""Compiled from ui/destroyer_day.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from qtretro.core.messages import translate


class Ui_DayResult:
    def setupUi(self, DayResult: QDialog) -> None:
        if not DayResult.objectName():
            DayResult.setObjectName("DayResult")
        self.page = QVBoxLayout(DayResult)
        self.page.setSpacing(5)
        self.page.setObjectName("page")
        self.page.setContentsMargins(8, 8, 8, 8)
        self.banner = QLabel(DayResult)
        self.banner.setObjectName("banner")
        self.banner.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.page.addWidget(self.banner)

        self.verdict = QLabel(DayResult)
        self.verdict.setObjectName("verdict")
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.page.addWidget(self.verdict)

        self.plaque = QWidget(DayResult)
        self.plaque.setObjectName("plaque")
        self.plaque.setAutoFillBackground(True)
        self.figures = QHBoxLayout(self.plaque)
        self.figures.setObjectName("figures")
        self.figures.setContentsMargins(2, 2, 2, 2)
        self.shots = QLabel(self.plaque)
        self.shots.setObjectName("shots")
        self.shots.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.figures.addWidget(self.shots)

        self.page.addWidget(self.plaque)

        self.standing = QLabel(DayResult)
        self.standing.setObjectName("standing")
        self.standing.setProperty("heading", True)
        self.standing.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.page.addWidget(self.standing)

        self.streak = QLabel(DayResult)
        self.streak.setObjectName("streak")
        self.streak.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.page.addWidget(self.streak)

        self.buttons = QGridLayout()
        self.buttons.setSpacing(4)
        self.buttons.setObjectName("buttons")
        self.ok = QPushButton(DayResult)
        self.ok.setObjectName("ok")

        self.buttons.addWidget(self.ok, 0, 0, 1, 1)

        self.copy = QPushButton(DayResult)
        self.copy.setObjectName("copy")

        self.buttons.addWidget(self.copy, 0, 1, 1, 1)

        self.calendar = QPushButton(DayResult)
        self.calendar.setObjectName("calendar")

        self.buttons.addWidget(self.calendar, 1, 0, 1, 1)

        self.review = QPushButton(DayResult)
        self.review.setObjectName("review")

        self.buttons.addWidget(self.review, 1, 1, 1, 1)

        self.back = QPushButton(DayResult)
        self.back.setObjectName("back")

        self.buttons.addWidget(self.back, 2, 0, 1, 2)

        self.page.addLayout(self.buttons)

        self.retranslateUi(DayResult)
        self.ok.clicked.connect(DayResult.accept)
        self.calendar.clicked.connect(DayResult.accept)
        self.review.clicked.connect(DayResult.accept)
        self.back.clicked.connect(DayResult.accept)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(DayResult)

    def retranslateUi(self, DayResult: QDialog) -> None:
        DayResult.setWindowTitle(translate("DayResult", "Battle of the Day", None))
        self.ok.setText(translate("DayResult", "OK", None))
        self.copy.setText(translate("DayResult", "&Send to a Friend", None))
        self.calendar.setText(translate("DayResult", "&Calendar...", None))
        self.review.setText(translate("DayResult", "&Review", None))
        self.back.setText(translate("DayResult", "&Back to Your Battle", None))
