"""Generated from chart_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QTabWidget,
    QTextBrowser,
    QVBoxLayout,
)

from blackjack.desktop.coach.chart_picture import ChartView


class Ui_ChartDialog:
    def setupUi(self, ChartDialog: QDialog) -> None:
        if not ChartDialog.objectName():
            ChartDialog.setObjectName("ChartDialog")
        ChartDialog.resize(780, 520)
        self.dialogLayout = QVBoxLayout(ChartDialog)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(14, 10, 14, 10)
        self.tabs = QTabWidget(ChartDialog)
        self.tabs.setObjectName("tabs")
        self.chart = ChartView()
        self.chart.setObjectName("chart")
        self.tabs.addTab(self.chart, "")
        self.thumbs = QTextBrowser()
        self.thumbs.setObjectName("thumbs")
        self.tabs.addTab(self.thumbs, "")

        self.dialogLayout.addWidget(self.tabs)

        self.bottomRow = QHBoxLayout()
        self.bottomRow.setObjectName("bottomRow")
        self.noteLabel = QLabel(ChartDialog)
        self.noteLabel.setObjectName("noteLabel")
        self.noteLabel.setWordWrap(True)
        self.noteLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.bottomRow.addWidget(self.noteLabel)

        self.saveButton = QPushButton(ChartDialog)
        self.saveButton.setObjectName("saveButton")
        self.saveButton.setEnabled(False)
        self.saveButton.setAutoDefault(False)

        self.bottomRow.addWidget(self.saveButton)

        self.buttons = QDialogButtonBox(ChartDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.bottomRow.addWidget(self.buttons)

        self.bottomRow.setStretch(0, 1)

        self.dialogLayout.addLayout(self.bottomRow)

        self.dialogLayout.setStretch(0, 1)

        self.retranslateUi(ChartDialog)
        self.buttons.rejected.connect(ChartDialog.reject)

        QMetaObject.connectSlotsByName(ChartDialog)

    # setupUi

    def retranslateUi(self, ChartDialog: QDialog) -> None:
        ChartDialog.setWindowTitle(
            QCoreApplication.translate("ChartDialog", "Strategy Chart", None)
        )
        # if QT_CONFIG(accessibility)
        self.chart.setAccessibleName(
            QCoreApplication.translate("ChartDialog", "Strategy chart", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(
            self.tabs.indexOf(self.chart), QCoreApplication.translate("ChartDialog", "&Chart", None)
        )
        # if QT_CONFIG(accessibility)
        self.thumbs.setAccessibleName(
            QCoreApplication.translate("ChartDialog", "Rules of thumb", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(
            self.tabs.indexOf(self.thumbs),
            QCoreApplication.translate("ChartDialog", "&Rules of Thumb", None),
        )
        self.noteLabel.setText(
            QCoreApplication.translate("ChartDialog", "Working out the chart\u2026", None)
        )
        self.saveButton.setText(
            QCoreApplication.translate("ChartDialog", "&Save for Printing\u2026", None)
        )

    # retranslateUi
