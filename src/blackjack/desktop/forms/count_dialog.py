"""Generated from count_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
)


class Ui_CountDialog:
    def setupUi(self, CountDialog: QDialog) -> None:
        if not CountDialog.objectName():
            CountDialog.setObjectName("CountDialog")
        CountDialog.resize(500, 540)
        self.dialogLayout = QVBoxLayout(CountDialog)
        self.dialogLayout.setSpacing(10)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(20, 14, 20, 14)
        self.heading = QLabel(CountDialog)
        self.heading.setObjectName("heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.dialogLayout.addWidget(self.heading)

        self.choiceRow = QHBoxLayout()
        self.choiceRow.setObjectName("choiceRow")
        self.exerciseLabel = QLabel(CountDialog)
        self.exerciseLabel.setObjectName("exerciseLabel")

        self.choiceRow.addWidget(self.exerciseLabel)

        self.exercise = QComboBox(CountDialog)
        self.exercise.setObjectName("exercise")

        self.choiceRow.addWidget(self.exercise)

        self.systemLabel = QLabel(CountDialog)
        self.systemLabel.setObjectName("systemLabel")

        self.choiceRow.addWidget(self.systemLabel)

        self.system = QComboBox(CountDialog)
        self.system.setObjectName("system")

        self.choiceRow.addWidget(self.system)

        self.player = QComboBox(CountDialog)
        self.player.setObjectName("player")
        self.player.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.player.setMinimumContentsLength(6)

        self.choiceRow.addWidget(self.player)

        self.choiceRow.setStretch(1, 1)
        self.choiceRow.setStretch(3, 1)
        self.choiceRow.setStretch(4, 1)

        self.dialogLayout.addLayout(self.choiceRow)

        self.tagsLabel = QLabel(CountDialog)
        self.tagsLabel.setObjectName("tagsLabel")
        self.tagsLabel.setWordWrap(True)
        self.tagsLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.tagsLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.tagsLabel)

        self.setupRow = QHBoxLayout()
        self.setupRow.setObjectName("setupRow")
        self.lengthLabel = QLabel(CountDialog)
        self.lengthLabel.setObjectName("lengthLabel")

        self.setupRow.addWidget(self.lengthLabel)

        self.length = QSpinBox(CountDialog)
        self.length.setObjectName("length")
        self.length.setMinimum(1)

        self.setupRow.addWidget(self.length)

        self.speedLabel = QLabel(CountDialog)
        self.speedLabel.setObjectName("speedLabel")

        self.setupRow.addWidget(self.speedLabel)

        self.speed = QDoubleSpinBox(CountDialog)
        self.speed.setObjectName("speed")
        self.speed.setDecimals(1)
        self.speed.setMinimum(0.200000000000000)
        self.speed.setMaximum(10.000000000000000)
        self.speed.setSingleStep(0.200000000000000)

        self.setupRow.addWidget(self.speed)

        self.setupGap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.setupRow.addItem(self.setupGap)

        self.startButton = QPushButton(CountDialog)
        self.startButton.setObjectName("startButton")

        self.setupRow.addWidget(self.startButton)

        self.dialogLayout.addLayout(self.setupRow)

        self.card = QLabel(CountDialog)
        self.card.setObjectName("card")
        self.card.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.card.sizePolicy().hasHeightForWidth())
        self.card.setSizePolicy(sizePolicy)
        self.card.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.card)

        self.verdictLabel = QLabel(CountDialog)
        self.verdictLabel.setObjectName("verdictLabel")
        self.verdictLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verdictLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.verdictLabel.setWordWrap(True)
        sizePolicy.setHeightForWidth(self.verdictLabel.sizePolicy().hasHeightForWidth())
        self.verdictLabel.setSizePolicy(sizePolicy)

        self.dialogLayout.addWidget(self.verdictLabel)

        self.trailLabel = QLabel(CountDialog)
        self.trailLabel.setObjectName("trailLabel")
        self.trailLabel.setMinimumSize(QSize(0, 48))
        self.trailLabel.setWordWrap(True)
        self.trailLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.trailLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.trailLabel)

        self.answerRow = QHBoxLayout()
        self.answerRow.setObjectName("answerRow")
        self.answerLabel = QLabel(CountDialog)
        self.answerLabel.setObjectName("answerLabel")

        self.answerRow.addWidget(self.answerLabel)

        self.answer = QDoubleSpinBox(CountDialog)
        self.answer.setObjectName("answer")
        self.answer.setMinimum(-999.000000000000000)
        self.answer.setMaximum(999.000000000000000)
        self.answer.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)

        self.answerRow.addWidget(self.answer)

        self.checkButton = QPushButton(CountDialog)
        self.checkButton.setObjectName("checkButton")

        self.answerRow.addWidget(self.checkButton)

        self.answerGap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.answerRow.addItem(self.answerGap)

        self.buttons = QDialogButtonBox(CountDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.answerRow.addWidget(self.buttons)

        self.dialogLayout.addLayout(self.answerRow)

        # if QT_CONFIG(shortcut)
        self.exerciseLabel.setBuddy(self.exercise)
        self.systemLabel.setBuddy(self.system)
        self.lengthLabel.setBuddy(self.length)
        self.speedLabel.setBuddy(self.speed)
        self.answerLabel.setBuddy(self.answer)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(CountDialog)
        self.buttons.rejected.connect(CountDialog.reject)

        QMetaObject.connectSlotsByName(CountDialog)

    # setupUi

    def retranslateUi(self, CountDialog: QDialog) -> None:
        CountDialog.setWindowTitle(
            QCoreApplication.translate("CountDialog", "Drill Counting", None)
        )
        self.heading.setText(QCoreApplication.translate("CountDialog", "Drill counting", None))
        self.exerciseLabel.setText(QCoreApplication.translate("CountDialog", "&Drill", None))
        self.systemLabel.setText(QCoreApplication.translate("CountDialog", "C&ount", None))
        # if QT_CONFIG(accessibility)
        self.player.setAccessibleName(QCoreApplication.translate("CountDialog", "Player", None))
        # endif // QT_CONFIG(accessibility)
        self.lengthLabel.setText(QCoreApplication.translate("CountDialog", "&Cards", None))
        self.speedLabel.setText(QCoreApplication.translate("CountDialog", "S&peed", None))
        self.speed.setSuffix(QCoreApplication.translate("CountDialog", " a second", None))
        self.startButton.setText(QCoreApplication.translate("CountDialog", "&Start", None))
        self.verdictLabel.setText(QCoreApplication.translate("CountDialog", "Press Start.", None))
        self.answerLabel.setText(QCoreApplication.translate("CountDialog", "&Your count", None))
        self.answer.setSpecialValueText(QCoreApplication.translate("CountDialog", "?", None))
        self.checkButton.setText(QCoreApplication.translate("CountDialog", "C&heck", None))

    # retranslateUi
