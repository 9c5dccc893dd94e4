"""Generated from order_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_OrderDialog:
    def setupUi(self, OrderDialog: QDialog) -> None:
        if not OrderDialog.objectName():
            OrderDialog.setObjectName("OrderDialog")
        OrderDialog.resize(770, 550)
        self.dialogLayout = QVBoxLayout(OrderDialog)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(20, 14, 20, 14)
        self.heading = QLabel(OrderDialog)
        self.heading.setObjectName("heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.heading)

        self.introLabel = QLabel(OrderDialog)
        self.introLabel.setObjectName("introLabel")
        self.introLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.introLabel.setWordWrap(True)

        self.dialogLayout.addWidget(self.introLabel)

        self.orderRow = QHBoxLayout()
        self.orderRow.setObjectName("orderRow")
        self.suitsLabel = QLabel(OrderDialog)
        self.suitsLabel.setObjectName("suitsLabel")
        self.suitsLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.orderRow.addWidget(self.suitsLabel)

        self.suits = QComboBox(OrderDialog)
        self.suits.setObjectName("suits")
        self.suits.setEditable(True)
        self.suits.setMinimumContentsLength(6)

        self.orderRow.addWidget(self.suits)

        self.ranksLabel = QLabel(OrderDialog)
        self.ranksLabel.setObjectName("ranksLabel")
        self.ranksLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.orderRow.addWidget(self.ranksLabel)

        self.ranks = QComboBox(OrderDialog)
        self.ranks.setObjectName("ranks")
        self.ranks.setEditable(True)
        self.ranks.setMinimumContentsLength(16)

        self.orderRow.addWidget(self.ranks)

        self.suitsFirst = QCheckBox(OrderDialog)
        self.suitsFirst.setObjectName("suitsFirst")

        self.orderRow.addWidget(self.suitsFirst)

        self.orderGap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.orderRow.addItem(self.orderGap)

        self.dialogLayout.addLayout(self.orderRow)

        self.preview = QLabel(OrderDialog)
        self.preview.setObjectName("preview")
        self.preview.setTextFormat(Qt.TextFormat.PlainText)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.dialogLayout.addWidget(self.preview)

        self.buttonRow = QHBoxLayout()
        self.buttonRow.setObjectName("buttonRow")
        self.problemLabel = QLabel(OrderDialog)
        self.problemLabel.setObjectName("problemLabel")
        self.problemLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.problemLabel.setWordWrap(True)

        self.buttonRow.addWidget(self.problemLabel)

        self.buttons = QDialogButtonBox(OrderDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Cancel | QDialogButtonBox.StandardButton.Ok
        )

        self.buttonRow.addWidget(self.buttons)

        self.dialogLayout.addLayout(self.buttonRow)

        # if QT_CONFIG(shortcut)
        self.suitsLabel.setBuddy(self.suits)
        self.ranksLabel.setBuddy(self.ranks)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(OrderDialog)
        self.buttons.rejected.connect(OrderDialog.reject)

        QMetaObject.connectSlotsByName(OrderDialog)

    # setupUi

    def retranslateUi(self, OrderDialog: QDialog) -> None:
        OrderDialog.setWindowTitle(
            QCoreApplication.translate("OrderDialog", "Which picture is which card?", None)
        )
        self.heading.setText(
            QCoreApplication.translate("OrderDialog", "Which picture is which card?", None)
        )
        self.introLabel.setText(
            QCoreApplication.translate(
                "OrderDialog",
                "Choose or type the order that puts the right card under every picture. T is the ten.",
                None,
            )
        )
        self.suitsLabel.setText(QCoreApplication.translate("OrderDialog", "&Suits", None))
        self.ranksLabel.setText(QCoreApplication.translate("OrderDialog", "&Ranks", None))
        self.suitsFirst.setText(
            QCoreApplication.translate("OrderDialog", "&Four pictures in a row share a rank", None)
        )
        self.preview.setText("")
        # if QT_CONFIG(accessibility)
        self.preview.setAccessibleName(
            QCoreApplication.translate("OrderDialog", "Preview of the deck", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.problemLabel.setText("")

    # retranslateUi
