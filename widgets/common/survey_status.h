#pragma once

#include "common/toned_label.h"
#include "document/alternatives.h"

#include <QPointer>

class QToolButton;

namespace sokoscope {

/// The foot of a panel whose figures are filled in by solves: how many are left, and a button that stops
/// them.
class SurveyStatus : public QWidget {
    Q_OBJECT

public:
    SurveyStatus();

    /// `hint` is shown once nothing is pending. `alternatives` may be asked until it is destroyed.
    void showState(Alternatives& alternatives, int pending, const QString& hint);

private:
    TonedLabel* m_text;
    QToolButton* m_stop;
    QPointer<Alternatives> m_alternatives;
};

} // namespace sokoscope
