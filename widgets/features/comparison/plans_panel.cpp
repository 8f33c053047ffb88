#include "common/controls.h"
#include "common/empty_state.h"
#include "common/icons.h"
#include "common/text_table.h"
#include "common/toned_label.h"
#include "document/played_paths.h"
#include "features/comparison/comparison.h"
#include "features/comparison/comparison_feature.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "text/messages.h"

#include <QAction>
#include <QMenu>
#include <QToolButton>

namespace sokoscope {

namespace {

class PlansPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::PlansPanel)

public:
    PlansPanel(Documents& documents, Actions& actions, Docks& docks, Messages& messages)
        : MapPanel(documents), m_docks(docks), m_messages(messages),
          m_table(new TextTable(tr("Kept plans"), {tr("Name"), tr("Verdict"), tr("Turns"), tr("Steps")}, 0)),
          m_noPlans(new EmptyState(m_table, "compare", keepingHint())), m_note(new TonedLabel) {
        m_table->makeSortable();
        QAction* keep =
            actions.add(MenuPlace::Compare,
                        {SharedAction::KeepPlan, tr("&Keep Plan"),
                         tr("Keep the plan that is shown with the map, to compare it with others"), "plus",
                         Qt::CTRL | Qt::Key_K, Needs::Path},
                        [this] { keepShown(); });
        auto* best = new QToolButton;
        best->setText(tr("Keep best by"));
        best->setToolTip(tr("Solve under another objective, and keep that plan"));
        best->setPopupMode(QToolButton::InstantPopup);
        best->setMenu(actions.addMenu(MenuPlace::Compare, tr("Keep &Best Plan By")));
        for (const Objective objective : {Objective::Turns, Objective::Steps, Objective::Time})
            actions.add(best->menu(),
                        {"keepBest." + codeOf(objective),
                         nameOf(objective),
                         best->toolTip(),
                         {},
                         {},
                         Needs::PlayableMap},
                        [this, objective] {
                            m_docks.raise(this);
                            kept().keepBestFor(objective);
                        });
        m_rename = actions.add(MenuPlace::Compare,
                               {"renamePlan", tr("Re&name Plan"), tr("Give the selected plan another name")},
                               [this] {
                                   m_docks.raise(this);
                                   m_table->edit(m_table->currentIndex().siblingAtColumn(0));
                               });
        m_remove = actions.add(
            MenuPlace::Compare,
            {"removePlan", tr("&Remove Plan"), tr("Remove the selected plan from the map")}, [this] {
                if (const std::optional<int> row = m_table->chosenRow())
                    kept().remove(*row);
            });
        connectTable();
        QWidget* buttons =
            controlRow({actionButton(keep, tr("Keep")), best, nullptr, actionButton(m_rename, tr("Rename")),
                        actionButton(m_remove, tr("Remove"))});
        setUp(controlColumn({m_noPlans, controlRow({m_note}), buttons}, m_noPlans), "compare",
              tr("Open a map, and keep plans here to compare them."));
        documents.followMap(this, [this](MapSession*, QObject*) {
            m_table->showRow(std::nullopt);
            enableActions();
        });
    }

private:
    static QString keepingHint() {
        return tr("Keep two plans or more: solved, pasted or driven by hand. They are saved with the map.");
    }

    KeptPlans& kept() { return session()->part<KeptPlans>(); }

