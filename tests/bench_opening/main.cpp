// How soon the window paints a board after opening many maps, against one map in the same run.

#include "features/files/opening.h"
#include "window_support/window_fixture.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QTest>

#include <algorithm>
#include <cstdio>
#include <vector>

using namespace sokoscope;

namespace {

class PaintWatcher : public QObject {
public:
    bool painted = false;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        painted = painted || event->type() == QEvent::Paint;
        return false;
    }
};

struct Opening {
    double milliseconds = 0;
    qsizetype threads = 0; ///< The most in the second after, on Linux.
};

Opening openCopiesOfTheSample(int count) {
    QElapsedTimer clock;
    clock.start();
    test::WindowFixture window;
    const qint64 windowNs = clock.nsecsElapsed();

    QStringList files;
    for (int copy = 0; copy < count; ++copy) {
        files << window.path(QString("map-%1.txt").arg(copy));
        QFile::copy(":/maps/sample.txt", files.last());
    }
    clock.restart();
    openFirstTabs(window.shell(), files);
    PaintWatcher watcher;
    window.canvas().viewport()->installEventFilter(&watcher);
    while (!watcher.painted)
        QCoreApplication::processEvents();

    Opening opening{static_cast<double>(windowNs + clock.nsecsElapsed()) / 1e6};
    for (int look = 0; look < 50; ++look) {
        opening.threads = std::max(
            opening.threads, QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size());
        QTest::qWait(20);
    }
    return opening;
}

Opening medianOf(std::vector<Opening> runs) {
    std::ranges::sort(runs, {}, &Opening::milliseconds);
    return {runs[runs.size() / 2].milliseconds, std::ranges::max(runs, {}, &Opening::threads).threads};
}

} // namespace

int main(int argc, char** argv) {
    constexpr int manyMaps = 40;
    constexpr int runs = 7;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);

    std::vector<Opening> withOne;
    std::vector<Opening> withMany;
    for (int run = 0; run < runs; ++run) {
        withOne.push_back(openCopiesOfTheSample(1));
        withMany.push_back(openCopiesOfTheSample(manyMaps));
    }
    const Opening one = medianOf(withOne);
    const Opening many = medianOf(withMany);
    std::printf("From making the window to its first board, median of %d runs\n", runs);
    std::printf(" 1 map:  %6.1f ms, at most %d threads\n", one.milliseconds, static_cast<int>(one.threads));
    std::printf("%d maps: %6.1f ms, at most %d threads (ratio %.2f)\n", manyMaps, many.milliseconds,
                static_cast<int>(many.threads), many.milliseconds / one.milliseconds);
    return 0;
}
