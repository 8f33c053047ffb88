#include "canvas/edit_tool.h"
#include "common/controls.h"
#include "common/toned_label.h"
#include "features/hand_driving/hand_driver.h"
#include "features/hand_driving/hint_overlay.h"
#include "shell/shell.h"
#include "text/diagnosis/remarks.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

#include <QAbstractButton>
#include <QAction>
#include <QKeyEvent>

namespace sokoscope {

namespace {

struct DriveBar {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::DriveBar)

public:
    static std::pair<QString, TextTone> message(MapSession& session) {
        const PlayedPath* played = session.view().playedPath();
        const std::optional<FirstLostStep>& firstLost = session.view().firstLostStep();
        const int position = session.playhead().position();
        if (const QString& notice = session.part<HandDriver>().notice(); !notice.isEmpty())
            return {notice, TextTone::Plain};
        if (played && firstLost && firstLost->step == 0)
            return {describe(*firstLost, played->frames()), TextTone::Warning};
        if (played && firstLost && firstLost->step <= position)
            return {tr("Step %1 loses the map. %2")
                        .arg(firstLost->step)
                        .arg(describe(firstLost->reason, played->frames().boardAt(firstLost->step))),
                    TextTone::Danger};
        if (played && position == played->frames().lastStep() && played->frames().end().allDelivered())
            return {verdictText(played->frames(), session.view().robot()),
                    played->frames().outcome().fault ? TextTone::Plain : TextTone::Good};
        return {tr("The arrow keys drive on from this step. Backspace undoes, and H gives a hint."),
                TextTone::Muted};
    }

    /// Below the board, in Manual mode only.
    static QWidget* create(MapSession& session, QAction* hint, QAction* keep) {
        auto* label = new TonedLabel;
        label->setObjectName("driveMessage");
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        // Room for two lines, so that the board keeps its size as the message changes.
        label->setFixedHeight(2 * label->fontMetrics().lineSpacing());
        QWidget* bar = controlRow({label, actionButton(hint, tr("Hint")), actionButton(keep, tr("Keep"))});
        const auto update = [bar, label, &session] {
            bar->setVisible(session.view().mode() == Mode::Manual);
            if (session.view().mode() == Mode::Manual) {
                const auto [text, tone] = message(session);
                label->setTonedText(text, tone);
            }
        };
        QObject::connect(&session.view(), &ViewState::modeChanged, bar, update);
        QObject::connect(&session.playhead(), &Playhead::positionChanged, bar, update);
        QObject::connect(&session.view(), &ViewState::firstLostStepChanged, bar, update);
        QObject::connect(&session.part<HandDriver>(), &HandDriver::changed, bar, update);
        bar->hide();
        return bar;
    }

    static bool handleKey(HandDriver& driver, const QKeyEvent& event) {
        if (const std::optional<Direction> direction = directionOfKey(event.key()))
            driver.move(*direction);
        else if (event.key() == Qt::Key_Backspace)
            driver.undoStack().undo();
        else if (event.key() == Qt::Key_H)
            driver.askHint();
        else
            return false;
        return true;
    }
};

} // namespace

void installHandDriving(Shell& shell) {
    shell.overlays().add(hintOverlay(), 110);
    QAction* hint = shell.actions().add(
        {MenuPlace::Debug, 40},
        {"hint",
         DriveBar::tr("Driving &Hint"),
         DriveBar::tr("Drive from this step, and show how the planner would go on (H while driving)"),
         "bulb",
         {},
         Needs::PlayableMap},
        [&shell] {
            shell.documents().currentMap()->view().setMode(Mode::Manual);
            shell.documents().currentMap()->part<HandDriver>().askHint();
            shell.documents().currentMapTab()->canvas().setFocus();
        });
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell, [&shell, hint](MapTab* tab) {
        HandDriver& driver = tab->session().part<HandDriver>();
        tab->setManualUndoStack(&driver.undoStack());
        tab->canvas().setManualKeyHandler(
            [&driver](const QKeyEvent& event) { return DriveBar::handleKey(driver, event); });
        tab->addFooterWidget(
            DriveBar::create(tab->session(), hint, shell.actions().shared(SharedAction::KeepPlan)), 20);
    });
}

} // namespace sokoscope
