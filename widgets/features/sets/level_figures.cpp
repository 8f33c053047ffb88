#include "features/sets/level_figures.h"

#include "common/toned_label.h"
#include "features/sets/marked_line.h"
#include "tasks/sets/set_text.h"
#include "text/cost_text.h"
#include "text/design/fairness_text.h"

#include <QBoxLayout>

namespace sokoscope {

namespace {

Tone fairnessTone(const LevelSurvey& survey) {
    if (!survey.board || survey.unsolvable + survey.stranded > 0)
        return Tone::Danger;
    if (survey.unknown > 0)
        return Tone::Warning;
    return survey.isSample() ? Tone::Info : Tone::Good;
}

Tone findingTone(Severity severity) {
    return severity == Severity::Error     ? Tone::Danger
           : severity == Severity::Warning ? Tone::Warning
                                           : Tone::Info;
}

} // namespace

LevelFigures::LevelFigures()
    : m_mean(new QLabel), m_range(new TonedLabel), m_coverage(new TonedLabel),
      m_column(new QVBoxLayout(this)) {
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.8);
    large.setBold(true);
    m_mean->setFont(large);
    m_mean->setObjectName("level.seconds");
    m_mean->setToolTip(tr("The mean time: reading the labels, delivering every box, and driving back"));
    m_coverage->setObjectName("level.coverage");

    auto* beside = new QVBoxLayout;
    beside->setSpacing(0);
    beside->addWidget(m_range);
    beside->addWidget(m_coverage);
    auto* seconds = new QHBoxLayout;
    seconds->setSpacing(10);
    seconds->addWidget(m_mean);
    seconds->addLayout(beside, 1);
    m_column->setContentsMargins({});
    m_column->setSpacing(5);
    m_column->addLayout(seconds);
}

void LevelFigures::showSurvey(const Level& level, const LevelSurvey& survey,
                              const QList<LevelFinding>& findings) {
    const std::optional<SecondsSpread> seconds = survey.seconds();
    m_mean->setText(seconds ? secondsText(seconds->mean) : QStringLiteral("—"));
    m_range->setTonedText(
        seconds && survey.labellings() > 1
            ? tr("mean; from %1 to %2").arg(secondsText(seconds->least), secondsText(seconds->most))
            : QString());
    m_coverage->setTonedText(coverageText(survey), TextTone::Muted);

    QList<std::pair<Tone, QString>> lines{{fairnessTone(survey), fairnessText(survey)}};
    if (survey.bombsNeeded && level.map.grid.cellsWith(Tile::Bomb).any())
        lines.emplace_back(Tone::Info, tr("%1; %2.").arg(piecesText(level), describe(*survey.bombsNeeded)));
    else
        lines.emplace_back(Tone::Info, tr("%1.").arg(piecesText(level)));
    if (onlyNotes(findings) && seconds)
        lines.emplace_back(Tone::Good, level.targetSeconds > 0 ? tr("It fits its kind and its target.")
                                                               : tr("It fits its kind."));
    for (const LevelFinding& finding : findings)
        lines.emplace_back(findingTone(finding.severity), finding.message);
    showLines(lines);
}

void LevelFigures::showLines(const QList<std::pair<Tone, QString>>& lines) {
    while (m_lines.size() < lines.size()) {
        m_lines << new MarkedLine;
        m_column->addWidget(m_lines.last());
    }
    for (qsizetype index = 0; index < m_lines.size(); ++index)
        m_lines[index]->setLine(lines.value(index).first, lines.value(index).second);
}

} // namespace sokoscope
