#include "features/appearance/language_menu.h"

#include "common/banner.h"
#include "shell/shell.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLocale>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace sokoscope {

namespace {

constexpr auto languageKey = "appearance/language";

std::optional<Language> chosenLanguage() {
    return languageOf(QSettings().value(languageKey).toString());
}

class LanguageMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)

public:
    explicit LanguageMenu(Shell& shell) : QObject(&shell), m_shell(shell) {
        //: Keep both languages, so that a reader of either finds it.
        const QString title = tr("Lan&guage / 语言");
        QMenu* menu = shell.actions().addMenu({MenuPlace::View, 10}, title);
        auto* group = new QActionGroup(this);
        const auto add = [&](std::optional<Language> language, const ActionSpec& spec) {
            QAction* action = shell.actions().add(menu, spec, [this, language] { choose(language); });
            action->setCheckable(true);
            action->setChecked(language == chosenLanguage());
            group->addAction(action);
        };
        add(std::nullopt, {"language.system", tr("&System Language"), tr("Follow the system's language")});
        // Each language goes by its own name.
        add(Language::English, {"language.en", QStringLiteral("English"), tr("Show Sokoscope in English")});
        add(Language::Chinese,
            {"language.zh", QStringLiteral("简体中文"), tr("Show Sokoscope in Simplified Chinese")});
    }

private:
    void choose(std::optional<Language> choice) {
        QSettings().setValue(languageKey, choice ? codeOf(*choice) : QString());
        const Language next = choice.value_or(systemLanguage());
        if (next == m_shown)
            m_shell.messages().banners().dismiss("language");
        else
            offerRestart(next);
    }

    /// In the new language, since the user may not read the old one.
    void offerRestart(Language next) {
        const auto word = [next](const char* text) { return translateInto(next, "LanguageMenu", text); };
        m_shell.messages().banners().post(
            {"language",
             Tone::Info,
             word(QT_TR_NOOP("The language changes at the next start. Restarting asks about unsaved changes, "
                             "and opens your files again.")),
             {{word(QT_TR_NOOP("Restart now")), [this] { m_shell.restart(); }}}});
    }

    Shell& m_shell;
    Language m_shown = preferredLanguage({QLocale().name()});
};

} // namespace

Language savedLanguage() {
    return chosenLanguage().value_or(systemLanguage());
}

void installLanguageMenu(Shell& shell) {
    new LanguageMenu(shell);
}

} // namespace sokoscope
