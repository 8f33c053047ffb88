#include "common/controls.h"
#include "common/text_table.h"
#include "common/toned_label.h"
#include "features/replay/path_strip.h"
#include "features/replay/replay_feature.h"
#include "features/replay/step_table_model.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "text/diagnosis/remarks.h"

#include <QAction>
#include <QHeaderView>

namespace sokoscope {

namespace {

class StepsPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::StepsPanel)

public:
    explicit StepsPanel(Documents& documents)
        : MapPanel(documents), m_model(new StepTableModel(this)), m_table(new TonedTableView(tr("Steps"))),
          m_subject(new TonedLabel) {
        m_subject->setObjectName("subject");
        m_table->setWordWrap(true);
        m_table->setModel(m_model);
        m_table->horizontalHeader()->setSectionResizeMode(StepTableModel::EventColumn, QHeaderView::Stretch);
        connect(
            m_table->horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int column) {
                if (column == StepTableModel::EventColumn)
                    fitEventRows();
            },
            Qt::QueuedConnection);
        m_table->verticalHeader()->setMinimumSectionSize(m_table->verticalHeader()->defaultSectionSize());
        connect(m_table, &TonedTableView::viewRowChosen, this,
                [this](int step) { choose(*session(), step); });
        setUp(controlColumn({controlRow({m_subject}), m_table}, m_table), "list",
              tr("Solve, paste a path or drive by hand, and each step is listed here."));
    }

private:
    void bind(MapSession& session, QObject* scope) override {
        connect(&session.view(), &ViewState::playedPathChanged, scope, [this] { refresh(); });
        connect(&session.solver(), &SolveController::optionsChanged, scope, [this] { refresh(); });
        connect(&session.view(), &ViewState::firstLostStepChanged, scope,
                [this, &session] { markLostStep(session); });
        connect(&session.playhead(), &Playhead::positionChanged, scope, [this](int step) {
            if (isVisible())
                showStep(step);
        });
    }

    bool showState(MapSession& session) override {
        m_model->setPath(session.view().playedPath(), session.solver().options().ranking.robot);
        if (const PlayedPath* played = session.view().playedPath())
            m_subject->setTonedText(tr("Steps of “%1”").arg(played->name()), TextTone::Muted);
        fitColumns();
        markLostStep(session);
        showStep(session.playhead().position());
        return session.view().playedPath() != nullptr;
    }

    /// To the last row, which has the largest figures. Sizing to the contents would read rows on every
    /// scroll.
    void fitColumns() {
        QFont bold = font();
        bold.setBold(true);
        for (int column = 0; column < StepTableModel::ColumnCount; ++column) {
            const QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
            const QString widest = column == StepTableModel::CellColumn
                                       ? "(10, 10)"
                                       : m_model->index(m_model->rowCount() - 1, column).data().toString();
            if (column != StepTableModel::EventColumn)
                m_table->setColumnWidth(column, 12 + std::max(fontMetrics().horizontalAdvance(title),
                                                              QFontMetrics(bold).horizontalAdvance(widest)));
        }
    }

    /// With the next steps in view too, unless the user is picking rows.
    void showStep(int step) {
        if (m_table->currentIndex().row() != step && m_model->rowCount() > 0)
            m_table->scrollTo(m_model->index(step, 0), QAbstractItemView::PositionAtCenter);
        m_table->showViewRow(step);
    }

    void markLostStep(MapSession& session) {
        const std::optional<FirstLostStep>& firstLost = session.view().firstLostStep();
        if (const PlayedPath* played = session.view().playedPath(); played && firstLost)
            m_model->setLostStep(firstLost->step, describe(*firstLost, played->frames()));
        else
            m_model->setLostStep(std::nullopt, {});
        fitEventRows();
    }

    /// Only those with long texts, since a path may have very many rows.
    void fitEventRows() {
        if (session() && isVisible())
            for (const TimelineMark& mark : session()->playhead().marks())
                if (mark.isEvent())
                    m_table->resizeRowToContents(mark.step);
    }

    static void choose(MapSession& session, int step) {
        session.playhead().seek(step);
        const Frames& frames = session.view().playedPath()->frames();
        if (step > frames.lastStep() || !frames.at(step).pushed())
            return;
        const Frame& frame = frames.at(step);
        session.view().select({frame.event.box ? Selection::Kind::Box : Selection::Kind::Bomb,
                               frame.event.box.value_or(frame.event.bomb.value_or(0)),
                               frame.car + frame.heading.value_or(Direction::Up)});
    }

    StepTableModel* m_model;
    TonedTableView* m_table;
    TonedLabel* m_subject;
};

} // namespace

void installSteps(Shell& shell) {
    shell.docks().add({"steps",
                       StepsPanel::tr("Steps"),
                       DockSlot::SideBottom,
                       {Workspace::Debug, Workspace::Compare, Workspace::Test},
                       18,
                       "debugger.md#the-other-panels"},
                      new StepsPanel(shell.documents()));
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell, [&shell](MapTab* tab) {
        auto* strip = new PathStrip(tab->session());
        tab->addFooterWidget(strip, 10);
        QObject::connect(strip, &PathStrip::editRequested, shell.actions().shared(SharedAction::EditPath),
                         &QAction::trigger);
    });
}

} // namespace sokoscope
