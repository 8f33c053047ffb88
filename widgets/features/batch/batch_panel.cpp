#include "common/controls.h"
#include "common/empty_state.h"
#include "common/run_controls.h"
#include "common/text_table.h"
#include "features/batch/batch_model.h"
#include "formats/text_file.h"
#include "shell/preview_tab.h"
#include "shell/shell.h"

#include <QAbstractButton>
#include <QAction>
#include <QCheckBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSortFilterProxyModel>
#include <QVBoxLayout>

namespace sokoscope {

namespace {

constexpr const char* batchFolderKey = "batch/folder";

class BatchPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BatchPanel)

public:
    BatchPanel(Documents& documents, Actions& actions, Docks& docks, FileDialogs& dialogs, Messages& messages)
        : m_documents(documents), m_docks(docks), m_dialogs(dialogs), m_messages(messages),
          m_preview(documents) {
        m_folder = named(new QLineEdit(QSettings().value(batchFolderKey).toString()), "folder", tr("Maps"),
                         tr("A folder of maps, or a file with several"));
        m_folder->setPlaceholderText(m_folder->toolTip());
        m_effort = named(enumCombo(3, Effort::Normal), "effort", tr("Effort"),
                         tr("How much work to do on each map"));
        m_objective =
            named(enumCombo(3, Objective::Turns), "objective", tr("Objective"), tr("What to make least"));
        m_scan = named(new QCheckBox(tr("Recognition")), "scan", tr("Recognition"),
                       tr("On maps with labels, drive a route that reads them first"));
        m_scan->setChecked(true);
        QAction* choose = addActions(actions);
        setUpTable();
        m_empty = new EmptyState(
            m_table, "folder",
            tr("Solve a folder of maps on all cores. Each becomes a row that opens its plan."));
        m_empty->setAction(choose);

        QWidget* maps = controlRow({captionFor(m_folder), m_folder, actionButton(choose, tr("Choose…"))});
        QWidget* how = controlRow({m_effort, m_objective, m_scan, nullptr, actionButton(m_run, tr("Run")),
                                   actionButton(m_stop, tr("Stop"))});
        QWidget* foot = controlRow(
            {m_status, actionButton(m_compare, tr("Compare…")), actionButton(m_save, tr("Save…"))});
        (new QVBoxLayout(this))->addWidget(controlColumn({maps, how, m_empty, foot}, m_empty));
        layout()->setContentsMargins({});

        connect(m_folder, &QLineEdit::returnPressed, m_run, &QAction::trigger);
        connect(&m_model, &BatchModel::summaryChanged, this, [this] { showState(); });
        connect(&m_model.job(), &JobRunner::runningChanged, this, [this] { showState(); });
        showState();
    }

private:
    QAction* addActions(Actions& actions) {
        QAction* choose =
            actions.add(MenuPlace::Test,
                        {"batch.choose", tr("Solve a &Folder of Maps…"),
                         tr("Choose a folder, and solve every map in it"), "folder", Qt::CTRL | Qt::Key_B},
                        [this] { chooseFolder(); });
        m_run = actions.add(MenuPlace::Test,
                            {"batch.run", tr("Run &Batch"), tr("Solve every map in the folder"), "solve"},
                            [this] { run(); });
        m_stop = actions.add(MenuPlace::Test,
                             {"batch.stop", tr("Stop Batch"), tr("Stop, and keep the rows so far"), "stop"},
                             [this] { m_model.job().stop(); });
        m_compare = actions.add(MenuPlace::Test,
                                {"batch.compare", tr("&Compare with a Saved Run…"),
                                 tr("Show which maps got worse since a run saved as JSON"), "scales"},
                                [this] { compare(); });
        m_save = actions.add(MenuPlace::Test,
                             {"batch.save", tr("&Save Run…"),
                              tr("Save the table as JSON, to compare with later, or as CSV"), "export"},
                             [this] { save(); });
        return choose;
    }

    void setUpTable() {
        m_table = new TonedTableView(tr("Batch results"));
        m_sorted = new QSortFilterProxyModel(this);
        m_sorted->setSourceModel(&m_model);
        m_sorted->setSortRole(SortRole);
        m_table->setModel(m_sorted);
        m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        m_table->setSortingEnabled(true);
        m_table->horizontalHeader()->setStretchLastSection(true);
        // Fitting the columns to thousands of arriving rows would be slow, and make them jump.
        for (int column = 0; const int digits : {27, 17, 8, 8, 11, 12, 36})
            m_table->setColumnWidth(column++, digits * fontMetrics().horizontalAdvance('0'));
        connect(m_table, &TonedTableView::viewRowChosen, this, [this](int row) {
            open(m_model.entry(m_sorted->mapToSource(m_sorted->index(row, 0)).row()));
        });
    }

