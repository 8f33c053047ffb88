#pragma once

#include "model/trace/trace_model.h"

#include <QPointer>
#include <QWidget>

namespace sokoscope {

/// Shows a search trace of any game. Whoever owns the model knows what the plans and states in it are.
class TracePanel : public QWidget {
    Q_OBJECT

public:
    explicit TracePanel(QWidget* parent = nullptr);

    /// May be null.
    void setModel(TraceModel* model);

signals:
    void improvementChosen(const sokoscope::TraceImprovement& improvement);
    void sampleChosen(const sokoscope::TraceSample& sample);
};

} // namespace sokoscope
