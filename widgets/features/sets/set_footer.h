#pragma once

#include "features/sets/set_surveyor.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QProgressBar;
class QPushButton;

namespace sokoscope {

class TonedLabel;

/// The set's total, whose seconds they are, and the survey's progress.
class SetFooter : public QWidget {
    Q_OBJECT

public:
    SetFooter(const SetDocument& document, SetSurveyor& surveyor, QMenu* robots);

private:
    void refresh();

    const SetDocument& m_document;
    SetSurveyor& m_surveyor;
    TonedLabel* m_total;
    TonedLabel* m_basis;
    QProgressBar* m_progress;
    QPushButton* m_stop;
};

} // namespace sokoscope
