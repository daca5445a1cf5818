"""Compiled from ui/golf_scorecard.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QListView,
    QListWidget,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Scorecard:
    def setupUi(self, Scorecard: QDialog) -> None:
        if not Scorecard.objectName():
            Scorecard.setObjectName("Scorecard")
        self.layout16 = QVBoxLayout(Scorecard)
        self.layout16.setSpacing(8)
        self.layout16.setObjectName("layout16")
        self.layout4 = QHBoxLayout()
        self.layout4.setSpacing(12)
        self.layout4.setObjectName("layout4")
        self.icon = QLabel(Scorecard)
        self.icon.setObjectName("icon")

        self.layout4.addWidget(self.icon)

        self.layout1 = QVBoxLayout()
        self.layout1.setSpacing(2)
        self.layout1.setObjectName("layout1")
        self.standing = QLabel(Scorecard)
        self.standing.setObjectName("standing")
        self.standing.setProperty("heading", True)

        self.layout1.addWidget(self.standing)

        self.match = QLabel(Scorecard)
        self.match.setObjectName("match")

        self.layout1.addWidget(self.match)

        self.layout4.addLayout(self.layout1)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer2)

        self.layout3 = QVBoxLayout()
        self.layout3.setSpacing(2)
        self.layout3.setObjectName("layout3")
        self.code = QLabel(Scorecard)
        self.code.setObjectName("code")
        self.code.setProperty("heading", True)
        self.code.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.layout3.addWidget(self.code)

        self.rules = QLabel(Scorecard)
        self.rules.setObjectName("rules")
        self.rules.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.layout3.addWidget(self.rules)

        self.layout4.addLayout(self.layout3)

        self.layout16.addLayout(self.layout4)

        self.card = QListWidget(Scorecard)
        self.card.setObjectName("card")
        self.card.setFlow(QListView.Flow.LeftToRight)
        self.card.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.card.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.card.setAutoScroll(False)

        self.layout16.addWidget(self.card)

        self.layout12 = QHBoxLayout()
        self.layout12.setSpacing(14)
        self.layout12.setObjectName("layout12")
        self.spacer5 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout12.addItem(self.spacer5)

        self.layout6 = QHBoxLayout()
        self.layout6.setSpacing(4)
        self.layout6.setObjectName("layout6")
        self.eagle = QLabel(Scorecard)
        self.eagle.setObjectName("eagle")

        self.layout6.addWidget(self.eagle)

        self.eagleName = QLabel(Scorecard)
        self.eagleName.setObjectName("eagleName")

        self.layout6.addWidget(self.eagleName)

        self.layout12.addLayout(self.layout6)

        self.layout7 = QHBoxLayout()
        self.layout7.setSpacing(4)
        self.layout7.setObjectName("layout7")
        self.birdie = QLabel(Scorecard)
        self.birdie.setObjectName("birdie")

        self.layout7.addWidget(self.birdie)

        self.birdieName = QLabel(Scorecard)
        self.birdieName.setObjectName("birdieName")

        self.layout7.addWidget(self.birdieName)

        self.layout12.addLayout(self.layout7)

        self.layout8 = QHBoxLayout()
        self.layout8.setSpacing(4)
        self.layout8.setObjectName("layout8")
        self.bogey = QLabel(Scorecard)
        self.bogey.setObjectName("bogey")

        self.layout8.addWidget(self.bogey)

        self.bogeyName = QLabel(Scorecard)
        self.bogeyName.setObjectName("bogeyName")

        self.layout8.addWidget(self.bogeyName)

        self.layout12.addLayout(self.layout8)

        self.layout9 = QHBoxLayout()
        self.layout9.setSpacing(4)
        self.layout9.setObjectName("layout9")
        self.worse = QLabel(Scorecard)
        self.worse.setObjectName("worse")

        self.layout9.addWidget(self.worse)

        self.worseName = QLabel(Scorecard)
        self.worseName.setObjectName("worseName")

        self.layout9.addWidget(self.worseName)

        self.layout12.addLayout(self.layout9)

        self.layout10 = QHBoxLayout()
        self.layout10.setSpacing(4)
        self.layout10.setObjectName("layout10")
        self.helped = QLabel(Scorecard)
        self.helped.setObjectName("helped")

        self.layout10.addWidget(self.helped)

        self.helpedName = QLabel(Scorecard)
        self.helpedName.setObjectName("helpedName")

        self.layout10.addWidget(self.helpedName)

        self.layout12.addLayout(self.layout10)

        self.spacer11 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout12.addItem(self.spacer11)

        self.layout16.addLayout(self.layout12)

        self.words = QLabel(Scorecard)
        self.words.setObjectName("words")
        self.words.setMinimumSize(QSize(0, 28))
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.words.setWordWrap(True)

        self.layout16.addWidget(self.words)

        self.layout15 = QHBoxLayout()
        self.layout15.setObjectName("layout15")
        self.spacer13 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout15.addItem(self.spacer13)

        self.ok = QPushButton(Scorecard)
        self.ok.setObjectName("ok")

        self.layout15.addWidget(self.ok)

        self.copy = QPushButton(Scorecard)
        self.copy.setObjectName("copy")

        self.layout15.addWidget(self.copy)

        self.spacer14 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout15.addItem(self.spacer14)

        self.layout16.addLayout(self.layout15)

        self.retranslateUi(Scorecard)
        self.ok.clicked.connect(Scorecard.accept)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Scorecard)

    def retranslateUi(self, Scorecard: QDialog) -> None:
        Scorecard.setWindowTitle(translate("Scorecard", "Scorecard", None))
        self.card.setAccessibleName(translate("Scorecard", "Scorecard", None))
        self.eagleName.setText(translate("Scorecard", "Eagle or better", None))
        self.birdieName.setText(translate("Scorecard", "Birdie", None))
        self.bogeyName.setText(translate("Scorecard", "Bogey", None))
        self.worseName.setText(translate("Scorecard", "Double bogey or worse", None))
        self.helpedName.setText(translate("Scorecard", "Helped", None))
        self.ok.setText(translate("Scorecard", "OK", None))
        self.copy.setText(translate("Scorecard", "&Copy Code", None))
