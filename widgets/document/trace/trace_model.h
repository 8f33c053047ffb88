#pragma once

#include "document/trace/trace_recorder.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace sokoscope {

/// A tab's latest search trace. It looks at a running search a few times a second, so the search never waits
/// for the window, and keeps the trace afterwards.
class TraceModel : public QObject {
    Q_OBJECT

public:
    explicit TraceModel(QObject* parent = nullptr);

    /// Until the recorder is finished. Null clears the trace.
    void follow(std::shared_ptr<const TraceRecorder> recorder);

    /// Looks now rather than at the next tick.
    void refresh();

    /// Null if there has been no search.
    const SearchTrace* trace() const { return m_trace ? &*m_trace : nullptr; }

signals:
    void changed();

    /// Another search is followed, or none. `changed` comes next.
    void replaced();

    /// The user picked one in the panel. Whoever owns the model knows what its plans and states are.
    void improvementChosen(const sokoscope::TraceImprovement& improvement);
    void sampleChosen(const sokoscope::TraceSample& sample);

private:
    std::shared_ptr<const TraceRecorder> m_recorder;
    std::optional<SearchTrace> m_trace;
    QTimer m_timer;
};

} // namespace sokoscope
