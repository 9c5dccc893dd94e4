"""Generated from drill_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QVBoxLayout,
)


class Ui_DrillDialog:
    def setupUi(self, DrillDialog: QDialog) -> None:
        if not DrillDialog.objectName():
            DrillDialog.setObjectName("DrillDialog")
        DrillDialog.resize(460, 290)
        self.dialogLayout = QVBoxLayout(DrillDialog)
        self.dialogLayout.setSpacing(12)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(20, 14, 20, 14)
        self.heading = QLabel(DrillDialog)
        self.heading.setObjectName("heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.heading)

        self.introLabel = QLabel(DrillDialog)
        self.introLabel.setObjectName("introLabel")
        self.introLabel.setWordWrap(True)
        self.introLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.introLabel)

        self.aside = QLabel(DrillDialog)
        self.aside.setObjectName("aside")
        self.aside.setWordWrap(True)
        self.aside.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.aside)

        self.playerRow = QHBoxLayout()
        self.playerRow.setObjectName("playerRow")
        self.playerLabel = QLabel(DrillDialog)
        self.playerLabel.setObjectName("playerLabel")

        self.playerRow.addWidget(self.playerLabel)

        self.player = QComboBox(DrillDialog)
        self.player.setObjectName("player")

        self.playerRow.addWidget(self.player)

        self.playerRow.setStretch(1, 1)

        self.dialogLayout.addLayout(self.playerRow)

        self.kindsRow = QHBoxLayout()
        self.kindsRow.setObjectName("kindsRow")
        self.hard = QCheckBox(DrillDialog)
        self.hard.setObjectName("hard")
        self.hard.setChecked(True)

        self.kindsRow.addWidget(self.hard)

        self.soft = QCheckBox(DrillDialog)
        self.soft.setObjectName("soft")
        self.soft.setChecked(True)

        self.kindsRow.addWidget(self.soft)

        self.pairs = QCheckBox(DrillDialog)
        self.pairs.setObjectName("pairs")
        self.pairs.setChecked(True)

        self.kindsRow.addWidget(self.pairs)

        self.dialogLayout.addLayout(self.kindsRow)

        self.progress = QProgressBar(DrillDialog)
        self.progress.setObjectName("progress")

        self.dialogLayout.addWidget(self.progress)

        self.problemLabel = QLabel(DrillDialog)
        self.problemLabel.setObjectName("problemLabel")
        self.problemLabel.setWordWrap(True)
        self.problemLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.problemLabel)

        self.buttons = QDialogButtonBox(DrillDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )

        self.dialogLayout.addWidget(self.buttons)

        # if QT_CONFIG(shortcut)
        self.playerLabel.setBuddy(self.player)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(DrillDialog)

        QMetaObject.connectSlotsByName(DrillDialog)

    # setupUi

    def retranslateUi(self, DrillDialog: QDialog) -> None:
        DrillDialog.setWindowTitle(QCoreApplication.translate("DrillDialog", "Drill Hands", None))
        self.heading.setText(QCoreApplication.translate("DrillDialog", "Drill hands", None))
        self.introLabel.setText(
            QCoreApplication.translate(
                "DrillDialog",
                "Make one quick decision on each hand. Your costliest mistakes come up most, until you get them right three times in a row. No chips are at stake, and Esc ends the drill.",
                None,
            )
        )
        self.playerLabel.setText(QCoreApplication.translate("DrillDialog", "&Player", None))
        self.hard.setText(QCoreApplication.translate("DrillDialog", "&Hard totals", None))
        self.soft.setText(QCoreApplication.translate("DrillDialog", "&Soft totals", None))
        self.pairs.setText(QCoreApplication.translate("DrillDialog", "P&airs", None))
        self.progress.setFormat(
            QCoreApplication.translate("DrillDialog", "Grading round %v of %m", None)
        )
        # if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("DrillDialog", "Progress", None))


# endif // QT_CONFIG(accessibility)
# retranslateUi
