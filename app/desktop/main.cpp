#include "desktop/main_window.h"
#include "features/appearance/appearance.h"
#include "features/appearance/language_menu.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QStandardPaths>

#include <utility>

namespace {

/// Returns whether to open another. Its workers have ended by then, so the language may change.
bool runWindow(const QStringList& files) {
    sokoscope::MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                                 "/recovery");
    window.show();
    window.start(files);
    QApplication::exec();
    return window.shell().wantsRestart();
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Sokoscope");
    QApplication::setApplicationName("Sokoscope");
    QApplication::setApplicationVersion(SOKOSCOPE_VERSION);
    QApplication::setDesktopFileName("sokoscope");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    sokoscope::installLanguage(sokoscope::savedLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "A map editor and visual debugger for Sokoban with bombs."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QApplication::translate("main", "Maps or puzzles to open."),
                                 "[FILE...]");
    parser.process(application);

    sokoscope::applySavedLook();
    for (QStringList files = parser.positionalArguments(); runWindow(std::exchange(files, {}));)
        sokoscope::installLanguage(sokoscope::savedLanguage());
    return 0;
}
