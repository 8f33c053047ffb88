#include "tasks/duel/batch_script.h"

#include <QRegularExpression>

namespace sokoscope {

bool isBatchScript(const QString& program) {
    // Windows ignores dots and spaces at the end of a name.
    static const QRegularExpression suffix(R"(\.(?:bat|cmd)[. ]*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return suffix.match(program).hasMatch();
}

bool isHarmlessToScripts(const QString& text) {
    static const QRegularExpression syntax(R"([&|<>^%!"\x00-\x1F])");
    return !text.contains(syntax);
}

// Quotes make every character plain but `%`. So such words travel in variables, whose values cmd.exe does not
// search for further variables.
ScriptCall scriptCall(const QString& script, const QStringList& arguments) {
    static const QRegularExpression plainWord(R"(\A[\w.:/\\+@#-]+\z)");
    ScriptCall call;
    QStringList words;
    for (QString word : QStringList{script} + arguments) {
        if (!word.contains(plainWord) && !word.isEmpty()) {
            const QString name = QStringLiteral("SOKOSCOPE_WORD_%1").arg(words.size());
            call.variables[name] = word.replace('"', R"("")");
            word = "\"%" + name + "%\"";
        }
        words << (word.isEmpty() ? R"("")" : word);
    }
    call.commandLine = "/d /v:off /s /c \"" + words.join(' ') + '"';
    return call;
}

} // namespace sokoscope
