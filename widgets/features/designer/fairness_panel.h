#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTabWidget;

namespace sokoscope {

class EmptyState;
class FairnessSurvey;
class FindingView;
class LabellingView;
class MapSession;
class Documents;
class CostHistogram;
class TimeSplitBar;

/// The current map under every labelling, its bombs' roles, and edits that make it fair.
class FairnessPanel : public QWidget {
    Q_OBJECT

public:
    explicit FairnessPanel(Documents& documents, QWidget* parent = nullptr);

    /// Starts the survey, unless it is running or done.
    void ensureSurvey();

    /// Whether the dock is the one in front.
    void setWatched(bool watched);

private:
    QWidget* buildPage();
    void bind(MapSession* session, QObject* scope);
    void refresh();
    void showSummary();
    void showBombsAndEdits();

    FairnessSurvey* m_survey = nullptr;
    bool m_watched = false;
    QLabel* m_summary;
    QPushButton* m_run;
    QProgressBar* m_progress;
    CostHistogram* m_histogram;
    TimeSplitBar* m_time;
    QCheckBox* m_scans;
    QTabWidget* m_pages;
    LabellingView* m_labellings;
    FindingView* m_bombs;
    FindingView* m_edits;
    EmptyState* m_bombsPage;
    EmptyState* m_editsPage;
    EmptyState* m_empty;
};

} // namespace sokoscope
