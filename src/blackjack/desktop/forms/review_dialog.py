"""Generated from review_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QTableView,
    QVBoxLayout,
)

from blackjack.desktop.coach.advice_view import AdviceView
from blackjack.desktop.scene.felt import Banner
from blackjack.desktop.scene.scene import Scene


class Ui_ReviewDialog:
    def setupUi(self, ReviewDialog: QDialog) -> None:
        if not ReviewDialog.objectName():
            ReviewDialog.setObjectName("ReviewDialog")
        ReviewDialog.resize(780, 530)
        self.dialogLayout = QVBoxLayout(ReviewDialog)
        self.dialogLayout.setObjectName("dialogLayout")
        self.rounds = QTableView(ReviewDialog)
        self.rounds.setObjectName("rounds")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.rounds.sizePolicy().hasHeightForWidth())
        self.rounds.setSizePolicy(sizePolicy)
        self.rounds.setMaximumSize(QSize(16777215, 16777215))
        self.rounds.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.rounds.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.rounds.setAlternatingRowColors(True)
        self.rounds.setTabKeyNavigation(False)
        self.rounds.setShowGrid(False)
        self.rounds.setWordWrap(False)
        self.rounds.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.rounds.horizontalHeader().setStretchLastSection(True)
        self.rounds.verticalHeader().setVisible(False)

        self.dialogLayout.addWidget(self.rounds)

        self.tableRow = QHBoxLayout()
        self.tableRow.setSpacing(0)
        self.tableRow.setObjectName("tableRow")
        self.scene = Scene(ReviewDialog)
        self.scene.setObjectName("scene")
        self.resultLabel = Banner(self.scene)
        self.resultLabel.setObjectName("resultLabel")
        self.resultLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tableRow.addWidget(self.scene)

        self.advice = AdviceView(ReviewDialog)
        self.advice.setObjectName("advice")

        self.tableRow.addWidget(self.advice)

        self.tableRow.setStretch(0, 1)

        self.dialogLayout.addLayout(self.tableRow)

        self.stepRow = QHBoxLayout()
        self.stepRow.setObjectName("stepRow")
        self.backButton = QPushButton(ReviewDialog)
        self.backButton.setObjectName("backButton")
        self.backButton.setAutoDefault(False)

        self.stepRow.addWidget(self.backButton)

        self.nextButton = QPushButton(ReviewDialog)
        self.nextButton.setObjectName("nextButton")
        self.nextButton.setAutoDefault(False)

        self.stepRow.addWidget(self.nextButton)

        self.decisionButton = QPushButton(ReviewDialog)
        self.decisionButton.setObjectName("decisionButton")
        self.decisionButton.setAutoDefault(False)

        self.stepRow.addWidget(self.decisionButton)

        self.captionLabel = QLabel(ReviewDialog)
        self.captionLabel.setObjectName("captionLabel")
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.captionLabel.sizePolicy().hasHeightForWidth())
        self.captionLabel.setSizePolicy(sizePolicy1)
        self.captionLabel.setIndent(8)
        self.captionLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.captionLabel.setWordWrap(True)

        self.stepRow.addWidget(self.captionLabel)

        self.buttons = QDialogButtonBox(ReviewDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.stepRow.addWidget(self.buttons)

        self.stepRow.setStretch(3, 1)

        self.dialogLayout.addLayout(self.stepRow)

        self.dialogLayout.setStretch(0, 2)
        self.dialogLayout.setStretch(1, 7)

        self.retranslateUi(ReviewDialog)
        self.buttons.rejected.connect(ReviewDialog.reject)

        QMetaObject.connectSlotsByName(ReviewDialog)

    # setupUi

    def retranslateUi(self, ReviewDialog: QDialog) -> None:
        ReviewDialog.setWindowTitle(QCoreApplication.translate("ReviewDialog", "Review", None))
        # if QT_CONFIG(accessibility)
        self.rounds.setAccessibleName(
            QCoreApplication.translate("ReviewDialog", "Past rounds", None)
        )
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.scene.setAccessibleName(QCoreApplication.translate("ReviewDialog", "Table", None))
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.advice.setAccessibleName(QCoreApplication.translate("ReviewDialog", "Coach", None))
        # endif // QT_CONFIG(accessibility)
        self.backButton.setText(QCoreApplication.translate("ReviewDialog", "\u2190 Back", None))
        self.nextButton.setText(QCoreApplication.translate("ReviewDialog", "Next \u2192", None))
        self.decisionButton.setText(
            QCoreApplication.translate("ReviewDialog", "Next Decision (D)", None)
        )

    # retranslateUi
