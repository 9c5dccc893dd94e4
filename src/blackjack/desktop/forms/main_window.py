"""Generated from main_window.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, QRect, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QMainWindow,
    QMenu,
    QMenuBar,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from blackjack.desktop.coach.advice_view import AdviceView
from blackjack.desktop.scene.felt import Banner
from blackjack.desktop.scene.scene import Scene
from blackjack.desktop.widgets import Balance, FittedLabel, MoveButton


class Ui_MainWindow:
    def setupUi(self, MainWindow: QMainWindow) -> None:
        if not MainWindow.objectName():
            MainWindow.setObjectName("MainWindow")
        MainWindow.resize(1040, 720)
        MainWindow.setMinimumSize(QSize(800, 560))
        self.newGameAction = QAction(MainWindow)
        self.newGameAction.setObjectName("newGameAction")
        self.tableAction = QAction(MainWindow)
        self.tableAction.setObjectName("tableAction")
        self.addHandAction = QAction(MainWindow)
        self.addHandAction.setObjectName("addHandAction")
        self.recordsAction = QAction(MainWindow)
        self.recordsAction.setObjectName("recordsAction")
        self.startOverAction = QAction(MainWindow)
        self.startOverAction.setObjectName("startOverAction")
        self.quitAction = QAction(MainWindow)
        self.quitAction.setObjectName("quitAction")
        self.learnAction = QAction(MainWindow)
        self.learnAction.setObjectName("learnAction")
        self.myTableAction = QAction(MainWindow)
        self.myTableAction.setObjectName("myTableAction")
        self.hintAction = QAction(MainWindow)
        self.hintAction.setObjectName("hintAction")
        self.hintAction.setCheckable(True)
        self.chartAction = QAction(MainWindow)
        self.chartAction.setObjectName("chartAction")
        self.feedbackAction = QAction(MainWindow)
        self.feedbackAction.setObjectName("feedbackAction")
        self.feedbackAction.setCheckable(True)
        self.perfectAction = QAction(MainWindow)
        self.perfectAction.setObjectName("perfectAction")
        self.perfectAction.setCheckable(True)
        self.countAction = QAction(MainWindow)
        self.countAction.setObjectName("countAction")
        self.countAction.setCheckable(True)
        self.planAction = QAction(MainWindow)
        self.planAction.setObjectName("planAction")
        self.compareAction = QAction(MainWindow)
        self.compareAction.setObjectName("compareAction")
        self.statsAction = QAction(MainWindow)
        self.statsAction.setObjectName("statsAction")
        self.reviewAction = QAction(MainWindow)
        self.reviewAction.setObjectName("reviewAction")
        self.drillAction = QAction(MainWindow)
        self.drillAction.setObjectName("drillAction")
        self.endDrillAction = QAction(MainWindow)
        self.endDrillAction.setObjectName("endDrillAction")
        self.endDrillAction.setEnabled(False)
        self.countDrillAction = QAction(MainWindow)
        self.countDrillAction.setObjectName("countDrillAction")
        self.cardsAction = QAction(MainWindow)
        self.cardsAction.setObjectName("cardsAction")
        self.builtInCardsAction = QAction(MainWindow)
        self.builtInCardsAction.setObjectName("builtInCardsAction")
        self.hideTotalsAction = QAction(MainWindow)
        self.hideTotalsAction.setObjectName("hideTotalsAction")
        self.hideTotalsAction.setCheckable(True)
        self.soundAction = QAction(MainWindow)
        self.soundAction.setObjectName("soundAction")
        self.soundAction.setCheckable(True)
        self.motionAction = QAction(MainWindow)
        self.motionAction.setObjectName("motionAction")
        self.motionAction.setCheckable(True)
        self.fullScreenAction = QAction(MainWindow)
        self.fullScreenAction.setObjectName("fullScreenAction")
        self.fullScreenAction.setCheckable(True)
        self.howToPlayAction = QAction(MainWindow)
        self.howToPlayAction.setObjectName("howToPlayAction")
        self.aboutAction = QAction(MainWindow)
        self.aboutAction.setObjectName("aboutAction")
        self.room = QWidget(MainWindow)
        self.room.setObjectName("room")
        self.room.setStyleSheet(
            "/* For Designer. The program uses styles/table.qss, scaled to the window. */\n"
            "#room { background: #120d0a; }\n"
            "#scene { background: qradialgradient(cx:0.5, cy:0.42, radius:0.7, fx:0.5, fy:0.42, stop:0 #1f8652, stop:1 #0a3320);\n"
            "  border: 18px solid #5e351d; border-top: none; border-bottom-left-radius: 400px 280px; border-bottom-right-radius: 400px 280px; }\n"
            "QLabel { color: #e2c275; font-weight: bold; }\n"
            "#dealerScore, #playerScore { color: #f4efe2; font-size: 40px; }\n"
            "QPushButton { color: white; background: #32251d; font-weight: bold; border-radius: 9px; min-height: 46px; max-width: 170px; }\n"
            "#hitButton { background: #24824f; }\n"
            "#stayButton { background: #a53631; }\n"
            "#newGameButton { background: #e6c169; color: black; }"
        )
        self.roomLayout = QVBoxLayout(self.room)
        self.roomLayout.setSpacing(0)
        self.roomLayout.setObjectName("roomLayout")
        self.roomLayout.setContentsMargins(0, 0, 0, 0)
        self.tableRow = QHBoxLayout()
        self.tableRow.setSpacing(0)
        self.tableRow.setObjectName("tableRow")
        self.tableRow.setContentsMargins(0, 0, 0, 0)
        self.scene = Scene(self.room)
        self.scene.setObjectName("scene")
        self.sketch = QWidget(self.scene)
        self.sketch.setObjectName("sketch")
        self.sketch.setGeometry(QRect(0, 0, 1040, 560))
        self.upCard = QLabel(self.sketch)
        self.upCard.setObjectName("upCard")
        self.upCard.setTextFormat(Qt.TextFormat.PlainText)
        self.upCard.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.upCard.setGeometry(QRect(420, 24, 96, 134))
        self.upCard.setStyleSheet(
            "background: white; color: black; border-radius: 7px; font-size: 34px;"
        )
        self.holeCard = QLabel(self.sketch)
        self.holeCard.setObjectName("holeCard")
        self.holeCard.setTextFormat(Qt.TextFormat.PlainText)
        self.holeCard.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.holeCard.setGeometry(QRect(524, 24, 96, 134))
        self.holeCard.setStyleSheet(
            "background: #8f1d26; border: 4px solid white; color: black; border-radius: 7px; font-size: 34px;"
        )
        self.firstCard = QLabel(self.sketch)
        self.firstCard.setObjectName("firstCard")
        self.firstCard.setTextFormat(Qt.TextFormat.PlainText)
        self.firstCard.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.firstCard.setGeometry(QRect(420, 330, 96, 134))
        self.firstCard.setStyleSheet(
            "background: white; color: black; border-radius: 7px; font-size: 34px;"
        )
        self.secondCard = QLabel(self.sketch)
        self.secondCard.setObjectName("secondCard")
        self.secondCard.setTextFormat(Qt.TextFormat.PlainText)
        self.secondCard.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.secondCard.setGeometry(QRect(524, 330, 96, 134))
        self.secondCard.setStyleSheet(
            "background: white; color: #c62b36; border-radius: 7px; font-size: 34px;"
        )
        self.shoe = QLabel(self.sketch)
        self.shoe.setObjectName("shoe")
        self.shoe.setTextFormat(Qt.TextFormat.PlainText)
        self.shoe.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.shoe.setGeometry(QRect(900, 24, 96, 134))
        self.shoe.setStyleSheet(
            "background: #8f1d26; border: 4px solid white; color: black; border-radius: 7px; font-size: 34px;"
        )
        self.printedRules = QLabel(self.sketch)
        self.printedRules.setObjectName("printedRules")
        self.printedRules.setTextFormat(Qt.TextFormat.PlainText)
        self.printedRules.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.printedRules.setGeometry(QRect(270, 205, 500, 50))
        self.printedRules.setStyleSheet("color: #c9b46c; font: bold 24px Georgia, serif;")
        self.dealerPanel = QWidget(self.scene)
        self.dealerPanel.setObjectName("dealerPanel")
        self.dealerPanel.setGeometry(QRect(150, 50, 140, 84))
        self.dealerLayout = QVBoxLayout(self.dealerPanel)
        self.dealerLayout.setSpacing(0)
        self.dealerLayout.setObjectName("dealerLayout")
        self.dealerLayout.setContentsMargins(0, 0, 0, 0)
        self.dealerHeading = FittedLabel(self.dealerPanel)
        self.dealerHeading.setObjectName("dealerHeading")
        self.dealerHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.dealerHeading.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.dealerLayout.addWidget(self.dealerHeading)

        self.dealerScore = FittedLabel(self.dealerPanel)
        self.dealerScore.setObjectName("dealerScore")
        self.dealerScore.setTextFormat(Qt.TextFormat.PlainText)
        self.dealerScore.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.dealerScore.setWordWrap(True)

        self.dealerLayout.addWidget(self.dealerScore)

        self.dealerLayout.setStretch(0, 1)
        self.dealerLayout.setStretch(1, 3)
        self.playerPanel = QWidget(self.scene)
        self.playerPanel.setObjectName("playerPanel")
        self.playerPanel.setGeometry(QRect(150, 350, 140, 84))
        self.playerLayout = QVBoxLayout(self.playerPanel)
        self.playerLayout.setSpacing(0)
        self.playerLayout.setObjectName("playerLayout")
        self.playerLayout.setContentsMargins(0, 0, 0, 0)
        self.playerHeading = FittedLabel(self.playerPanel)
        self.playerHeading.setObjectName("playerHeading")
        self.playerHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.playerHeading.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.playerLayout.addWidget(self.playerHeading)

        self.playerScore = FittedLabel(self.playerPanel)
        self.playerScore.setObjectName("playerScore")
        self.playerScore.setTextFormat(Qt.TextFormat.PlainText)
        self.playerScore.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.playerScore.setWordWrap(True)

        self.playerLayout.addWidget(self.playerScore)

        self.playerLayout.setStretch(0, 1)
        self.playerLayout.setStretch(1, 3)
        self.resultLabel = Banner(self.scene)
        self.resultLabel.setObjectName("resultLabel")
        self.resultLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.resultLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.resultLabel.setGeometry(QRect(156, 195, 728, 76))
        self.countLabel = FittedLabel(self.scene)
        self.countLabel.setObjectName("countLabel")
        self.countLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.countLabel.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.countLabel.setGeometry(QRect(10, 560, 190, 36))
        self.countLabel.setWordWrap(True)
        self.streakLabel = FittedLabel(self.scene)
        self.streakLabel.setObjectName("streakLabel")
        self.streakLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.streakLabel.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.streakLabel.setGeometry(QRect(840, 560, 190, 36))
        self.streakLabel.setWordWrap(True)

        self.tableRow.addWidget(self.scene)

        self.coursePage = QLabel(self.room)
        self.coursePage.setObjectName("coursePage")
        self.coursePage.setVisible(False)
        self.coursePage.setTextFormat(Qt.TextFormat.RichText)
        self.coursePage.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.coursePage.setWordWrap(True)

        self.tableRow.addWidget(self.coursePage)

        self.advice = AdviceView(self.room)
        self.advice.setObjectName("advice")
        self.advice.setVisible(False)

        self.tableRow.addWidget(self.advice)

        self.tableRow.setStretch(0, 1)

        self.roomLayout.addLayout(self.tableRow)

        self.controls = QFrame(self.room)
        self.controls.setObjectName("controls")
        self.controlsLayout = QVBoxLayout(self.controls)
        self.controlsLayout.setSpacing(0)
        self.controlsLayout.setObjectName("controlsLayout")
        self.controlsLayout.setContentsMargins(16, 0, 16, 9)
        self.noticeLabel = FittedLabel(self.controls)
        self.noticeLabel.setObjectName("noticeLabel")
        self.noticeLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.noticeLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.noticeLabel.setWordWrap(True)

        self.controlsLayout.addWidget(self.noticeLabel)

        self.buttonRow = QHBoxLayout()
        self.buttonRow.setSpacing(6)
        self.buttonRow.setObjectName("buttonRow")
        self.buttonRow.setContentsMargins(0, 0, 0, 0)
        self.standingPanel = QWidget(self.controls)
        self.standingPanel.setObjectName("standingPanel")
        self.standingLayout = QVBoxLayout(self.standingPanel)
        self.standingLayout.setSpacing(0)
        self.standingLayout.setObjectName("standingLayout")
        self.standingLayout.setContentsMargins(0, 0, 0, 0)
        self.standingHeading = FittedLabel(self.standingPanel)
        self.standingHeading.setObjectName("standingHeading")
        self.standingHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.standingHeading.setAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )

        self.standingLayout.addWidget(self.standingHeading)

        self.balanceLabel = Balance(self.standingPanel)
        self.balanceLabel.setObjectName("balanceLabel")
        self.balanceLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.balanceLabel.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.balanceLabel.setVisible(False)

        self.standingLayout.addWidget(self.balanceLabel)

        self.tallyLabel = FittedLabel(self.standingPanel)
        self.tallyLabel.setObjectName("tallyLabel")
        self.tallyLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.tallyLabel.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.tallyLabel.setWordWrap(True)

        self.standingLayout.addWidget(self.tallyLabel)

        self.standingLayout.setStretch(1, 1)
        self.standingLayout.setStretch(2, 1)

        self.buttonRow.addWidget(self.standingPanel)

        self.leftSpace = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttonRow.addItem(self.leftSpace)

        self.betPanel = QWidget(self.controls)
        self.betPanel.setObjectName("betPanel")
        self.betPanel.setVisible(False)
        self.betLayout = QHBoxLayout(self.betPanel)
        self.betLayout.setSpacing(4)
        self.betLayout.setObjectName("betLayout")
        self.betLayout.setContentsMargins(0, 0, 0, 0)
        self.chipLayout = QHBoxLayout()
        self.chipLayout.setSpacing(3)
        self.chipLayout.setObjectName("chipLayout")
        self.chipLayout.setContentsMargins(0, 0, 6, 0)

        self.betLayout.addLayout(self.chipLayout)

        self.undoButton = QPushButton(self.betPanel)
        self.undoButton.setObjectName("undoButton")
        self.undoButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.betLayout.addWidget(self.undoButton)

        self.clearButton = QPushButton(self.betPanel)
        self.clearButton.setObjectName("clearButton")
        self.clearButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.betLayout.addWidget(self.clearButton)

        self.twiceButton = QPushButton(self.betPanel)
        self.twiceButton.setObjectName("twiceButton")
        self.twiceButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.betLayout.addWidget(self.twiceButton)

        self.allInButton = QPushButton(self.betPanel)
        self.allInButton.setObjectName("allInButton")
        self.allInButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.betLayout.addWidget(self.allInButton)

        self.buttonRow.addWidget(self.betPanel)

        self.movesPanel = QWidget(self.controls)
        self.movesPanel.setObjectName("movesPanel")
        self.movesLayout = QHBoxLayout(self.movesPanel)
        self.movesLayout.setSpacing(6)
        self.movesLayout.setObjectName("movesLayout")
        self.movesLayout.setContentsMargins(0, 0, 0, 0)
        self.hitButton = MoveButton(self.movesPanel)
        self.hitButton.setObjectName("hitButton")
        self.hitButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.hitButton.sizePolicy().hasHeightForWidth())
        self.hitButton.setSizePolicy(sizePolicy)

        self.movesLayout.addWidget(self.hitButton)

        self.stayButton = MoveButton(self.movesPanel)
        self.stayButton.setObjectName("stayButton")
        self.stayButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.stayButton.sizePolicy().hasHeightForWidth())
        self.stayButton.setSizePolicy(sizePolicy)

        self.movesLayout.addWidget(self.stayButton)

        self.doubleButton = MoveButton(self.movesPanel)
        self.doubleButton.setObjectName("doubleButton")
        self.doubleButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.doubleButton.sizePolicy().hasHeightForWidth())
        self.doubleButton.setSizePolicy(sizePolicy)
        self.doubleButton.setVisible(False)

        self.movesLayout.addWidget(self.doubleButton)

        self.splitButton = MoveButton(self.movesPanel)
        self.splitButton.setObjectName("splitButton")
        self.splitButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.splitButton.sizePolicy().hasHeightForWidth())
        self.splitButton.setSizePolicy(sizePolicy)
        self.splitButton.setVisible(False)

        self.movesLayout.addWidget(self.splitButton)

        self.surrenderButton = MoveButton(self.movesPanel)
        self.surrenderButton.setObjectName("surrenderButton")
        self.surrenderButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.surrenderButton.sizePolicy().hasHeightForWidth())
        self.surrenderButton.setSizePolicy(sizePolicy)
        self.surrenderButton.setVisible(False)

        self.movesLayout.addWidget(self.surrenderButton)

        self.insureButton = MoveButton(self.movesPanel)
        self.insureButton.setObjectName("insureButton")
        self.insureButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.insureButton.sizePolicy().hasHeightForWidth())
        self.insureButton.setSizePolicy(sizePolicy)
        self.insureButton.setVisible(False)

        self.movesLayout.addWidget(self.insureButton)

        self.declineButton = MoveButton(self.movesPanel)
        self.declineButton.setObjectName("declineButton")
        self.declineButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.declineButton.sizePolicy().hasHeightForWidth())
        self.declineButton.setSizePolicy(sizePolicy)
        self.declineButton.setVisible(False)

        self.movesLayout.addWidget(self.declineButton)

        self.buttonRow.addWidget(self.movesPanel)

        self.rightSpace = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.buttonRow.addItem(self.rightSpace)

        self.hintButton = MoveButton(self.controls)
        self.hintButton.setObjectName("hintButton")
        self.hintButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.hintButton.sizePolicy().hasHeightForWidth())
        self.hintButton.setSizePolicy(sizePolicy)
        self.hintButton.setVisible(False)

        self.buttonRow.addWidget(self.hintButton)

        self.newGameButton = MoveButton(self.controls)
        self.newGameButton.setObjectName("newGameButton")
        self.newGameButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy.setHeightForWidth(self.newGameButton.sizePolicy().hasHeightForWidth())
        self.newGameButton.setSizePolicy(sizePolicy)

        self.buttonRow.addWidget(self.newGameButton)

        self.buttonRow.setStretch(1, 1)
        self.buttonRow.setStretch(4, 1)

        self.controlsLayout.addLayout(self.buttonRow)

        self.roomLayout.addWidget(self.controls)

        self.roomLayout.setStretch(0, 1)
        MainWindow.setCentralWidget(self.room)
        self.menuBar = QMenuBar(MainWindow)
        self.menuBar.setObjectName("menuBar")
        self.gameMenu = QMenu(self.menuBar)
        self.gameMenu.setObjectName("gameMenu")
        self.coachMenu = QMenu(self.menuBar)
        self.coachMenu.setObjectName("coachMenu")
        self.viewMenu = QMenu(self.menuBar)
        self.viewMenu.setObjectName("viewMenu")
        self.helpMenu = QMenu(self.menuBar)
        self.helpMenu.setObjectName("helpMenu")
        MainWindow.setMenuBar(self.menuBar)

        self.menuBar.addAction(self.gameMenu.menuAction())
        self.menuBar.addAction(self.coachMenu.menuAction())
        self.menuBar.addAction(self.viewMenu.menuAction())
        self.menuBar.addAction(self.helpMenu.menuAction())
        self.gameMenu.addAction(self.newGameAction)
        self.gameMenu.addAction(self.tableAction)
        self.gameMenu.addAction(self.addHandAction)
        self.gameMenu.addSeparator()
        self.gameMenu.addAction(self.recordsAction)
        self.gameMenu.addAction(self.startOverAction)
        self.gameMenu.addSeparator()
        self.gameMenu.addAction(self.quitAction)
        self.coachMenu.addAction(self.learnAction)
        self.coachMenu.addAction(self.myTableAction)
        self.coachMenu.addAction(self.drillAction)
        self.coachMenu.addAction(self.countDrillAction)
        self.coachMenu.addAction(self.endDrillAction)
        self.coachMenu.addSeparator()
        self.coachMenu.addAction(self.hintAction)
        self.coachMenu.addAction(self.feedbackAction)
        self.coachMenu.addAction(self.perfectAction)
        self.coachMenu.addAction(self.countAction)
        self.coachMenu.addSeparator()
        self.coachMenu.addAction(self.chartAction)
        self.coachMenu.addAction(self.planAction)
        self.coachMenu.addAction(self.compareAction)
        self.coachMenu.addSeparator()
        self.coachMenu.addAction(self.reviewAction)
        self.coachMenu.addAction(self.statsAction)
        self.viewMenu.addAction(self.cardsAction)
        self.viewMenu.addAction(self.builtInCardsAction)
        self.viewMenu.addSeparator()
        self.viewMenu.addAction(self.hideTotalsAction)
        self.viewMenu.addAction(self.soundAction)
        self.viewMenu.addAction(self.motionAction)
        self.viewMenu.addAction(self.fullScreenAction)
        self.helpMenu.addAction(self.howToPlayAction)
        self.helpMenu.addAction(self.aboutAction)

        self.retranslateUi(MainWindow)

        QMetaObject.connectSlotsByName(MainWindow)

    # setupUi

    def retranslateUi(self, MainWindow: QMainWindow) -> None:
        MainWindow.setWindowTitle(QCoreApplication.translate("MainWindow", "Blackjack", None))
        self.newGameAction.setText(QCoreApplication.translate("MainWindow", "&New Game", None))
        # if QT_CONFIG(shortcut)
        self.newGameAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+N", None))
        # endif // QT_CONFIG(shortcut)
        self.tableAction.setText(
            QCoreApplication.translate("MainWindow", "Choose a &Table\u2026", None)
        )
        # if QT_CONFIG(shortcut)
        self.tableAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+T", None))
        # endif // QT_CONFIG(shortcut)
        self.addHandAction.setText(
            QCoreApplication.translate("MainWindow", "Play Another &Hand	+", None)
        )
        self.recordsAction.setText(QCoreApplication.translate("MainWindow", "&Records\u2026", None))
        # if QT_CONFIG(shortcut)
        self.recordsAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+B", None))
        # endif // QT_CONFIG(shortcut)
        self.startOverAction.setText(QCoreApplication.translate("MainWindow", "&Start Over", None))
        self.quitAction.setText(QCoreApplication.translate("MainWindow", "&Quit", None))
        # if QT_CONFIG(shortcut)
        self.quitAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+Q", None))
        # endif // QT_CONFIG(shortcut)
        self.learnAction.setText(QCoreApplication.translate("MainWindow", "&Learn to Play", None))
        self.myTableAction.setText(
            QCoreApplication.translate("MainWindow", "M&y Table\u2026", None)
        )
        self.hintAction.setText(QCoreApplication.translate("MainWindow", "Show &Hints	C", None))
        self.chartAction.setText(QCoreApplication.translate("MainWindow", "Strategy &Chart", None))
        # if QT_CONFIG(shortcut)
        self.chartAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+K", None))
        # endif // QT_CONFIG(shortcut)
        self.feedbackAction.setText(
            QCoreApplication.translate("MainWindow", "Price My &Mistakes", None)
        )
        self.perfectAction.setText(
            QCoreApplication.translate("MainWindow", "Grade Against &Perfect Play", None)
        )
        self.countAction.setText(
            QCoreApplication.translate("MainWindow", "Show the Hi-Lo Cou&nt", None)
        )
        self.planAction.setText(
            QCoreApplication.translate("MainWindow", "Plan a &Trip\u2026", None)
        )
        self.compareAction.setText(
            QCoreApplication.translate("MainWindow", "Compare T&ables\u2026", None)
        )
        self.statsAction.setText(
            QCoreApplication.translate("MainWindow", "&Statistics\u2026", None)
        )
        # if QT_CONFIG(shortcut)
        self.statsAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+I", None))
        # endif // QT_CONFIG(shortcut)
        self.reviewAction.setText(
            QCoreApplication.translate("MainWindow", "&Review Past Rounds\u2026", None)
        )
        # if QT_CONFIG(shortcut)
        self.reviewAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+R", None))
        # endif // QT_CONFIG(shortcut)
        self.drillAction.setText(
            QCoreApplication.translate("MainWindow", "&Drill or Test\u2026", None)
        )
        # if QT_CONFIG(shortcut)
        self.drillAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+D", None))
        # endif // QT_CONFIG(shortcut)
        self.endDrillAction.setText(
            QCoreApplication.translate("MainWindow", "&End the Drill or Course", None)
        )
        # if QT_CONFIG(shortcut)
        self.endDrillAction.setShortcut(QCoreApplication.translate("MainWindow", "Esc", None))
        # endif // QT_CONFIG(shortcut)
        self.countDrillAction.setText(
            QCoreApplication.translate("MainWindow", "Drill C&ounting\u2026", None)
        )
        self.cardsAction.setText(
            QCoreApplication.translate("MainWindow", "&Load Card Pictures\u2026", None)
        )
        # if QT_CONFIG(shortcut)
        self.cardsAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+O", None))
        # endif // QT_CONFIG(shortcut)
        self.builtInCardsAction.setText(
            QCoreApplication.translate("MainWindow", "Use the &Built-in Cards", None)
        )
        self.hideTotalsAction.setText(
            QCoreApplication.translate("MainWindow", "Hide &Totals", None)
        )
        self.soundAction.setText(QCoreApplication.translate("MainWindow", "&Sound	M", None))
        self.motionAction.setText(QCoreApplication.translate("MainWindow", "&Motion", None))
        self.fullScreenAction.setText(
            QCoreApplication.translate("MainWindow", "&Full Screen", None)
        )
        # if QT_CONFIG(shortcut)
        self.fullScreenAction.setShortcut(QCoreApplication.translate("MainWindow", "F11", None))
        # endif // QT_CONFIG(shortcut)
        self.howToPlayAction.setText(QCoreApplication.translate("MainWindow", "&How to Play", None))
        # if QT_CONFIG(shortcut)
        self.howToPlayAction.setShortcut(QCoreApplication.translate("MainWindow", "F1", None))
        # endif // QT_CONFIG(shortcut)
        self.aboutAction.setText(QCoreApplication.translate("MainWindow", "&About Blackjack", None))
        # if QT_CONFIG(accessibility)
        self.scene.setAccessibleName(QCoreApplication.translate("MainWindow", "Table", None))
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(tooltip)
        self.sketch.setToolTip(
            QCoreApplication.translate(
                "MainWindow",
                "Only Designer shows these: the program paints the real felt and cards.",
                None,
            )
        )
        # endif // QT_CONFIG(tooltip)
        self.upCard.setText(QCoreApplication.translate("MainWindow", "9\u2663", None))
        self.holeCard.setText("")
        self.firstCard.setText(QCoreApplication.translate("MainWindow", "A\u2660", None))
        self.secondCard.setText(QCoreApplication.translate("MainWindow", "K\u2665", None))
        self.shoe.setText("")
        self.printedRules.setText(
            QCoreApplication.translate("MainWindow", "DEALER WINS TIES", None)
        )
        self.dealerHeading.setText(QCoreApplication.translate("MainWindow", "Dealer", None))
        self.dealerScore.setText(QCoreApplication.translate("MainWindow", "0", None))
        self.playerHeading.setText(QCoreApplication.translate("MainWindow", "Player", None))
        self.playerScore.setText(QCoreApplication.translate("MainWindow", "0", None))
        self.resultLabel.setText("")
        self.countLabel.setText("")
        self.streakLabel.setText("")
        # if QT_CONFIG(accessibility)
        self.coursePage.setAccessibleName(
            QCoreApplication.translate("MainWindow", "Learn to Play", None)
        )
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.advice.setAccessibleName(QCoreApplication.translate("MainWindow", "Coach", None))
        # endif // QT_CONFIG(accessibility)
        self.noticeLabel.setText("")
        self.standingHeading.setText(QCoreApplication.translate("MainWindow", "TALLY", None))
        self.balanceLabel.setText("")
        self.tallyLabel.setText(
            QCoreApplication.translate("MainWindow", "Won 0 \u00b7 Lost 0", None)
        )
        self.undoButton.setText(QCoreApplication.translate("MainWindow", "Undo", None))
        # if QT_CONFIG(tooltip)
        self.undoButton.setToolTip(
            QCoreApplication.translate("MainWindow", "Take back the last change (U)", None)
        )
        # endif // QT_CONFIG(tooltip)
        self.clearButton.setText(QCoreApplication.translate("MainWindow", "Clear", None))
        # if QT_CONFIG(tooltip)
        self.clearButton.setToolTip(
            QCoreApplication.translate("MainWindow", "Take the stake off the table", None)
        )
        # endif // QT_CONFIG(tooltip)
        self.twiceButton.setText(QCoreApplication.translate("MainWindow", "\u00d72", None))
        # if QT_CONFIG(tooltip)
        self.twiceButton.setToolTip(
            QCoreApplication.translate("MainWindow", "Twice the stake (T)", None)
        )
        # endif // QT_CONFIG(tooltip)
        # if QT_CONFIG(accessibility)
        self.twiceButton.setAccessibleName(
            QCoreApplication.translate("MainWindow", "Twice the stake", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.allInButton.setText(QCoreApplication.translate("MainWindow", "All In", None))
        # if QT_CONFIG(tooltip)
        self.allInButton.setToolTip(
            QCoreApplication.translate("MainWindow", "Stake as much as you can (A)", None)
        )
        # endif // QT_CONFIG(tooltip)
        self.hitButton.setText(QCoreApplication.translate("MainWindow", "Hit", None))
        self.stayButton.setText(QCoreApplication.translate("MainWindow", "Stay", None))
        self.doubleButton.setText(QCoreApplication.translate("MainWindow", "Double", None))
        self.splitButton.setText(QCoreApplication.translate("MainWindow", "Split", None))
        self.surrenderButton.setText(QCoreApplication.translate("MainWindow", "Surrender", None))
        self.insureButton.setText(QCoreApplication.translate("MainWindow", "Insure", None))
        self.declineButton.setText(QCoreApplication.translate("MainWindow", "Decline", None))
        self.hintButton.setText(QCoreApplication.translate("MainWindow", "Hint", None))
        self.newGameButton.setText(QCoreApplication.translate("MainWindow", "New Game", None))
        self.gameMenu.setTitle(QCoreApplication.translate("MainWindow", "&Game", None))
        self.coachMenu.setTitle(QCoreApplication.translate("MainWindow", "&Coach", None))
        self.viewMenu.setTitle(QCoreApplication.translate("MainWindow", "&View", None))
        self.helpMenu.setTitle(QCoreApplication.translate("MainWindow", "&Help", None))

    # retranslateUi
