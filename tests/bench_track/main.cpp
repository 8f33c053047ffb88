// How soon an hour of a car's poses opens, and how it scrubs, against a minute of the same drive.

#include "document/pasted_path.h"
#include "features/track/car_runs.h"
#include "features/track/car_source.h"
#include "support/car_logs.h"
#include "window_support/frame_timing.h"
#include "window_support/window_fixture.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QStandardPaths>

#include <cstdio>

using namespace sokoscope;

namespace {

struct Figures {
    double openingMs = 0;
    test::FrameTimes frames;
};

/// One run that never rests at the start, which is the worst case: round and round the yard, with noise.
Figures measure(const char* name, double seconds) {
    const std::string lap = "URRRRRRRRRDDDLLLLLLLLLUU";
    std::string laps;
    while (0.5 * static_cast<double>(laps.size()) < seconds)
        laps += lap;
    test::WindowFixture window;
    window.window().resize(1920, 1080);
    MapSession& session = window.openMap(test::yardMap).session();
    session.part<PastedPath>().open(QString::fromStdString(laps));
    std::vector<Pose> poses =
        simulateDrive(session.view().playedPath()->frames(), {{.kind = RobotKind::Mecanum}});
    poses.resize(poseIndexAt(poses, seconds));
    const QByteArray log = test::logOf(poses);
    test::waitUntilIdle();

    Figures figures;
    const CarRuns& runs = session.part<CarRuns>();
    QElapsedTimer clock;
    clock.start();
    session.part<CarSource>().openLog(log, {});
    while (!runs.isShown())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
    figures.openingMs = static_cast<double>(clock.elapsed());
    Playhead& head = session.playhead();
    figures.frames = test::timeFrames(
        [&](int frame) { head.seekExactly(head.timeline().positionAt(seconds * (frame * 37 % 400) / 400)); });
    std::printf("%s: %zu poses, %.1f MiB. On the board in %.0f ms. A frame: median %.2f ms, 99th percentile "
                "%.2f ms\n",
                name, poses.size(), static_cast<double>(log.size()) / (1 << 20), figures.openingMs,
                figures.frames.median, figures.frames.percentile99);
    return figures;
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    const Figures minute = measure("A minute", 60);
    const Figures hour = measure("An hour", 3600);
    std::printf("An hour over a minute: opening %.1f, a frame %.2f\n", hour.openingMs / minute.openingMs,
                hour.frames.median / minute.frames.median);
}
