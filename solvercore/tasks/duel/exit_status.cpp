#include "tasks/duel/exit_status.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct ExitWords {
    Q_DECLARE_TR_FUNCTIONS(ExitWords)
};

} // namespace

std::optional<QString> startFailureText(int exitStatus) {
    switch (static_cast<quint32>(exitStatus)) {
    case 127:  // From a Unix shell.
    case 9009: // From cmd.exe, and from the stand-in for a Python that is not installed.
        return ExitWords::tr("A program that it needs was not found (status %1).").arg(exitStatus);
    case 0xC0000135:
        return ExitWords::tr(
            "A DLL that it needs is missing. Copy your compiler's DLLs, such as libstdc++-6.dll, "
            "into its folder, or link it with -static.");
    case 0xC0000138:
    case 0xC0000139:
    case 0xC000007B:
        return ExitWords::tr(
            "It found a wrong version of a DLL that it needs. Copy your compiler's DLLs into its "
            "folder, or link it with -static.");
    default: return std::nullopt;
    }
}

std::optional<QString> windowsCrashText(int exitStatus) {
    switch (static_cast<quint32>(exitStatus)) {
    case 0xC0000005: return ExitWords::tr("It crashed on a bad pointer or index (0xC0000005).");
    case 0xC0000094: return ExitWords::tr("It crashed on a division by zero (0xC0000094).");
    case 0xC00000FD: return ExitWords::tr("It crashed when its stack overflowed (0xC00000FD).");
    case 0xC0000374: return ExitWords::tr("It crashed on a damaged heap (0xC0000374).");
    case 0xC0000409: return ExitWords::tr("It aborted, or overran an array on its stack (0xC0000409).");
    default: return std::nullopt;
    }
}

} // namespace sokoscope
