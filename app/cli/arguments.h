#pragma once

#include "formats/expected.h"
#include "text/messages.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>

namespace sokoscope::cli {

/// Lends its `tr` to the whole command line: `Text::tr("…")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::cli::Text)
};

/// Thrown for bad input or usage. `main` prints the message and exits with status 2.
struct BadInput {
    QString message;
};

template <class T>
T valueOrThrow(Expected<T> expected) {
    if (!expected)
        throw BadInput{expected.error()};
    return std::move(*expected);
}

inline void throwIfFailed(const std::optional<Failure>& failure) {
    if (failure)
        throw BadInput{failure->message};
}

struct Option {
    QString name;      ///< Without the dashes.
    QString valueName; ///< Empty for a flag.
    QString help;
};

using Options = QList<Option>;

QStringList namesOf(const Options& options);

/// `--json`.
Options jsonOption();

/// A command's parsed arguments. A value that does not fit throws BadInput, naming the option.
class Arguments {
public:
    Arguments(const Options& options, const QStringList& words);

    /// False too for an option that the command does not have.
    bool has(const QString& name) const;

    /// The last value given, or an empty string.
    QString text(const QString& name) const;
    QString requiredText(const QString& name) const;
    QStringList texts(const QString& name) const;

    int integer(const QString& name, int fallback, int least, int most) const;
    double number(const QString& name, double fallback, double least, double most) const;

    /// `--seed`: any 64-bit number.
    std::uint64_t seed(std::uint64_t fallback) const;

    /// The position of the option's value among `words`.
    std::optional<int> choice(const QString& name, const QStringList& words) const;

    /// The one of `values` whose `codeOf` was given, or what one of `otherWords` stands for.
    template <class Values, class Value = std::optional<typename Values::value_type>>
    Value code(const QString& name, const Values& values,
               const QList<std::pair<QString, Value>>& otherWords = {}) const {
        QStringList words;
        QList<Value> meanings;
        for (const auto& value : values) {
            words << codeOf(value);
            meanings << value;
        }
        for (const auto& [word, meaning] : otherWords) {
            words << word;
            meanings << meaning;
        }
        const std::optional<int> chosen = choice(name, words);
        return chosen ? meanings[*chosen] : Value();
    }

    QStringList operands() const { return m_parser.positionalArguments(); }

    /// The only operand; `what` is its name in the usage line.
    QString operand(const QString& what) const;
    void requireNoOperands() const;

    /// Throws if any of these options was given.
    void refuse(const QStringList& names, const QString& why) const;

private:
    QCommandLineParser m_parser;
};

/// "--NAME: message".
BadInput badOption(const QString& name, const QString& message);

} // namespace sokoscope::cli
