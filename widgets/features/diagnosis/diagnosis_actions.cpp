#include "features/debugger_feature.h"
#include "features/diagnosis/diagnoser.h"
#include "features/diagnosis/diagnosis_panel.h"
#include "features/diagnosis/pasted_path.h"
#include "formats/text_file.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>

namespace sokoscope {

namespace {

/// More than any path of the greatest length needs, and as much as a text box handles at once.
constexpr qsizetype maxPastedCharacters = 2'000'000;

void diagnoseText(Shell& shell, const Expected<QString>& text) {
    QString problem = text.error();
    if (text && text->trimmed().isEmpty())
        problem = DiagnosisPanel::tr("There is no text to read a path from.");
    if (text && text->size() > maxPastedCharacters)
        problem = DiagnosisPanel::tr("The text is too long for a path: the limit is %L1 characters.")
                      .arg(maxPastedCharacters);
    if (!problem.isEmpty()) {
        shell.currentTab()->banners().post({"path", Tone::Danger, problem});
        return;
    }
    shell.currentTab()->banners().dismiss("path");
    shell.raiseDock("diagnosis");
    shell.currentMap()->part<PastedPath>().setText(QString(*text).replace("\r\n", "\n").trimmed());
}

void installRepair(Shell& shell) {
    QAction* repair = shell.addAction(
        MenuPlace::Debug,
        {"repair", DiagnosisPanel::tr("&Repair Path"),
         DiagnosisPanel::tr("Keep the longest prefix that can still win, and solve from there"), "wrench",
         Qt::CTRL | Qt::Key_R},
        [&shell] { shell.currentMap()->part<Diagnoser>().repair(); });
    shell.followMap(repair, [&shell, repair](MapSession* session, QObject* scope) {
        Diagnoser* diagnoser = session ? &session->part<Diagnoser>() : nullptr;
        repair->setEnabled(diagnoser && diagnoser->canRepair());
        if (!diagnoser)
            return;
        QObject::connect(diagnoser, &Diagnoser::changed, scope,
                         [=] { repair->setEnabled(diagnoser->canRepair()); });
        QObject::connect(diagnoser, &Diagnoser::repairEnded, scope,
                         [&shell](const QString& message) { shell.showStatus(message); });
    });
}

} // namespace

void installDiagnosis(Shell& shell) {
    shell.addAction(MenuPlace::Debug,
                    {"pastePath", DiagnosisPanel::tr("&Paste Path"),
                     DiagnosisPanel::tr("Diagnose the path on the clipboard"), "paste",
                     Qt::CTRL | Qt::SHIFT | Qt::Key_V, Needs::Map},
                    [&shell] { diagnoseText(shell, QGuiApplication::clipboard()->text()); });
    shell.addAction(MenuPlace::Debug,
                    {"openPath",
                     DiagnosisPanel::tr("&Open Path…"),
                     DiagnosisPanel::tr("Diagnose the path in a file or a serial log"),
                     "open",
                     {},
                     Needs::Map},
                    [&shell] {
                        if (const QString file = shell.askOpenPath(DiagnosisPanel::tr("Open Path"));
                            !file.isEmpty())
                            diagnoseText(shell, readTextFile(file));
                    });
    shell.addAction(MenuPlace::Debug,
                    {"editPath", DiagnosisPanel::tr("&Edit Path"),
                     DiagnosisPanel::tr("Edit the letters of the path that is shown, or type a new one"),
                     "edit", Qt::CTRL | Qt::Key_P, Needs::Map},
                    [&shell] {
                        MapSession& session = *shell.currentMap();
                        const int position = session.playhead().position();
                        shell.raiseDock("diagnosis");
                        session.part<PastedPath>().takeShownPath();
                        session.playhead().seek(position);
                        shell.window().findChild<DiagnosisPanel*>()->focusEditor();
                    });
    installRepair(shell);
    shell.addDock({"diagnosis",
                   DiagnosisPanel::tr("Diagnosis"),
                   DockSlot::SideTop,
                   {Workspace::Debug, Workspace::Test},
                   10},
                  new DiagnosisPanel(shell));
}

} // namespace sokoscope
