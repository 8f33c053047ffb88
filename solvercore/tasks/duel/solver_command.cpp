#include "tasks/duel/solver_command.h"

#include <QCoreApplication>
#include <QOperatingSystemVersion>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sokoscope {

Expected<SolverCommand> SolverCommand::parse(const QString& line) {
    SolverCommand command;
    QChar quote;
    QChar before = ' ';
    bool inWord = false;
    for (const QChar character : line) {
        // An apostrophe within a word, as in a folder's name, opens nothing.
        const bool opens = character == '"' || (character == '\'' && !before.isLetterOrNumber());
        before = character;
        if (quote.isNull() && character.isSpace()) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true))
            command.m_words << QString();
        if (quote.isNull() && opens)
            quote = character;
        else if (!quote.isNull() && character == quote)
            quote = {};
        else
            command.m_words.last() += character;
    }
    if (!quote.isNull())
        return Failure{
            QCoreApplication::translate("Duel", "The solver's command has a quote that is not closed.")};
    if (command.program().isEmpty())
        return Failure{QCoreApplication::translate("Duel", "The solver's command is empty.")};
    return command;
}

bool SolverCommand::mentions(const QString& name, Qt::CaseSensitivity sensitivity) const {
    return !m_words.mid(1).filter('{' + name + '}', sensitivity).isEmpty();
}

QStringList SolverCommand::arguments(const QMap<QString, QString>& values) const {
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    QStringList arguments;
    for (const QString& word : m_words.mid(1)) {
        QString filled;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(word)) {
            filled += word.mid(copied, match.capturedStart() - copied) +
                      values.value(match.captured(1), match.captured());
            copied = match.capturedEnd();
        }
        arguments << filled + word.mid(copied);
    }
    return arguments;
}

QString pythonCommand() {
    // Anaconda and the Microsoft Store install no `py`.
    const QStringList names = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows
                                  ? QStringList{"py", "python", "python3"}
                                  : QStringList{"python3", "python"};
    for (const QString& name : names)
        if (!QStandardPaths::findExecutable(name).isEmpty())
            return name;
    return names.first();
}

} // namespace sokoscope
