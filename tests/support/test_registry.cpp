#include "support/test_registry.h"

#include <QLocale>
#include <QStandardPaths>
#include <QTest>

#include <vector>

namespace sokoscope::test {

namespace {

std::vector<TestFactory>& factories() {
    static std::vector<TestFactory> all;
    return all;
}

} // namespace

bool registerTest(TestFactory factory) {
    factories().push_back(factory);
    return true;
}

int runRegisteredTests(QStringList arguments) {
    // Or else, on Windows, a test that is run by CTest reports only to a debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    QStandardPaths::setTestModeEnabled(true);
    // The tests expect English on any system, also from the programs that they start.
    qputenv("SOKOSCOPE_LANG", "en");
    QLocale::setDefault(QLocale::c());
    const bool namesClass = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString only = namesClass ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const TestFactory make : factories()) {
        const std::unique_ptr<QObject> test = make();
        if (namesClass && QString(test->metaObject()->className()).section("::", -1) != only)
            continue;
        failures += QTest::qExec(test.get(), arguments);
        ++ran;
    }
    if (ran == 0)
        qWarning("No test class matches.");
    return ran > 0 && failures == 0 ? 0 : 1;
}

} // namespace sokoscope::test
