"""Compiled from ui/golf_course.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Course:
    def setupUi(self, Course: QDialog) -> None:
        if not Course.objectName():
            Course.setObjectName("Course")
        self.layout1 = QVBoxLayout(Course)
        self.layout1.setSpacing(12)
        self.layout1.setObjectName("layout1")
        self.layout1.setContentsMargins(12, 12, 12, 12)
        self.layout2 = QGridLayout()
        self.layout2.setObjectName("layout2")
        self.layout2.setVerticalSpacing(3)
        self.prompt = QLabel(Course)
        self.prompt.setObjectName("prompt")

        self.layout2.addWidget(self.prompt, 0, 0, 1, 1)

        self.code = QLineEdit(Course)
        self.code.setObjectName("code")
        self.code.setInputMethodHints(Qt.InputMethodHint.ImhLatinOnly)
        self.code.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.code.setMinimumSize(QSize(140, 0))

        self.layout2.addWidget(self.code, 0, 1, 1, 1)

        self.paste = QPushButton(Course)
        self.paste.setObjectName("paste")
        self.paste.setAutoDefault(False)

        self.layout2.addWidget(self.paste, 0, 2, 1, 1)

        self.note = QLabel(Course)
        self.note.setObjectName("note")

        self.layout2.addWidget(self.note, 1, 1, 1, 2)

        self.layout1.addLayout(self.layout2)

        self.layout3 = QHBoxLayout()
        self.layout3.setObjectName("layout3")
        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer1)

        self.ok = QPushButton(Course)
        self.ok.setObjectName("ok")

        self.layout3.addWidget(self.ok)

        self.cancel = QPushButton(Course)
        self.cancel.setObjectName("cancel")

        self.layout3.addWidget(self.cancel)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer2)

        self.layout1.addLayout(self.layout3)

        self.prompt.setBuddy(self.code)

        self.retranslateUi(Course)
        self.ok.clicked.connect(Course.accept)
        self.cancel.clicked.connect(Course.reject)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Course)

    def retranslateUi(self, Course: QDialog) -> None:
        Course.setWindowTitle(translate("Course", "Play a Course", None))
        self.prompt.setText(translate("Course", "&Course code:", None))
        self.paste.setText(translate("Course", "&Paste", None))
        self.note.setText(translate("Course", "It is on the scorecard of every round.", None))
        self.ok.setText(translate("Course", "OK", None))
        self.cancel.setText(translate("Course", "Cancel", None))
