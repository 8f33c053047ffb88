#pragma once

#include <QProcess>

namespace sokoscope {

/// A process that takes all that it has started with it when it goes: a process group on Unix, a job object
/// on Windows, and elsewhere the process alone.
class ProcessTree {
public:
    ProcessTree() = default;
    ~ProcessTree();
    Q_DISABLE_COPY_MOVE(ProcessTree)

    bool start(const QString& program, const QStringList& arguments);

    QProcess& root() { return m_root; }

private:
    QProcess m_root;
#if defined(Q_OS_WIN)
    void* m_job = nullptr;
#elif defined(Q_OS_UNIX)
    qint64 m_group = 0;
#endif
};

} // namespace sokoscope
