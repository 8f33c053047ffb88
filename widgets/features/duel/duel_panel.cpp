#include "common/controls.h"
#include "common/empty_state.h"
#include "common/run_controls.h"
#include "common/text_table.h"
#include "features/duel/duel_form.h"
#include "features/duel/duel_model.h"
#include "features/duel/finding_tab.h"
#include "features/duel/my_solver_actions.h"
#include "formats/text_file.h"
#include "shell/preview_tab.h"
#include "shell/shell.h"
#include "tasks/duel/finding_files.h"

#include <QAbstractButton>
#include <QAction>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace sokoscope {

namespace {

constexpr auto duelBannerId = "duel";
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
          m_preview(documents) {
        m_run = actions.add({MenuPlace::Test, 10},
                            {"duel.run", tr("Run &Duel"),
                             tr("Run your solver against Sokoscope's, and shrink each map on which it fails"),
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
        m_recheck =
            actions.add({MenuPlace::Test, 10},
                        {"duel.recheck",
                         tr("&Recheck Findings"),
                         tr("Run your solver again on the maps of the findings, to see which are fixed"),
                         {},
                         Qt::SHIFT | Qt::Key_F9},
                        [this] { recheck(); });
        m_save = actions.add({MenuPlace::Test, 10},
                             {"duel.save", tr("Save F&indings…"),
                              tr("Save each finding's map, and the plans, in a folder"), "export"},
                             [this] { save(); });

        m_form = new DuelForm(dialogs, actionButton(choose, tr("Choose…")),
                              {actionButton(m_run, tr("Run")), actionButton(m_recheck, tr("Recheck")),
                               actionButton(m_stop, tr("Stop"))});
        m_table = new TextTable(tr("Findings"), {tr("Finding"), tr("Found on"), tr("What happened")}, 2);
        m_table->wrapText();
        m_unshrunk = named(new QCheckBox(tr("Unshrunk")), "unshrunk", tr("Unshrunk"),
                           tr("Open each finding on the map as it was before shrinking"));
        m_empty = new EmptyState(m_table, "swords",
                                 tr("Give the command that runs your solver. Each map on which it fails is "
                                    "shrunk and listed here."));
        m_empty->setAction(m_example);
        QWidget* foot = controlRow({m_status, m_unshrunk, actionButton(m_save, tr("Save…"))});
        (new QVBoxLayout(this))->addWidget(controlColumn({m_form, m_empty, foot}, m_empty));
        layout()->setContentsMargins({});

        connect(m_form, &DuelForm::runRequested, m_run, &QAction::trigger);
        connect(m_table, &TextTable::rowChosen, this, [this](int row) { open(m_rows[row].entry); });
        connect(m_unshrunk, &QCheckBox::clicked, this, [this] {
            if (const std::optional<int> row = m_table->chosenRow())
                open(m_rows[*row].entry);
        });
        connect(&m_model, &DuelModel::findingsChanged, this, [this] { listFindings(); });
        connect(&m_model, &DuelModel::summaryChanged, this, [this] { showState(); });
        connect(&m_model.job(), &JobRunner::runningChanged, this, [this] { showState(); });
        showState();
    }

    /// Empty, with the reason shown, if the form does not give any.
    std::optional<DuelOptions> optionsToRun() {
        const Expected<DuelOptions> options = m_form->options();
        if (!options) {
            m_docks.raise(this);
            m_form->focusCommand();
            showFailure(options.error());
            return std::nullopt;
        }
        m_form->remember(QDir::fromNativeSeparators(options->solver.command.program()) != examplePath());
        return *options;
    }

    bool mayClose() {
        if (!m_model.hasUnsavedFindings())
            return true;
        QMessageBox box(QMessageBox::Question, tr("Unsaved Findings"), tr("Save the duel's findings?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window());
        box.setDefaultButton(QMessageBox::Save);
        const int answer = box.exec();
        return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
    }

private:
    void run() {
        m_docks.raise(this);
        if (!m_model.hasUnsavedFindings())
            return start();
        const auto saveFirst = [this] {
            if (save())
                start();
        };
        m_messages.banners().post({duelBannerId,
                                   Tone::Warning,
                                   tr("A new duel replaces the findings, which are not saved."),
                                   {{tr("Save first…"), saveFirst},
                                    {tr("Recheck them"), [this] { recheck(); }},
                                    {tr("Replace them"), [this] { start(); }}}});
    }

    void start() {
        m_messages.banners().dismiss(duelBannerId);
        if (const std::optional<DuelOptions> options = optionsToRun()) {
            m_chosenTrial.reset();
            m_model.start(*options, m_form->folder());
        }
    }

    void recheck() {
        m_docks.raise(this);
        if (const std::optional<DuelOptions> options = optionsToRun())
            m_model.recheck(*options);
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

    bool save() {
        const QString folder = m_dialogs.askFolder(tr("Save Findings"));
        if (folder.isEmpty())
            return false;
        const std::optional<Failure> failure = m_model.saveFindings(folder);
        if (failure)
            showFailure(failure->message);
        else
            m_messages.showStatus(tr("Saved the findings in %1.").arg(displayName(folder)));
        return !failure;
    }

    void open(int index) {
        const DuelModel::Entry entry = m_model.entries()[index];
        m_chosenTrial = entry.trialIndex;
        listFindings();
        const QString name = tr("%1 (%2)").arg(nameOf(entry.finding.kind), entry.source);
        m_preview.replaceWith(
            openFinding(m_documents, entry.finding, m_model.options(), name, m_unshrunk->isChecked()),
            *m_table);
        m_messages.showStatus(entry.finding.message);
    }

    void listFindings() {
        m_rows = m_model.rows(m_chosenTrial);
        QList<TableRow> rows;
        std::optional<int> chosen;
        for (const DuelModel::Row& row : std::as_const(m_rows)) {
            if (m_model.entries()[row.entry].trialIndex == m_chosenTrial)
                chosen = static_cast<int>(rows.size());
            rows << row.cells;
        }
        m_table->setRows(rows);
        if (chosen != m_table->chosenRow())
            m_table->showRow(chosen);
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
        m_save->setEnabled(m_model.openCount() > 0);
        m_recheck->setEnabled(!running && !m_model.entries().isEmpty());
        m_empty->setEmpty(!running && totals.trials == 0 && m_model.entries().isEmpty());
        m_status->setProgress(running, totals.trials, m_model.expectedCount());
        const QString summary = m_model.isRecheck()
                                    ? tr("Fixed: %1 of %2").arg(totals.passed).arg(totals.trials)
                                    : describe(totals);
        QStringList parts{totals.trials > 0 ? summary : QString(), m_model.trouble()};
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
    QList<DuelModel::Row> m_rows;
    std::optional<int> m_chosenTrial;
    DuelForm* m_form = nullptr;
    QCheckBox* m_unshrunk = nullptr;
    QAction* m_recheck = nullptr;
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
    auto* panel =
        new DuelPanel(shell.documents(), shell.actions(), shell.docks(), shell.dialogs(), shell.messages());
    shell.docks().add(
        {"duel", DuelPanel::tr("Duel"), DockSlot::SideBottom, {Workspace::Test}, 16, "duel.md#duel"}, panel);
    shell.addCloseQuestion([panel] { return panel->mayClose(); });
    installMySolver(shell, [panel] { return panel->optionsToRun(); });
}

} // namespace sokoscope
