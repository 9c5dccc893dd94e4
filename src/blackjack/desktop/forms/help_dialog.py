"""Generated from help_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QTextBrowser,
    QVBoxLayout,
)


class Ui_HelpDialog:
    def setupUi(self, HelpDialog: QDialog) -> None:
        if not HelpDialog.objectName():
            HelpDialog.setObjectName("HelpDialog")
        HelpDialog.resize(760, 520)
        self.dialogLayout = QHBoxLayout(HelpDialog)
        self.dialogLayout.setSpacing(16)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(20, 14, 20, 14)
        self.rulesColumn = QVBoxLayout()
        self.rulesColumn.setObjectName("rulesColumn")
        self.heading = QLabel(HelpDialog)
        self.heading.setObjectName("heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.rulesColumn.addWidget(self.heading)

        self.page = QTextBrowser(HelpDialog)
        self.page.setObjectName("page")

        self.rulesColumn.addWidget(self.page)

        self.buttons = QDialogButtonBox(HelpDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.rulesColumn.addWidget(self.buttons)

        self.dialogLayout.addLayout(self.rulesColumn)

        self.keyCard = QFrame(HelpDialog)
        self.keyCard.setObjectName("keyCard")
        self.keys = QFormLayout(self.keyCard)
        self.keys.setObjectName("keys")
        self.keys.setHorizontalSpacing(10)
        self.keys.setVerticalSpacing(3)
        self.keys.setLabelAlignment(Qt.AlignmentFlag.AlignRight)
        self.keys.setContentsMargins(14, 6, 14, 6)

        self.dialogLayout.addWidget(self.keyCard)

        self.dialogLayout.setStretch(0, 1)

        self.retranslateUi(HelpDialog)
        self.buttons.rejected.connect(HelpDialog.reject)

        QMetaObject.connectSlotsByName(HelpDialog)

    # setupUi

    def retranslateUi(self, HelpDialog: QDialog) -> None:
        HelpDialog.setWindowTitle(QCoreApplication.translate("HelpDialog", "How to Play", None))
        self.heading.setText(QCoreApplication.translate("HelpDialog", "How to Play", None))
        # if QT_CONFIG(accessibility)
        self.page.setAccessibleName(QCoreApplication.translate("HelpDialog", "How to Play", None))
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.keyCard.setAccessibleName(QCoreApplication.translate("HelpDialog", "Keys", None))


# endif // QT_CONFIG(accessibility)
# retranslateUi
