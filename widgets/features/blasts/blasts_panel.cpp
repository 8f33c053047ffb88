#include "analysis/diagnosis/blasts.h"
#include "common/controls.h"
#include "common/text_table.h"
#include "common/toned_label.h"
#include "features/blasts/blast_overlays.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

/// The planned blasts in order, then the bombs that the path leaves unused.
class BlastsPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::BlastsPanel)

public:
    explicit BlastsPanel(Documents& documents)
        : MapPanel(documents),
          m_table(new TextTable(tr("Blasts"),
                                {tr("Bomb"), tr("Step"), tr("Pushes"), tr("Hits"), tr("Walls"), tr("Opens")},
                                3)) {
        auto* help = new TonedLabel;
        help->setTonedText(tr("Select a bomb to mark every wall that it can reach. Point at one of those to "
                              "preview the blast."),
                           TextTone::Muted);
        connect(m_table, &TextTable::rowChosen, this, [this](int row) { choose(row); });
        setUp(controlColumn({m_table, controlRow({help})}, m_table), "bomb",
              tr("On a map with bombs, each planned blast is listed here."));
    }

private:
    void bind(MapSession& session, QObject* scope) override {
        connect(&session.view(), &ViewState::playedPathChanged, scope, [this] { refresh(); });
        connect(&session.view(), &ViewState::selectionChanged, scope, [this] { refresh(); });
        connect(&session.document(), &MapDocument::puzzleChanged, scope, [this] { refresh(); });
    }

    bool showState(MapSession& session) override {
        const PlayedPath* played = session.view().playedPath();
        const std::optional<Board> end = played ? played->frames().end() : session.document().board();
        if (!end || end->bombs.empty())
            return false;
        m_blasts = played ? plannedBlasts(played->frames()) : std::vector<PlannedBlast>();
        m_bombs.clear();
        QList<TableRow> rows;
        for (const PlannedBlast& blast : m_blasts) {
            TableCell opened = TableCell::ofNumber(blast.opened.count());
            opened.toolTip = tr("The floor cells that walls kept apart from the bomb before.");
            m_bombs << blast.bomb;
            rows.append({TableCell::ofNumber(blast.bomb),
                         TableCell::ofNumber(blast.step),
                         TableCell::ofNumber(blast.pushes),
                         {cellText(blast.wall)},
                         TableCell::ofNumber(blast.removed.count()),
                         opened});
        }
        for (int bomb = 0; bomb < end->bombs.size(); ++bomb) {
            if (end->bombs[bomb].present) {
                m_bombs << bomb;
                rows.append({TableCell::ofNumber(bomb),
                             {},
                             {},
                             {played ? tr("Not used") : tr("No plan yet"), TextTone::Muted}});
            }
        }
        m_table->setRows(rows);
        m_table->showRow(static_cast<int>(
            m_bombs.indexOf(session.view().selection().numberOf(Selection::Kind::Bomb).value_or(-1))));
        return true;
    }

    void choose(int row) {
        const int bomb = m_bombs[row];
        if (row < std::ssize(m_blasts))
            session()->playhead().seek(m_blasts[row].step - 1);
        if (const std::optional<Board> board = session()->shownBoard())
            session()->view().select({Selection::Kind::Bomb, bomb, board->bombs[bomb].cell});
    }

    TextTable* m_table;
    std::vector<PlannedBlast> m_blasts;
    QList<int> m_bombs; ///< Of each row.
};

} // namespace

void installBlasts(Shell& shell) {
    shell.overlays().add(blastOverlay(), 50);
    shell.overlays().add(bombReachOverlay(), 60);

    shell.docks().add({"blasts", BlastsPanel::tr("Blasts"), DockSlot::SideTop, {Workspace::Debug}, 31},
                      new BlastsPanel(shell.documents()));
}

} // namespace sokoscope
