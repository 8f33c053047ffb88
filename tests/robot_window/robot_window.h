#pragma once

#include "debugger/debug_window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace sokoscope::test {

/// The real window, with the robot's and the contest's controls.
class RobotWindow : public DebugWindow {
public:
    const SolveOptions& options() { return session().solver().options(); }

    QComboBox* robotChooser() { return panel<QComboBox>("options", "robot"); }

    /// The next on the list. After the robot that turns, that is the mecanum car.
    void chooseNextRobot() {
        QTest::keyClick(robotChooser(), Qt::Key_Down);
        tab().setFocus();
    }

    void clickContestRules() {
        auto* box = panel<QCheckBox>("options", "contest");
        QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
        tab().setFocus();
    }

    void enterOption(const QString& name, const QString& text) {
        auto* field = panel<QWidget>("options", name);
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        tab().setFocus();
    }

    double seconds() { return frames().outcome().cost.seconds(options().ranking.robot); }
};

} // namespace sokoscope::test
