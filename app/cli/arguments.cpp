#include "cli/arguments.h"

#include "formats/text_file.h"

namespace sokoscope::cli {

QStringList namesOf(const Options& options) {
    QStringList names;
    for (const Option& option : options)
        names << option.name;
    return names;
}

Options jsonOption() {
    return {{"json", {}, Text::tr("Print JSON instead of text for people.")}};
}

BadInput badOption(const QString& name, const QString& message) {
    return {QStringLiteral("--%1: %2").arg(name, message)};
}

Arguments::Arguments(const Options& options, const QStringList& words) {
    for (const Option& option : options)
        m_parser.addOption({option.name, option.help, option.valueName});
    m_parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    m_parser.addOption(QCommandLineOption("version"));
    if (!m_parser.parse(QStringList{QString()} + words))
        throw BadInput{m_parser.errorText()};
}

bool Arguments::has(const QString& name) const {
    return m_parser.optionNames().contains(name);
}

QString Arguments::text(const QString& name) const {
    return has(name) ? m_parser.value(name) : QString();
}

QString Arguments::requiredText(const QString& name) const {
    if (!has(name))
        throw badOption(name, Text::tr("This option is required."));
    return text(name);
}

QStringList Arguments::texts(const QString& name) const {
    return has(name) ? m_parser.values(name) : QStringList();
}

int Arguments::integer(const QString& name, int fallback, int least, int most) const {
    if (!has(name))
        return fallback;
    bool isNumber = false;
    const int value = withAsciiForms(text(name)).toInt(&isNumber);
    if (!isNumber || value < least || value > most)
        throw badOption(name, Text::tr("“%3” is not a whole number from %1 to %2.")
                                  .arg(least)
                                  .arg(most)
                                  .arg(excerpt(text(name))));
    return value;
}

double Arguments::number(const QString& name, double fallback, double least, double most) const {
    if (!has(name))
        return fallback;
    bool isNumber = false;
    const double value = withAsciiForms(text(name)).toDouble(&isNumber);
    if (!isNumber || !qIsFinite(value) || value < least || value > most)
        throw badOption(
            name,
            Text::tr("“%3” is not a number from %1 to %2.").arg(least).arg(most).arg(excerpt(text(name))));
    return value;
}

std::uint64_t Arguments::seed(std::uint64_t fallback) const {
    if (!has("seed"))
        return fallback;
    bool isNumber = false;
    const std::uint64_t value = withAsciiForms(text("seed")).toULongLong(&isNumber);
    if (!isNumber)
        throw badOption("seed", Text::tr("“%1” is not a whole number from 0 up.").arg(excerpt(text("seed"))));
    return value;
}

std::optional<int> Arguments::choice(const QString& name, const QStringList& words) const {
    if (!has(name))
        return std::nullopt;
    const qsizetype found = words.indexOf(text(name).toLower());
    if (found < 0)
        throw badOption(name, Text::tr("“%1” is not one of: %2.").arg(excerpt(text(name)), words.join(", ")));
    return int(found);
}

QString Arguments::operand(const QString& what) const {
    const QStringList all = operands();
    if (all.isEmpty())
        throw BadInput{Text::tr("%1 is missing. See --help.").arg(what)};
    if (all.size() > 1)
        throw BadInput{Text::tr("Only one %1 is expected, but “%2” follows it.").arg(what, excerpt(all[1]))};
    return all.first();
}

void Arguments::requireNoOperands() const {
    if (!operands().isEmpty())
        throw BadInput{Text::tr("“%1” is not expected here. See --help.").arg(excerpt(operands().first()))};
}

void Arguments::refuse(const QStringList& names, const QString& why) const {
    for (const QString& name : names)
        if (has(name))
            throw badOption(name, why);
}

} // namespace sokoscope::cli
