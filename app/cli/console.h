#pragma once

#include <QJsonObject>
#include <QString>

#include <atomic>

namespace sokoscope::cli {

/// To standard output, in UTF-8, as it is.
void print(const QString& text);
void printLine(const QString& line = {});

/// One line of JSON in ASCII, with our `format` number added.
void printJson(QJsonObject object);

/// False if some output was lost, as on a full disk.
bool outputSucceeded();

/// A line on standard error.
void warn(const QString& line);

/// A line on standard error that the next one replaces; an empty one clears it. Only a terminal gets it.
void showProgress(const QString& line);

/// The text's width in a terminal, where a Chinese character takes two columns.
qsizetype columnsOf(const QString& text);
QString padded(const QString& text, qsizetype columns);

/// From the first call on, Ctrl+C sets this flag instead of ending the program.
const std::atomic<bool>& interruptFlag();

/// A request to terminate sets the flag too, for a command that has processes to clean up.
void interruptOnTermination();

} // namespace sokoscope::cli
