#pragma once

#include "debugger/debug_window.h"
#include "features/track/car_runs.h"
#include "features/track/car_source.h"
#include "support/car_logs.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QStandardPaths>

namespace sokoscope::test {

/// The real window, with the yard open and its plan shown.
class CarWindow : public DebugWindow {
public:
    CarWindow() {
        QStandardPaths::setTestModeEnabled(true);
        openMap(yardMap);
        QVERIFY(pastePath(yardPlan));
    }

    ~CarWindow() { QDir(recordingsFolder()).removeRecursively(); }

    CarSource& source() { return session().part<CarSource>(); }

    CarRuns& runs() { return session().part<CarRuns>(); }

    [[nodiscard]] bool hasRead() {
        return QTest::qWaitFor([this] { return !runs().isReading(); }, 120'000);
    }

    /// By the menu.
    [[nodiscard]] bool openLog(const QByteArray& bytes) {
        QFile file(path("car.log"));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            return false;
        answerFileDialog(file.fileName());
        return trigger("carSource.openLog") && hasRead();
    }

    QString label(const QString& dockId, const QString& name) { return panel<QLabel>(dockId, name)->text(); }

    QString sentence() { return label("run", "following"); }

    double secondsShown() {
        return session().playhead().timeline().secondsAt(session().playhead().animatedPosition());
    }

    static void choose(QComboBox* box, int index) {
        box->showPopup();
        QTest::keyClick(box->view(), Qt::Key_Home);
        for (int row = 0; row < index; ++row)
            QTest::keyClick(box->view(), Qt::Key_Down);
        QTest::keyClick(box->view(), Qt::Key_Return);
    }

    static void enter(QWidget* field, const QString& text) {
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
    }
};

} // namespace sokoscope::test
