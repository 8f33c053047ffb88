#include "analysis/search_memory.h"
#include "cli/console.h"
#include "cli/help.h"
#include "text/language/language.h"
#include "text/messages.h"

#include <new>

namespace sokoscope::cli {

namespace {

ExitStatus show(const QString& text) {
    print(text);
    return ExitStatus::Success;
}

ExitStatus dispatch(QStringList words) {
    const QString version = QStringLiteral("sokoscope-cli " SOKOSCOPE_VERSION "\n");
    const QList<Command> commands = allCommands();
    if (words.isEmpty()) {
        warn(programHelp(commands).trimmed());
        return ExitStatus::BadInput;
    }
    const QString name = words.takeFirst();
    if (name == "--version")
        return show(version);
    const QStringList helpWords{"--help", "-h", "help"};
    if (helpWords.contains(name))
        return words.isEmpty() || helpWords.contains(words.first()) ? show(programHelp(commands))
                                                                    : dispatch({words.first(), "--help"});

    QStringList names;
    for (const Command& command : commands) {
        names << command.name;
        if (command.name != name)
            continue;
        const Arguments arguments(command.options, words);
        if (arguments.has("help") || arguments.has("h"))
            return show(commandHelp(command));
        return arguments.has("version") ? show(version) : command.run(arguments);
    }
    throw BadInput{
        Text::tr("“%1” is not a command. The commands are: %2.").arg(excerpt(name), names.join(", "))};
}

void chooseLanguage() {
    installLanguage(systemLanguage());
    if (const QString asked = qEnvironmentVariable(languageVariable); !asked.isEmpty() && !languageOf(asked))
        throw BadInput{Text::tr("%1 is “%2”, but must be en or zh.").arg(languageVariable, excerpt(asked))};
}

ExitStatus runProgram(const QStringList& words) {
    try {
        chooseLanguage();
        const ExitStatus status = dispatch(words);
        if (memoryShortages() > 0)
            warn(memoryShortageText());
        if (outputSucceeded())
            return status;
        warn(Text::tr("The output could not be written in full."));
    } catch (const BadInput& error) {
        warn(error.message);
    } catch (const std::bad_alloc&) {
        warn(Text::tr("There is not enough memory."));
    }
    return ExitStatus::BadInput;
}

} // namespace

} // namespace sokoscope::cli

int main(int argc, char** argv) {
    // On Windows, QCoreApplication takes its arguments from the Unicode command line.
    const QCoreApplication application(argc, argv);
    return static_cast<int>(sokoscope::cli::runProgram(QCoreApplication::arguments().mid(1)));
}
