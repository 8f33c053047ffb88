#include "analysis/search_memory.h"
#include "support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <thread>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace sokoscope;

class SearchMemoryTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t mebibyte = 1 << 20;

private slots:

    void keepsWhatAnyThreadWrites() {
        constexpr std::size_t size = 9 * mebibyte + 123;
        SearchMemory memory(size);
        const std::span<std::byte> bytes = memory.lend(size);
        std::thread other([bytes] { std::ranges::fill(bytes.first(size / 2), std::byte{1}); });
        std::ranges::fill(bytes.subspan(size / 2), std::byte{2});
        other.join();
        QCOMPARE(std::size_t(std::ranges::count(bytes, std::byte{1})), size / 2);
        QCOMPARE(std::size_t(std::ranges::count(bytes, std::byte{2})), size - size / 2);
        QVERIFY(!memory.isExhausted());
    }

    void countsEachSearchThatGetsLessThanItWants() {
        SearchMemory memory(mebibyte);
        const int before = memoryShortages();
        QCOMPARE(memory.lend(100).size(), 100U);
        QCOMPARE(memoryShortages(), before);
        QCOMPARE(memory.lend(2 * mebibyte).size(), mebibyte);
        QCOMPARE(memoryShortages(), before + 1);
    }

    void commitsOnlyWhatIsTouched() {
#ifdef Q_OS_WIN
        SearchMemory memory(1600 * mebibyte);
        const std::span<std::byte> bytes = memory.lend(1600 * mebibyte);
        const auto committed = [bytes] {
            std::size_t total = 0;
            MEMORY_BASIC_INFORMATION region{};
            for (std::size_t at = 0; at < bytes.size(); at += region.RegionSize) {
                VirtualQuery(&bytes[at], &region, sizeof region);
                total += region.State == MEM_COMMIT ? region.RegionSize : 0;
            }
            return total;
        };
        QCOMPARE(committed(), 0U);
        bytes.front() = bytes[800 * mebibyte] = bytes.back() = std::byte{1};
        QCOMPARE(committed(), 3 * mebibyte);
#else
        QSKIP("Only Windows commits memory before it is touched.");
#endif
    }
};

SOKOSCOPE_TEST(SearchMemoryTest)
#include "search_memory_test.moc"
