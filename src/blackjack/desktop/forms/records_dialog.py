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
        self.streakTile = QFrame(self.page)
        self.streakTile.setObjectName("streakTile")
        self.streakTile.setProperty("role", "tile")
        self.streakLayout = QVBoxLayout(self.streakTile)
        self.streakLayout.setSpacing(2)
        self.streakLayout.setObjectName("streakLayout")
        self.streakLayout.setContentsMargins(6, 4, 6, 6)
        self.streak = FittedLabel(self.streakTile)
        self.streak.setObjectName("streak")
        self.streak.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.streak.setProperty("role", "number")

        self.streakLayout.addWidget(self.streak)

        self.streakCaption = QLabel(self.streakTile)
        self.streakCaption.setObjectName("streakCaption")
        self.streakCaption.setTextFormat(Qt.TextFormat.PlainText)
        self.streakCaption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.streakCaption.setProperty("role", "caption")

        self.streakLayout.addWidget(self.streakCaption)

        self.tileRow.addWidget(self.streakTile)

        self.bestStreakTile = QFrame(self.page)
        self.bestStreakTile.setObjectName("bestStreakTile")
        self.bestStreakTile.setProperty("role", "tile")
        self.bestStreakLayout = QVBoxLayout(self.bestStreakTile)
        self.bestStreakLayout.setSpacing(2)
        self.bestStreakLayout.setObjectName("bestStreakLayout")
        self.bestStreakLayout.setContentsMargins(6, 4, 6, 6)
        self.bestStreak = FittedLabel(self.bestStreakTile)
        self.bestStreak.setObjectName("bestStreak")
        self.bestStreak.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.bestStreak.setProperty("role", "number")

        self.bestStreakLayout.addWidget(self.bestStreak)

        self.bestStreakCaption = QLabel(self.bestStreakTile)
        self.bestStreakCaption.setObjectName("bestStreakCaption")
        self.bestStreakCaption.setTextFormat(Qt.TextFormat.PlainText)
        self.bestStreakCaption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.bestStreakCaption.setProperty("role", "caption")

        self.bestStreakLayout.addWidget(self.bestStreakCaption)

        self.tileRow.addWidget(self.bestStreakTile)

        self.bestBalanceTile = QFrame(self.page)
        self.bestBalanceTile.setObjectName("bestBalanceTile")
        self.bestBalanceTile.setProperty("role", "tile")
        self.bestBalanceLayout = QVBoxLayout(self.bestBalanceTile)
        self.bestBalanceLayout.setSpacing(2)
        self.bestBalanceLayout.setObjectName("bestBalanceLayout")
        self.bestBalanceLayout.setContentsMargins(6, 4, 6, 6)
        self.bestBalance = FittedLabel(self.bestBalanceTile)
        self.bestBalance.setObjectName("bestBalance")
        self.bestBalance.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.bestBalance.setProperty("role", "number")

        self.bestBalanceLayout.addWidget(self.bestBalance)

        self.bestBalanceCaption = QLabel(self.bestBalanceTile)
        self.bestBalanceCaption.setObjectName("bestBalanceCaption")
        self.bestBalanceCaption.setTextFormat(Qt.TextFormat.PlainText)
        self.bestBalanceCaption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.bestBalanceCaption.setProperty("role", "caption")

        self.bestBalanceLayout.addWidget(self.bestBalanceCaption)

        self.tileRow.addWidget(self.bestBalanceTile)

        self.biggestWinTile = QFrame(self.page)
        self.biggestWinTile.setObjectName("biggestWinTile")
        self.biggestWinTile.setProperty("role", "tile")
        self.biggestWinLayout = QVBoxLayout(self.biggestWinTile)
        self.biggestWinLayout.setSpacing(2)
        self.biggestWinLayout.setObjectName("biggestWinLayout")
        self.biggestWinLayout.setContentsMargins(6, 4, 6, 6)
        self.biggestWin = FittedLabel(self.biggestWinTile)
        self.biggestWin.setObjectName("biggestWin")
        self.biggestWin.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.biggestWin.setProperty("role", "number")

        self.biggestWinLayout.addWidget(self.biggestWin)

        self.biggestWinCaption = QLabel(self.biggestWinTile)
        self.biggestWinCaption.setObjectName("biggestWinCaption")
        self.biggestWinCaption.setTextFormat(Qt.TextFormat.PlainText)
        self.biggestWinCaption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.biggestWinCaption.setProperty("role", "caption")

        self.biggestWinLayout.addWidget(self.biggestWinCaption)

        self.tileRow.addWidget(self.biggestWinTile)

        self.blackjacksTile = QFrame(self.page)
        self.blackjacksTile.setObjectName("blackjacksTile")
        self.blackjacksTile.setProperty("role", "tile")
        self.blackjacksLayout = QVBoxLayout(self.blackjacksTile)
        self.blackjacksLayout.setSpacing(2)
        self.blackjacksLayout.setObjectName("blackjacksLayout")
        self.blackjacksLayout.setContentsMargins(6, 4, 6, 6)
        self.blackjacks = FittedLabel(self.blackjacksTile)
        self.blackjacks.setObjectName("blackjacks")
        self.blackjacks.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.blackjacks.setProperty("role", "number")

        self.blackjacksLayout.addWidget(self.blackjacks)

        self.blackjacksCaption = QLabel(self.blackjacksTile)
        self.blackjacksCaption.setObjectName("blackjacksCaption")
        self.blackjacksCaption.setTextFormat(Qt.TextFormat.PlainText)
        self.blackjacksCaption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.blackjacksCaption.setProperty("role", "caption")

        self.blackjacksLayout.addWidget(self.blackjacksCaption)

        self.tileRow.addWidget(self.blackjacksTile)

        self.tileRow.setStretch(0, 6)
        self.tileRow.setStretch(1, 6)
        self.tileRow.setStretch(2, 7)
        self.tileRow.setStretch(3, 7)
        self.tileRow.setStretch(4, 6)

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
        self.streak.setText(QCoreApplication.translate("RecordsDialog", "0", None))
        self.streakCaption.setText(QCoreApplication.translate("RecordsDialog", "STREAK", None))
        self.bestStreak.setText(QCoreApplication.translate("RecordsDialog", "0", None))
        self.bestStreakCaption.setText(
            QCoreApplication.translate("RecordsDialog", "BEST STREAK", None)
        )
        self.bestBalance.setText(QCoreApplication.translate("RecordsDialog", "0", None))
        self.bestBalanceCaption.setText(
            QCoreApplication.translate("RecordsDialog", "BEST BALANCE", None)
        )
        self.biggestWin.setText(QCoreApplication.translate("RecordsDialog", "0", None))
        self.biggestWinCaption.setText(
            QCoreApplication.translate("RecordsDialog", "BIGGEST WIN", None)
        )
        self.blackjacks.setText(QCoreApplication.translate("RecordsDialog", "0", None))
        self.blackjacksCaption.setText(
            QCoreApplication.translate("RecordsDialog", "BLACKJACKS", None)
        )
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
