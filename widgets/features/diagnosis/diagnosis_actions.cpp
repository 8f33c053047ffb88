#include "features/diagnosis/diagnoser.h"
#include "features/diagnosis/diagnosis_overlay.h"
#include "features/diagnosis/diagnosis_panel.h"
#include "features/diagnosis/pasted_path.h"
#include "formats/text_file.h"
#include "shell/shell.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>

namespace sokoscope {

namespace {

/// More than any path of the greatest length needs, and as much as a text box handles at once.
constexpr qsizetype maxPastedCharacters = 2'000'000;

void diagnoseText(Shell& shell, const DiagnosisPanel* panel, const Expected<QString>& text) {
    QString problem = text.error();
    if (text && text->trimmed().isEmpty())
        problem = DiagnosisPanel::tr("There is no text to read a path from.");
    if (text && text->size() > maxPastedCharacters)
        problem = DiagnosisPanel::tr("The text is too long for a path: the limit is %L1 characters.")
                      .arg(maxPastedCharacters);
    if (!problem.isEmpty()) {
        shell.documents().currentTab()->banners().post({"path", Tone::Danger, problem});
        return;
    }
    shell.documents().currentTab()->banners().dismiss("path");
    shell.docks().raise(panel);
    shell.documents().currentMap()->part<PastedPath>().setText(
        QString(*text).replace("\r\n", "\n").trimmed());
}

QAction* addRepairAction(Shell& shell) {
    QAction* repair = shell.actions().add(
        {MenuPlace::Debug, 11},
        {"repair", DiagnosisPanel::tr("&Repair Path"),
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

    auto* panel = new DiagnosisPanel(shell.documents(), addRepairAction(shell),
                                     shell.actions().shared(SharedAction::KeepPlan));
    shell.actions().add(
        {MenuPlace::Debug, 10},
        {"pastePath", DiagnosisPanel::tr("&Paste Path"),
         DiagnosisPanel::tr("Diagnose the path on the clipboard"), "paste", Qt::CTRL | Qt::SHIFT | Qt::Key_V,
         Needs::Map},
        [&shell, panel] { diagnoseText(shell, panel, QGuiApplication::clipboard()->text()); });
    QAction* open = shell.actions().add(
        {MenuPlace::Debug, 10},
        {"openPath",
         DiagnosisPanel::tr("&Open Path…"),
         DiagnosisPanel::tr("Diagnose the path in a file or a serial log"),
         "open",
         {},
         Needs::Map},
        [&shell, panel] {
            if (const QString file = shell.dialogs().askOpenPath(DiagnosisPanel::tr("Open Path"));
                !file.isEmpty())
                diagnoseText(shell, panel, readTextFile(file));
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
                       {Workspace::Debug, Workspace::Test},
                       13},
                      panel);
}

} // namespace sokoscope
