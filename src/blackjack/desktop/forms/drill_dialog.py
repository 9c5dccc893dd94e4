"""Generated from drill_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
)


class Ui_DrillDialog:
    def setupUi(self, DrillDialog: QDialog) -> None:
        if not DrillDialog.objectName():
            DrillDialog.setObjectName("DrillDialog")
        DrillDialog.resize(460, 420)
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

        self.choices = QGridLayout()
        self.choices.setObjectName("choices")
        self.playerLabel = QLabel(DrillDialog)
        self.playerLabel.setObjectName("playerLabel")

        self.choices.addWidget(self.playerLabel, 0, 0, 1, 1)

        self.player = QComboBox(DrillDialog)
        self.player.setObjectName("player")

        self.choices.addWidget(self.player, 0, 1, 1, 1)

        self.countLabel = QLabel(DrillDialog)
        self.countLabel.setObjectName("countLabel")

        self.choices.addWidget(self.countLabel, 1, 0, 1, 1)

        self.count = QComboBox(DrillDialog)
        self.count.setObjectName("count")

        self.choices.addWidget(self.count, 1, 1, 1, 1)

        self.choices.setColumnStretch(1, 1)

        self.dialogLayout.addLayout(self.choices)

        self.kinds = QGridLayout()
        self.kinds.setObjectName("kinds")
        self.hard = QCheckBox(DrillDialog)
        self.hard.setObjectName("hard")

        self.kinds.addWidget(self.hard, 0, 0, 1, 1)

        self.soft = QCheckBox(DrillDialog)
        self.soft.setObjectName("soft")

        self.kinds.addWidget(self.soft, 0, 1, 1, 1)

        self.pairs = QCheckBox(DrillDialog)
        self.pairs.setObjectName("pairs")

        self.kinds.addWidget(self.pairs, 0, 2, 1, 1)

        self.longer = QCheckBox(DrillDialog)
        self.longer.setObjectName("longer")

        self.kinds.addWidget(self.longer, 1, 0, 1, 1)

        self.insurance = QCheckBox(DrillDialog)
        self.insurance.setObjectName("insurance")

        self.kinds.addWidget(self.insurance, 1, 1, 1, 1)

        self.indexPlays = QCheckBox(DrillDialog)
        self.indexPlays.setObjectName("indexPlays")

        self.kinds.addWidget(self.indexPlays, 1, 2, 1, 1)

        self.dialogLayout.addLayout(self.kinds)

        self.testLabel = QLabel(DrillDialog)
        self.testLabel.setObjectName("testLabel")
        self.testLabel.setWordWrap(True)
        self.testLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.testLabel)

        self.progress = QProgressBar(DrillDialog)
        self.progress.setObjectName("progress")

        self.dialogLayout.addWidget(self.progress)

        self.problemLabel = QLabel(DrillDialog)
        self.problemLabel.setObjectName("problemLabel")
        self.problemLabel.setWordWrap(True)
        self.problemLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.problemLabel)

        self.buttonRow = QHBoxLayout()
        self.buttonRow.setObjectName("buttonRow")
        self.testButton = QPushButton(DrillDialog)
        self.testButton.setObjectName("testButton")
        self.testButton.setAutoDefault(False)

        self.buttonRow.addWidget(self.testButton)

        self.buttons = QDialogButtonBox(DrillDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )

        self.buttonRow.addWidget(self.buttons)

        self.dialogLayout.addLayout(self.buttonRow)

        # if QT_CONFIG(shortcut)
        self.playerLabel.setBuddy(self.player)
        self.countLabel.setBuddy(self.count)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(DrillDialog)
        self.buttons.rejected.connect(DrillDialog.reject)

        QMetaObject.connectSlotsByName(DrillDialog)

    # setupUi

    def retranslateUi(self, DrillDialog: QDialog) -> None:
        DrillDialog.setWindowTitle(QCoreApplication.translate("DrillDialog", "Drill or Test", None))
        self.heading.setText(QCoreApplication.translate("DrillDialog", "Drill or test", None))
        self.introLabel.setText(
            QCoreApplication.translate(
                "DrillDialog",
                "Make one quick decision on each hand. Your costliest mistakes come up most, until you get them right three times in a row. No chips are at stake, and Esc ends the drill.",
                None,
            )
        )
        self.playerLabel.setText(QCoreApplication.translate("DrillDialog", "&Player", None))
        self.countLabel.setText(QCoreApplication.translate("DrillDialog", "C&ount", None))
        self.hard.setText(QCoreApplication.translate("DrillDialog", "&Hard totals", None))
        self.soft.setText(QCoreApplication.translate("DrillDialog", "&Soft totals", None))
        self.pairs.setText(QCoreApplication.translate("DrillDialog", "P&airs", None))
        self.longer.setText(QCoreApplication.translate("DrillDialog", "&Longer hands", None))
        self.insurance.setText(QCoreApplication.translate("DrillDialog", "I&nsurance", None))
        self.indexPlays.setText(QCoreApplication.translate("DrillDialog", "&Index plays", None))
        self.testLabel.setText(
            QCoreApplication.translate(
                "DrillDialog",
                "The test asks 60 hands of every kind, and tells you whether you are ready, what your errors would cost, and what to drill.",
                None,
            )
        )
        self.progress.setFormat(
            QCoreApplication.translate("DrillDialog", "Grading round %v of %m", None)
        )
        # if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("DrillDialog", "Progress", None))
        # endif // QT_CONFIG(accessibility)
        self.testButton.setText(QCoreApplication.translate("DrillDialog", "Take the &Test", None))

    # retranslateUi
