"""Generated from lobby_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from blackjack.desktop.tiles import SeatPlan
from blackjack.desktop.widgets import FittedLabel


class Ui_LobbyDialog:
    def setupUi(self, LobbyDialog: QDialog) -> None:
        if not LobbyDialog.objectName():
            LobbyDialog.setObjectName("LobbyDialog")
        LobbyDialog.resize(800, 560)
        self.dialogLayout = QVBoxLayout(LobbyDialog)
        self.dialogLayout.setSpacing(6)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(0, 0, 0, 0)
        self.room = QFrame(LobbyDialog)
        self.room.setObjectName("room")
        self.roomLayout = QVBoxLayout(self.room)
        self.roomLayout.setSpacing(6)
        self.roomLayout.setObjectName("roomLayout")
        self.roomLayout.setContentsMargins(0, 0, 0, 0)
        self.titleLabel = QLabel(self.room)
        self.titleLabel.setObjectName("titleLabel")
        self.titleLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.roomLayout.addWidget(self.titleLabel)

        self.waitLabel = QLabel(self.room)
        self.waitLabel.setObjectName("waitLabel")
        self.waitLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.roomLayout.addWidget(self.waitLabel)

        self.pages = QStackedWidget(self.room)
        self.pages.setObjectName("pages")
        self.tilesPage = QWidget()
        self.tilesPage.setObjectName("tilesPage")
        self.tilesLayout = QVBoxLayout(self.tilesPage)
        self.tilesLayout.setSpacing(6)
        self.tilesLayout.setObjectName("tilesLayout")
        self.tilesLayout.setContentsMargins(0, 0, 0, 0)
        self.learnButton = QPushButton(self.tilesPage)
        self.learnButton.setObjectName("learnButton")
        self.learnButton.setAutoDefault(False)

        self.tilesLayout.addWidget(self.learnButton)

        self.mainTiles = QHBoxLayout()
        self.mainTiles.setSpacing(10)
        self.mainTiles.setObjectName("mainTiles")
        self.mainTiles.setContentsMargins(0, 0, 0, 0)

        self.tilesLayout.addLayout(self.mainTiles)

        self.worldHeading = QLabel(self.tilesPage)
        self.worldHeading.setObjectName("worldHeading")

        self.tilesLayout.addWidget(self.worldHeading)

        self.otherTiles = QHBoxLayout()
        self.otherTiles.setSpacing(6)
        self.otherTiles.setObjectName("otherTiles")
        self.otherTiles.setContentsMargins(0, 0, 0, 0)

        self.tilesLayout.addLayout(self.otherTiles)

        self.summaryLabel = FittedLabel(self.tilesPage)
        self.summaryLabel.setObjectName("summaryLabel")
        self.summaryLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tilesLayout.addWidget(self.summaryLabel)

        self.tilesLayout.setStretch(1, 19)
        self.tilesLayout.setStretch(3, 10)
        self.pages.addWidget(self.tilesPage)
        self.playersPage = QWidget()
        self.playersPage.setObjectName("playersPage")
        self.playersLayout = QVBoxLayout(self.playersPage)
        self.playersLayout.setSpacing(6)
        self.playersLayout.setObjectName("playersLayout")
        self.playersLayout.setContentsMargins(0, 0, 0, 0)
        self.seatPlan = SeatPlan(self.playersPage)
        self.seatPlan.setObjectName("seatPlan")

        self.playersLayout.addWidget(self.seatPlan)

        self.playersPanels = QHBoxLayout()
        self.playersPanels.setSpacing(10)
        self.playersPanels.setObjectName("playersPanels")
        self.playersPanels.setContentsMargins(0, 0, 0, 0)
        self.playersPanelsLeft = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.playersPanels.addItem(self.playersPanelsLeft)

        self.playersPanel = QFrame(self.playersPage)
        self.playersPanel.setObjectName("playersPanel")
        self.namesLayout = QVBoxLayout(self.playersPanel)
        self.namesLayout.setSpacing(6)
        self.namesLayout.setObjectName("namesLayout")
        self.namesLayout.setContentsMargins(0, 0, 0, 0)
        self.phones = QCheckBox(self.playersPanel)
        self.phones.setObjectName("phones")

        self.namesLayout.addWidget(self.phones)

        self.playersHeading = QLabel(self.playersPanel)
        self.playersHeading.setObjectName("playersHeading")

        self.namesLayout.addWidget(self.playersHeading)

        self.namesGrid = QGridLayout()
        self.namesGrid.setSpacing(6)
        self.namesGrid.setObjectName("namesGrid")
        self.namesGrid.setContentsMargins(0, 0, 0, 0)
        self.namesGrid.setColumnStretch(0, 1)

        self.namesLayout.addLayout(self.namesGrid)

        self.namesSpacer = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.namesLayout.addItem(self.namesSpacer)

        self.playersPanels.addWidget(self.playersPanel)

        self.tablePanel = QFrame(self.playersPage)
        self.tablePanel.setObjectName("tablePanel")
        self.tableLayout = QVBoxLayout(self.tablePanel)
        self.tableLayout.setSpacing(6)
        self.tableLayout.setObjectName("tableLayout")
        self.tableLayout.setContentsMargins(0, 0, 0, 0)
        self.tableHeading = QLabel(self.tablePanel)
        self.tableHeading.setObjectName("tableHeading")

        self.tableLayout.addWidget(self.tableHeading)

        self.tableForm = QFormLayout()
        self.tableForm.setSpacing(6)
        self.tableForm.setObjectName("tableForm")
        self.tableForm.setContentsMargins(0, 0, 0, 0)
        self.presetLabel = QLabel(self.tablePanel)
        self.presetLabel.setObjectName("presetLabel")

        self.tableForm.setWidget(0, QFormLayout.ItemRole.LabelRole, self.presetLabel)

        self.preset = QComboBox(self.tablePanel)
        self.preset.setObjectName("preset")

        self.tableForm.setWidget(0, QFormLayout.ItemRole.FieldRole, self.preset)

        self.computersLabel = QLabel(self.tablePanel)
        self.computersLabel.setObjectName("computersLabel")

        self.tableForm.setWidget(1, QFormLayout.ItemRole.LabelRole, self.computersLabel)

        self.computers = QComboBox(self.tablePanel)
        self.computers.setObjectName("computers")

        self.tableForm.setWidget(1, QFormLayout.ItemRole.FieldRole, self.computers)

        self.betting = QCheckBox(self.tablePanel)
        self.betting.setObjectName("betting")

        self.tableForm.setWidget(2, QFormLayout.ItemRole.SpanningRole, self.betting)

        self.bankrollLabel = QLabel(self.tablePanel)
        self.bankrollLabel.setObjectName("bankrollLabel")

        self.tableForm.setWidget(3, QFormLayout.ItemRole.LabelRole, self.bankrollLabel)

        self.bankroll = QLineEdit(self.tablePanel)
        self.bankroll.setObjectName("bankroll")

        self.tableForm.setWidget(3, QFormLayout.ItemRole.FieldRole, self.bankroll)

        self.limited = QCheckBox(self.tablePanel)
        self.limited.setObjectName("limited")

        self.tableForm.setWidget(4, QFormLayout.ItemRole.SpanningRole, self.limited)

        self.lowestLabel = QLabel(self.tablePanel)
        self.lowestLabel.setObjectName("lowestLabel")

        self.tableForm.setWidget(5, QFormLayout.ItemRole.LabelRole, self.lowestLabel)

        self.lowest = QLineEdit(self.tablePanel)
        self.lowest.setObjectName("lowest")

        self.tableForm.setWidget(5, QFormLayout.ItemRole.FieldRole, self.lowest)

        self.highestLabel = QLabel(self.tablePanel)
        self.highestLabel.setObjectName("highestLabel")

        self.tableForm.setWidget(6, QFormLayout.ItemRole.LabelRole, self.highestLabel)

        self.highest = QLineEdit(self.tablePanel)
        self.highest.setObjectName("highest")

        self.tableForm.setWidget(6, QFormLayout.ItemRole.FieldRole, self.highest)

        self.roundsLabel = QLabel(self.tablePanel)
        self.roundsLabel.setObjectName("roundsLabel")

        self.tableForm.setWidget(7, QFormLayout.ItemRole.LabelRole, self.roundsLabel)

        self.rounds = QSpinBox(self.tablePanel)
        self.rounds.setObjectName("rounds")
        self.rounds.setSingleStep(5)

        self.tableForm.setWidget(7, QFormLayout.ItemRole.FieldRole, self.rounds)

        self.tableLayout.addLayout(self.tableForm)

        self.tableSpacer = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.tableLayout.addItem(self.tableSpacer)

        self.playersPanels.addWidget(self.tablePanel)

        self.playersPanelsRight = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.playersPanels.addItem(self.playersPanelsRight)

        self.playersPanels.setStretch(1, 1)
        self.playersPanels.setStretch(2, 1)

        self.playersLayout.addLayout(self.playersPanels)

        self.playersLayout.setStretch(0, 2)
        self.playersLayout.setStretch(1, 3)
        self.pages.addWidget(self.playersPage)
        self.rulesPage = QWidget()
        self.rulesPage.setObjectName("rulesPage")
        self.rulesLayout = QVBoxLayout(self.rulesPage)
        self.rulesLayout.setSpacing(6)
        self.rulesLayout.setObjectName("rulesLayout")
        self.rulesLayout.setContentsMargins(0, 0, 0, 0)
        self.rulesPanels = QHBoxLayout()
        self.rulesPanels.setSpacing(10)
        self.rulesPanels.setObjectName("rulesPanels")
        self.rulesPanels.setContentsMargins(0, 0, 0, 0)
        self.listsPanel = QFrame(self.rulesPage)
        self.listsPanel.setObjectName("listsPanel")
        self.listsForm = QFormLayout(self.listsPanel)
        self.listsForm.setObjectName("listsForm")
        self.listsForm.setHorizontalSpacing(8)
        self.listsForm.setVerticalSpacing(3)
        self.listsForm.setContentsMargins(0, 0, 0, 0)

        self.rulesPanels.addWidget(self.listsPanel)

        self.switchesPanel = QFrame(self.rulesPage)
        self.switchesPanel.setObjectName("switchesPanel")
        self.switchesLayout = QVBoxLayout(self.switchesPanel)
        self.switchesLayout.setSpacing(6)
        self.switchesLayout.setObjectName("switchesLayout")
        self.switchesLayout.setContentsMargins(0, 0, 0, 0)
        self.switchesColumn = QVBoxLayout()
        self.switchesColumn.setSpacing(4)
        self.switchesColumn.setObjectName("switchesColumn")
        self.switchesColumn.setContentsMargins(0, 0, 0, 0)

        self.switchesLayout.addLayout(self.switchesColumn)

        self.switchesSpacer = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.switchesLayout.addItem(self.switchesSpacer)

        self.rulesPanels.addWidget(self.switchesPanel)

        self.rulesPanels.setStretch(0, 1)
        self.rulesPanels.setStretch(1, 1)

        self.rulesLayout.addLayout(self.rulesPanels)

        self.edgeRow = QHBoxLayout()
        self.edgeRow.setSpacing(10)
        self.edgeRow.setObjectName("edgeRow")
        self.sidesPanel = QFrame(self.rulesPage)
        self.sidesPanel.setObjectName("sidesPanel")
        self.sidesForm = QFormLayout(self.sidesPanel)
        self.sidesForm.setObjectName("sidesForm")
        self.sidesForm.setHorizontalSpacing(8)
        self.sidesForm.setVerticalSpacing(3)
        self.sidesForm.setContentsMargins(0, 0, 0, 0)

        self.edgeRow.addWidget(self.sidesPanel)

        self.edgePanel = QFrame(self.rulesPage)
        self.edgePanel.setObjectName("edgePanel")
        self.edgeLayout = QVBoxLayout(self.edgePanel)
        self.edgeLayout.setSpacing(0)
        self.edgeLayout.setObjectName("edgeLayout")
        self.edgeLayout.setContentsMargins(0, 0, 0, 0)
        self.edgeAbove = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.edgeLayout.addItem(self.edgeAbove)

        self.edgeLabel = QLabel(self.edgePanel)
        self.edgeLabel.setObjectName("edgeLabel")
        self.edgeLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.edgeLayout.addWidget(self.edgeLabel)

        self.edgeNote = QLabel(self.edgePanel)
        self.edgeNote.setObjectName("edgeNote")
        self.edgeNote.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.edgeLayout.addWidget(self.edgeNote)

        self.edgeBelow = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.edgeLayout.addItem(self.edgeBelow)

        self.edgeRow.addWidget(self.edgePanel)

        self.edgeRow.setStretch(0, 1)
        self.edgeRow.setStretch(1, 1)

        self.rulesLayout.addLayout(self.edgeRow)

        self.rulesLayout.setStretch(0, 2)
        self.rulesLayout.setStretch(1, 1)
        self.pages.addWidget(self.rulesPage)

        self.roomLayout.addWidget(self.pages)

        self.problemLabel = QLabel(self.room)
        self.problemLabel.setObjectName("problemLabel")
        self.problemLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.problemLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.problemLabel.setWordWrap(True)

        self.roomLayout.addWidget(self.problemLabel)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName("buttons")
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.backButton = QPushButton(self.room)
        self.backButton.setObjectName("backButton")

        self.buttons.addWidget(self.backButton)

        self.rulesButton = QPushButton(self.room)
        self.rulesButton.setObjectName("rulesButton")

        self.buttons.addWidget(self.rulesButton)

        self.playersButton = QPushButton(self.room)
        self.playersButton.setObjectName("playersButton")

        self.buttons.addWidget(self.playersButton)

        self.loadButton = QPushButton(self.room)
        self.loadButton.setObjectName("loadButton")

        self.buttons.addWidget(self.loadButton)

        self.saveButton = QPushButton(self.room)
        self.saveButton.setObjectName("saveButton")

        self.buttons.addWidget(self.saveButton)

        self.buttonsSpacer = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.buttons.addItem(self.buttonsSpacer)

        self.sideBets = QCheckBox(self.room)
        self.sideBets.setObjectName("sideBets")

        self.buttons.addWidget(self.sideBets)

        self.sitButton = QPushButton(self.room)
        self.sitButton.setObjectName("sitButton")

        self.buttons.addWidget(self.sitButton)

        self.roomLayout.addLayout(self.buttons)

        self.roomLayout.setStretch(2, 1)

        self.dialogLayout.addWidget(self.room)

        # if QT_CONFIG(shortcut)
        self.presetLabel.setBuddy(self.preset)
        self.computersLabel.setBuddy(self.computers)
        self.bankrollLabel.setBuddy(self.bankroll)
        self.lowestLabel.setBuddy(self.lowest)
        self.highestLabel.setBuddy(self.highest)
        self.roundsLabel.setBuddy(self.rounds)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(LobbyDialog)

        self.sitButton.setDefault(True)

        QMetaObject.connectSlotsByName(LobbyDialog)

    # setupUi

    def retranslateUi(self, LobbyDialog: QDialog) -> None:
        LobbyDialog.setWindowTitle(
            QCoreApplication.translate("LobbyDialog", "Choose a Table", None)
        )
        self.titleLabel.setText(QCoreApplication.translate("LobbyDialog", "Choose a table", None))
        # if QT_CONFIG(accessibility)
        self.tilesPage.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Choose a table", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.learnButton.setText(
            QCoreApplication.translate("LobbyDialog", "New to blackjack? Learn to Pla&y", None)
        )
        self.worldHeading.setText(
            QCoreApplication.translate("LobbyDialog", "TABLES AROUND THE WORLD", None)
        )
        # if QT_CONFIG(accessibility)
        self.summaryLabel.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Your seat", None)
        )
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.playersPage.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Who is playing?", None)
        )
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.seatPlan.setAccessibleName(QCoreApplication.translate("LobbyDialog", "Seats", None))
        # endif // QT_CONFIG(accessibility)
        self.phones.setText(QCoreApplication.translate("LobbyDialog", "On their &phones", None))
        # if QT_CONFIG(accessibility)
        self.phones.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "On their phones", None)
        )
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(tooltip)
        self.phones.setToolTip(
            QCoreApplication.translate(
                "LobbyDialog",
                "Friends on your network join by a QR code, with nothing to install",
                None,
            )
        )
        # endif // QT_CONFIG(tooltip)
        self.playersHeading.setText(QCoreApplication.translate("LobbyDialog", "PLAYERS", None))
        self.tableHeading.setText(QCoreApplication.translate("LobbyDialog", "THE TABLE", None))
        self.presetLabel.setText(QCoreApplication.translate("LobbyDialog", "R&ules", None))
        # if QT_CONFIG(accessibility)
        self.preset.setAccessibleName(QCoreApplication.translate("LobbyDialog", "Rules", None))
        # endif // QT_CONFIG(accessibility)
        self.computersLabel.setText(
            QCoreApplication.translate("LobbyDialog", "&Computer players", None)
        )
        # if QT_CONFIG(accessibility)
        self.computers.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Computer players", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.betting.setText(QCoreApplication.translate("LobbyDialog", "Play &for chips", None))
        # if QT_CONFIG(accessibility)
        self.betting.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Play for chips", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.bankrollLabel.setText(
            QCoreApplication.translate("LobbyDialog", "&New player's chips", None)
        )
        # if QT_CONFIG(accessibility)
        self.bankroll.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "New player's chips", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.limited.setText(QCoreApplication.translate("LobbyDialog", "&Table limits", None))
        # if QT_CONFIG(accessibility)
        self.limited.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Table limits", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.lowestLabel.setText(QCoreApplication.translate("LobbyDialog", "&Lowest stake", None))
        # if QT_CONFIG(accessibility)
        self.lowest.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Lowest stake", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.highestLabel.setText(QCoreApplication.translate("LobbyDialog", "&Highest stake", None))
        # if QT_CONFIG(accessibility)
        self.highest.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Highest stake", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.roundsLabel.setText(QCoreApplication.translate("LobbyDialog", "&Match", None))
        # if QT_CONFIG(accessibility)
        self.rounds.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Rounds in a match", None)
        )
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(tooltip)
        self.rounds.setToolTip(
            QCoreApplication.translate(
                "LobbyDialog", "Everyone starts with the same chips, and the richest wins", None
            )
        )
        # endif // QT_CONFIG(tooltip)
        self.rounds.setSpecialValueText(QCoreApplication.translate("LobbyDialog", "None", None))
        self.rounds.setSuffix(QCoreApplication.translate("LobbyDialog", " rounds", None))
        # if QT_CONFIG(accessibility)
        self.rulesPage.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Your own rules", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.edgeNote.setText(
            QCoreApplication.translate("LobbyDialog", "off a fresh shoe, with the best play", None)
        )
        self.backButton.setText(QCoreApplication.translate("LobbyDialog", "Cancel", None))
        self.rulesButton.setText(
            QCoreApplication.translate("LobbyDialog", "Your own &rules\u2026", None)
        )
        self.playersButton.setText(
            QCoreApplication.translate("LobbyDialog", "&Players\u2026", None)
        )
        self.loadButton.setText(QCoreApplication.translate("LobbyDialog", "L&oad\u2026", None))
        self.saveButton.setText(QCoreApplication.translate("LobbyDialog", "&Save\u2026", None))
        self.sideBets.setText(QCoreApplication.translate("LobbyDialog", "S&ide bets", None))
        # if QT_CONFIG(accessibility)
        self.sideBets.setAccessibleName(
            QCoreApplication.translate("LobbyDialog", "Side bets", None)
        )
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(tooltip)
        self.sideBets.setToolTip(
            QCoreApplication.translate(
                "LobbyDialog",
                "Small extra bets on your first cards. They cost far more than the main bet",
                None,
            )
        )
        # endif // QT_CONFIG(tooltip)
        self.sitButton.setText(QCoreApplication.translate("LobbyDialog", "Sit down", None))

    # retranslateUi
