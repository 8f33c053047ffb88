#pragma once

#include "common/banner.h"
#include "tasks/sets/level_findings.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace sokoscope {

class MarkedLine;
class TonedLabel;

/// A level's seconds, its fairness, the bombs that it needs, and what its check has found.
class LevelFigures : public QWidget {
    Q_OBJECT

public:
    LevelFigures();

    void showSurvey(const Level& level, const LevelSurvey& survey, const QList<LevelFinding>& findings);

private:
    void showLines(const QList<std::pair<Tone, QString>>& lines);

    QLabel* m_mean;
    TonedLabel* m_range;
    TonedLabel* m_coverage;
    QVBoxLayout* m_column;
    QList<MarkedLine*> m_lines;
};

} // namespace sokoscope
