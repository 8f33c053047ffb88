#include "desktop/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Sokoscope");
    QApplication::setApplicationName("Sokoscope");
    sokoscope::MainWindow window;
    for (const QString& file : QApplication::arguments().mid(1))
        window.shell().openFile(file);
    window.show();
    return QApplication::exec();
}
