"""Generated from plan_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QStackedWidget,
    QTabWidget,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from blackjack.desktop.coach.plots import SpreadPlot
from blackjack.desktop.widgets import FittedLabel


class Ui_PlanDialog:
    def setupUi(self, PlanDialog: QDialog) -> None:
        if not PlanDialog.objectName():
            PlanDialog.setObjectName("PlanDialog")
        PlanDialog.resize(770, 540)
        PlanDialog.setMinimumSize(QSize(770, 540))
        self.dialogLayout = QVBoxLayout(PlanDialog)
        self.dialogLayout.setSpacing(0)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(0, 0, 0, 0)
        self.page = QFrame(PlanDialog)
        self.page.setObjectName("page")
        self.pageLayout = QVBoxLayout(self.page)
        self.pageLayout.setSpacing(8)
        self.pageLayout.setObjectName("pageLayout")
        self.pageLayout.setContentsMargins(18, 14, 18, 14)
        self.columns = QHBoxLayout()
        self.columns.setSpacing(18)
        self.columns.setObjectName("columns")
        self.columns.setContentsMargins(0, 0, 0, 0)
        self.questionColumn = QVBoxLayout()
        self.questionColumn.setSpacing(8)
        self.questionColumn.setObjectName("questionColumn")
        self.questionColumn.setContentsMargins(0, 0, 0, 0)
        self.planHeading = QLabel(self.page)
        self.planHeading.setObjectName("planHeading")
        self.planHeading.setTextFormat(Qt.TextFormat.PlainText)

        self.questionColumn.addWidget(self.planHeading)

        self.question = QFrame(self.page)
        self.question.setObjectName("question")
        self.questionLayout = QVBoxLayout(self.question)
        self.questionLayout.setSpacing(8)
        self.questionLayout.setObjectName("questionLayout")
        self.questionLayout.setContentsMargins(12, 12, 12, 12)
        self.tripForm = QFormLayout()
        self.tripForm.setSpacing(4)
        self.tripForm.setObjectName("tripForm")
        self.tripForm.setContentsMargins(0, 0, 0, 0)
        self.bankrollLabel = QLabel(self.question)
        self.bankrollLabel.setObjectName("bankrollLabel")
        self.bankrollLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tripForm.setWidget(0, QFormLayout.ItemRole.LabelRole, self.bankrollLabel)

        self.bankroll = QLineEdit(self.question)
        self.bankroll.setObjectName("bankroll")
        self.bankroll.setMaxLength(20)

        self.tripForm.setWidget(0, QFormLayout.ItemRole.FieldRole, self.bankroll)

        self.hoursLabel = QLabel(self.question)
        self.hoursLabel.setObjectName("hoursLabel")
        self.hoursLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tripForm.setWidget(1, QFormLayout.ItemRole.LabelRole, self.hoursLabel)

        self.hours = QDoubleSpinBox(self.question)
        self.hours.setObjectName("hours")
        self.hours.setDecimals(1)
        self.hours.setMinimum(0.100000000000000)
        self.hours.setMaximum(99999.000000000000000)
        self.hours.setValue(4.000000000000000)

        self.tripForm.setWidget(1, QFormLayout.ItemRole.FieldRole, self.hours)

        self.stakeLabel = QLabel(self.question)
        self.stakeLabel.setObjectName("stakeLabel")
        self.stakeLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tripForm.setWidget(2, QFormLayout.ItemRole.LabelRole, self.stakeLabel)

        self.stake = QLineEdit(self.question)
        self.stake.setObjectName("stake")
        self.stake.setMaxLength(20)

        self.tripForm.setWidget(2, QFormLayout.ItemRole.FieldRole, self.stake)

        self.goalLabel = QLabel(self.question)
        self.goalLabel.setObjectName("goalLabel")
        self.goalLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tripForm.setWidget(3, QFormLayout.ItemRole.LabelRole, self.goalLabel)

        self.goal = QLineEdit(self.question)
        self.goal.setObjectName("goal")
        self.goal.setMaxLength(20)

        self.tripForm.setWidget(3, QFormLayout.ItemRole.FieldRole, self.goal)

        self.rulesLabel = QLabel(self.question)
        self.rulesLabel.setObjectName("rulesLabel")
        self.rulesLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tripForm.setWidget(4, QFormLayout.ItemRole.LabelRole, self.rulesLabel)

        self.rules = QComboBox(self.question)
        self.rules.setObjectName("rules")
        self.rules.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.rules.setMinimumContentsLength(9)
        self.rules.setMaxVisibleItems(16)

        self.tripForm.setWidget(4, QFormLayout.ItemRole.FieldRole, self.rules)

        self.limitsLabel = QLabel(self.question)
        self.limitsLabel.setObjectName("limitsLabel")
        self.limitsLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tripForm.setWidget(5, QFormLayout.ItemRole.LabelRole, self.limitsLabel)

        self.limitsRow = QHBoxLayout()
        self.limitsRow.setSpacing(4)
        self.limitsRow.setObjectName("limitsRow")
        self.lowest = QLineEdit(self.question)
        self.lowest.setObjectName("lowest")
        self.lowest.setMaxLength(20)

        self.limitsRow.addWidget(self.lowest)

        self.toLabel = QLabel(self.question)
        self.toLabel.setObjectName("toLabel")

        self.limitsRow.addWidget(self.toLabel)

        self.highest = QLineEdit(self.question)
        self.highest.setObjectName("highest")
        self.highest.setMaxLength(20)

        self.limitsRow.addWidget(self.highest)

        self.tripForm.setLayout(5, QFormLayout.ItemRole.FieldRole, self.limitsRow)

        self.othersLabel = QLabel(self.question)
        self.othersLabel.setObjectName("othersLabel")
        self.othersLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tripForm.setWidget(6, QFormLayout.ItemRole.LabelRole, self.othersLabel)

        self.others = QSpinBox(self.question)
        self.others.setObjectName("others")

        self.tripForm.setWidget(6, QFormLayout.ItemRole.FieldRole, self.others)

        self.systemLabel = QLabel(self.question)
        self.systemLabel.setObjectName("systemLabel")
        self.systemLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tripForm.setWidget(7, QFormLayout.ItemRole.LabelRole, self.systemLabel)

        self.system = QComboBox(self.question)
        self.system.setObjectName("system")
        self.system.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.system.setMinimumContentsLength(9)
        self.system.setMaxVisibleItems(16)

        self.tripForm.setWidget(7, QFormLayout.ItemRole.FieldRole, self.system)

        self.spreadLabel = QLabel(self.question)
        self.spreadLabel.setObjectName("spreadLabel")
        self.spreadLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.tripForm.setWidget(8, QFormLayout.ItemRole.LabelRole, self.spreadLabel)

        self.spread = QSpinBox(self.question)
        self.spread.setObjectName("spread")
        self.spread.setMaximum(999)

        self.tripForm.setWidget(8, QFormLayout.ItemRole.FieldRole, self.spread)

        self.running = QCheckBox(self.question)
        self.running.setObjectName("running")

        self.tripForm.setWidget(9, QFormLayout.ItemRole.SpanningRole, self.running)

        self.questionLayout.addLayout(self.tripForm)

        self.questionGap = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.questionLayout.addItem(self.questionGap)

        self.planButton = QPushButton(self.question)
        self.planButton.setObjectName("planButton")
        self.planButton.setAutoDefault(True)

        self.questionLayout.addWidget(self.planButton)

        self.questionColumn.addWidget(self.question)

        self.questionColumn.setStretch(1, 1)

        self.columns.addLayout(self.questionColumn)

        self.pages = QStackedWidget(self.page)
        self.pages.setObjectName("pages")
        self.waiting = QWidget()
        self.waiting.setObjectName("waiting")
        self.waitingLayout = QVBoxLayout(self.waiting)
        self.waitingLayout.setSpacing(12)
        self.waitingLayout.setObjectName("waitingLayout")
        self.waitingLayout.setContentsMargins(24, 0, 24, 0)
        self.above = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.waitingLayout.addItem(self.above)

        self.noteLabel = QLabel(self.waiting)
        self.noteLabel.setObjectName("noteLabel")
        self.noteLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.noteLabel.setWordWrap(True)
        self.noteLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.waitingLayout.addWidget(self.noteLabel)

        self.problemLabel = QLabel(self.waiting)
        self.problemLabel.setObjectName("problemLabel")
        self.problemLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.problemLabel.setWordWrap(True)
        self.problemLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.waitingLayout.addWidget(self.problemLabel)

        self.progress = QProgressBar(self.waiting)
        self.progress.setObjectName("progress")

        self.waitingLayout.addWidget(self.progress)

        self.cancelRow = QHBoxLayout()
        self.cancelRow.setSpacing(8)
        self.cancelRow.setObjectName("cancelRow")
        self.cancelRow.setContentsMargins(0, 0, 0, 0)
        self.cancelLeft = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.cancelRow.addItem(self.cancelLeft)

        self.cancelButton = QPushButton(self.waiting)
        self.cancelButton.setObjectName("cancelButton")
        self.cancelButton.setAutoDefault(False)

        self.cancelRow.addWidget(self.cancelButton)

        self.cancelRight = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.cancelRow.addItem(self.cancelRight)

        self.waitingLayout.addLayout(self.cancelRow)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.waitingLayout.addItem(self.below)

        self.pages.addWidget(self.waiting)
        self.answer = QWidget()
        self.answer.setObjectName("answer")
        self.answerLayout = QVBoxLayout(self.answer)
        self.answerLayout.setSpacing(4)
        self.answerLayout.setObjectName("answerLayout")
        self.answerLayout.setContentsMargins(0, 0, 0, 0)
        self.headline = QLabel(self.answer)
        self.headline.setObjectName("headline")
        self.headline.setTextFormat(Qt.TextFormat.PlainText)
        self.headline.setWordWrap(True)

        self.answerLayout.addWidget(self.headline)

        self.tripLabel = QLabel(self.answer)
        self.tripLabel.setObjectName("tripLabel")
        self.tripLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.tripLabel.setWordWrap(True)

        self.answerLayout.addWidget(self.tripLabel)

        self.adviceLabel = QLabel(self.answer)
        self.adviceLabel.setObjectName("adviceLabel")
        font = QFont()
        font.setBold(True)
        self.adviceLabel.setFont(font)
        self.adviceLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.adviceLabel.setWordWrap(True)

        self.answerLayout.addWidget(self.adviceLabel)

        self.tabs = QTabWidget(self.answer)
        self.tabs.setObjectName("tabs")
        self.tripTab = QWidget()
        self.tripTab.setObjectName("tripTab")
        self.tripLayout = QVBoxLayout(self.tripTab)
        self.tripLayout.setSpacing(8)
        self.tripLayout.setObjectName("tripLayout")
        self.tripLayout.setContentsMargins(0, 8, 0, 0)
        self.outlookLabel = QLabel(self.tripTab)
        self.outlookLabel.setObjectName("outlookLabel")
        self.outlookLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.outlookLabel.setWordWrap(True)

        self.tripLayout.addWidget(self.outlookLabel)

        self.plot = SpreadPlot(self.tripTab)
        self.plot.setObjectName("plot")

        self.tripLayout.addWidget(self.plot)

        self.tripLayout.setStretch(1, 1)
        self.tabs.addTab(self.tripTab, "")
        self.besideTab = QWidget()
        self.besideTab.setObjectName("besideTab")
        self.besideLayout = QVBoxLayout(self.besideTab)
        self.besideLayout.setSpacing(8)
        self.besideLayout.setObjectName("besideLayout")
        self.besideLayout.setContentsMargins(0, 8, 0, 0)
        self.stakingLabel = QLabel(self.besideTab)
        self.stakingLabel.setObjectName("stakingLabel")
        self.stakingLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.stakingLabel.setWordWrap(True)

        self.besideLayout.addWidget(self.stakingLabel)

        self.beside = QTreeWidget(self.besideTab)
        self.beside.setObjectName("beside")
        self.beside.setRootIsDecorated(False)
        self.beside.setAlternatingRowColors(True)

        self.besideLayout.addWidget(self.beside)

        self.besideLayout.setStretch(1, 1)
        self.tabs.addTab(self.besideTab, "")
        self.sidesTab = QWidget()
        self.sidesTab.setObjectName("sidesTab")
        self.sidesLayout = QVBoxLayout(self.sidesTab)
        self.sidesLayout.setObjectName("sidesLayout")
        self.sidesLayout.setContentsMargins(0, -1, -1, -1)
        self.sidesLabel = QLabel(self.sidesTab)
        self.sidesLabel.setObjectName("sidesLabel")
        self.sidesLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.sidesLabel.setWordWrap(True)
        self.sidesLabel.setAlignment(Qt.AlignmentFlag.AlignTop)

        self.sidesLayout.addWidget(self.sidesLabel)

        self.tabs.addTab(self.sidesTab, "")
        self.stakesTab = QWidget()
        self.stakesTab.setObjectName("stakesTab")
        self.stakesLayout = QVBoxLayout(self.stakesTab)
        self.stakesLayout.setSpacing(8)
        self.stakesLayout.setObjectName("stakesLayout")
        self.stakesLayout.setContentsMargins(0, 8, 0, 0)
        self.countLabel = QLabel(self.stakesTab)
        self.countLabel.setObjectName("countLabel")
        self.countLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.countLabel.setWordWrap(True)

        self.stakesLayout.addWidget(self.countLabel)

        self.ramp = QTreeWidget(self.stakesTab)
        self.ramp.setObjectName("ramp")
        self.ramp.setRootIsDecorated(False)
        self.ramp.setAlternatingRowColors(True)

        self.stakesLayout.addWidget(self.ramp)

        self.stakesLayout.setStretch(1, 1)
        self.tabs.addTab(self.stakesTab, "")
        self.playsTab = QWidget()
        self.playsTab.setObjectName("playsTab")
        self.playsLayout = QVBoxLayout(self.playsTab)
        self.playsLayout.setSpacing(8)
        self.playsLayout.setObjectName("playsLayout")
        self.playsLayout.setContentsMargins(0, 8, 0, 0)
        self.plays = QTreeWidget(self.playsTab)
        self.plays.setObjectName("plays")
        self.plays.setRootIsDecorated(False)
        self.plays.setAlternatingRowColors(True)

        self.playsLayout.addWidget(self.plays)

        self.playsNote = QLabel(self.playsTab)
        self.playsNote.setObjectName("playsNote")
        self.playsNote.setTextFormat(Qt.TextFormat.PlainText)
        self.playsNote.setWordWrap(True)

        self.playsLayout.addWidget(self.playsNote)

        self.playsLayout.setStretch(0, 1)
        self.tabs.addTab(self.playsTab, "")
        self.figuresTab = QWidget()
        self.figuresTab.setObjectName("figuresTab")
        self.figuresLayout = QVBoxLayout(self.figuresTab)
        self.figuresLayout.setSpacing(8)
        self.figuresLayout.setObjectName("figuresLayout")
        self.figuresLayout.setContentsMargins(0, 8, 0, 0)
        self.figures = QTreeWidget(self.figuresTab)
        self.figures.setObjectName("figures")
        self.figures.setRootIsDecorated(False)
        self.figures.setAlternatingRowColors(True)
        self.figures.setHeaderHidden(True)

        self.figuresLayout.addWidget(self.figures)

        self.tabs.addTab(self.figuresTab, "")

        self.answerLayout.addWidget(self.tabs)

        self.cautionLabel = QLabel(self.answer)
        self.cautionLabel.setObjectName("cautionLabel")
        self.cautionLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.cautionLabel.setWordWrap(True)

        self.answerLayout.addWidget(self.cautionLabel)

        self.answerLayout.setStretch(3, 1)
        self.pages.addWidget(self.answer)

        self.columns.addWidget(self.pages)

        self.columns.setStretch(0, 1)
        self.columns.setStretch(1, 2)

        self.pageLayout.addLayout(self.columns)

        self.sideRow = QHBoxLayout()
        self.sideRow.setSpacing(8)
        self.sideRow.setObjectName("sideRow")
        self.sideLabel = QLabel(self.page)
        self.sideLabel.setObjectName("sideLabel")

        self.sideRow.addWidget(self.sideLabel)

        self.pageLayout.addLayout(self.sideRow)

        self.rulesNote = QLabel(self.page)
        self.rulesNote.setObjectName("rulesNote")
        self.rulesNote.setTextFormat(Qt.TextFormat.PlainText)
        self.rulesNote.setWordWrap(True)

        self.pageLayout.addWidget(self.rulesNote)

        self.buttonRow = QHBoxLayout()
        self.buttonRow.setSpacing(8)
        self.buttonRow.setObjectName("buttonRow")
        self.buttonRow.setContentsMargins(0, 0, 0, 0)
        self.cardButton = QPushButton(self.page)
        self.cardButton.setObjectName("cardButton")
        self.cardButton.setAutoDefault(False)

        self.buttonRow.addWidget(self.cardButton)

        self.fileButton = QPushButton(self.page)
        self.fileButton.setObjectName("fileButton")
        self.fileButton.setAutoDefault(False)

        self.buttonRow.addWidget(self.fileButton)

        self.savedLabel = FittedLabel(self.page)
        self.savedLabel.setObjectName("savedLabel")

        self.buttonRow.addWidget(self.savedLabel)

        self.practiseButton = QPushButton(self.page)
        self.practiseButton.setObjectName("practiseButton")
        self.practiseButton.setAutoDefault(False)

        self.buttonRow.addWidget(self.practiseButton)

        self.closeButton = QPushButton(self.page)
        self.closeButton.setObjectName("closeButton")
        self.closeButton.setAutoDefault(False)

        self.buttonRow.addWidget(self.closeButton)

        self.buttonRow.setStretch(2, 1)

        self.pageLayout.addLayout(self.buttonRow)

        self.pageLayout.setStretch(0, 1)

        self.dialogLayout.addWidget(self.page)

        # if QT_CONFIG(shortcut)
        self.bankrollLabel.setBuddy(self.bankroll)
        self.hoursLabel.setBuddy(self.hours)
        self.stakeLabel.setBuddy(self.stake)
        self.goalLabel.setBuddy(self.goal)
        self.rulesLabel.setBuddy(self.rules)
        self.limitsLabel.setBuddy(self.lowest)
        self.othersLabel.setBuddy(self.others)
        self.systemLabel.setBuddy(self.system)
        self.spreadLabel.setBuddy(self.spread)
        # endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.bankroll, self.hours)
        QWidget.setTabOrder(self.hours, self.stake)
        QWidget.setTabOrder(self.stake, self.goal)
        QWidget.setTabOrder(self.goal, self.rules)
        QWidget.setTabOrder(self.rules, self.lowest)
        QWidget.setTabOrder(self.lowest, self.highest)
        QWidget.setTabOrder(self.highest, self.others)
        QWidget.setTabOrder(self.others, self.system)
        QWidget.setTabOrder(self.system, self.spread)
        QWidget.setTabOrder(self.spread, self.running)
        QWidget.setTabOrder(self.running, self.planButton)
        QWidget.setTabOrder(self.planButton, self.cancelButton)
        QWidget.setTabOrder(self.cancelButton, self.tabs)
        QWidget.setTabOrder(self.tabs, self.beside)
        QWidget.setTabOrder(self.beside, self.ramp)
        QWidget.setTabOrder(self.ramp, self.plays)
        QWidget.setTabOrder(self.plays, self.figures)
        QWidget.setTabOrder(self.figures, self.cardButton)
        QWidget.setTabOrder(self.cardButton, self.fileButton)
        QWidget.setTabOrder(self.fileButton, self.practiseButton)
        QWidget.setTabOrder(self.practiseButton, self.closeButton)

        self.retranslateUi(PlanDialog)
        self.closeButton.clicked.connect(PlanDialog.reject)

        self.planButton.setDefault(True)

        QMetaObject.connectSlotsByName(PlanDialog)

    # setupUi

    def retranslateUi(self, PlanDialog: QDialog) -> None:
        PlanDialog.setWindowTitle(QCoreApplication.translate("PlanDialog", "Plan a Trip", None))
        self.planHeading.setText(QCoreApplication.translate("PlanDialog", "Plan a Trip", None))
        self.bankrollLabel.setText(
            QCoreApplication.translate("PlanDialog", "Chips to &bring", None)
        )
        self.bankroll.setPlaceholderText(
            QCoreApplication.translate("PlanDialog", "Work it out", None)
        )
        self.hoursLabel.setText(QCoreApplication.translate("PlanDialog", "&Hours", None))
        self.stakeLabel.setText(QCoreApplication.translate("PlanDialog", "&Stake", None))
        # if QT_CONFIG(tooltip)
        self.stake.setToolTip(
            QCoreApplication.translate(
                "PlanDialog", "In chips. With a count, the lowest stake.", None
            )
        )
        # endif // QT_CONFIG(tooltip)
        self.stake.setPlaceholderText(QCoreApplication.translate("PlanDialog", "Work it out", None))
        self.goalLabel.setText(QCoreApplication.translate("PlanDialog", "&Goal", None))
        self.goal.setPlaceholderText(
            QCoreApplication.translate("PlanDialog", "Stop this far up", None)
        )
        self.rulesLabel.setText(QCoreApplication.translate("PlanDialog", "&Rules", None))
        # if QT_CONFIG(tooltip)
        self.rules.setToolTip(
            QCoreApplication.translate(
                "PlanDialog", "For other rules, describe them in Coach > My Table first.", None
            )
        )
        # endif // QT_CONFIG(tooltip)
        self.limitsLabel.setText(QCoreApplication.translate("PlanDialog", "Table &limits", None))
        # if QT_CONFIG(accessibility)
        self.lowest.setAccessibleName(
            QCoreApplication.translate("PlanDialog", "Lowest stake", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.lowest.setPlaceholderText(QCoreApplication.translate("PlanDialog", "5", None))
        self.toLabel.setText(QCoreApplication.translate("PlanDialog", "to", None))
        # if QT_CONFIG(accessibility)
        self.highest.setAccessibleName(
            QCoreApplication.translate("PlanDialog", "Highest stake", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.highest.setPlaceholderText(QCoreApplication.translate("PlanDialog", "Any", None))
        self.othersLabel.setText(QCoreApplication.translate("PlanDialog", "&Other players", None))
        self.systemLabel.setText(QCoreApplication.translate("PlanDialog", "Staki&ng", None))
        self.spreadLabel.setText(QCoreApplication.translate("PlanDialog", "Spr&ead", None))
        self.spread.setPrefix(QCoreApplication.translate("PlanDialog", "1 to ", None))
        # if QT_CONFIG(tooltip)
        self.spread.setToolTip(
            QCoreApplication.translate(
                "PlanDialog", "The highest stake, as a multiple of the lowest.", None
            )
        )
        # endif // QT_CONFIG(tooltip)
        self.running.setText(
            QCoreApplication.translate("PlanDialog", "By the r&unning count", None)
        )
        self.planButton.setText(QCoreApplication.translate("PlanDialog", "&Work It Out", None))
        self.noteLabel.setText(
            QCoreApplication.translate(
                "PlanDialog",
                "What should you stake?\n"
                "How long will your money last?\n"
                "\n"
                "Say how many chips you bring and for how long, then press Work It Out. To learn how much to bring, give a stake and clear the chips.",
                None,
            )
        )
        # if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("PlanDialog", "Progress", None))
        # endif // QT_CONFIG(accessibility)
        self.cancelButton.setText(QCoreApplication.translate("PlanDialog", "Cancel", None))
        self.tripLabel.setProperty("role", QCoreApplication.translate("PlanDialog", "note", None))
        # if QT_CONFIG(accessibility)
        self.tabs.setAccessibleName(QCoreApplication.translate("PlanDialog", "The answer", None))
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.plot.setAccessibleName(
            QCoreApplication.translate("PlanDialog", "The spread of results", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(
            self.tabs.indexOf(self.tripTab),
            QCoreApplication.translate("PlanDialog", "The &Trip", None),
        )
        # if QT_CONFIG(accessibility)
        self.beside.setAccessibleName(
            QCoreApplication.translate("PlanDialog", "The system beside flat staking", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(
            self.tabs.indexOf(self.besideTab),
            QCoreApplication.translate("PlanDialog", "Besi&de Flat", None),
        )
        self.tabs.setTabText(
            self.tabs.indexOf(self.sidesTab),
            QCoreApplication.translate("PlanDialog", "S&ide Bets", None),
        )
        ___qtreewidgetitem = self.ramp.headerItem()
        ___qtreewidgetitem.setText(
            1, QCoreApplication.translate("PlanDialog", "Stake in chips", None)
        )
        ___qtreewidgetitem.setText(0, QCoreApplication.translate("PlanDialog", "Count", None))
        # if QT_CONFIG(accessibility)
        self.ramp.setAccessibleName(QCoreApplication.translate("PlanDialog", "Stakes", None))
        # endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(
            self.tabs.indexOf(self.stakesTab),
            QCoreApplication.translate("PlanDialog", "Sta&kes", None),
        )
        ___qtreewidgetitem1 = self.plays.headerItem()
        ___qtreewidgetitem1.setText(
            0, QCoreApplication.translate("PlanDialog", "Plays to learn, best first", None)
        )
        # if QT_CONFIG(accessibility)
        self.plays.setAccessibleName(QCoreApplication.translate("PlanDialog", "Plays", None))
        # endif // QT_CONFIG(accessibility)
        self.playsNote.setProperty("role", QCoreApplication.translate("PlanDialog", "detail", None))
        self.tabs.setTabText(
            self.tabs.indexOf(self.playsTab),
            QCoreApplication.translate("PlanDialog", "Pla&ys", None),
        )
        ___qtreewidgetitem2 = self.figures.headerItem()
        ___qtreewidgetitem2.setText(1, QCoreApplication.translate("PlanDialog", "Value", None))
        ___qtreewidgetitem2.setText(0, QCoreApplication.translate("PlanDialog", "Figure", None))
        # if QT_CONFIG(accessibility)
        self.figures.setAccessibleName(QCoreApplication.translate("PlanDialog", "Figures", None))
        # endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(
            self.tabs.indexOf(self.figuresTab),
            QCoreApplication.translate("PlanDialog", "&Figures", None),
        )
        self.cautionLabel.setProperty(
            "role", QCoreApplication.translate("PlanDialog", "note", None)
        )
        self.sideLabel.setText(QCoreApplication.translate("PlanDialog", "Side bets a round:", None))
        self.rulesNote.setProperty("role", QCoreApplication.translate("PlanDialog", "note", None))
        self.cardButton.setText(QCoreApplication.translate("PlanDialog", "Save C&ard\u2026", None))
        self.fileButton.setText(QCoreApplication.translate("PlanDialog", "Sa&ve Plan\u2026", None))
        self.savedLabel.setProperty("role", QCoreApplication.translate("PlanDialog", "note", None))
        self.practiseButton.setText(
            QCoreApplication.translate("PlanDialog", "&Practise This Plan", None)
        )
        self.closeButton.setText(QCoreApplication.translate("PlanDialog", "Close", None))

    # retranslateUi
