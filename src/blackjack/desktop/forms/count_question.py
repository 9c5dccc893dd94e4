"""Generated from count_question.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
)


class Ui_CountQuestion:
    def setupUi(self, CountQuestion: QDialog) -> None:
        if not CountQuestion.objectName():
            CountQuestion.setObjectName("CountQuestion")
        CountQuestion.resize(540, 60)
        self.dialogLayout = QHBoxLayout(CountQuestion)
        self.dialogLayout.setSpacing(8)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(16, 10, 16, 10)
        self.questionLabel = QLabel(CountQuestion)
        self.questionLabel.setObjectName("questionLabel")
        self.questionLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.questionLabel.setWordWrap(True)
        self.questionLabel.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.dialogLayout.addWidget(self.questionLabel)

        self.answer = QLineEdit(CountQuestion)
        self.answer.setObjectName("answer")
        self.answer.setMaxLength(8)
        self.answer.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.dialogLayout.addWidget(self.answer)

        self.checkButton = QPushButton(CountQuestion)
        self.checkButton.setObjectName("checkButton")

        self.dialogLayout.addWidget(self.checkButton)

        self.skipButton = QPushButton(CountQuestion)
        self.skipButton.setObjectName("skipButton")

        self.dialogLayout.addWidget(self.skipButton)

        self.dialogLayout.setStretch(0, 4)
        self.dialogLayout.setStretch(1, 1)
        # if QT_CONFIG(shortcut)
        self.questionLabel.setBuddy(self.answer)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(CountQuestion)
        self.skipButton.clicked.connect(CountQuestion.reject)

        self.checkButton.setDefault(True)

        QMetaObject.connectSlotsByName(CountQuestion)

    # setupUi

    def retranslateUi(self, CountQuestion: QDialog) -> None:
        CountQuestion.setWindowTitle(
            QCoreApplication.translate("CountQuestion", "The coach asks", None)
        )
        self.questionLabel.setText(
            QCoreApplication.translate("CountQuestion", "What is the running count?", None)
        )
        # if QT_CONFIG(accessibility)
        self.answer.setAccessibleName(
            QCoreApplication.translate("CountQuestion", "The running count", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.checkButton.setText(QCoreApplication.translate("CountQuestion", "Check", None))
        self.skipButton.setText(QCoreApplication.translate("CountQuestion", "Skip", None))

    # retranslateUi
