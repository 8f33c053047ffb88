#include "text/language/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <utility>

namespace sokoscope {

namespace {

constexpr auto chineseCatalogue = ":/translations/sokoscope_zh_CN.qm";

/// The application owns them, and may have ended.
QList<QPointer<QTranslator>>& installedTranslators() {
    static QList<QPointer<QTranslator>> translators;
    return translators;
}

bool installCatalogue(const QString& file, const QString& folder = {}) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    installedTranslators() << translator;
    return translator->load(file, folder) && QCoreApplication::installTranslator(translator);
}

/// An English system keeps its own way of writing numbers.
QLocale englishLocale() {
    const QLocale system = QLocale::system();
    return system.language() == QLocale::English || system.language() == QLocale::C
               ? system
               : QLocale(QLocale::English);
}

} // namespace

QString codeOf(Language language) {
    return language == Language::Chinese ? QStringLiteral("zh") : QStringLiteral("en");
}

std::optional<Language> languageOf(const QString& code) {
    const QString first = code.toLower().replace(u'_', u'-').replace(u'.', u'-').section(u'-', 0, 0);
    for (const Language language : {Language::English, Language::Chinese})
        if (first == codeOf(language))
            return language;
    return std::nullopt;
}

Language preferredLanguage(const QStringList& codes) {
    for (const QString& code : codes)
        if (const std::optional<Language> language = languageOf(code))
            return *language;
    return Language::English;
}

Language systemLanguage() {
    if (const std::optional<Language> chosen = languageOf(qEnvironmentVariable(languageVariable)))
        return *chosen;
    return preferredLanguage(QLocale::system().uiLanguages());
}

void installLanguage(Language language) {
    qDeleteAll(std::exchange(installedTranslators(), {}));
    if (language == Language::English) {
        QLocale::setDefault(englishLocale());
        return;
    }
    QLocale::setDefault({QLocale::Chinese, QLocale::China});
    // Qt's deployment tool merges its catalogues into one, under the second name.
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    if (!installCatalogue("qtbase_zh_CN", qtFolder))
        installCatalogue("qt_zh_CN", qtFolder);
    installCatalogue(chineseCatalogue);
}

QString translateInto(Language language, const char* context, const char* text) {
    QTranslator translator;
    const QString translated = language == Language::Chinese && translator.load(chineseCatalogue)
                                   ? translator.translate(context, text)
                                   : QString();
    return translated.isEmpty() ? QString::fromUtf8(text) : translated;
}

} // namespace sokoscope
