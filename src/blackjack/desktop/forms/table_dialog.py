"""Generated from table_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_TableDialog:
    def setupUi(self, TableDialog: QDialog) -> None:
        if not TableDialog.objectName():
            TableDialog.setObjectName("TableDialog")
        TableDialog.resize(720, 430)
        self.dialogLayout = QVBoxLayout(TableDialog)
        self.dialogLayout.setObjectName("dialogLayout")
        self.presetRow = QHBoxLayout()
        self.presetRow.setObjectName("presetRow")
        self.presetLabel = QLabel(TableDialog)
        self.presetLabel.setObjectName("presetLabel")
        self.presetLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.presetRow.addWidget(self.presetLabel)

        self.preset = QComboBox(TableDialog)
        self.preset.setObjectName("preset")
        self.preset.setMinimumSize(QSize(170, 0))

        self.presetRow.addWidget(self.preset)

        self.presetGap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.presetRow.addItem(self.presetGap)

        self.loadButton = QPushButton(TableDialog)
        self.loadButton.setObjectName("loadButton")
        self.loadButton.setAutoDefault(False)

        self.presetRow.addWidget(self.loadButton)

        self.saveButton = QPushButton(TableDialog)
        self.saveButton.setObjectName("saveButton")
        self.saveButton.setAutoDefault(False)

        self.presetRow.addWidget(self.saveButton)

        self.dialogLayout.addLayout(self.presetRow)

        self.middleRow = QHBoxLayout()
        self.middleRow.setObjectName("middleRow")
        self.rulesBox = QGroupBox(TableDialog)
        self.rulesBox.setObjectName("rulesBox")
        self.rulesLayout = QHBoxLayout(self.rulesBox)
        self.rulesLayout.setSpacing(16)
        self.rulesLayout.setObjectName("rulesLayout")
        self.choicesLayout = QFormLayout()
        self.choicesLayout.setObjectName("choicesLayout")
        self.decksLabel = QLabel(self.rulesBox)
        self.decksLabel.setObjectName("decksLabel")
        self.decksLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.choicesLayout.setWidget(0, QFormLayout.ItemRole.LabelRole, self.decksLabel)

        self.decks = QComboBox(self.rulesBox)
        self.decks.setObjectName("decks")

        self.choicesLayout.setWidget(0, QFormLayout.ItemRole.FieldRole, self.decks)

        self.max_cardsLabel = QLabel(self.rulesBox)
        self.max_cardsLabel.setObjectName("max_cardsLabel")
        self.max_cardsLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.choicesLayout.setWidget(1, QFormLayout.ItemRole.LabelRole, self.max_cardsLabel)

        self.max_cards = QComboBox(self.rulesBox)
        self.max_cards.setObjectName("max_cards")

        self.choicesLayout.setWidget(1, QFormLayout.ItemRole.FieldRole, self.max_cards)

        self.blackjack_paysLabel = QLabel(self.rulesBox)
        self.blackjack_paysLabel.setObjectName("blackjack_paysLabel")
        self.blackjack_paysLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.choicesLayout.setWidget(2, QFormLayout.ItemRole.LabelRole, self.blackjack_paysLabel)

        self.blackjack_pays = QComboBox(self.rulesBox)
        self.blackjack_pays.setObjectName("blackjack_pays")

        self.choicesLayout.setWidget(2, QFormLayout.ItemRole.FieldRole, self.blackjack_pays)

        self.double_onLabel = QLabel(self.rulesBox)
        self.double_onLabel.setObjectName("double_onLabel")
        self.double_onLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.choicesLayout.setWidget(3, QFormLayout.ItemRole.LabelRole, self.double_onLabel)

        self.double_on = QComboBox(self.rulesBox)
        self.double_on.setObjectName("double_on")

        self.choicesLayout.setWidget(3, QFormLayout.ItemRole.FieldRole, self.double_on)

        self.max_handsLabel = QLabel(self.rulesBox)
        self.max_handsLabel.setObjectName("max_handsLabel")
        self.max_handsLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.choicesLayout.setWidget(4, QFormLayout.ItemRole.LabelRole, self.max_handsLabel)

        self.max_hands = QComboBox(self.rulesBox)
        self.max_hands.setObjectName("max_hands")

        self.choicesLayout.setWidget(4, QFormLayout.ItemRole.FieldRole, self.max_hands)

        self.penetrationLabel = QLabel(self.rulesBox)
        self.penetrationLabel.setObjectName("penetrationLabel")
        self.penetrationLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.choicesLayout.setWidget(5, QFormLayout.ItemRole.LabelRole, self.penetrationLabel)

        self.penetration = QComboBox(self.rulesBox)
        self.penetration.setObjectName("penetration")

        self.choicesLayout.setWidget(5, QFormLayout.ItemRole.FieldRole, self.penetration)

        self.rulesLayout.addLayout(self.choicesLayout)

        self.switchesLayout = QVBoxLayout()
        self.switchesLayout.setSpacing(4)
        self.switchesLayout.setObjectName("switchesLayout")
        self.dealer_wins_ties = QCheckBox(self.rulesBox)
        self.dealer_wins_ties.setObjectName("dealer_wins_ties")

        self.switchesLayout.addWidget(self.dealer_wins_ties)

        self.hit_soft_17 = QCheckBox(self.rulesBox)
        self.hit_soft_17.setObjectName("hit_soft_17")

        self.switchesLayout.addWidget(self.hit_soft_17)

        self.dealer_peeks = QCheckBox(self.rulesBox)
        self.dealer_peeks.setObjectName("dealer_peeks")

        self.switchesLayout.addWidget(self.dealer_peeks)

        self.show_hole_card = QCheckBox(self.rulesBox)
        self.show_hole_card.setObjectName("show_hole_card")

        self.switchesLayout.addWidget(self.show_hole_card)

        self.stay_on_21 = QCheckBox(self.rulesBox)
        self.stay_on_21.setObjectName("stay_on_21")

        self.switchesLayout.addWidget(self.stay_on_21)

        self.double_after_split = QCheckBox(self.rulesBox)
        self.double_after_split.setObjectName("double_after_split")

        self.switchesLayout.addWidget(self.double_after_split)

        self.resplit_aces = QCheckBox(self.rulesBox)
        self.resplit_aces.setObjectName("resplit_aces")

        self.switchesLayout.addWidget(self.resplit_aces)

        self.late_surrender = QCheckBox(self.rulesBox)
        self.late_surrender.setObjectName("late_surrender")

        self.switchesLayout.addWidget(self.late_surrender)

        self.insurance = QCheckBox(self.rulesBox)
        self.insurance.setObjectName("insurance")

        self.switchesLayout.addWidget(self.insurance)

        self.rulesLayout.addLayout(self.switchesLayout)

        self.middleRow.addWidget(self.rulesBox)

        self.playersBox = QGroupBox(TableDialog)
        self.playersBox.setObjectName("playersBox")
        self.playersLayout = QVBoxLayout(self.playersBox)
        self.playersLayout.setSpacing(4)
        self.playersLayout.setObjectName("playersLayout")
        self.seat1 = QLineEdit(self.playersBox)
        self.seat1.setObjectName("seat1")
        self.seat1.setMinimumSize(QSize(190, 0))

        self.playersLayout.addWidget(self.seat1)

        self.seat2 = QLineEdit(self.playersBox)
        self.seat2.setObjectName("seat2")
        self.seat2.setMinimumSize(QSize(190, 0))

        self.playersLayout.addWidget(self.seat2)

        self.seat3 = QLineEdit(self.playersBox)
        self.seat3.setObjectName("seat3")
        self.seat3.setMinimumSize(QSize(190, 0))

        self.playersLayout.addWidget(self.seat3)

        self.seat4 = QLineEdit(self.playersBox)
        self.seat4.setObjectName("seat4")
        self.seat4.setMinimumSize(QSize(190, 0))

        self.playersLayout.addWidget(self.seat4)

        self.seat5 = QLineEdit(self.playersBox)
        self.seat5.setObjectName("seat5")
        self.seat5.setMinimumSize(QSize(190, 0))

        self.playersLayout.addWidget(self.seat5)

        self.seat6 = QLineEdit(self.playersBox)
        self.seat6.setObjectName("seat6")
        self.seat6.setMinimumSize(QSize(190, 0))

        self.playersLayout.addWidget(self.seat6)

        self.seat7 = QLineEdit(self.playersBox)
        self.seat7.setObjectName("seat7")
        self.seat7.setMinimumSize(QSize(190, 0))

        self.playersLayout.addWidget(self.seat7)

        self.middleRow.addWidget(self.playersBox)

        self.dialogLayout.addLayout(self.middleRow)

        self.betting = QGroupBox(TableDialog)
        self.betting.setObjectName("betting")
        self.betting.setCheckable(True)
        self.bettingLayout = QHBoxLayout(self.betting)
        self.bettingLayout.setSpacing(12)
        self.bettingLayout.setObjectName("bettingLayout")
        self.stakeLabel = QLabel(self.betting)
        self.stakeLabel.setObjectName("stakeLabel")
        self.stakeLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.bettingLayout.addWidget(self.stakeLabel)

        self.stake = QLineEdit(self.betting)
        self.stake.setObjectName("stake")

        self.bettingLayout.addWidget(self.stake)

        self.bankrollLabel = QLabel(self.betting)
        self.bankrollLabel.setObjectName("bankrollLabel")
        self.bankrollLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.bettingLayout.addWidget(self.bankrollLabel)

        self.bankroll = QLineEdit(self.betting)
        self.bankroll.setObjectName("bankroll")

        self.bettingLayout.addWidget(self.bankroll)

        self.dialogLayout.addWidget(self.betting)

        self.edgeLabel = QLabel(TableDialog)
        self.edgeLabel.setObjectName("edgeLabel")
        self.edgeLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.edgeLabel)

        self.problemLabel = QLabel(TableDialog)
        self.problemLabel.setObjectName("problemLabel")
        self.problemLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.problemLabel.setWordWrap(True)

        self.dialogLayout.addWidget(self.problemLabel)

        self.buttons = QDialogButtonBox(TableDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(
            QDialogButtonBox.StandardButton.Cancel | QDialogButtonBox.StandardButton.Ok
        )

        self.dialogLayout.addWidget(self.buttons)

        # if QT_CONFIG(shortcut)
        self.presetLabel.setBuddy(self.preset)
        self.decksLabel.setBuddy(self.decks)
        self.max_cardsLabel.setBuddy(self.max_cards)
        self.blackjack_paysLabel.setBuddy(self.blackjack_pays)
        self.double_onLabel.setBuddy(self.double_on)
        self.max_handsLabel.setBuddy(self.max_hands)
        self.penetrationLabel.setBuddy(self.penetration)
        self.stakeLabel.setBuddy(self.stake)
        self.bankrollLabel.setBuddy(self.bankroll)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(TableDialog)

        QMetaObject.connectSlotsByName(TableDialog)

    # setupUi

    def retranslateUi(self, TableDialog: QDialog) -> None:
        TableDialog.setWindowTitle(QCoreApplication.translate("TableDialog", "Table", None))
        self.presetLabel.setText(QCoreApplication.translate("TableDialog", "&Game", None))
        self.loadButton.setText(
            QCoreApplication.translate("TableDialog", "&Load Rules\u2026", None)
        )
        self.saveButton.setText(
            QCoreApplication.translate("TableDialog", "Sa&ve Rules\u2026", None)
        )
        self.rulesBox.setTitle(QCoreApplication.translate("TableDialog", "Rules", None))
        self.decksLabel.setText(QCoreApplication.translate("TableDialog", "&Decks", None))
        self.max_cardsLabel.setText(QCoreApplication.translate("TableDialog", "Most cards", None))
        self.blackjack_paysLabel.setText(
            QCoreApplication.translate("TableDialog", "Blackjack pays", None)
        )
        self.double_onLabel.setText(QCoreApplication.translate("TableDialog", "Double on", None))
        self.max_handsLabel.setText(QCoreApplication.translate("TableDialog", "Most hands", None))
        self.penetrationLabel.setText(QCoreApplication.translate("TableDialog", "Shuffle", None))
        self.dealer_wins_ties.setText(
            QCoreApplication.translate("TableDialog", "Dealer wins ties", None)
        )
        self.hit_soft_17.setText(
            QCoreApplication.translate("TableDialog", "Dealer hits soft 17", None)
        )
        self.dealer_peeks.setText(QCoreApplication.translate("TableDialog", "Dealer peeks", None))
        self.show_hole_card.setText(
            QCoreApplication.translate("TableDialog", "Always show hole card", None)
        )
        self.stay_on_21.setText(QCoreApplication.translate("TableDialog", "21 ends the turn", None))
        self.double_after_split.setText(
            QCoreApplication.translate("TableDialog", "Double after split", None)
        )
        self.resplit_aces.setText(QCoreApplication.translate("TableDialog", "Resplit aces", None))
        self.late_surrender.setText(
            QCoreApplication.translate("TableDialog", "Late surrender", None)
        )
        self.insurance.setText(QCoreApplication.translate("TableDialog", "Insurance", None))
        self.playersBox.setTitle(QCoreApplication.translate("TableDialog", "Players", None))
        self.seat1.setPlaceholderText(
            QCoreApplication.translate("TableDialog", "Seat 1: type a name to join", None)
        )
        # if QT_CONFIG(accessibility)
        self.seat1.setAccessibleName(QCoreApplication.translate("TableDialog", "Seat 1", None))
        # endif // QT_CONFIG(accessibility)
        self.seat2.setPlaceholderText(
            QCoreApplication.translate("TableDialog", "Seat 2: type a name to join", None)
        )
        # if QT_CONFIG(accessibility)
        self.seat2.setAccessibleName(QCoreApplication.translate("TableDialog", "Seat 2", None))
        # endif // QT_CONFIG(accessibility)
        self.seat3.setPlaceholderText(
            QCoreApplication.translate("TableDialog", "Seat 3: type a name to join", None)
        )
        # if QT_CONFIG(accessibility)
        self.seat3.setAccessibleName(QCoreApplication.translate("TableDialog", "Seat 3", None))
        # endif // QT_CONFIG(accessibility)
        self.seat4.setPlaceholderText(
            QCoreApplication.translate("TableDialog", "Seat 4: type a name to join", None)
        )
        # if QT_CONFIG(accessibility)
        self.seat4.setAccessibleName(QCoreApplication.translate("TableDialog", "Seat 4", None))
        # endif // QT_CONFIG(accessibility)
        self.seat5.setPlaceholderText(
            QCoreApplication.translate("TableDialog", "Seat 5: type a name to join", None)
        )
        # if QT_CONFIG(accessibility)
        self.seat5.setAccessibleName(QCoreApplication.translate("TableDialog", "Seat 5", None))
        # endif // QT_CONFIG(accessibility)
        self.seat6.setPlaceholderText(
            QCoreApplication.translate("TableDialog", "Seat 6: type a name to join", None)
        )
        # if QT_CONFIG(accessibility)
        self.seat6.setAccessibleName(QCoreApplication.translate("TableDialog", "Seat 6", None))
        # endif // QT_CONFIG(accessibility)
        self.seat7.setPlaceholderText(
            QCoreApplication.translate("TableDialog", "Seat 7: type a name to join", None)
        )
        # if QT_CONFIG(accessibility)
        self.seat7.setAccessibleName(QCoreApplication.translate("TableDialog", "Seat 7", None))
        # endif // QT_CONFIG(accessibility)
        self.betting.setTitle(QCoreApplication.translate("TableDialog", "&Betting", None))
        self.stakeLabel.setText(QCoreApplication.translate("TableDialog", "Opening &stake", None))
        self.bankrollLabel.setText(
            QCoreApplication.translate("TableDialog", "&New player's chips", None)
        )
        self.edgeLabel.setText("")
        self.problemLabel.setText("")

    # retranslateUi
