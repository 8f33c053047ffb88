#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

namespace sokoscope {

enum class Language : std::uint8_t { English, Chinese };

/// The environment variable that overrides the system's language.
inline constexpr auto languageVariable = "SOKOSCOPE_LANG";

/// "en" or "zh".
QString codeOf(Language language);

/// Of a code or a locale's name, such as "zh", "zh-Hans-CN" or "en_GB.UTF-8". Nothing if we do not speak it.
std::optional<Language> languageOf(const QString& code);

/// The first of `codes` that we speak, or else English.
Language preferredLanguage(const QStringList& codes);

/// The one that `languageVariable` names, or else the system's.
Language systemLanguage();

/// From now on our texts, Qt's and the default QLocale are in that language. Texts already made stay.
void installLanguage(Language language);

/// One text in a language that need not be the installed one.
QString translateInto(Language language, const char* context, const char* text);

} // namespace sokoscope
