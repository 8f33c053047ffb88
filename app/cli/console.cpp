#include "cli/console.h"

#include "formats/json/json_text.h"
#include "formats/json/result_json.h"

#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#elif __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace sokoscope::cli {

namespace {

std::atomic<bool> interrupted = false;
qsizetype progressLength = 0;

void writeTo(std::FILE* stream, const QString& text) {
    QByteArray bytes = text.toUtf8();
#ifdef Q_OS_WIN
    // A console takes UTF-16 whatever its code page, which is shared with other programs and so left alone.
    const HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (DWORD unused = 0; GetConsoleMode(handle, &unused) &&
                          WriteConsoleW(handle, text.utf16(), DWORD(text.size()), &unused, nullptr))
        return;
    bytes.replace("\r\n", "\n"); // The stream puts the carriage returns back.
#endif
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
    std::fflush(stream);
}

bool errorsGoToTerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr));
#elif __has_include(<unistd.h>)
    return isatty(STDERR_FILENO);
#else
    return false;
#endif
}

void onInterrupt(int signal) {
    interrupted = true;
    std::signal(signal, onInterrupt);
}

} // namespace

void print(const QString& text) {
    showProgress({});
    writeTo(stdout, text);
}

void printLine(const QString& line) {
    print(line + '\n');
}

void printJson(QJsonObject object) {
    object["format"] = jsonFormat;
    printLine(asciiJson(compactJson(object)));
}

bool outputSucceeded() {
    return std::ferror(stdout) == 0;
}

void warn(const QString& line) {
    showProgress({});
    writeTo(stderr, line + '\n');
}

void showProgress(const QString& line) {
    static const bool terminal = errorsGoToTerminal();
    if (!terminal || (line.isEmpty() && progressLength == 0))
        return;
    writeTo(stderr, '\r' + QString(progressLength, ' ') + '\r' + line);
    progressLength = columnsOf(line);
}

qsizetype columnsOf(const QString& text) {
    constexpr char16_t firstWide = 0x2E80;
    return text.size() + std::count_if(text.begin(), text.end(), [](QChar character) {
               return character.unicode() >= firstWide && !character.isSurrogate();
           });
}

QString padded(const QString& text, qsizetype columns) {
    return text + QString(std::max<qsizetype>(columns - columnsOf(text), 0), ' ');
}

void interruptOnTermination() {
    std::signal(SIGTERM, onInterrupt);
#ifdef SIGHUP
    std::signal(SIGHUP, onInterrupt);
#endif
}

const std::atomic<bool>& interruptFlag() {
    std::signal(SIGINT, onInterrupt);
    return interrupted;
}

} // namespace sokoscope::cli
