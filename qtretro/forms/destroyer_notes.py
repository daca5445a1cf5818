"""Compiled from ui/destroyer_notes.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QGridLayout,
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


class Ui_Notes:
    def setupUi(self, Notes: QDialog) -> None:
        if not Notes.objectName():
            Notes.setObjectName("Notes")
        self.page = QHBoxLayout(Notes)
        self.page.setSpacing(10)
        self.page.setObjectName("page")
        self.page.setContentsMargins(8, 8, 8, 8)
        self.sheet = QVBoxLayout()
        self.sheet.setSpacing(4)
        self.sheet.setObjectName("sheet")
        self.reading = QLabel(Notes)
        self.reading.setObjectName("reading")
        self.reading.setWordWrap(True)
        self.reading.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.reading.setMinimumSize(QSize(0, 28))

        self.sheet.addWidget(self.reading)

        self.page.addLayout(self.sheet)

        self.side = QVBoxLayout()
        self.side.setSpacing(6)
        self.side.setObjectName("side")
        self.noticed = QGroupBox(Notes)
        self.noticed.setObjectName("noticed")
        self.lines = QVBoxLayout(self.noticed)
        self.lines.setSpacing(4)
        self.lines.setObjectName("lines")
        self.lines.setContentsMargins(6, 6, 6, 6)

        self.side.addWidget(self.noticed)

        self.views = QGroupBox(Notes)
        self.views.setObjectName("views")
        self.choices = QGridLayout(self.views)
        self.choices.setSpacing(2)
        self.choices.setObjectName("choices")
        self.choices.setContentsMargins(6, 6, 6, 6)
        self.ships = QRadioButton(self.views)
        self.ships.setObjectName("ships")
        self.ships.setChecked(True)

        self.choices.addWidget(self.ships, 0, 0, 1, 1)

        self.carrier = QRadioButton(self.views)
        self.carrier.setObjectName("carrier")

        self.choices.addWidget(self.carrier, 0, 1, 1, 1)

        self.battleship = QRadioButton(self.views)
        self.battleship.setObjectName("battleship")

        self.choices.addWidget(self.battleship, 0, 2, 1, 1)

        self.cruiser = QRadioButton(self.views)
        self.cruiser.setObjectName("cruiser")

        self.choices.addWidget(self.cruiser, 1, 0, 1, 1)

        self.submarine = QRadioButton(self.views)
        self.submarine.setObjectName("submarine")

        self.choices.addWidget(self.submarine, 1, 1, 1, 1)

        self.destroyer = QRadioButton(self.views)
        self.destroyer.setObjectName("destroyer")

        self.choices.addWidget(self.destroyer, 1, 2, 1, 1)

        self.shots = QRadioButton(self.views)
        self.shots.setObjectName("shots")

        self.choices.addWidget(self.shots, 2, 0, 1, 1)

        self.side.addWidget(self.views)

        self.remembers = QCheckBox(Notes)
        self.remembers.setObjectName("remembers")

        self.side.addWidget(self.remembers)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(6)
        self.buttons.setObjectName("buttons")
        self.gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.gap)

        self.ok = QPushButton(Notes)
        self.ok.setObjectName("ok")

        self.buttons.addWidget(self.ok)

        self.forget = QPushButton(Notes)
        self.forget.setObjectName("forget")

        self.buttons.addWidget(self.forget)

        self.side.addLayout(self.buttons)

        self.side.setStretch(0, 1)

        self.page.addLayout(self.side)

        self.retranslateUi(Notes)
        self.ok.clicked.connect(Notes.accept)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Notes)

    def retranslateUi(self, Notes: QDialog) -> None:
        Notes.setWindowTitle(translate("Notes", "Admiral's Notes", None))
        self.noticed.setTitle(translate("Notes", "What I have noticed", None))
        self.views.setTitle(translate("Notes", "On the map", None))
        self.ships.setText(translate("Notes", "&All ships", None))
        self.carrier.setText(translate("Notes", "&Carrier", None))
        self.battleship.setText(translate("Notes", "&Battleship", None))
        self.cruiser.setText(translate("Notes", "C&ruiser", None))
        self.submarine.setText(translate("Notes", "&Submarine", None))
        self.destroyer.setText(translate("Notes", "&Destroyer", None))
        self.shots.setText(translate("Notes", "F&irst shots", None))
        self.remembers.setText(translate("Notes", "The Admiral re&members my battles", None))
        self.ok.setText(translate("Notes", "OK", None))
        self.forget.setText(translate("Notes", "&Forget...", None))
