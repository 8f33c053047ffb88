#include "document/pasted_path.h"
#include "features/diagnosis/diagnoser.h"
#include "features/diagnosis/diagnosis_overlay.h"
#include "features/diagnosis/diagnosis_panel.h"
#include "features/diagnosis/frames_overlay.h"
#include "features/diagnosis/log_panel.h"
#include "formats/input_limits.h"
#include "formats/text_file.h"
#include "shell/shell.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QTimer>

namespace sokoscope {

namespace {

/// Brings the panels to the front that have something to say about the tab's pasted text.
using PanelRaiser = std::function<void(MapSession&)>;

void diagnoseText(Shell& shell, const PanelRaiser& raisePanels, const Expected<QString>& text) {
    QString problem = text.error();
    if (text && text->trimmed().isEmpty())
        problem = DiagnosisPanel::tr("There is no text to read a path from.");
    if (text && text->size() > maxFileBytes)
        problem = tooLarge().message;
    if (!problem.isEmpty()) {
        shell.documents().currentTab()->banners().post({"path", Tone::Danger, problem});
        return;
    }
    shell.documents().currentTab()->banners().dismiss("path");
    MapSession& session = *shell.documents().currentMap();
    // Spaces at the start stay, or the lines would not have the file's numbers.
    QString kept = *text;
    while (kept.back().isSpace())
        kept.chop(1);
    session.part<PastedPath>().open(kept);
    raisePanels(session);
}

/// A log is opened like a map. Its runs come with its maps, or else go to the map in front.
void openLogsWithTheirRuns(Shell& shell, const PanelRaiser& raisePanels) {
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell,
                     [&shell, raisePanels](MapTab* tab) {
                         const MapImport& import = tab->session().part<MapImport>();
                         if (import.reading().mayOverwrite || import.reading().container == Container::Json ||
                             !tab->session().part<PastedPath>().openImportedLog())
                             return;
                         QTimer::singleShot(0, tab, [&shell, raisePanels, tab] {
                             if (shell.documents().currentTab() == tab)
                                 raisePanels(tab->session());
                         });
                     });
    shell.documents().addOtherFileOpener(
        20, [&shell, raisePanels](const QByteArray& bytes, const QString& /*path*/) {
            const Expected<QString> text = shell.documents().currentMap() ? decodeCapture(bytes) : Failure{};
            const Expected<PathLog> log = text ? PathLog::ofText(*text) : text.failure();
            if (log && log->isPlainlyPath())
                diagnoseText(shell, raisePanels, text);
            return log && log->isPlainlyPath();
        });
}

void reportBestScores(MapTab* tab) {
    static constexpr auto bannerId = "bestScore";
    const Diagnoser* diagnoser = &tab->session().part<Diagnoser>();
    QObject::connect(diagnoser, &Diagnoser::restarted, tab, [tab] { tab->banners().dismiss(bannerId); });
    QObject::connect(diagnoser, &Diagnoser::bestScoreFound, tab,
                     [tab](const QString& message, const std::function<void()>& show) {
                         Banner banner{bannerId, Tone::Info, message};
                         if (show) {
                             banner.text.prepend(
                                 DiagnosisPanel::tr("The repair takes back the step that loses a box.") +
                                 ' ');
                             banner.buttons.push_back({DiagnosisPanel::tr("Show the best score"), show});
                         }
                         tab->banners().post(banner);
                     });
}

QAction* addRepairAction(Shell& shell) {
    QAction* repair = shell.actions().add(
        {MenuPlace::Debug, 11},
        {SharedAction::Repair, DiagnosisPanel::tr("&Repair Path"),
         DiagnosisPanel::tr("Keep the longest prefix that can still win, and solve from there"), "wrench",
         Qt::CTRL | Qt::Key_R},
        [&shell] { shell.documents().currentMap()->part<Diagnoser>().repair(); });
    shell.documents().followMap(repair, [&shell, repair](MapSession* session, QObject* scope) {
        Diagnoser* diagnoser = session ? &session->part<Diagnoser>() : nullptr;
        repair->setEnabled(diagnoser && diagnoser->canRepair());
        if (!diagnoser)
            return;
        QObject::connect(diagnoser, &Diagnoser::changed, scope,
                         [=] { repair->setEnabled(diagnoser->canRepair()); });
        QObject::connect(diagnoser, &Diagnoser::repairEnded, scope,
                         [&shell](const QString& message) { shell.messages().showStatus(message); });
    });
    return repair;
}

} // namespace

