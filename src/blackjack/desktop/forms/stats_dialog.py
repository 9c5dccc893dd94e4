"""Generated from stats_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QTabWidget,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from blackjack.desktop.coach.chart_picture import ChartView
from blackjack.desktop.coach.plots import LuckPlot


class Ui_StatsDialog:
    def setupUi(self, StatsDialog: QDialog) -> None:
        if not StatsDialog.objectName():
            StatsDialog.setObjectName("StatsDialog")
        StatsDialog.resize(740, 500)
        StatsDialog.setMinimumSize(QSize(740, 500))
        self.dialogLayout = QVBoxLayout(StatsDialog)
        self.dialogLayout.setSpacing(0)
        self.dialogLayout.setObjectName("dialogLayout")
        self.dialogLayout.setContentsMargins(0, 0, 0, 0)
        self.page = QFrame(StatsDialog)
        self.page.setObjectName("page")
        self.pageLayout = QVBoxLayout(self.page)
        self.pageLayout.setSpacing(8)
        self.pageLayout.setObjectName("pageLayout")
        self.pageLayout.setContentsMargins(24, 16, 24, 18)
        self.playerRow = QHBoxLayout()
        self.playerRow.setSpacing(10)
        self.playerRow.setObjectName("playerRow")
        self.statsHeading = QLabel(self.page)
        self.statsHeading.setObjectName("statsHeading")
        self.statsHeading.setTextFormat(Qt.TextFormat.PlainText)

        self.playerRow.addWidget(self.statsHeading)

        self.playerLabel = QLabel(self.page)
        self.playerLabel.setObjectName("playerLabel")
        self.playerLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.playerRow.addWidget(self.playerLabel)

        self.player = QComboBox(self.page)
        self.player.setObjectName("player")
        self.player.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.player.setMinimumContentsLength(12)

        self.playerRow.addWidget(self.player)

        self.stakesLabel = QLabel(self.page)
        self.stakesLabel.setObjectName("stakesLabel")
        self.stakesLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.playerRow.addWidget(self.stakesLabel)

        self.stakes = QComboBox(self.page)
        self.stakes.setObjectName("stakes")
        self.stakes.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)

        self.playerRow.addWidget(self.stakes)

        self.playerRow.setStretch(0, 1)

        self.pageLayout.addLayout(self.playerRow)

        self.noteLabel = QLabel(self.page)
        self.noteLabel.setObjectName("noteLabel")
        self.noteLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.noteLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.noteLabel.setWordWrap(True)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.noteLabel.sizePolicy().hasHeightForWidth())
        self.noteLabel.setSizePolicy(sizePolicy)

        self.pageLayout.addWidget(self.noteLabel)

        self.progress = QProgressBar(self.page)
        self.progress.setObjectName("progress")

        self.pageLayout.addWidget(self.progress)

        self.tabs = QTabWidget(self.page)
        self.tabs.setObjectName("tabs")
        self.luckTab = QWidget()
        self.luckTab.setObjectName("luckTab")
        self.luckTabLayout = QVBoxLayout(self.luckTab)
        self.luckTabLayout.setSpacing(8)
        self.luckTabLayout.setObjectName("luckTabLayout")
        self.luckTabLayout.setContentsMargins(0, 10, 0, 0)
        self.tileRow = QHBoxLayout()
        self.tileRow.setSpacing(8)
        self.tileRow.setObjectName("tileRow")

        self.luckTabLayout.addLayout(self.tileRow)

        self.plot = LuckPlot(self.luckTab)
        self.plot.setObjectName("plot")
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.plot.sizePolicy().hasHeightForWidth())
        self.plot.setSizePolicy(sizePolicy1)

        self.luckTabLayout.addWidget(self.plot)

        self.detailRow = QHBoxLayout()
        self.detailRow.setSpacing(16)
        self.detailRow.setObjectName("detailRow")
        self.countsColumn = QVBoxLayout()
        self.countsColumn.setSpacing(3)
        self.countsColumn.setObjectName("countsColumn")
        self.countsCaption = QLabel(self.luckTab)
        self.countsCaption.setObjectName("countsCaption")
        self.countsCaption.setTextFormat(Qt.TextFormat.PlainText)
        self.countsCaption.setProperty("role", "caption")

        self.countsColumn.addWidget(self.countsCaption)

        self.countsLabel = QLabel(self.luckTab)
        self.countsLabel.setObjectName("countsLabel")
        self.countsLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.countsLabel.setWordWrap(True)
        self.countsLabel.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.countsLabel.setProperty("role", "detail")

        self.countsColumn.addWidget(self.countsLabel)

        self.countsColumn.setStretch(1, 1)

        self.detailRow.addLayout(self.countsColumn)

        self.worstColumn = QVBoxLayout()
        self.worstColumn.setSpacing(3)
        self.worstColumn.setObjectName("worstColumn")
        self.worstCaption = QLabel(self.luckTab)
        self.worstCaption.setObjectName("worstCaption")
        self.worstCaption.setWordWrap(True)
        self.worstCaption.setTextFormat(Qt.TextFormat.PlainText)
        self.worstCaption.setProperty("role", "caption")

        self.worstColumn.addWidget(self.worstCaption)

        self.worstLabel = QLabel(self.luckTab)
        self.worstLabel.setObjectName("worstLabel")
        self.worstLabel.setTextFormat(Qt.TextFormat.PlainText)
        self.worstLabel.setWordWrap(True)
        self.worstLabel.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.worstLabel.setProperty("role", "detail")

        self.worstColumn.addWidget(self.worstLabel)

        self.worstColumn.setStretch(1, 1)

        self.detailRow.addLayout(self.worstColumn)

        self.detailRow.setStretch(0, 4)
        self.detailRow.setStretch(1, 5)

        self.luckTabLayout.addLayout(self.detailRow)

        self.luckTabLayout.setStretch(1, 1)
        self.tabs.addTab(self.luckTab, "")
        self.mistakesTab = QWidget()
        self.mistakesTab.setObjectName("mistakesTab")
        self.mistakesTabLayout = QVBoxLayout(self.mistakesTab)
        self.mistakesTabLayout.setSpacing(0)
        self.mistakesTabLayout.setObjectName("mistakesTabLayout")
        self.mistakesTabLayout.setContentsMargins(0, 6, 0, 0)
        self.chart = ChartView(self.mistakesTab)
        self.chart.setObjectName("chart")

        self.mistakesTabLayout.addWidget(self.chart)

        self.tabs.addTab(self.mistakesTab, "")
        self.drillsTab = QWidget()
        self.drillsTab.setObjectName("drillsTab")
        self.drillsTabLayout = QVBoxLayout(self.drillsTab)
        self.drillsTabLayout.setObjectName("drillsTabLayout")
        self.drills = QTreeWidget(self.drillsTab)
        self.drills.setObjectName("drills")
        self.drills.setRootIsDecorated(False)
        self.drills.setAlternatingRowColors(True)

        self.drillsTabLayout.addWidget(self.drills)

        self.tabs.addTab(self.drillsTab, "")

        self.pageLayout.addWidget(self.tabs)

        self.buttonRow = QHBoxLayout()
        self.buttonRow.setSpacing(10)
        self.buttonRow.setObjectName("buttonRow")
        self.footnote = QLabel(self.page)
        self.footnote.setObjectName("footnote")
        self.footnote.setTextFormat(Qt.TextFormat.PlainText)
        self.footnote.setWordWrap(True)
        self.footnote.setProperty("role", "note")

        self.buttonRow.addWidget(self.footnote)

        self.closeButton = QPushButton(self.page)
        self.closeButton.setObjectName("closeButton")

        self.buttonRow.addWidget(self.closeButton)

        self.buttonRow.setStretch(0, 1)

        self.pageLayout.addLayout(self.buttonRow)

        self.dialogLayout.addWidget(self.page)

        # if QT_CONFIG(shortcut)
        self.playerLabel.setBuddy(self.player)
        self.stakesLabel.setBuddy(self.stakes)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(StatsDialog)
        self.closeButton.clicked.connect(StatsDialog.reject)

        self.closeButton.setDefault(True)

        QMetaObject.connectSlotsByName(StatsDialog)

    # setupUi

    def retranslateUi(self, StatsDialog: QDialog) -> None:
        StatsDialog.setWindowTitle(QCoreApplication.translate("StatsDialog", "Statistics", None))
        self.statsHeading.setText(QCoreApplication.translate("StatsDialog", "Statistics", None))
        self.playerLabel.setText(QCoreApplication.translate("StatsDialog", "&Player", None))
        self.stakesLabel.setText(QCoreApplication.translate("StatsDialog", "&Rounds", None))
        self.noteLabel.setText(
            QCoreApplication.translate("StatsDialog", "Reading your rounds\u2026", None)
        )
        self.progress.setFormat(
            QCoreApplication.translate("StatsDialog", "Grading round %v of %m", None)
        )
        # if QT_CONFIG(accessibility)
        self.progress.setAccessibleName(QCoreApplication.translate("StatsDialog", "Progress", None))
        # endif // QT_CONFIG(accessibility)
        # if QT_CONFIG(accessibility)
        self.plot.setAccessibleName(
            QCoreApplication.translate("StatsDialog", "Actual against expected net", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.countsCaption.setText(QCoreApplication.translate("StatsDialog", "PLAYED", None))
        self.tabs.setTabText(
            self.tabs.indexOf(self.luckTab),
            QCoreApplication.translate("StatsDialog", "&Luck and Skill", None),
        )
        # if QT_CONFIG(accessibility)
        self.chart.setAccessibleName(
            QCoreApplication.translate("StatsDialog", "Strategy chart, coloured by mistakes", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(
            self.tabs.indexOf(self.mistakesTab),
            QCoreApplication.translate("StatsDialog", "&Mistakes", None),
        )
        # if QT_CONFIG(accessibility)
        self.drills.setAccessibleName(
            QCoreApplication.translate("StatsDialog", "Drill results", None)
        )
        # endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(
            self.tabs.indexOf(self.drillsTab),
            QCoreApplication.translate("StatsDialog", "&Drills", None),
        )
        self.closeButton.setText(QCoreApplication.translate("StatsDialog", "Close", None))

    # retranslateUi
