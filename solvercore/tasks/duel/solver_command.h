#pragma once

#include "formats/expected.h"

#include <QMap>
#include <QStringList>

namespace sokoscope {

/// A program and its arguments. No shell ever reads it, so `>`, `|` and `$` are ordinary characters.
class SolverCommand {
public:
    /// Splits at spaces outside single or double quotes. A backslash stays, as Windows paths need.
    static Expected<SolverCommand> parse(const QString& line);

    /// Whether `{name}` stands in some argument.
    bool mentions(const QString& name, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive) const;

    QString program() const { return m_words.value(0); }

    /// With each `{name}` replaced. A value is never split, or searched for further names.
    QStringList arguments(const QMap<QString, QString>& values) const;

private:
    QStringList m_words;
};

/// The name under which Python is installed here, or else its usual name.
QString pythonCommand();

} // namespace sokoscope
