#pragma once

#include <QString>

namespace sokoscope::test {

inline QString mockCommand(const QString& arguments) {
    return "\"" MOCK_SOLVER "\" " + arguments;
}

inline QString naiveCommand() {
    return "\"" NAIVE_SOLVER "\" {map}";
}

} // namespace sokoscope::test
