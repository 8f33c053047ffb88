#pragma once

#include "common/banner.h"

#include <QWidget>

class QToolButton;

namespace sokoscope {

class FairnessSurvey;
class LiveVerdict;
class MapSession;

/// The line above the board: the verdict, and buttons that sum up the problems and the fairness.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBar(MapSession& session, QWidget* parent = nullptr);

    const QString& text() const { return m_text; }

signals:
    void problemsRequested();
    void fairnessRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void showVerdict();
    void showProblemCount();
    void showFairness();

    LiveVerdict& m_verdict;
    FairnessSurvey& m_survey;
    QWidget* m_textArea;
    QToolButton* m_problems;
    QToolButton* m_fairness;
    QString m_text;
    QString m_split; ///< Of a mecanum car's time. It follows the text where there is room.
    Tone m_tone = Tone::Info;
};

} // namespace sokoscope
