#include "common/controls.h"
#include "common/survey_status.h"
#include "common/text_table.h"
#include "document/played_paths.h"
#include "document/what_if.h"
#include "features/blasts/blast_overlays.h"
#include "features/blasts/wall_costs.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "tasks/explain.h"
#include "text/messages.h"
#include "text/story/story_text.h"

#include <QMenu>
#include <QToolButton>

namespace sokoscope {

namespace {

/// "Why this wall?": the planned blasts in order with what each is for, then the bombs that the path leaves.
class BlastsPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::BlastsPanel)

public:
    explicit BlastsPanel(Documents& documents)
        : MapPanel(documents),
          m_table(new TextTable(tr("Blasts"), {tr("Bomb"), tr("Hits"), tr("What for")}, 2)),
          m_status(new SurveyStatus), m_forbid(new QToolButton), m_force(new QToolButton) {
        m_table->wrapText();
        m_forbid->setObjectName("forbidBlast");
        m_forbid->setText(tr("Without it"));
        m_forbid->setToolTip(tr("Show the best plan in which the selected bomb does not go off"));
        m_force->setObjectName("forceBlast");
        m_force->setText(tr("Into another wall"));
        m_force->setToolTip(tr("Show the best plan that pushes the selected bomb into that wall"));
        m_force->setPopupMode(QToolButton::InstantPopup);
        m_force->setMenu(new QMenu(m_force));
        connect(m_table, &TextTable::rowChosen, this, [this](int row) { choose(row); });
        connect(m_forbid, &QToolButton::clicked, this, [this] { ask({BombRule::Kind::NoBlast}); });
        connect(m_force->menu(), &QMenu::aboutToShow, this, [this] { listWalls(); });
        setUp(controlColumn({m_table, m_status, controlRow({m_forbid, m_force, nullptr})}, m_table), "bomb",
              tr("On a map with bombs, each planned blast is listed here with what it is for."));
    }

private:
    std::optional<int> selectedBomb() const {
        return session()->view().selection().numberOf(Selection::Kind::Bomb);
    }

    void bind(MapSession& session, QObject* scope) override {
        const auto update = [this] { refresh(); };
        connect(&session.view(), &ViewState::playedPathChanged, scope, update);
        connect(&session.view(), &ViewState::selectionChanged, scope, update);
        connect(&session.document(), &MapDocument::puzzleChanged, scope, update);
        connect(&session.part<WallCosts>(), &WallCosts::changed, scope, update);
        connect(&session.part<Alternatives>(), &Alternatives::changed, scope, update);
    }

    bool showState(MapSession& session) override {
        const PlayedPath* played = session.view().playedPath();
        const std::optional<Request> request = requestBehindShownPath(session);
        if (!request || request->board.bombs.empty())
            return false;
        auto& alternatives = session.part<Alternatives>();
        m_blasts = played ? plannedBlasts(played->frames()) : std::vector<PlannedBlast>();
        m_bombs.clear();
        std::vector<Request> withouts;
        QList<TableRow> rows;
        for (const PlannedBlast& blast : m_blasts) {
            withouts.push_back(
                Alternatives::surveyed(withBombRule(*request, blast.bomb, {BombRule::Kind::NoBlast})));
            const std::optional<Solved> without = alternatives.bestFor(withouts.back());
            const QString worth =
                without ? worthText(played->frames(), without->result, request->ranking) : "…";
            m_bombs << blast.bomb;
            rows.append(
                {{bombName(blast.bomb)},
                 {cellText(blast.wall)},
                 {paragraph(
                     {purposeText(played->frames(), blast, without ? &without->result : nullptr), worth})}});
        }
        for (int bomb = 0; bomb < request->board.bombs.size(); ++bomb) {
            if (!m_bombs.contains(bomb)) {
                m_bombs << bomb;
                rows.append(
                    {{bombName(bomb)}, {}, {played ? tr("Not used") : tr("No plan yet"), TextTone::Muted}});
            }
        }
        alternatives.want(Alternatives::Topic::Blasts, withouts);
        m_table->setRows(rows);
        m_table->showRow(static_cast<int>(m_bombs.indexOf(selectedBomb().value_or(-1))));
        m_status->showState(alternatives,
                            alternatives.pending(Alternatives::Topic::Blasts) +
                                alternatives.pending(Alternatives::Topic::Walls),
                            tr("Select a bomb to put a cost on each wall that it can reach."));
        m_forbid->setEnabled(selectedBomb().has_value());
        m_force->setEnabled(!session.part<WallCosts>().walls().empty());
        return true;
    }

    void choose(int row) {
        const int bomb = m_bombs[row];
        if (const PlayedPath* played = session()->view().playedPath(); played && row < std::ssize(m_blasts))
            session()->playhead().seek(
                played->chapters()[chapterAt(played->chapters(), m_blasts[row].step - 1)].from);
        if (const std::optional<Board> board = session()->shownBoard())
            session()->view().select({Selection::Kind::Bomb, bomb, board->bombs[bomb].cell});
    }

    void ask(const BombRule& rule) {
        if (const std::optional<int> bomb = session() ? selectedBomb() : std::nullopt)
            session()->part<WhatIf>().ruleBomb(*bomb, rule);
    }

    void listWalls() {
        m_force->menu()->clear();
        const WallCosts& costs = session()->part<WallCosts>();
        std::vector<WallCosts::Wall> walls = costs.walls();
        std::ranges::stable_sort(walls, {}, [&](const WallCosts::Wall& wall) {
            return costs.extraCostOf(wall).value_or(std::numeric_limits<double>::max());
        });
        for (const WallCosts::Wall& wall : walls)
            m_force->menu()->addAction(
                cellText(wall.cell) + '\t' +
                    (wall.best ? outcomeText(wall.best->request, wall.best->result) : QString()),
                this, [this, cell = wall.cell] {
                    ask({BombRule::Kind::Blast, cell});
                });
    }

    TextTable* m_table;
    SurveyStatus* m_status;
    QToolButton* m_forbid;
    QToolButton* m_force;
    std::vector<PlannedBlast> m_blasts;
    QList<int> m_bombs; ///< Of each row.
};

} // namespace

void installBlasts(Shell& shell) {
    shell.overlays().add(blastOverlay(), 50);
    shell.overlays().add(bombReachOverlay(), 60);

    shell.docks().add(
        {"blasts", BlastsPanel::tr("Blasts"), DockSlot::SideTop, {Workspace::Debug}, 31, "debugger.md#why"},
        new BlastsPanel(shell.documents()));
}

} // namespace sokoscope
