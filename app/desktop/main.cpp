#include "commands/commands.h"
#include "desktop/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QStandardPaths>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Sokoscope");
    QApplication::setApplicationName("Sokoscope");
    QApplication::setApplicationVersion(SOKOSCOPE_VERSION);
    QApplication::setDesktopFileName("sokoscope");
    QSettings::setDefaultFormat(QSettings::IniFormat);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "A map editor and visual debugger for Sokoban with bombs."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QApplication::translate("main", "Maps or puzzles to open."),
                                 "[FILE...]");
    parser.process(application);

    sokoscope::applySavedLook();
    sokoscope::MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                                 "/recovery");
    window.show();
    sokoscope::openFirstTabs(window.shell(), parser.positionalArguments());
    return QApplication::exec();
}
