// Windows runs a .bat or .cmd file through cmd.exe, which would obey what it finds in the arguments.

#pragma once

#include <QMap>
#include <QStringList>

namespace sokoscope {

bool isBatchScript(const QString& program);

/// Whether the text stays text however the script goes on to use it. Quotes cannot ensure that: a script that
/// says `%~1` or `"%1"` undoes them.
bool isHarmlessToScripts(const QString& text);

/// How to make cmd.exe run a script, and hand it each argument as one word.
struct ScriptCall {
    QString commandLine;              ///< The arguments of cmd.exe, as they are.
    QMap<QString, QString> variables; ///< To add to its environment.
};

ScriptCall scriptCall(const QString& script, const QStringList& arguments);

} // namespace sokoscope
