#include "fuzz_targets.h"

#include <cstdint>

using namespace sokoscope::fuzz;

/// One program serves every target, since linking them under the sanitizers is slow.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QByteArray name = qgetenv("SOKOSCOPE_FUZZ_TARGET");
    for (const Target& target : targets) {
        if (name != target.name)
            continue;
        if (const char* broken = target.run(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size))))
            qFatal("Broken promise: %s", broken);
        return 0;
    }
    qFatal("Set SOKOSCOPE_FUZZ_TARGET to the name of a folder in tests/fuzz/data.");
}