void installDiagnosis(Shell& shell) {
    shell.overlays().add(diagnosisOverlay(), 100);
    shell.overlays().add(logFramesOverlay(), 99);

    auto* panel = new DiagnosisPanel(shell.documents(), addRepairAction(shell),
                                     shell.actions().shared(SharedAction::CompareWithPlanner),
                                     shell.actions().shared(SharedAction::KeepPlan));
    auto* log = new LogPanel(shell.documents());
    const PanelRaiser raisePanels = [&shell, panel, log](MapSession& session) {
        constexpr int linesInEditor = 3;
        shell.docks().raise(panel);
        if (session.part<PastedPath>().text().count('\n') >= linesInEditor)
            shell.docks().raise(log);
    };
    openLogsWithTheirRuns(shell, raisePanels);
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell, reportBestScores);
    shell.documents().followMap(panel, [&shell, panel, log](MapSession* session, QObject* scope) {
        if (!session)
            return;
        const PastedPath* pasted = &session->part<PastedPath>();
        QObject::connect(pasted, &PastedPath::findingsWanted, scope,
                         [&shell, panel] { shell.docks().raise(panel); });
        QObject::connect(pasted, &PastedPath::textWanted, scope, [&shell, log] { shell.docks().raise(log); });
    });
    shell.actions().add(
        {MenuPlace::Debug, 10},
        {"pastePath", DiagnosisPanel::tr("&Paste Path"),
         DiagnosisPanel::tr("Diagnose the path on the clipboard"), "paste", Qt::CTRL | Qt::SHIFT | Qt::Key_V,
         Needs::Map},
        [&shell, raisePanels] { diagnoseText(shell, raisePanels, QGuiApplication::clipboard()->text()); });
    QAction* open = shell.actions().add(
        {MenuPlace::Debug, 10},
        {"openPath",
         DiagnosisPanel::tr("&Open Path…"),
         DiagnosisPanel::tr("Diagnose the path in a file or a serial log"),
         "open",
         {},
         Needs::Map},
        [&shell, raisePanels] {
            if (const QString file = shell.dialogs().askOpenPath(DiagnosisPanel::tr("Open Path"));
                !file.isEmpty())
                diagnoseText(shell, raisePanels, readTextFile(file, decodeCapture));
        });
    panel->setOpenAction(open);
    shell.actions().add({MenuPlace::Debug, 10},
                        {SharedAction::EditPath, DiagnosisPanel::tr("&Edit Path"),
                         DiagnosisPanel::tr("Edit the letters of the path that is shown, or type a new one"),
                         "edit", Qt::CTRL | Qt::Key_P, Needs::Map},
                        [&shell, panel] {
                            MapSession& session = *shell.documents().currentMap();
                            const int position = session.playhead().position();
                            shell.docks().raise(panel);
                            session.part<PastedPath>().takeShownPath();
                            session.playhead().seek(position);
                            panel->focusEditor();
                        });

    shell.docks().add({"diagnosis",
                       DiagnosisPanel::tr("Diagnosis"),
                       DockSlot::SideTop,
                       {Workspace::Debug, Workspace::Compare, Workspace::Test, Workspace::Car},
                       13,
                       "debugger.md#a-diagnosis"},
                      panel);
    shell.docks().add({"log",
                       LogPanel::tr("Log"),
                       DockSlot::SideBottom,
                       {Workspace::Debug, Workspace::Test},
                       20,
                       "debugger.md#the-other-panels"},
                      log);
}

} // namespace sokoscope
