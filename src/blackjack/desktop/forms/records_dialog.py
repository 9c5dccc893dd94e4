"""Generated from records_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QTreeWidget,
    QVBoxLayout,
)

from blackjack.desktop.widgets import FittedLabel


class Ui_RecordsDialog:
    def setupUi(self, RecordsDialog: QDialog) -> None:
        if not RecordsDialog.objectName():
            RecordsDialog.setObjectName("RecordsDialog")
        RecordsDialog.resize(740, 500)
        RecordsDialog.setMinimumSize(QSize(740, 500))
        self.dialogLayout = QVBoxLayout(RecordsDialog)
        self.dialogLayout.setSpacing(0)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(0, 0, 0, 0)
        self.page = QFrame(RecordsDialog)
        self.page.setObjectName("page")
        self.pageLayout = QVBoxLayout(self.page)
        self.pageLayout.setSpacing(12)
        self.pageLayout.setObjectName("pageLayout")
        self.pageLayout.setContentsMargins(24, 16, 24, 18)
        self.recordsHeading = FittedLabel(self.page)
        self.recordsHeading.setObjectName("recordsHeading")
        self.recordsHeading.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.pageLayout.addWidget(self.recordsHeading)

        self.tileRow = QHBoxLayout()
        self.tileRow.setSpacing(10)
        self.tileRow.setObjectName("tileRow")

        self.pageLayout.addLayout(self.tileRow)

        self.standingsCaption = QLabel(self.page)
        self.standingsCaption.setObjectName("standingsCaption")
        self.standingsCaption.setTextFormat(Qt.TextFormat.PlainText)
        self.standingsCaption.setProperty("role", "caption")

        self.pageLayout.addWidget(self.standingsCaption)

        self.standings = QTreeWidget(self.page)
        self.standings.setObjectName("standings")
        self.standings.setRootIsDecorated(False)
        self.standings.setUniformRowHeights(True)
        self.standings.header().setStretchLastSection(False)

        self.pageLayout.addWidget(self.standings)

        self.buttonRow = QHBoxLayout()
        self.buttonRow.setSpacing(10)
        self.buttonRow.setObjectName("buttonRow")
        self.afreshButton = QPushButton(self.page)
        self.afreshButton.setObjectName("afreshButton")
        self.afreshButton.setAutoDefault(False)

        self.buttonRow.addWidget(self.afreshButton)

        self.recordsNote = QLabel(self.page)
        self.recordsNote.setObjectName("recordsNote")
        self.recordsNote.setTextFormat(Qt.TextFormat.PlainText)
        self.recordsNote.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.recordsNote.setWordWrap(True)
        self.recordsNote.setProperty("role", "note")

        self.buttonRow.addWidget(self.recordsNote)

        self.closeButton = QPushButton(self.page)
        self.closeButton.setObjectName("closeButton")

        self.buttonRow.addWidget(self.closeButton)

        self.buttonRow.setStretch(1, 1)

        self.pageLayout.addLayout(self.buttonRow)

        self.dialogLayout.addWidget(self.page)

        self.retranslateUi(RecordsDialog)
        self.closeButton.clicked.connect(RecordsDialog.reject)

        self.closeButton.setDefault(True)

        QMetaObject.connectSlotsByName(RecordsDialog)

    # setupUi

    def retranslateUi(self, RecordsDialog: QDialog) -> None:
        RecordsDialog.setWindowTitle(QCoreApplication.translate("RecordsDialog", "Records", None))
        self.recordsHeading.setText(QCoreApplication.translate("RecordsDialog", "Records", None))
        self.standingsCaption.setText(
            QCoreApplication.translate("RecordsDialog", "STANDINGS", None)
        )
        # if QT_CONFIG(accessibility)
        self.standings.setAccessibleName(
            QCoreApplication.translate("RecordsDialog", "Standings", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.afreshButton.setText(
            QCoreApplication.translate("RecordsDialog", "Start &Afresh\u2026", None)
        )
        self.recordsNote.setText(
            QCoreApplication.translate(
                "RecordsDialog", "Choose a player to see their records.", None
            )
        )
        self.closeButton.setText(QCoreApplication.translate("RecordsDialog", "Close", None))

    # retranslateUi
