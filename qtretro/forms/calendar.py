"""Compiled from ui/calendar.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Calendar:
    def setupUi(self, Calendar: QDialog) -> None:
        if not Calendar.objectName():
            Calendar.setObjectName("Calendar")
        self.layout1 = QHBoxLayout(Calendar)
        self.layout1.setSpacing(7)
        self.layout1.setObjectName("layout1")
        self.sheet = QVBoxLayout()
        self.sheet.setSpacing(3)
        self.sheet.setObjectName("sheet")
        self.turning = QHBoxLayout()
        self.turning.setObjectName("turning")
        self.earlier = QPushButton(Calendar)
        self.earlier.setObjectName("earlier")
        self.earlier.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.earlier.setMaximumSize(QSize(40, 16777215))
        self.earlier.setText("<<")

        self.turning.addWidget(self.earlier)

        self.month = QLabel(Calendar)
        self.month.setObjectName("month")
        self.month.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.month.setProperty("heading", True)

        self.turning.addWidget(self.month)

        self.later = QPushButton(Calendar)
        self.later.setObjectName("later")
        self.later.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.later.setMaximumSize(QSize(40, 16777215))
        self.later.setText(">>")

        self.turning.addWidget(self.later)

        self.sheet.addLayout(self.turning)

        self.date = QLabel(Calendar)
        self.date.setObjectName("date")
        self.date.setProperty("heading", True)

        self.sheet.addWidget(self.date)

        self.about = QLabel(Calendar)
        self.about.setObjectName("about")
        self.about.setMinimumSize(QSize(0, 39))
        self.about.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.about.setWordWrap(True)

        self.sheet.addWidget(self.about)

        self.layout1.addLayout(self.sheet)

        self.side = QVBoxLayout()
        self.side.setSpacing(4)
        self.side.setObjectName("side")
        self.play = QPushButton(Calendar)
        self.play.setObjectName("play")
        self.play.setMinimumSize(QSize(112, 0))

        self.side.addWidget(self.play)

        self.copy = QPushButton(Calendar)
        self.copy.setObjectName("copy")

        self.side.addWidget(self.copy)

        self.today = QPushButton(Calendar)
        self.today.setObjectName("today")

        self.side.addWidget(self.today)

        self.shut = QPushButton(Calendar)
        self.shut.setObjectName("shut")

        self.side.addWidget(self.shut)

        self.streaks = QGroupBox(Calendar)
        self.streaks.setObjectName("streaks")
        self.figures = QGridLayout(self.streaks)
        self.figures.setSpacing(3)
        self.figures.setObjectName("figures")
        self.figures.setContentsMargins(8, 4, 8, 6)
        self.nowLabel = QLabel(self.streaks)
        self.nowLabel.setObjectName("nowLabel")

        self.figures.addWidget(self.nowLabel, 0, 0, 1, 1)

        self.streak = QLabel(self.streaks)
        self.streak.setObjectName("streak")
        self.streak.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.figures.addWidget(self.streak, 0, 1, 1, 1)

        self.bestLabel = QLabel(self.streaks)
        self.bestLabel.setObjectName("bestLabel")

        self.figures.addWidget(self.bestLabel, 1, 0, 1, 1)

        self.best = QLabel(self.streaks)
        self.best.setObjectName("best")
        self.best.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.figures.addWidget(self.best, 1, 1, 1, 1)

        self.side.addWidget(self.streaks)

        self.legend = QGroupBox(Calendar)
        self.legend.setObjectName("legend")
        self.signs = QGridLayout(self.legend)
        self.signs.setObjectName("signs")
        self.signs.setHorizontalSpacing(6)
        self.signs.setVerticalSpacing(1)
        self.signs.setContentsMargins(8, 4, 8, 6)

        self.side.addWidget(self.legend)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.side.addItem(self.spacer1)

        self.layout1.addLayout(self.side)

        self.retranslateUi(Calendar)
        self.shut.clicked.connect(Calendar.reject)

        self.play.setDefault(True)

        QMetaObject.connectSlotsByName(Calendar)

    def retranslateUi(self, Calendar: QDialog) -> None:
        Calendar.setWindowTitle(translate("Calendar", "Calendar", None))
        self.earlier.setAccessibleName(translate("Calendar", "Previous month", None))
        self.later.setAccessibleName(translate("Calendar", "Next month", None))
        self.play.setText(translate("Calendar", "&Play", None))
        self.copy.setText(translate("Calendar", "&Send to a Friend", None))
        self.today.setText(translate("Calendar", "&Today", None))
        self.shut.setText(translate("Calendar", "Close", None))
        self.streaks.setTitle(translate("Calendar", "Streak", None))
        self.nowLabel.setText(translate("Calendar", "Now:", None))
        self.bestLabel.setText(translate("Calendar", "Best:", None))
        self.legend.setTitle(translate("Calendar", "Marks", None))
