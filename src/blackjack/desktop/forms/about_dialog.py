"""Generated from about_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QVBoxLayout,
)


class Ui_AboutDialog:
    def setupUi(self, AboutDialog: QDialog) -> None:
        if not AboutDialog.objectName():
            AboutDialog.setObjectName("AboutDialog")
        AboutDialog.resize(380, 350)
        self.dialogLayout = QVBoxLayout(AboutDialog)
        self.dialogLayout.setSpacing(8)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(24, 18, 24, 18)
        self.cards = QLabel(AboutDialog)
        self.cards.setObjectName("cards")
        self.cards.setTextFormat(Qt.TextFormat.PlainText)
        self.cards.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.dialogLayout.addWidget(self.cards)

        self.heading = QLabel(AboutDialog)
        self.heading.setObjectName("heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.dialogLayout.addWidget(self.heading)

        self.aside = QLabel(AboutDialog)
        self.aside.setObjectName("aside")
        self.aside.setTextFormat(Qt.TextFormat.PlainText)
        self.aside.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.dialogLayout.addWidget(self.aside)

        self.blurb = QLabel(AboutDialog)
        self.blurb.setObjectName("blurb")
        self.blurb.setTextFormat(Qt.TextFormat.PlainText)
        self.blurb.setWordWrap(True)
        self.blurb.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.dialogLayout.addWidget(self.blurb)

        self.buttons = QDialogButtonBox(AboutDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)
        self.buttons.setCenterButtons(True)

        self.dialogLayout.addWidget(self.buttons)

        self.retranslateUi(AboutDialog)
        self.buttons.rejected.connect(AboutDialog.reject)

        QMetaObject.connectSlotsByName(AboutDialog)

    # setupUi

    def retranslateUi(self, AboutDialog: QDialog) -> None:
        AboutDialog.setWindowTitle(
            QCoreApplication.translate("AboutDialog", "About Blackjack", None)
        )
        self.heading.setText(QCoreApplication.translate("AboutDialog", "Blackjack", None))
        self.blurb.setText(
            QCoreApplication.translate(
                "AboutDialog",
                "The simple game, casino tables and a coach who knows the exact odds. Chips are play money.",
                None,
            )
        )

    # retranslateUi
