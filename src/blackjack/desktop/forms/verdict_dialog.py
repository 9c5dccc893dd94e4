"""Generated from verdict_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_VerdictDialog:
    def setupUi(self, VerdictDialog: QDialog) -> None:
        if not VerdictDialog.objectName():
            VerdictDialog.setObjectName("VerdictDialog")
        VerdictDialog.resize(560, 460)
        self.dialogLayout = QVBoxLayout(VerdictDialog)
        self.dialogLayout.setSpacing(12)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(20, 14, 20, 14)
        self.headingRow = QHBoxLayout()
        self.headingRow.setObjectName("headingRow")
        self.heading = QLabel(VerdictDialog)
        self.heading.setObjectName("heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.headingRow.addWidget(self.heading)

        self.verdictLabel = QLabel(VerdictDialog)
        self.verdictLabel.setObjectName("verdictLabel")
        self.verdictLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.headingRow.addWidget(self.verdictLabel)

        self.headingRow.setStretch(0, 1)

        self.dialogLayout.addLayout(self.headingRow)

        self.costLabel = QLabel(VerdictDialog)
        self.costLabel.setObjectName("costLabel")
        self.costLabel.setWordWrap(True)
        self.costLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.costLabel)

        self.subheading = QLabel(VerdictDialog)
        self.subheading.setObjectName("subheading")
        self.subheading.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.subheading)

        self.misses = QListWidget(VerdictDialog)
        self.misses.setObjectName("misses")
        self.misses.setWordWrap(True)
        self.misses.setAlternatingRowColors(True)
        self.misses.setSpacing(2)
        self.misses.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.dialogLayout.addWidget(self.misses)

        self.aside = QLabel(VerdictDialog)
        self.aside.setObjectName("aside")
        self.aside.setWordWrap(True)
        self.aside.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.aside)

        self.buttonRow = QHBoxLayout()
        self.buttonRow.setObjectName("buttonRow")
        self.buttonGap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttonRow.addItem(self.buttonGap)

        self.drillButton = QPushButton(VerdictDialog)
        self.drillButton.setObjectName("drillButton")

        self.buttonRow.addWidget(self.drillButton)

        self.closeButton = QPushButton(VerdictDialog)
        self.closeButton.setObjectName("closeButton")

        self.buttonRow.addWidget(self.closeButton)

        self.dialogLayout.addLayout(self.buttonRow)

        self.retranslateUi(VerdictDialog)
        self.closeButton.clicked.connect(VerdictDialog.reject)

        QMetaObject.connectSlotsByName(VerdictDialog)

    # setupUi

    def retranslateUi(self, VerdictDialog: QDialog) -> None:
        VerdictDialog.setWindowTitle(QCoreApplication.translate("VerdictDialog", "Your Test", None))
        self.subheading.setText(
            QCoreApplication.translate("VerdictDialog", "WHAT YOU MISSED", None)
        )
        # if QT_CONFIG(accessibility)
        self.misses.setAccessibleName(
            QCoreApplication.translate("VerdictDialog", "Missed hands", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.drillButton.setText(
            QCoreApplication.translate("VerdictDialog", "&Drill These\u2026", None)
        )
        self.closeButton.setText(QCoreApplication.translate("VerdictDialog", "Close", None))

    # retranslateUi
