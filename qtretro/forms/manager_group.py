"""Compiled from ui/manager_group.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QGridLayout,
    QListView,
    QListWidget,
    QVBoxLayout,
    QWidget,
)

from qtretro.core.messages import translate


class Ui_Group:
    def setupUi(self, Group: QWidget) -> None:
        if not Group.objectName():
            Group.setObjectName("Group")
        self.layout1 = QVBoxLayout(Group)
        self.layout1.setSpacing(0)
        self.layout1.setObjectName("layout1")
        self.layout1.setContentsMargins(0, 0, 0, 0)
        self.icons = QListWidget(Group)
        self.icons.setObjectName("icons")
        self.icons.setFrameShape(QFrame.Shape.NoFrame)
        self.icons.setViewMode(QListView.ViewMode.IconMode)
        self.icons.setMovement(QListView.Movement.Static)
        self.icons.setResizeMode(QListView.ResizeMode.Adjust)
        self.icons.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.icons.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.icons.setMinimumSize(QSize(100, 64))

        self.layout1.addWidget(self.icons)

        self.rule = QFrame(Group)
        self.rule.setObjectName("rule")
        self.rule.setFrameShape(QFrame.Shape.HLine)

        self.layout1.addWidget(self.rule)

        self.records = QGridLayout()
        self.records.setObjectName("records")
        self.records.setHorizontalSpacing(8)
        self.records.setVerticalSpacing(3)
        self.records.setContentsMargins(8, 5, 4, 7)
        self.records.setColumnStretch(1, 1)

        self.layout1.addLayout(self.records)

        self.retranslateUi(Group)

        QMetaObject.connectSlotsByName(Group)

    def retranslateUi(self, Group: QWidget) -> None:
        Group.setWindowTitle(translate("Group", "Games", None))
        self.icons.setAccessibleName(translate("Group", "Games", None))
