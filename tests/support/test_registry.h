#pragma once

#include <QObject>
#include <QStringList>

#include <memory>

namespace sokoscope::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(TestFactory factory);

/// Runs every registered class, or only the one that the first argument names. The rest go to Qt Test.
int runRegisteredTests(QStringList arguments);

} // namespace sokoscope::test

/// Adds a Qt Test class to its program. One program for each folder keeps the build short.
#define SOKOSCOPE_TEST(Class)                                                                                \
    [[maybe_unused]] static const bool registered##Class = sokoscope::test::registerTest(                    \
        []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