    void chooseFolder() {
        if (const QString folder = m_dialogs.askFolder(tr("Solve a Folder of Maps")); !folder.isEmpty()) {
            m_folder->setText(QDir::toNativeSeparators(folder));
            run();
        }
    }

    void run() {
        m_docks.raise(this);
        const QString folder = QDir::fromNativeSeparators(m_folder->text().trimmed());
        if (folder.isEmpty())
            return chooseFolder();
        QSettings().setValue(batchFolderKey, m_folder->text());
        m_empty->setMessage(tr("There are no maps in that folder."));
        m_model.start({QFileInfo(folder).absoluteFilePath()},
                      {.effort = Effort(m_effort->currentIndex()),
                       .ranking = {Objective(m_objective->currentIndex())},
                       .scanChoice = m_scan->isChecked() ? ScanChoice::IfLabelled : ScanChoice::Never});
    }

    void compare() {
        const QString file = m_dialogs.askOpenPath(tr("Compare with a Saved Run"), tr("Saved runs (*.json)"));
        if (file.isEmpty())
            return;
        m_docks.raise(this);
        const Expected<SavedRun> saved = SavedRun::ofFile(file);
        if (!saved)
            return showFailure(saved.error());
        m_model.compareWith(*saved);
        m_table->sortByColumn(BatchModel::Change, Qt::AscendingOrder);
    }

    void save() {
        const QString file = m_dialogs.askExportPath(tr("Save Run"), "run.json",
                                                     tr("JSON, to compare with later (*.json);;CSV (*.csv)"));
        if (file.isEmpty())
            return;
        const QString text =
            file.endsWith(".csv", Qt::CaseInsensitive) ? m_model.csvText() : m_model.jsonText();
        if (const std::optional<Failure> failure = saveFile(file, text.toUtf8()))
            return showFailure(failure->message);
        m_messages.showStatus(tr("Saved %1.").arg(displayName(file)));
    }

    void open(const BatchModel::Entry& entry) {
        const Expected<MapReading> read = readMapText(entry.document, {.literal = true});
        if (!read) {
            m_documents.openFile(entry.figures.place.file);
            return;
        }
        // The same request gives the same plan, and solving again fills the trace and the other panels too.
        MapTab* tab = m_documents.openMap(read->map, entry.figures.place.text());
        tab->session().solver().setOptions(m_model.options());
        tab->solve();
        m_preview.replaceWith(tab, *m_table);
    }

    void showFailure(const QString& message) {
        showState();
        m_status->setText(message, TextTone::Danger);
    }

    void showState() {
        const bool running = m_model.job().isRunning();
        m_run->setEnabled(!running);
        m_stop->setEnabled(running);
        m_compare->setEnabled(m_model.rowCount() > 0);
        m_save->setEnabled(m_model.rowCount() > 0);
        m_empty->setEmpty(!running && m_model.expectedCount() == 0);
        m_table->setColumnHidden(BatchModel::Change, !m_model.isComparing());
        m_status->setProgress(running, m_model.rowCount(), m_model.expectedCount());
        m_status->setText(m_model.summary(), m_model.worseCount() > 0 ? TextTone::Danger : TextTone::Plain);
    }

    Documents& m_documents;
    Docks& m_docks;
    FileDialogs& m_dialogs;
    Messages& m_messages;
    PreviewTab m_preview;
    BatchModel m_model;
    QSortFilterProxyModel* m_sorted = nullptr;
    TonedTableView* m_table = nullptr;
    EmptyState* m_empty = nullptr;
    RunStatus* m_status = new RunStatus;
    QLineEdit* m_folder = nullptr;
    QComboBox* m_effort = nullptr;
    QComboBox* m_objective = nullptr;
    QCheckBox* m_scan = nullptr;
    QAction* m_run = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_compare = nullptr;
    QAction* m_save = nullptr;
};

} // namespace

void installBatch(Shell& shell) {
    shell.docks().add(
        {"batch", BatchPanel::tr("Batch"), DockSlot::SideBottom, {Workspace::Test}, 17, "duel.md#batch"},
        new BatchPanel(shell.documents(), shell.actions(), shell.docks(), shell.dialogs(), shell.messages()));
}

} // namespace sokoscope
