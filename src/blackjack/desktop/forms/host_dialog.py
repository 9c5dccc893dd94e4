"""Generated from host_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
)

from blackjack.desktop.widgets import QrCode


class Ui_HostDialog:
    def setupUi(self, HostDialog: QDialog) -> None:
        if not HostDialog.objectName():
            HostDialog.setObjectName("HostDialog")
        HostDialog.resize(700, 480)
        self.dialogLayout = QVBoxLayout(HostDialog)
        self.dialogLayout.setSpacing(10)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(18, 12, 18, 14)
        self.heading = QLabel(HostDialog)
        self.heading.setObjectName("heading")
        self.heading.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.dialogLayout.addWidget(self.heading)

        self.columns = QHBoxLayout()
        self.columns.setSpacing(18)
        self.columns.setObjectName("columns")
        self.codeColumn = QVBoxLayout()
        self.codeColumn.setSpacing(6)
        self.codeColumn.setObjectName("codeColumn")
        self.code = QrCode(HostDialog)
        self.code.setObjectName("code")

        self.codeColumn.addWidget(self.code)

        self.linkLabel = QLabel(HostDialog)
        self.linkLabel.setObjectName("linkLabel")
        self.linkLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.linkLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.linkLabel.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

        self.codeColumn.addWidget(self.linkLabel)

        self.codeColumn.setStretch(0, 1)

        self.columns.addLayout(self.codeColumn)

        self.hostColumn = QVBoxLayout()
        self.hostColumn.setSpacing(6)
        self.hostColumn.setObjectName("hostColumn")
        self.subheading = QLabel(HostDialog)
        self.subheading.setObjectName("subheading")

        self.hostColumn.addWidget(self.subheading)

        self.guests = QListWidget(HostDialog)
        self.guests.setObjectName("guests")

        self.hostColumn.addWidget(self.guests)

        self.seatButtons = QHBoxLayout()
        self.seatButtons.setSpacing(6)
        self.seatButtons.setObjectName("seatButtons")
        self.freeButton = QPushButton(HostDialog)
        self.freeButton.setObjectName("freeButton")
        self.freeButton.setAutoDefault(False)

        self.seatButtons.addWidget(self.freeButton)

        self.handBackButton = QPushButton(HostDialog)
        self.handBackButton.setObjectName("handBackButton")
        self.handBackButton.setAutoDefault(False)

        self.seatButtons.addWidget(self.handBackButton)

        self.hostColumn.addLayout(self.seatButtons)

        self.door = QCheckBox(HostDialog)
        self.door.setObjectName("door")

        self.hostColumn.addWidget(self.door)

        self.hints = QCheckBox(HostDialog)
        self.hints.setObjectName("hints")

        self.hostColumn.addWidget(self.hints)

        self.choices = QFormLayout()
        self.choices.setSpacing(6)
        self.choices.setObjectName("choices")
        self.secondsLabel = QLabel(HostDialog)
        self.secondsLabel.setObjectName("secondsLabel")

        self.choices.setWidget(0, QFormLayout.ItemRole.LabelRole, self.secondsLabel)

        self.seconds = QSpinBox(HostDialog)
        self.seconds.setObjectName("seconds")
        self.seconds.setKeyboardTracking(False)
        self.seconds.setMaximum(3600)
        self.seconds.setSingleStep(5)

        self.choices.setWidget(0, QFormLayout.ItemRole.FieldRole, self.seconds)

        self.addressLabel = QLabel(HostDialog)
        self.addressLabel.setObjectName("addressLabel")

        self.choices.setWidget(1, QFormLayout.ItemRole.LabelRole, self.addressLabel)

        self.address = QComboBox(HostDialog)
        self.address.setObjectName("address")

        self.choices.setWidget(1, QFormLayout.ItemRole.FieldRole, self.address)

        self.hostColumn.addLayout(self.choices)

        self.columns.addLayout(self.hostColumn)

        self.columns.setStretch(0, 5)
        self.columns.setStretch(1, 4)

        self.dialogLayout.addLayout(self.columns)

        self.problemLabel = QLabel(HostDialog)
        self.problemLabel.setObjectName("problemLabel")
        self.problemLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.problemLabel.setWordWrap(True)

        self.dialogLayout.addWidget(self.problemLabel)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName("buttons")
        self.stopButton = QPushButton(HostDialog)
        self.stopButton.setObjectName("stopButton")
        self.stopButton.setAutoDefault(False)

        self.buttons.addWidget(self.stopButton)

        self.aside = QLabel(HostDialog)
        self.aside.setObjectName("aside")
        self.aside.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.buttons.addWidget(self.aside)

        self.closeButton = QPushButton(HostDialog)
        self.closeButton.setObjectName("closeButton")
        self.closeButton.setAutoDefault(False)

        self.buttons.addWidget(self.closeButton)

        self.buttons.setStretch(1, 1)

        self.dialogLayout.addLayout(self.buttons)

        self.dialogLayout.setStretch(1, 1)
        # if QT_CONFIG(shortcut)
        self.secondsLabel.setBuddy(self.seconds)
        self.addressLabel.setBuddy(self.address)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(HostDialog)

        self.closeButton.setDefault(True)

        QMetaObject.connectSlotsByName(HostDialog)

    # setupUi

    def retranslateUi(self, HostDialog: QDialog) -> None:
        HostDialog.setWindowTitle(QCoreApplication.translate("HostDialog", "Hosting", None))
        self.heading.setText(
            QCoreApplication.translate("HostDialog", "Point a phone's camera at the code", None)
        )
        # if QT_CONFIG(accessibility)
        self.code.setAccessibleName(
            QCoreApplication.translate("HostDialog", "QR code of the link", None)
        )
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.linkLabel.setAccessibleName(QCoreApplication.translate("HostDialog", "Link", None))
        # endif // QT_CONFIG(accessibility)
        self.subheading.setText(QCoreApplication.translate("HostDialog", "WHO HAS JOINED", None))
        # if QT_CONFIG(accessibility)
        self.guests.setAccessibleName(
            QCoreApplication.translate("HostDialog", "Who has joined", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.freeButton.setText(QCoreApplication.translate("HostDialog", "&Free the Seat", None))
        # if QT_CONFIG(tooltip)
        self.freeButton.setToolTip(
            QCoreApplication.translate(
                "HostDialog", "As if they had left. Their chips are kept for them.", None
            )
        )
        # endif // QT_CONFIG(tooltip)
        self.handBackButton.setText(QCoreApplication.translate("HostDialog", "Hand It &Back", None))
        # if QT_CONFIG(tooltip)
        self.handBackButton.setToolTip(
            QCoreApplication.translate(
                "HostDialog",
                "For a lost phone: whoever next joins under this name has the seat.",
                None,
            )
        )
        # endif // QT_CONFIG(tooltip)
        self.door.setText(QCoreApplication.translate("HostDialog", "Let &newcomers join", None))
        self.hints.setText(QCoreApplication.translate("HostDialog", "Allow &hints", None))
        self.secondsLabel.setText(QCoreApplication.translate("HostDialog", "&Clock", None))
        # if QT_CONFIG(accessibility)
        self.seconds.setAccessibleName(
            QCoreApplication.translate("HostDialog", "Seconds for each decision", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.seconds.setSpecialValueText(QCoreApplication.translate("HostDialog", "None", None))
        self.seconds.setSuffix(QCoreApplication.translate("HostDialog", " seconds", None))
        self.addressLabel.setText(QCoreApplication.translate("HostDialog", "&Address", None))
        # if QT_CONFIG(accessibility)
        self.address.setAccessibleName(QCoreApplication.translate("HostDialog", "Address", None))
        # endif // QT_CONFIG(accessibility)
        self.stopButton.setText(QCoreApplication.translate("HostDialog", "&Stop Hosting", None))
        self.aside.setText(
            QCoreApplication.translate(
                "HostDialog", "The link is the key, and nothing is encrypted.", None
            )
        )
        self.closeButton.setText(QCoreApplication.translate("HostDialog", "To the Table", None))

    # retranslateUi
