"""Generated from compare_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QSpinBox,
    QTreeWidget,
    QVBoxLayout,
)


class Ui_CompareDialog:
    def setupUi(self, CompareDialog: QDialog) -> None:
        if not CompareDialog.objectName():
            CompareDialog.setObjectName("CompareDialog")
        CompareDialog.resize(560, 490)
        self.dialogLayout = QVBoxLayout(CompareDialog)
        self.dialogLayout.setObjectName("dialogLayout")
        self.question = QHBoxLayout()
        self.question.setObjectName("question")
        self.stakeLabel = QLabel(CompareDialog)
        self.stakeLabel.setObjectName("stakeLabel")

        self.question.addWidget(self.stakeLabel)

        self.stake = QLineEdit(CompareDialog)
        self.stake.setObjectName("stake")

        self.question.addWidget(self.stake)

        self.othersLabel = QLabel(CompareDialog)
        self.othersLabel.setObjectName("othersLabel")

        self.question.addWidget(self.othersLabel)

        self.others = QSpinBox(CompareDialog)
        self.others.setObjectName("others")

        self.question.addWidget(self.others)

        self.question.setStretch(1, 1)
        self.question.setStretch(3, 1)

        self.dialogLayout.addLayout(self.question)

        self.tables = QTreeWidget(CompareDialog)
        self.tables.setObjectName("tables")
        self.tables.setRootIsDecorated(False)
        self.tables.header().setStretchLastSection(False)

        self.dialogLayout.addWidget(self.tables)

        self.noteLabel = QLabel(CompareDialog)
        self.noteLabel.setObjectName("noteLabel")
        self.noteLabel.setWordWrap(True)
        self.noteLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.noteLabel)

        self.buttons = QDialogButtonBox(CompareDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.dialogLayout.addWidget(self.buttons)

        # if QT_CONFIG(shortcut)
        self.stakeLabel.setBuddy(self.stake)
        self.othersLabel.setBuddy(self.others)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(CompareDialog)
        self.buttons.rejected.connect(CompareDialog.reject)

        QMetaObject.connectSlotsByName(CompareDialog)

    # setupUi

    def retranslateUi(self, CompareDialog: QDialog) -> None:
        CompareDialog.setWindowTitle(
            QCoreApplication.translate("CompareDialog", "Compare Tables", None)
        )
        self.stakeLabel.setText(QCoreApplication.translate("CompareDialog", "&Stake", None))
        self.othersLabel.setText(
            QCoreApplication.translate("CompareDialog", "&Other players", None)
        )
        # if QT_CONFIG(accessibility)
        self.tables.setAccessibleName(
            QCoreApplication.translate("CompareDialog", "Tables, cheapest first", None)
        )


# endif // QT_CONFIG(accessibility)
# retranslateUi
