"""Generated from stats_dialog.ui by `make forms`. Edit the form instead."""

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QSizePolicy,
    QSpacerItem,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from blackjack.desktop.coach.chart_picture import ChartView
from blackjack.desktop.coach.luck_plot import LuckPlot


class Ui_StatsDialog:
    def setupUi(self, StatsDialog: QDialog) -> None:
        if not StatsDialog.objectName():
            StatsDialog.setObjectName("StatsDialog")
        StatsDialog.resize(770, 500)
        self.dialogLayout = QVBoxLayout(StatsDialog)
        self.dialogLayout.setObjectName("dialogLayout")
        self.playerRow = QHBoxLayout()
        self.playerRow.setObjectName("playerRow")
        self.playerLabel = QLabel(StatsDialog)
        self.playerLabel.setObjectName("playerLabel")

        self.playerRow.addWidget(self.playerLabel)

        self.player = QComboBox(StatsDialog)
        self.player.setObjectName("player")
        self.player.setMinimumSize(QSize(160, 0))

        self.playerRow.addWidget(self.player)

        self.playerGap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.playerRow.addItem(self.playerGap)

        self.standardLabel = QLabel(StatsDialog)
        self.standardLabel.setObjectName("standardLabel")
        self.standardLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.playerRow.addWidget(self.standardLabel)

        self.dialogLayout.addLayout(self.playerRow)

        self.noteLabel = QLabel(StatsDialog)
        self.noteLabel.setObjectName("noteLabel")
        self.noteLabel.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.noteLabel.setWordWrap(True)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.noteLabel.sizePolicy().hasHeightForWidth())
        self.noteLabel.setSizePolicy(sizePolicy)
        self.noteLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.dialogLayout.addWidget(self.noteLabel)

        self.progress = QProgressBar(StatsDialog)
        self.progress.setObjectName("progress")

        self.dialogLayout.addWidget(self.progress)

        self.tabs = QTabWidget(StatsDialog)
        self.tabs.setObjectName("tabs")
        self.luckTab = QWidget()
        self.luckTab.setObjectName("luckTab")
        self.luckLayout = QGridLayout(self.luckTab)
        self.luckLayout.setObjectName("luckLayout")
        self.luckLayout.setHorizontalSpacing(24)
        self.luckLayout.setContentsMargins(14, 14, 14, 14)
        self.figuresLayout = QFormLayout()
        self.figuresLayout.setObjectName("figuresLayout")
        self.figuresLayout.setHorizontalSpacing(16)
        self.figuresLayout.setVerticalSpacing(10)

        self.luckLayout.addLayout(self.figuresLayout, 0, 0, 1, 1)

        self.plot = LuckPlot(self.luckTab)
        self.plot.setObjectName("plot")
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        sizePolicy1.setHorizontalStretch(0)
        sizePolicy1.setVerticalStretch(0)
        sizePolicy1.setHeightForWidth(self.plot.sizePolicy().hasHeightForWidth())
        self.plot.setSizePolicy(sizePolicy1)

        self.luckLayout.addWidget(self.plot, 0, 1, 1, 1)

        self.sumLabel = QLabel(self.luckTab)
        self.sumLabel.setObjectName("sumLabel")
        self.sumLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.luckLayout.addWidget(self.sumLabel, 1, 0, 1, 1)

        self.worstLabel = QLabel(self.luckTab)
        self.worstLabel.setObjectName("worstLabel")
        self.worstLabel.setWordWrap(True)
        self.worstLabel.setTextFormat(Qt.TextFormat.PlainText)

        self.luckLayout.addWidget(self.worstLabel, 1, 1, 1, 1)

        self.tabs.addTab(self.luckTab, "")
        self.mistakesTab = QWidget()
        self.mistakesTab.setObjectName("mistakesTab")
        self.mistakesLayout = QVBoxLayout(self.mistakesTab)
        self.mistakesLayout.setObjectName("mistakesLayout")
        self.chart = ChartView(self.mistakesTab)
        self.chart.setObjectName("chart")

        self.mistakesLayout.addWidget(self.chart)

        self.tabs.addTab(self.mistakesTab, "")

        self.dialogLayout.addWidget(self.tabs)

        self.buttons = QDialogButtonBox(StatsDialog)
        self.buttons.setObjectName("buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.dialogLayout.addWidget(self.buttons)

        # if QT_CONFIG(shortcut)
        self.playerLabel.setBuddy(self.player)
        # endif // QT_CONFIG(shortcut)

        self.retranslateUi(StatsDialog)

        QMetaObject.connectSlotsByName(StatsDialog)

    # setupUi

    def retranslateUi(self, StatsDialog: QDialog) -> None:
        StatsDialog.setWindowTitle(QCoreApplication.translate("StatsDialog", "Statistics", None))
        self.playerLabel.setText(QCoreApplication.translate("StatsDialog", "&Player", None))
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
        self.sumLabel.setText(
            QCoreApplication.translate(
                "StatsDialog", "With betting off, each stake counts as 1 chip.", None
            )
        )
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

    # retranslateUi
