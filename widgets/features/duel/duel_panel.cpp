#include "common/controls.h"
#include "common/empty_state.h"
#include "common/run_controls.h"
#include "common/text_table.h"
#include "document/kept_plans.h"
#include "features/duel/duel_form.h"
#include "features/duel/duel_model.h"
#include "formats/text_file.h"
#include "shell/preview_tab.h"
#include "shell/shell.h"
#include "tasks/duel/finding_files.h"

#include <QAbstractButton>
#include <QAction>
#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace sokoscope {

namespace {

constexpr auto exampleName = "sokoscope-naive-solver";

/// Empty if it is not installed.
QString examplePath() {
    const QString home = QCoreApplication::applicationDirPath();
    // The others are where the tests and a macOS bundle find it in the build folder.
    return QStandardPaths::findExecutable(exampleName, {home, home + "/../bin", home + "/../../.."});
}

class DuelPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DuelPanel)

public:
    DuelPanel(Documents& documents, Actions& actions, Docks& docks, FileDialogs& dialogs, Messages& messages)
        : m_documents(documents), m_docks(docks), m_dialogs(dialogs), m_messages(messages),
          m_preview(documents), m_form(new DuelForm(dialogs)) {
        m_run = actions.add({MenuPlace::Test, 10},
                            {"duel.run", tr("Run &Duel"),
                             tr("Run your solver against ours, and shrink each map on which it fails"),
                             "swords", Qt::Key_F9},
                            [this] { run(); });
        m_stop = actions.add({MenuPlace::Test, 10},
                             {"duel.stop", tr("Stop Duel"), tr("Stop, and keep the findings so far"), "stop"},
                             [this] { m_model.job().stop(); });
        QAction* choose = actions.add({MenuPlace::Test, 10},
                                      {"duel.choose", tr("Choose Your So&lver…"),
                                       tr("Pick your solver's program or Python script"), "open"},
                                      [this] { chooseProgram(); });
        m_example = actions.add({MenuPlace::Test, 10},
                                {"duel.example", tr("Duel the &Example Solver"),
                                 tr("Try a duel on a deliberately naive solver"), "bulb"},
                                [this] { runExample(); });
        m_save = actions.add({MenuPlace::Test, 10},
                             {"duel.save", tr("Save F&indings…"),
                              tr("Save each finding's map, and the plans, in a folder"), "export"},
                             [this] { save(); });

        m_table = new TextTable(tr("Findings"),
                                {tr("Finding"), tr("Found on"), tr("Shrunk to"), tr("What happened")}, 3);
        m_table->makeSortable();
        m_empty = new EmptyState(m_table, "swords",
                                 tr("Give the command that runs your solver. Each map on which it fails is "
                                    "shrunk and listed here."));
        m_empty->setAction(m_example);
        QWidget* top = controlRow({m_form, actionButton(m_run, tr("Run")), actionButton(m_stop, tr("Stop"))});
        QWidget* foot = controlRow(
            {m_status, actionButton(choose, tr("Choose Solver…")), actionButton(m_save, tr("Save…"))});
        (new QVBoxLayout(this))->addWidget(controlColumn({top, m_empty, foot}, m_empty));
        layout()->setContentsMargins({});

        connect(m_form, &DuelForm::runRequested, m_run, &QAction::trigger);
        connect(m_table, &TextTable::rowChosen, this, [this](int row) { open(m_model.entries()[row]); });
        connect(&m_model, &DuelModel::findingAdded, this, [this](int row) { showNewFinding(row); });
        connect(&m_model, &DuelModel::summaryChanged, this, [this] { showState(); });
        connect(&m_model.job(), &JobRunner::runningChanged, this, [this] { showState(); });
        showState();
    }

private:
    void run() {
        m_docks.raise(this);
        const Expected<DuelOptions> options = m_form->options();
        if (!options)
            return showFailure(options.error());
        if (QDir::fromNativeSeparators(options->solver.command.program()) != examplePath())
            m_form->remember();
        m_table->setRows({});
        m_model.start(*options, m_form->folder());
    }

    void chooseProgram() {
        m_docks.raise(this);
        if (const QString file = m_dialogs.askOpenPath(tr("Choose Your Solver")); !file.isEmpty())
            m_form->useProgram(file);
    }

    void runExample() {
        const QString file = examplePath();
        if (file.isEmpty()) {
            m_docks.raise(this);
            return showFailure(tr("The example, %1, is not beside this program.").arg(exampleName));
        }
        m_form->useExample(file);
        run();
    }

    void save() {
        const QString folder = m_dialogs.askFolder(tr("Save Findings"));
        if (folder.isEmpty())
            return;
        if (const std::optional<Failure> failure = m_model.saveFindings(folder))
            return showFailure(failure->message);
        m_messages.showStatus(tr("Saved the findings in %1.").arg(displayName(folder)));
    }

    void open(const DuelModel::Entry& entry) {
        const DuelFinding& finding = entry.finding;
        const QString name = tr("%1 (%2)").arg(nameOf(finding.kind), entry.source);
        if (finding.map) {
            MapTab* tab = m_documents.openMap(*finding.map, name);
            tab->session().part<KeptPlans>().showAll();
            m_preview.replaceWith(tab, *m_table);
        } else if (const Expected<Tab*> tab = m_documents.openBytes(finding.puzzleFile, name)) {
            m_preview.replaceWith(*tab, *m_table);
        }
        m_messages.showStatus(finding.message);
    }

    void showNewFinding(int row) {
        const std::optional<int> chosen = m_table->chosenRow();
        m_table->setRows(m_model.rows());
        if (chosen && *chosen >= row)
            m_table->showRow(*chosen + 1);
    }

    void showFailure(const QString& message) {
        showState();
        m_status->setText(message, TextTone::Danger);
    }

    void showState() {
        const bool running = m_model.job().isRunning();
        const DuelTotals& totals = m_model.totals();
        m_run->setEnabled(!running);
        m_example->setEnabled(!running);
        m_stop->setEnabled(running);
        m_save->setEnabled(totals.failed > 0);
        m_empty->setEmpty(!running && totals.trials == 0);
        m_status->setProgress(running, totals.trials, m_model.expectedCount());
        QStringList parts{totals.trials > 0 ? describe(totals) : QString(), m_model.trouble()};
        if (!running && totals.trials > 0 && totals.trials < m_model.expectedCount())
            parts << tr("Stopped after %1 of %2").arg(totals.trials).arg(m_model.expectedCount());
        parts.removeAll(QString());
        const bool clean = !running && totals.trials > 0 && totals.passed == m_model.expectedCount();
        m_status->setText(parts.join(" · "), !m_model.trouble().isEmpty() ? TextTone::Danger
                                             : clean                      ? TextTone::Good
                                                                          : TextTone::Plain);
    }

    Documents& m_documents;
    Docks& m_docks;
    FileDialogs& m_dialogs;
    Messages& m_messages;
    PreviewTab m_preview;
    DuelModel m_model;
    DuelForm* m_form;
    TextTable* m_table = nullptr;
    EmptyState* m_empty = nullptr;
    RunStatus* m_status = new RunStatus;
    QAction* m_run = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_example = nullptr;
    QAction* m_save = nullptr;
};

} // namespace

void installDuel(Shell& shell) {
    shell.docks().add(
        {"duel", DuelPanel::tr("Duel"), DockSlot::Bottom, {Workspace::Test}, 17},
        new DuelPanel(shell.documents(), shell.actions(), shell.docks(), shell.dialogs(), shell.messages()));
}

} // namespace sokoscope
