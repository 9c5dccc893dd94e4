"""Generated from help_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QTextBrowser,
    QVBoxLayout,
)


class Ui_HelpDialog:
    def setupUi(self, HelpDialog: QDialog) -> None:
        if not HelpDialog.objectName():
            HelpDialog.setObjectName("HelpDialog")
        HelpDialog.resize(620, 520)
        self.dialogLayout = QVBoxLayout(HelpDialog)
        self.dialogLayout.setObjectName("dialogLayout")
        self.page = QTextBrowser(HelpDialog)
        self.page.setObjectName("page")

        self.dialogLayout.addWidget(self.page)

        self.buttons = QDialogButtonBox(HelpDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.dialogLayout.addWidget(self.buttons)

        self.retranslateUi(HelpDialog)

        QMetaObject.connectSlotsByName(HelpDialog)

    # setupUi

    def retranslateUi(self, HelpDialog: QDialog) -> None:
        HelpDialog.setWindowTitle(QCoreApplication.translate("HelpDialog", "How to Play", None))
        # if QT_CONFIG(accessibility)
        self.page.setAccessibleName(QCoreApplication.translate("HelpDialog", "How to Play", None))


# endif // QT_CONFIG(accessibility)
# retranslateUi
