#include "document/trace/trace_model.h"

namespace sokoscope {

TraceModel::TraceModel(QObject* parent) : QObject(parent) {
    m_timer.setInterval(200);
    connect(&m_timer, &QTimer::timeout, this, &TraceModel::refresh);
}

void TraceModel::follow(std::shared_ptr<const TraceRecorder> recorder) {
    m_recorder = std::move(recorder);
    m_trace.reset();
    emit replaced();
    if (m_recorder) {
        m_timer.start();
        refresh();
    } else {
        m_timer.stop();
        emit changed();
    }
}

void TraceModel::refresh() {
    if (!m_recorder)
        return;
    m_trace = m_recorder->snapshot();
    if (m_trace->finished) {
        m_timer.stop();
        m_recorder.reset();
    }
    emit changed();
}

} // namespace sokoscope
