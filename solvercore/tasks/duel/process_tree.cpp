#include "tasks/duel/process_tree.h"

#if defined(Q_OS_WIN)
#include "tasks/duel/batch_script.h"

#include <QDir>
#include <QStandardPaths>

#include <qt_windows.h>
#elif defined(Q_OS_UNIX)
#include <csignal>
#include <unistd.h>
#endif

namespace sokoscope {

#ifdef Q_OS_WIN
namespace {

void runThroughCmd(QProcess& process) {
    const QString script = process.program();
    const ScriptCall call = scriptCall(QDir::toNativeSeparators(script), process.arguments());
    process.setArguments({});
    // A script that is missing is left to fail as any program does.
    if (!QFileInfo::exists(script) && QStandardPaths::findExecutable(script).isEmpty())
        return;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : call.variables.asKeyValueRange())
        environment.insert(name, value);
    process.setProcessEnvironment(environment);
    process.setProgram(environment.value("SystemRoot") + R"(\System32\cmd.exe)");
    process.setNativeArguments(call.commandLine);
}

} // namespace
#endif

ProcessTree::~ProcessTree() {
#if defined(Q_OS_WIN)
    if (m_job)
        CloseHandle(m_job);
#elif defined(Q_OS_UNIX)
    if (m_group > 0)
        ::kill(-pid_t(m_group), SIGKILL);
#endif
    m_root.kill();
    m_root.waitForFinished();
}

bool ProcessTree::start(const QString& program, const QStringList& arguments) {
#if defined(Q_OS_WIN)
    m_root.setProgram(program);
    m_root.setArguments(arguments);
    if (isBatchScript(program))
        runThroughCmd(m_root);
    // The solver inherits this. Without it, a missing DLL opens a message box, and looks like a hang.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    // It starts suspended, so that it is in the job before it can start another.
    PROCESS_INFORMATION* started = nullptr;
    m_root.setCreateProcessArgumentsModifier([&started](QProcess::CreateProcessArguments* creation) {
        creation->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        started = creation->processInformation;
    });
    m_root.start();
    m_root.setCreateProcessArgumentsModifier({});
    if (!m_root.waitForStarted())
        return false;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    m_job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(m_job, started->hProcess);
    ResumeThread(started->hThread);
    return true;
#else
#ifdef Q_OS_UNIX
    m_root.setChildProcessModifier([] { ::setsid(); });
#endif
    m_root.start(program, arguments);
    if (!m_root.waitForStarted())
        return false;
#ifdef Q_OS_UNIX
    m_group = m_root.processId();
#endif
    return true;
#endif
}

} // namespace sokoscope
