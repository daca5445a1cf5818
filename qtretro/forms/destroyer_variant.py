"""Compiled from ui/destroyer_variant.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QRadioButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Variant:
    def setupUi(self, Variant: QDialog) -> None:
        if not Variant.objectName():
            Variant.setObjectName("Variant")
        self.layout15 = QVBoxLayout(Variant)
        self.layout15.setSpacing(8)
        self.layout15.setObjectName("layout15")
        self.layout15.setContentsMargins(12, 12, 12, 12)
        self.presets = QGroupBox(Variant)
        self.presets.setObjectName("presets")
        self.layout2 = QHBoxLayout(self.presets)
        self.layout2.setSpacing(3)
        self.layout2.setObjectName("layout2")
        self.layout2.setContentsMargins(6, 6, 6, 6)
        self.original = QRadioButton(self.presets)
        self.original.setObjectName("original")

        self.layout2.addWidget(self.original)

        self.paper = QRadioButton(self.presets)
        self.paper.setObjectName("paper")

        self.layout2.addWidget(self.paper)

        self.fourShips = QRadioButton(self.presets)
        self.fourShips.setObjectName("fourShips")

        self.layout2.addWidget(self.fourShips)

        self.layout15.addWidget(self.presets)

        self.layout11 = QHBoxLayout()
        self.layout11.setSpacing(8)
        self.layout11.setObjectName("layout11")
        self.ships = QGroupBox(Variant)
        self.ships.setObjectName("ships")
        self.layout4 = QVBoxLayout(self.ships)
        self.layout4.setSpacing(3)
        self.layout4.setObjectName("layout4")
        self.layout4.setContentsMargins(6, 6, 6, 6)
        self.five = QRadioButton(self.ships)
        self.five.setObjectName("five")

        self.layout4.addWidget(self.five)

        self.ten = QRadioButton(self.ships)
        self.ten.setObjectName("ten")

        self.layout4.addWidget(self.ten)

        self.four = QRadioButton(self.ships)
        self.four.setObjectName("four")

        self.layout4.addWidget(self.four)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout4.addItem(self.spacer3)

        self.layout11.addWidget(self.ships)

        self.touching = QGroupBox(Variant)
        self.touching.setObjectName("touching")
        self.layout6 = QVBoxLayout(self.touching)
        self.layout6.setSpacing(3)
        self.layout6.setObjectName("layout6")
        self.layout6.setContentsMargins(6, 6, 6, 6)
        self.allowed = QRadioButton(self.touching)
        self.allowed.setObjectName("allowed")

        self.layout6.addWidget(self.allowed)

        self.forbidden = QRadioButton(self.touching)
        self.forbidden.setObjectName("forbidden")

        self.layout6.addWidget(self.forbidden)

        self.spacer5 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout6.addItem(self.spacer5)

        self.layout11.addWidget(self.touching)

        self.hits = QGroupBox(Variant)
        self.hits.setObjectName("hits")
        self.layout8 = QVBoxLayout(self.hits)
        self.layout8.setSpacing(3)
        self.layout8.setObjectName("layout8")
        self.layout8.setContentsMargins(6, 6, 6, 6)
        self.ordered = QRadioButton(self.hits)
        self.ordered.setObjectName("ordered")

        self.layout8.addWidget(self.ordered)

        self.random = QRadioButton(self.hits)
        self.random.setObjectName("random")

        self.layout8.addWidget(self.random)

        self.hidden = QRadioButton(self.hits)
        self.hidden.setObjectName("hidden")

        self.layout8.addWidget(self.hidden)

        self.spacer7 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout8.addItem(self.spacer7)

        self.layout11.addWidget(self.hits)

        self.mode = QGroupBox(Variant)
        self.mode.setObjectName("mode")
        self.layout10 = QVBoxLayout(self.mode)
        self.layout10.setSpacing(3)
        self.layout10.setObjectName("layout10")
        self.layout10.setContentsMargins(6, 6, 6, 6)
        self.standard = QRadioButton(self.mode)
        self.standard.setObjectName("standard")

        self.layout10.addWidget(self.standard)

        self.salvo = QRadioButton(self.mode)
        self.salvo.setObjectName("salvo")

        self.layout10.addWidget(self.salvo)

        self.blind = QRadioButton(self.mode)
        self.blind.setObjectName("blind")

        self.layout10.addWidget(self.blind)

        self.again = QRadioButton(self.mode)
        self.again.setObjectName("again")

        self.layout10.addWidget(self.again)

        self.spacer9 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout10.addItem(self.spacer9)

        self.layout11.addWidget(self.mode)

        self.layout15.addLayout(self.layout11)

        self.meaning = QLabel(Variant)
        self.meaning.setObjectName("meaning")
        self.meaning.setMinimumSize(QSize(0, 28))
        self.meaning.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.meaning.setWordWrap(True)

        self.layout15.addWidget(self.meaning)

        self.scoring = QLabel(Variant)
        self.scoring.setObjectName("scoring")
        self.scoring.setMinimumSize(QSize(0, 28))
        self.scoring.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.scoring.setWordWrap(True)

        self.layout15.addWidget(self.scoring)

        self.layout14 = QHBoxLayout()
        self.layout14.setSpacing(8)
        self.layout14.setObjectName("layout14")
        self.spacer12 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout14.addItem(self.spacer12)

        self.ok = QPushButton(Variant)
        self.ok.setObjectName("ok")

        self.layout14.addWidget(self.ok)

        self.cancel = QPushButton(Variant)
        self.cancel.setObjectName("cancel")
        self.cancel.setAutoDefault(False)

        self.layout14.addWidget(self.cancel)

        self.spacer13 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout14.addItem(self.spacer13)

        self.layout15.addLayout(self.layout14)

        self.retranslateUi(Variant)
        self.ok.clicked.connect(Variant.accept)
        self.cancel.clicked.connect(Variant.reject)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Variant)

    def retranslateUi(self, Variant: QDialog) -> None:
        Variant.setWindowTitle(translate("Variant", "Variant", None))
        Variant.setAccessibleName(translate("Variant", "Variant", None))
        self.presets.setTitle(translate("Variant", "Preset", None))
        self.original.setAccessibleDescription(
            translate(
                "Variant",
                "The game of 1992: five ships, one shot a turn, and every hit named.",
                None,
            )
        )
        self.original.setText(translate("Variant", "&1992 rules", None))
        self.paper.setAccessibleDescription(
            translate(
                "Variant",
                "The game on squared paper: ten ships kept apart, and another shot after each hit.",
                None,
            )
        )
        self.paper.setText(translate("Variant", "&Pencil and paper", None))
        self.fourShips.setAccessibleDescription(
            translate("Variant", "Four small ships that are hard to find, and hidden hits.", None)
        )
        self.fourShips.setText(translate("Variant", "Four Sh&ips", None))
        self.ships.setTitle(translate("Variant", "Ships", None))
        self.five.setAccessibleDescription(
            translate("Variant", "Five ships, of 5, 4, 3, 3 and 2 cells.", None)
        )
        self.five.setText(translate("Variant", "&Five", None))
        self.ten.setAccessibleDescription(
            translate(
                "Variant",
                "Ten ships: one of 4 cells, two of 3, three of 2, and four boats of 1.",
                None,
            )
        )
        self.ten.setText(translate("Variant", "&Ten", None))
        self.four.setAccessibleDescription(
            translate("Variant", "Four ships, of 4, 3, 2 and 1 cells.", None)
        )
        self.four.setText(translate("Variant", "Fo&ur", None))
        self.touching.setTitle(translate("Variant", "Touching", None))
        self.allowed.setAccessibleDescription(
            translate("Variant", "Ships may lie side by side, or end to end.", None)
        )
        self.allowed.setText(translate("Variant", "&Allowed", None))
        self.forbidden.setAccessibleDescription(
            translate(
                "Variant",
                "Ships may not touch, even at a corner. The water round a wreck is marked for you.",
                None,
            )
        )
        self.forbidden.setText(translate("Variant", "Forbi&dden", None))
        self.hits.setTitle(translate("Variant", "Hits", None))
        self.ordered.setAccessibleDescription(
            translate(
                "Variant",
                "A hit names the ship, and the fleet panel marks the part it struck.",
                None,
            )
        )
        self.ordered.setText(translate("Variant", "&Ordered", None))
        self.random.setAccessibleDescription(
            translate(
                "Variant", "A hit names the ship, but does not tell which part it struck.", None
            )
        )
        self.random.setText(translate("Variant", "&Random", None))
        self.hidden.setAccessibleDescription(
            translate(
                "Variant",
                "A hit does not name the ship. You learn which it was when it sinks.",
                None,
            )
        )
        self.hidden.setText(translate("Variant", "&Hidden", None))
        self.mode.setTitle(translate("Variant", "Game", None))
        self.standard.setAccessibleDescription(
            translate("Variant", "One shot a turn, hit or miss.", None)
        )
        self.standard.setText(translate("Variant", "&Standard", None))
        self.salvo.setAccessibleDescription(
            translate(
                "Variant",
                "One shot for each ship that you have afloat, each answered at once.",
                None,
            )
        )
        self.salvo.setText(translate("Variant", "Sal&vo", None))
        self.blind.setAccessibleDescription(
            translate(
                "Variant",
                "One shot for each ship that you have afloat. Call them all, then hear the answers.",
                None,
            )
        )
        self.blind.setText(translate("Variant", "&Blind Salvo", None))
        self.again.setAccessibleDescription(
            translate("Variant", "One shot a turn, and another after each hit.", None)
        )
        self.again.setText(translate("Variant", "Fire A&gain", None))
        self.ok.setText(translate("Variant", "OK", None))
        self.cancel.setText(translate("Variant", "Cancel", None))
