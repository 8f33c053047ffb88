#include "cli/help.h"

#include "cli/console.h"

#include <QRegularExpression>

namespace sokoscope::cli {

namespace {

/// A term, then its explanation wrapped in a column of its own.
QString helpEntry(const QString& term, const QString& explanation, int indent) {
    constexpr int lineWidth = 100;
    QString text;
    QString line = "  " + term;
    if (columnsOf(line) >= indent)
        text = std::exchange(line, {}) + '\n';
    line = padded(line, indent + 1);
    // Chinese has few spaces, so a line may also end at its punctuation.
    static const QRegularExpression breaks(QStringLiteral("(?= )|(?<=[，。；：、])"));
    for (const QString& word : explanation.split(breaks, Qt::SkipEmptyParts)) {
        if (columnsOf(line) > indent + 1 && columnsOf(line) + columnsOf(word) > lineWidth)
            text += std::exchange(line, QString(indent + 1, ' ') + word.trimmed()) + '\n';
        else
            line += word;
    }
    return text + line + '\n';
}

QString exampleLines(const QStringList& examples) {
    QString text = '\n' + Text::tr("Examples:") + '\n';
    for (const QString& example : examples)
        text += "  sokoscope-cli " + example + '\n';
    return text;
}

} // namespace

QString programHelp(const QList<Command>& commands) {
    QString text = Text::tr("Usage: sokoscope-cli COMMAND [OPTION…]") + "\n\n" +
                   Text::tr("Solves, checks and converts maps of Sokoban with bombs.") + "\n\n" +
                   Text::tr("Commands:") + '\n';
    QStringList examples;
    for (const Command& command : commands) {
        text += helpEntry(command.name, command.summary, 12);
        examples << command.examples.mid(0, 1);
    }
    return text + exampleLines(examples) + '\n' +
           Text::tr(
               "COMMAND --help lists a command's options; --version prints the version.\n"
               "A file name of - is standard input.\n"
               "Exit status: 0 success; 1 no plan, a bad path or problems found; 2 bad input or usage.") +
           '\n';
}

QString commandHelp(const Command& command) {
    QString text =
        Text::tr("Usage: sokoscope-cli %1 [OPTION…]").arg((command.name + ' ' + command.operands).trimmed()) +
        "\n\n" + command.summary + "\n\n" + Text::tr("Options:") + '\n';
    for (const Option& option : command.options)
        text += helpEntry(("--" + option.name + ' ' + option.valueName).trimmed(), option.help, 28);
    return text + exampleLines(command.examples);
}

} // namespace sokoscope::cli
