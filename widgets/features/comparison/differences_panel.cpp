#include "common/controls.h"
#include "common/text_table.h"
#include "features/comparison/chapter_rows.h"
#include "features/comparison/comparison_feature.h"
#include "features/comparison/comparison_stage.h"
#include "shell/map_panel.h"
#include "shell/shell.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QHeaderView>

namespace sokoscope {

namespace {

class DifferencesPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::DifferencesPanel)

public:
    DifferencesPanel(Documents& documents, Actions& actions, Docks& docks)
        : MapPanel(documents), m_table(new TextTable(tr("Differences between the plans"), {}, -1)) {
        const auto addSwitch = [this, &actions](const ActionSpec& spec,
                                                const std::function<void(Comparison&, bool)>& set) {
            QAction* action = actions.add(MenuPlace::Compare, spec, {});
            connect(action, &QAction::triggered, this, [this, set](bool on) { set(comparison(), on); });
            action->setCheckable(true);
            return action;
        };
        m_shown = addSwitch({"compare", tr("&Compare Plans"),
                             tr("Show the ticked plans together, or else those kept last"), "compare",
                             Qt::CTRL | Qt::SHIFT | Qt::Key_K},
                            [this, &documents, &docks](Comparison& comparison, bool on) {
                                if (!on)
                                    return comparison.hide();
                                comparison.tickEnough();
                                comparison.show();
                                docks.raise(this);
                                documents.currentTab()->setFocus();
                            });
        m_overlaid = addSwitch({"compareOverlaid", tr("&Overlay on One Board"),
                                tr("Draw the plans on one board, not side by side")},
                               [](Comparison& comparison, bool on) {
                                   comparison.setLayout(on ? Comparison::Layout::Overlaid
                                                           : Comparison::Layout::SideBySide);
                               });
        m_byTime =
            addSwitch({"compareByTime", tr("Link by Robot &Time"),
                       tr("Show every plan at the same second, not at the same step")},
                      [](Comparison& comparison, bool on) {
                          comparison.setPace(on ? Comparison::Pace::RobotTime : Comparison::Pace::Step);
                      });
        m_byChapter =
            addSwitch({"compareByChapter", tr("Link by C&hapter"),
                       tr("Show every plan at the same job, such as the delivery of one box")},
                      [](Comparison& comparison, bool on) {
                          comparison.setPace(on ? Comparison::Pace::Chapter : Comparison::Pace::Step);
                      });
        m_fork = actions.add(MenuPlace::Compare,
                             {"goToDivergence", tr("Go to First &Divergence"),
                              tr("Go to the last position that the plans share")},
                             [this] {
                                 comparison().show();
                                 session()->playhead().seek(comparison().divergence().value_or(1) - 1);
                             });
        m_table->horizontalHeader()->hide();
        m_table->wrapText();
        connect(m_table, &TextTable::rowChosen, this, [this](int row) {
            if (const int aligned = row - m_firstChapterRow;
                aligned >= 0 && aligned < std::ssize(comparison().alignment()))
                comparison().showAlignedRow(aligned);
        });
        QWidget* buttons = controlRow(
            {actionButton(m_shown, tr("Compare")), actionButton(m_overlaid, tr("Overlaid")),
             actionButton(m_byTime, tr("By time")), actionButton(m_byChapter, tr("By chapter")), nullptr});
        setUp(controlColumn({buttons, m_table}, m_table), "compare",
              tr("Tick two to four kept plans, and their differences are listed here."));
        documents.followMap(this, [this](MapSession*, QObject*) { updateActions(); });
    }

private:
    Comparison& comparison() { return session()->part<Comparison>(); }

    void bind(MapSession& /*session*/, QObject* scope) override {
        connect(&comparison(), &Comparison::changed, scope, [this] {
            updateActions();
            refresh();
        });
    }

    void updateActions() {
        const bool ready = session() && comparison().playedPaths().size() >= 2;
        for (QAction* action : {m_overlaid, m_byTime, m_byChapter})
            action->setEnabled(ready);
        m_shown->setEnabled(session() && session()->part<KeptPlans>().playedPaths().size() >= 2);
        m_fork->setEnabled(ready && comparison().divergence());
        m_shown->setChecked(ready && comparison().isShown());
        m_overlaid->setChecked(ready && comparison().layout() == Comparison::Layout::Overlaid);
        m_byTime->setChecked(ready && comparison().pace() == Comparison::Pace::RobotTime);
        m_byChapter->setChecked(ready && comparison().pace() == Comparison::Pace::Chapter);
    }

    bool showState(MapSession& session) override {
        if (comparison().playedPaths().size() < 2)
            return false;
        TableRow names{TableCell()};
        QStringList headers{tr("Figure")};
        for (const PlayedPath& played : comparison().playedPaths()) {
            names.append({.text = played.name(), .series = static_cast<int>(names.size() - 1)});
            headers << played.name();
        }
        m_table->contents().setHeaders(headers);
        const auto [totals, details] = comparison().differences();
        m_firstChapterRow = 1 + static_cast<int>(totals.size());
        QList<TableRow> rows = QList<TableRow>{names} + totals +
                               chapterRows(comparison().playedPaths(), comparison().alignment(),
                                           session.solver().options().ranking.robot) +
                               details;
        // A column mixes words and figures, so all of it is aligned as text.
        for (TableRow& row : rows)
            for (TableCell& cell : row)
                cell.number.reset();
        m_table->setRows(rows);
        for (int column = 1; column < headers.size(); ++column)
            m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        return true;
    }

    TextTable* m_table;
    QAction* m_shown;
    QAction* m_overlaid;
    QAction* m_byTime;
    QAction* m_byChapter;
    QAction* m_fork;
    int m_firstChapterRow = 0;
};

} // namespace

void installDifferences(Shell& shell) {
    auto* panel = new DifferencesPanel(shell.documents(), shell.actions(), shell.docks());
    installTimeLost(shell, panel);
    shell.docks().add({"differences",
                       DifferencesPanel::tr("Differences"),
                       DockSlot::SideBottom,
                       {Workspace::Compare},
                       15,
                       "debugger.md#a-comparison"},
                      panel);
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell, [](MapTab* tab) {
        const Comparison* comparison = &tab->session().part<Comparison>();
        QObject::connect(comparison, &Comparison::changed, tab, [tab, comparison] {
            if (comparison->isShown() != (tab->stage() != nullptr)) {
                // Typing in a panel may end the comparison, and must go on there.
                const bool takesFocus = tab->isAncestorOf(QApplication::focusWidget());
                tab->setStage(comparison->isShown() ? new ComparisonStage(tab->session()) : nullptr);
                if (takesFocus)
                    tab->setFocus();
            }
        });
    });
}

} // namespace sokoscope