    void connectTable() {
        connect(&m_table->contents(), &TextTableModel::checkRequested, this,
                [this](int row, bool ticked) { session()->part<Comparison>().setTicked(row, ticked); });
        connect(m_table, &TextTable::rowChosen, this, [this](int row) {
            auto& comparison = session()->part<Comparison>();
            if (const std::optional<int> place = comparison.placeOf(row); place && comparison.isShown())
                return comparison.select(*place);
            comparison.hide();
            kept().show(row);
        });
        connect(&m_table->contents(), &TextTableModel::editRequested, this,
                [this](int row, const QString& name) { kept().rename(row, name); });
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this] { enableActions(); });
    }

    void enableActions() {
        const std::optional<int> row = session() ? m_table->chosenRow() : std::nullopt;
        m_rename->setEnabled(row && kept().isSaved(*row));
        m_remove->setEnabled(row && *row < kept().plans().size());
    }

    void keepShown() {
        const Expected<int> row = kept().keepShownPath();
        m_messages.showStatus(row ? tr("Kept as “%1”. Find it under Compare.").arg(kept().plans()[*row].name)
                                  : row.error());
        if (row)
            m_table->showRow(*row);
    }

    /// Closes the name editor, whose text would otherwise go to the next tab.
    void unbind() override { m_table->reset(); }

    void bind(MapSession& session, QObject* scope) override {
        connect(&session.part<Comparison>(), &Comparison::changed, scope, [this] {
            refresh();
            enableActions();
        });
        connect(&kept(), &KeptPlans::reported, scope, [this](const QString& message) {
            m_messages.showStatus(message);
            refresh();
        });
    }

    bool showState(MapSession& session) override {
        const RobotProfile& robot = session.view().robot();
        m_table->contents().setHeaders({tr("Name"), tr("Verdict"),
                                        robot.isMecanum() ? tr("Seconds") : tr("Turns"),
                                        robot.isMecanum() ? tr("Legs") : tr("Steps")});
        QList<TableRow> rows;
        for (int index = 0; index < kept().plans().size(); ++index) {
            const std::optional<int> place = session.part<Comparison>().placeOf(index);
            TableRow row{
                {.text = kept().plans()[index].name,
                 .tone = kept().isSaved(index) ? TextTone::Plain : TextTone::Muted,
                 .toolTip =
                     kept().isSaved(index)
                         ? QString()
                         : tr("%1: not saved with the map until you keep it").arg(kept().plans()[index].name),
                 .series = place,
                 .checked = place.has_value(),
                 .editable = kept().isSaved(index)}};
            if (index < std::ssize(kept().playedPaths())) {
                const Frames& frames = kept().playedPaths()[index].frames();
                const PathCost& cost = frames.outcome().cost;
                row << verdictCell(frames, robot)
                    << (robot.isMecanum() ? TableCell::ofNumber(cost.seconds(robot), 1)
                                          : TableCell::ofNumber(cost.turns))
                    << TableCell::ofNumber(robot.isMecanum() ? cost.legs : cost.steps);
            } else {
                row << TableCell{tr("The map has faults"), TextTone::Muted};
            }
            rows << row;
        }
        m_table->setRows(rows);
        const Comparison& comparison = session.part<Comparison>();
        for (int index = 0; index < rows.size() && comparison.isShown(); ++index)
            if (comparison.placeOf(index) == comparison.selected() && m_table->chosenRow() != index)
                m_table->showRow(index);
        m_noPlans->setEmpty(rows.isEmpty());
        m_note->setTonedText(kept().isWorking() ? tr("Solving…")
                             : rows.isEmpty()   ? QString()
                             : rows.size() < 2
                                 ? keepingHint()
                                 : tr("Tick two to four to compare (Enter). Click one to see it."),
                             TextTone::Muted);
        return true;
    }

    Docks& m_docks;
    Messages& m_messages;
    TextTable* m_table;
    EmptyState* m_noPlans;
    TonedLabel* m_note;
    QAction* m_rename;
    QAction* m_remove;
};

/// In the tab's header, so that an edit that breaks a plan is seen whichever docks are open.
QWidget* brokenPlansSign(Messages& messages, KeptPlans& kept) {
    auto* sign = new TonedLabel;
    sign->setObjectName("brokenPlans");
    sign->setWordWrap(false);
    const auto update = [sign, &kept] {
        const QStringList broken = kept.brokenNames();
        sign->setTonedText(
            broken.isEmpty()
                ? QString()
                : PlansPanel::tr("Failing plans: %1 of %2").arg(broken.size()).arg(kept.plans().size()),
            TextTone::Danger);
        sign->setToolTip(broken.isEmpty() ? QString() : plainToolTip(broken.join('\n')));
    };
    QObject::connect(
        &kept, &KeptPlans::changed, sign,
        [&messages, &kept, update, before = kept.brokenNames(), count = kept.plans().size()]() mutable {
            update();
            if (kept.playedPaths().empty() && !kept.plans().isEmpty())
                return;
            QStringList broke = kept.brokenNames();
            broke.removeIf([&before](const QString& name) { return before.contains(name); });
            if (!broke.isEmpty() && kept.brokenNames().size() > before.size() && count == kept.plans().size())
                messages.showStatus(
                    PlansPanel::tr("That edit broke: %1").arg(QLocale().createSeparatedList(broke)));
            before = kept.brokenNames();
            count = kept.plans().size();
        });
    update();
    return sign;
}

} // namespace

void installKeptPlans(Shell& shell) {
    shell.docks().add({"plans",
                       PlansPanel::tr("Plans"),
                       DockSlot::SideTop,
                       {Workspace::Compare},
                       12,
                       "debugger.md#a-comparison"},
                      new PlansPanel(shell.documents(), shell.actions(), shell.docks(), shell.messages()));
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell, [&shell](MapTab* tab) {
        tab->addHeaderWidget(brokenPlansSign(shell.messages(), tab->session().part<KeptPlans>()), 30);
    });
}

} // namespace sokoscope
