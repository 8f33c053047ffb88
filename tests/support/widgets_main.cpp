#include "support/test_registry.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    // There, that platform finds no font by itself, and text would have no size.
    if (!qEnvironmentVariableIsSet("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("SystemRoot") + "/Fonts");
#endif
    const QApplication application(argc, argv);
    return sokoscope::test::runRegisteredTests(QApplication::arguments());
}
