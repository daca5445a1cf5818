"""Compiled from ui/destroyer_score.ui. Do not edit."""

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
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from qtretro.core.messages import translate


class Ui_Score:
    def setupUi(self, Score: QDialog) -> None:
        if not Score.objectName():
            Score.setObjectName("Score")
        self.layout1 = QVBoxLayout(Score)
        self.layout1.setSpacing(8)
        self.layout1.setObjectName("layout1")
        self.layout1.setContentsMargins(10, 10, 10, 10)
        self.banner = QLabel(Score)
        self.banner.setObjectName("banner")
        self.banner.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout1.addWidget(self.banner)

        self.verdict = QLabel(Score)
        self.verdict.setObjectName("verdict")
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout1.addWidget(self.verdict)

        self.layout2 = QGridLayout()
        self.layout2.setObjectName("layout2")
        self.layout2.setVerticalSpacing(3)
        self.layout2.setContentsMargins(8, -1, 8, -1)
        self.unshotName = QLabel(Score)
        self.unshotName.setObjectName("unshotName")

        self.layout2.addWidget(self.unshotName, 0, 0, 1, 1)

        self.unshot = QLabel(Score)
        self.unshot.setObjectName("unshot")
        self.unshot.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.layout2.addWidget(self.unshot, 0, 1, 1, 1)

        self.skillName = QLabel(Score)
        self.skillName.setObjectName("skillName")

        self.layout2.addWidget(self.skillName, 1, 0, 1, 1)

        self.skill = QLabel(Score)
        self.skill.setObjectName("skill")
        self.skill.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.layout2.addWidget(self.skill, 1, 1, 1, 1)

        self.hitsName = QLabel(Score)
        self.hitsName.setObjectName("hitsName")

        self.layout2.addWidget(self.hitsName, 2, 0, 1, 1)

        self.hits = QLabel(Score)
        self.hits.setObjectName("hits")
        self.hits.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.layout2.addWidget(self.hits, 2, 1, 1, 1)

        self.layout1.addLayout(self.layout2)

        self.plaque = QWidget(Score)
        self.plaque.setObjectName("plaque")
        self.plaque.setAutoFillBackground(True)
        self.layout3 = QHBoxLayout(self.plaque)
        self.layout3.setObjectName("layout3")
        self.layout3.setContentsMargins(8, 2, 8, 2)
        self.totalName = QLabel(self.plaque)
        self.totalName.setObjectName("totalName")
        self.totalName.setProperty("heading", True)

        self.layout3.addWidget(self.totalName)

        self.total = QLabel(self.plaque)
        self.total.setObjectName("total")
        self.total.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.layout3.addWidget(self.total)

        self.layout1.addWidget(self.plaque)

        self.record = QLabel(Score)
        self.record.setObjectName("record")
        self.record.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout1.addWidget(self.record)

        self.layout4 = QHBoxLayout()
        self.layout4.setSpacing(4)
        self.layout4.setObjectName("layout4")
        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer1)

        self.ok = QPushButton(Score)
        self.ok.setObjectName("ok")

        self.layout4.addWidget(self.ok)

        self.rematch = QPushButton(Score)
        self.rematch.setObjectName("rematch")

        self.layout4.addWidget(self.rematch)

        self.again = QPushButton(Score)
        self.again.setObjectName("again")

        self.layout4.addWidget(self.again)

        self.review = QPushButton(Score)
        self.review.setObjectName("review")

        self.layout4.addWidget(self.review)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer2)

        self.layout1.addLayout(self.layout4)

        self.retranslateUi(Score)
        self.ok.clicked.connect(Score.accept)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Score)

    def retranslateUi(self, Score: QDialog) -> None:
        Score.setWindowTitle(translate("Score", "Score", None))
        self.unshotName.setText(translate("Score", "Cells never fired at", None))
        self.skillName.setText(translate("Score", "Skill", None))
        self.hitsName.setText(translate("Score", "Hits", None))
        self.totalName.setText(translate("Score", "Score", None))
        self.ok.setText(translate("Score", "OK", None))
        self.rematch.setText(translate("Score", "&Rematch", None))
        self.again.setText(translate("Score", "&New Game", None))
        self.review.setText(translate("Score", "Re&view", None))
