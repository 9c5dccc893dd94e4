"""Generated from main_window.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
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
from blackjack.desktop.scene.scene import Scene
from blackjack.desktop.widgets import Banner, FittedLabel, MoveButton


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
        self.quitAction = QAction(MainWindow)
        self.quitAction.setObjectName("quitAction")
        self.cardsAction = QAction(MainWindow)
        self.cardsAction.setObjectName("cardsAction")
        self.builtInCardsAction = QAction(MainWindow)
        self.builtInCardsAction.setObjectName("builtInCardsAction")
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
        self.room = QWidget(MainWindow)
        self.room.setObjectName("room")
        self.roomLayout = QVBoxLayout(self.room)
        self.roomLayout.setSpacing(0)
        self.roomLayout.setObjectName("roomLayout")
        self.roomLayout.setContentsMargins(0, 0, 0, 0)
        self.tableRow = QHBoxLayout()
        self.tableRow.setSpacing(0)
        self.tableRow.setObjectName("tableRow")
        self.scene = Scene(self.room)
        self.scene.setObjectName("scene")
        self.sceneLayout = QGridLayout(self.scene)
        self.sceneLayout.setSpacing(4)
        self.sceneLayout.setObjectName("sceneLayout")
        self.sceneLayout.setContentsMargins(20, 22, 20, 16)
        self.dealerPanel = QWidget(self.scene)
        self.dealerPanel.setObjectName("dealerPanel")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.dealerPanel.sizePolicy().hasHeightForWidth())
        self.dealerPanel.setSizePolicy(sizePolicy)
        self.dealerLayout = QVBoxLayout(self.dealerPanel)
        self.dealerLayout.setSpacing(0)
        self.dealerLayout.setObjectName("dealerLayout")
        self.dealerLayout.setContentsMargins(6, 0, 6, 0)
        self.dealerAbove = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.dealerLayout.addItem(self.dealerAbove)

        self.dealerHeading = FittedLabel(self.dealerPanel)
        self.dealerHeading.setObjectName("dealerHeading")
        self.dealerHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.dealerHeading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.dealerHeading.sizePolicy().hasHeightForWidth())
        self.dealerHeading.setSizePolicy(sizePolicy1)

        self.dealerLayout.addWidget(self.dealerHeading)

        self.dealerScore = FittedLabel(self.dealerPanel)
        self.dealerScore.setObjectName("dealerScore")
        self.dealerScore.setWordWrap(True)
        self.dealerScore.setTextFormat(Qt.TextFormat.PlainText)
        self.dealerScore.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy1.setHeightForWidth(self.dealerScore.sizePolicy().hasHeightForWidth())
        self.dealerScore.setSizePolicy(sizePolicy1)

        self.dealerLayout.addWidget(self.dealerScore)

        self.dealerBelow = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.dealerLayout.addItem(self.dealerBelow)

        self.sceneLayout.addWidget(self.dealerPanel, 0, 0, 1, 1)

        self.dealerArea = QWidget(self.scene)
        self.dealerArea.setObjectName("dealerArea")
        sizePolicy.setHeightForWidth(self.dealerArea.sizePolicy().hasHeightForWidth())
        self.dealerArea.setSizePolicy(sizePolicy)

        self.sceneLayout.addWidget(self.dealerArea, 0, 1, 1, 1)

        self.shoeArea = QWidget(self.scene)
        self.shoeArea.setObjectName("shoeArea")
        sizePolicy.setHeightForWidth(self.shoeArea.sizePolicy().hasHeightForWidth())
        self.shoeArea.setSizePolicy(sizePolicy)

        self.sceneLayout.addWidget(self.shoeArea, 0, 2, 1, 1)

        self.resultLabel = Banner(self.scene)
        self.resultLabel.setObjectName("resultLabel")
        self.resultLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.resultLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy.setHeightForWidth(self.resultLabel.sizePolicy().hasHeightForWidth())
        self.resultLabel.setSizePolicy(sizePolicy)

        self.sceneLayout.addWidget(self.resultLabel, 1, 1, 1, 1)

        self.playerPanel = QWidget(self.scene)
        self.playerPanel.setObjectName("playerPanel")
        sizePolicy.setHeightForWidth(self.playerPanel.sizePolicy().hasHeightForWidth())
        self.playerPanel.setSizePolicy(sizePolicy)
        self.playerLayout = QVBoxLayout(self.playerPanel)
        self.playerLayout.setSpacing(0)
        self.playerLayout.setObjectName("playerLayout")
        self.playerLayout.setContentsMargins(6, 0, 6, 0)
        self.playerAbove = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.playerLayout.addItem(self.playerAbove)

        self.playerHeading = FittedLabel(self.playerPanel)
        self.playerHeading.setObjectName("playerHeading")
        self.playerHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.playerHeading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy1.setHeightForWidth(self.playerHeading.sizePolicy().hasHeightForWidth())
        self.playerHeading.setSizePolicy(sizePolicy1)

        self.playerLayout.addWidget(self.playerHeading)

        self.playerScore = FittedLabel(self.playerPanel)
        self.playerScore.setObjectName("playerScore")
        self.playerScore.setWordWrap(True)
        self.playerScore.setTextFormat(Qt.TextFormat.PlainText)
        self.playerScore.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy1.setHeightForWidth(self.playerScore.sizePolicy().hasHeightForWidth())
        self.playerScore.setSizePolicy(sizePolicy1)

        self.playerLayout.addWidget(self.playerScore)

        self.playerBelow = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.playerLayout.addItem(self.playerBelow)

        self.sceneLayout.addWidget(self.playerPanel, 2, 0, 1, 1)

        self.seatsArea = QWidget(self.scene)
        self.seatsArea.setObjectName("seatsArea")
        sizePolicy.setHeightForWidth(self.seatsArea.sizePolicy().hasHeightForWidth())
        self.seatsArea.setSizePolicy(sizePolicy)

        self.sceneLayout.addWidget(self.seatsArea, 2, 1, 1, 1)

        self.tallyPanel = QWidget(self.scene)
        self.tallyPanel.setObjectName("tallyPanel")
        sizePolicy.setHeightForWidth(self.tallyPanel.sizePolicy().hasHeightForWidth())
        self.tallyPanel.setSizePolicy(sizePolicy)
        self.tallyLayout = QVBoxLayout(self.tallyPanel)
        self.tallyLayout.setSpacing(0)
        self.tallyLayout.setObjectName("tallyLayout")
        self.tallyLayout.setContentsMargins(6, 0, 6, 0)
        self.tallyAbove = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.tallyLayout.addItem(self.tallyAbove)

        self.tallyHeading = FittedLabel(self.tallyPanel)
        self.tallyHeading.setObjectName("tallyHeading")
        self.tallyHeading.setTextFormat(Qt.TextFormat.PlainText)
        self.tallyHeading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy1.setHeightForWidth(self.tallyHeading.sizePolicy().hasHeightForWidth())
        self.tallyHeading.setSizePolicy(sizePolicy1)

        self.tallyLayout.addWidget(self.tallyHeading)

        self.tallyLabel = FittedLabel(self.tallyPanel)
        self.tallyLabel.setObjectName("tallyLabel")
        self.tallyLabel.setWordWrap(False)
        self.tallyLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.tallyLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sizePolicy1.setHeightForWidth(self.tallyLabel.sizePolicy().hasHeightForWidth())
        self.tallyLabel.setSizePolicy(sizePolicy1)

        self.tallyLayout.addWidget(self.tallyLabel)

        self.countLabel = FittedLabel(self.tallyPanel)
        self.countLabel.setObjectName("countLabel")
        self.countLabel.setWordWrap(True)
        self.countLabel.setVisible(False)
        sizePolicy1.setHeightForWidth(self.countLabel.sizePolicy().hasHeightForWidth())
        self.countLabel.setSizePolicy(sizePolicy1)
        self.countLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tallyLayout.addWidget(self.countLabel)

        self.tallyBelow = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.tallyLayout.addItem(self.tallyBelow)

        self.sceneLayout.addWidget(self.tallyPanel, 2, 2, 1, 1)

        self.sceneLayout.setRowStretch(0, 15)
        self.sceneLayout.setRowStretch(1, 7)
        self.sceneLayout.setRowStretch(2, 20)
        self.sceneLayout.setColumnStretch(0, 2)
        self.sceneLayout.setColumnStretch(1, 8)
        self.sceneLayout.setColumnStretch(2, 2)

        self.tableRow.addWidget(self.scene)

        self.advice = AdviceView(self.room)
        self.advice.setObjectName("advice")
        self.advice.setVisible(False)

        self.tableRow.addWidget(self.advice)

        self.tableRow.setStretch(0, 1)

        self.roomLayout.addLayout(self.tableRow)

        self.rail = QFrame(self.room)
        self.rail.setObjectName("rail")
        self.railLayout = QVBoxLayout(self.rail)
        self.railLayout.setSpacing(5)
        self.railLayout.setObjectName("railLayout")
        self.railLayout.setContentsMargins(12, 0, 12, 10)
        self.noticeRow = QHBoxLayout()
        self.noticeRow.setSpacing(10)
        self.noticeRow.setObjectName("noticeRow")
        self.betPanel = QWidget(self.rail)
        self.betPanel.setObjectName("betPanel")
        sizePolicy2 = QSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        sizePolicy2.setHorizontalStretch(0)
        sizePolicy2.setVerticalStretch(0)
        sizePolicy2.setHeightForWidth(self.betPanel.sizePolicy().hasHeightForWidth())
        self.betPanel.setSizePolicy(sizePolicy2)
        self.betLayout = QHBoxLayout(self.betPanel)
        self.betLayout.setSpacing(6)
        self.betLayout.setObjectName("betLayout")
        self.betLayout.setContentsMargins(0, 0, 0, 0)
        self.betSeat = QComboBox(self.betPanel)
        self.betSeat.setObjectName("betSeat")
        self.betSeat.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.betLayout.addWidget(self.betSeat)

        self.chipTray = QWidget(self.betPanel)
        self.chipTray.setObjectName("chipTray")
        self.chipLayout = QHBoxLayout(self.chipTray)
        self.chipLayout.setSpacing(2)
        self.chipLayout.setObjectName("chipLayout")
        self.chipLayout.setContentsMargins(0, 0, 0, 0)

        self.betLayout.addWidget(self.chipTray)

        self.betAmount = QLineEdit(self.betPanel)
        self.betAmount.setObjectName("betAmount")
        self.betAmount.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.betAmount.setMaxLength(24)

        self.betLayout.addWidget(self.betAmount)

        self.clearBetButton = QPushButton(self.betPanel)
        self.clearBetButton.setObjectName("clearBetButton")
        self.clearBetButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.betLayout.addWidget(self.clearBetButton)

        self.rebuyButton = QPushButton(self.betPanel)
        self.rebuyButton.setObjectName("rebuyButton")
        self.rebuyButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        self.betLayout.addWidget(self.rebuyButton)

        self.noticeRow.addWidget(self.betPanel)

        self.noticeLabel = FittedLabel(self.rail)
        self.noticeLabel.setObjectName("noticeLabel")
        self.noticeLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.noticeLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.noticeLabel.setWordWrap(True)
        sizePolicy3 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        sizePolicy3.setHorizontalStretch(0)
        sizePolicy3.setVerticalStretch(0)
        sizePolicy3.setHeightForWidth(self.noticeLabel.sizePolicy().hasHeightForWidth())
        self.noticeLabel.setSizePolicy(sizePolicy3)

        self.noticeRow.addWidget(self.noticeLabel)

        self.noticeRow.setStretch(1, 1)

        self.railLayout.addLayout(self.noticeRow)

        self.buttonRow = QHBoxLayout()
        self.buttonRow.setSpacing(6)
        self.buttonRow.setObjectName("buttonRow")
        self.buttonsLeft = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.buttonRow.addItem(self.buttonsLeft)

        self.newGameButton = MoveButton(self.rail)
        self.newGameButton.setObjectName("newGameButton")
        self.newGameButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy4 = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        sizePolicy4.setHorizontalStretch(0)
        sizePolicy4.setVerticalStretch(0)
        sizePolicy4.setHeightForWidth(self.newGameButton.sizePolicy().hasHeightForWidth())
        self.newGameButton.setSizePolicy(sizePolicy4)

        self.buttonRow.addWidget(self.newGameButton)

        self.hitButton = MoveButton(self.rail)
        self.hitButton.setObjectName("hitButton")
        self.hitButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy4.setHeightForWidth(self.hitButton.sizePolicy().hasHeightForWidth())
        self.hitButton.setSizePolicy(sizePolicy4)

        self.buttonRow.addWidget(self.hitButton)

        self.stayButton = MoveButton(self.rail)
        self.stayButton.setObjectName("stayButton")
        self.stayButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy4.setHeightForWidth(self.stayButton.sizePolicy().hasHeightForWidth())
        self.stayButton.setSizePolicy(sizePolicy4)

        self.buttonRow.addWidget(self.stayButton)

        self.doubleButton = MoveButton(self.rail)
        self.doubleButton.setObjectName("doubleButton")
        self.doubleButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy4.setHeightForWidth(self.doubleButton.sizePolicy().hasHeightForWidth())
        self.doubleButton.setSizePolicy(sizePolicy4)

        self.buttonRow.addWidget(self.doubleButton)

        self.splitButton = MoveButton(self.rail)
        self.splitButton.setObjectName("splitButton")
        self.splitButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy4.setHeightForWidth(self.splitButton.sizePolicy().hasHeightForWidth())
        self.splitButton.setSizePolicy(sizePolicy4)

        self.buttonRow.addWidget(self.splitButton)

        self.surrenderButton = MoveButton(self.rail)
        self.surrenderButton.setObjectName("surrenderButton")
        self.surrenderButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy4.setHeightForWidth(self.surrenderButton.sizePolicy().hasHeightForWidth())
        self.surrenderButton.setSizePolicy(sizePolicy4)

        self.buttonRow.addWidget(self.surrenderButton)

        self.insureButton = MoveButton(self.rail)
        self.insureButton.setObjectName("insureButton")
        self.insureButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy4.setHeightForWidth(self.insureButton.sizePolicy().hasHeightForWidth())
        self.insureButton.setSizePolicy(sizePolicy4)

        self.buttonRow.addWidget(self.insureButton)

        self.declineButton = MoveButton(self.rail)
        self.declineButton.setObjectName("declineButton")
        self.declineButton.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sizePolicy4.setHeightForWidth(self.declineButton.sizePolicy().hasHeightForWidth())
        self.declineButton.setSizePolicy(sizePolicy4)

        self.buttonRow.addWidget(self.declineButton)

        self.buttonsRight = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.buttonRow.addItem(self.buttonsRight)

        self.buttonRow.setStretch(0, 1)
        self.buttonRow.setStretch(1, 100)
        self.buttonRow.setStretch(2, 100)
        self.buttonRow.setStretch(3, 100)
        self.buttonRow.setStretch(4, 100)
        self.buttonRow.setStretch(5, 100)
        self.buttonRow.setStretch(6, 100)
        self.buttonRow.setStretch(7, 100)
        self.buttonRow.setStretch(8, 100)
        self.buttonRow.setStretch(9, 1)

        self.railLayout.addLayout(self.buttonRow)

        self.roomLayout.addWidget(self.rail)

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
        self.gameMenu.addSeparator()
        self.gameMenu.addAction(self.quitAction)
        self.coachMenu.addAction(self.hintAction)
        self.coachMenu.addAction(self.chartAction)
        self.coachMenu.addSeparator()
        self.coachMenu.addAction(self.feedbackAction)
        self.coachMenu.addAction(self.perfectAction)
        self.coachMenu.addAction(self.countAction)
        self.coachMenu.addSeparator()
        self.coachMenu.addAction(self.statsAction)
        self.coachMenu.addAction(self.reviewAction)
        self.coachMenu.addSeparator()
        self.coachMenu.addAction(self.drillAction)
        self.coachMenu.addAction(self.endDrillAction)
        self.coachMenu.addAction(self.countDrillAction)
        self.viewMenu.addAction(self.cardsAction)
        self.viewMenu.addAction(self.builtInCardsAction)
        self.viewMenu.addSeparator()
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
            QCoreApplication.translate("MainWindow", "&Table: Rules and Players\u2026", None)
        )
        # if QT_CONFIG(shortcut)
        self.tableAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+T", None))
        # endif // QT_CONFIG(shortcut)
        self.quitAction.setText(QCoreApplication.translate("MainWindow", "&Quit", None))
        # if QT_CONFIG(shortcut)
        self.quitAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+Q", None))
        # endif // QT_CONFIG(shortcut)
        self.cardsAction.setText(
            QCoreApplication.translate("MainWindow", "&Load Card Pictures\u2026", None)
        )
        # if QT_CONFIG(shortcut)
        self.cardsAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+O", None))
        # endif // QT_CONFIG(shortcut)
        self.builtInCardsAction.setText(
            QCoreApplication.translate("MainWindow", "Use the &Built-in Cards", None)
        )
        self.motionAction.setText(QCoreApplication.translate("MainWindow", "&Motion", None))
        # if QT_CONFIG(shortcut)
        self.motionAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+M", None))
        # endif // QT_CONFIG(shortcut)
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
            QCoreApplication.translate("MainWindow", "Show the Hi-&Lo Count", None)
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
            QCoreApplication.translate("MainWindow", "&Drill Hands\u2026", None)
        )
        # if QT_CONFIG(shortcut)
        self.drillAction.setShortcut(QCoreApplication.translate("MainWindow", "Ctrl+D", None))
        # endif // QT_CONFIG(shortcut)
        self.endDrillAction.setText(
            QCoreApplication.translate("MainWindow", "&End the Drill", None)
        )
        # if QT_CONFIG(shortcut)
        self.endDrillAction.setShortcut(QCoreApplication.translate("MainWindow", "Esc", None))
        # endif // QT_CONFIG(shortcut)
        self.countDrillAction.setText(
            QCoreApplication.translate("MainWindow", "Drill C&ounting\u2026", None)
        )
        # if QT_CONFIG(accessibility)
        self.scene.setAccessibleName(QCoreApplication.translate("MainWindow", "Table", None))
        # endif // QT_CONFIG(accessibility)
        self.dealerHeading.setText(QCoreApplication.translate("MainWindow", "Dealer", None))
        self.dealerScore.setText(QCoreApplication.translate("MainWindow", "0", None))
        self.resultLabel.setText("")
        self.playerHeading.setText(QCoreApplication.translate("MainWindow", "Player", None))
        self.playerScore.setText(QCoreApplication.translate("MainWindow", "0", None))
        self.tallyHeading.setText(QCoreApplication.translate("MainWindow", "Tally", None))
        self.tallyLabel.setText(
            QCoreApplication.translate("MainWindow", "Won 0 \u00b7 Lost 0", None)
        )
        # if QT_CONFIG(accessibility)
        self.advice.setAccessibleName(QCoreApplication.translate("MainWindow", "Coach", None))
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.betSeat.setAccessibleName(
            QCoreApplication.translate("MainWindow", "Whose stake", None)
        )
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.betAmount.setAccessibleName(QCoreApplication.translate("MainWindow", "Stake", None))
        # endif // QT_CONFIG(accessibility)
        self.betAmount.setPlaceholderText(QCoreApplication.translate("MainWindow", "Stake", None))
        # if QT_CONFIG(tooltip)
        self.betAmount.setToolTip(
            QCoreApplication.translate("MainWindow", "Type a stake (B)", None)
        )
        # endif // QT_CONFIG(tooltip)
        self.clearBetButton.setText(QCoreApplication.translate("MainWindow", "Clear", None))
        self.rebuyButton.setText(QCoreApplication.translate("MainWindow", "Fresh Stack (F)", None))
        self.noticeLabel.setText("")
        self.newGameButton.setText(QCoreApplication.translate("MainWindow", "New Game", None))
        self.hitButton.setText(QCoreApplication.translate("MainWindow", "Hit", None))
        self.stayButton.setText(QCoreApplication.translate("MainWindow", "Stay", None))
        self.doubleButton.setText(QCoreApplication.translate("MainWindow", "Double", None))
        self.splitButton.setText(QCoreApplication.translate("MainWindow", "Split", None))
        self.surrenderButton.setText(QCoreApplication.translate("MainWindow", "Surrender", None))
        self.insureButton.setText(QCoreApplication.translate("MainWindow", "Insure", None))
        self.declineButton.setText(QCoreApplication.translate("MainWindow", "Decline", None))
        self.gameMenu.setTitle(QCoreApplication.translate("MainWindow", "&Game", None))
        self.coachMenu.setTitle(QCoreApplication.translate("MainWindow", "&Coach", None))
        self.viewMenu.setTitle(QCoreApplication.translate("MainWindow", "&View", None))
        self.helpMenu.setTitle(QCoreApplication.translate("MainWindow", "&Help", None))

    # retranslateUi
