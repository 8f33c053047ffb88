#include "common/controls.h"
#include "common/text_table.h"
#include "common/toned_label.h"
#include "features/recognition/label_trial.h"
#include "features/recognition/recognition_overlays.h"
#include "formats/maps/map_values.h"
#include "rules/sight.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

#include <QAbstractButton>
#include <QAction>

namespace sokoscope {

namespace {

class RecognitionPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::RecognitionPanel)

public:
    RecognitionPanel(Documents& documents, Actions& actions, Docks& docks, Messages& messages)
        : MapPanel(documents), m_docks(docks), m_messages(messages),
          m_table(new TextTable(tr("Recognition stops"),
                                {tr("Stop"), tr("Target"), tr("Step"), tr("Yaw"), tr("Label")}, labelColumn)),
          m_summary(new TonedLabel) {
        m_summary->setObjectName("recovery");
        m_unread = actions.add({MenuPlace::Debug, 20},
                               {"markUnread", tr("Mark Label &Unread"),
                                tr("See what follows if the camera misses the selected label")},
                               [this] { markSelected("?"); });
        m_misread =
            actions.add({MenuPlace::Debug, 20},
                        {"markMisread", tr("Mark Label &Misread"),
                         tr("Type what the camera takes the selected label for, and see what follows")},
                        [this] { editSelected(); });
        m_clear = actions.add(
            {MenuPlace::Debug, 20},
            {"clearMarks", tr("&Clear Label Marks"), tr("Take every label as read correctly again")},
            [this] { session()->part<LabelTrial>().clear(); });
        connect(m_table, &TextTable::rowChosen, this, [this](int row) { choose(m_rows[row]); });
        connect(&m_table->contents(), &TextTableModel::editRequested, this,
                [this](int, const QString& text) { markSelected(text); });
        QWidget* buttons =
            controlRow({actionButton(m_unread, tr("Unread")), actionButton(m_misread, tr("Misread as…")),
                        nullptr, actionButton(m_clear, tr("Clear marks"))});
        setUp(controlColumn({m_table, controlRow({m_summary}), buttons}, m_table), "label",
              tr("Solve a map with labels, and the stops where the car reads them are listed here."));
        documents.followMap(this, [this](MapSession*, QObject*) { enableActions(); });
    }

private:
    static constexpr int labelColumn = 4;

    struct Row {
        TargetId target;
        std::optional<Stop> stop;
    };

    /// Closes the label editor, whose text would otherwise go to the next tab.
    void unbind() override { m_table->reset(); }

    void bind(MapSession& session, QObject* scope) override {
        const auto update = [this] {
            enableActions();
            refresh();
        };
        connect(&session.part<LabelTrial>(), &LabelTrial::changed, scope, update);
        connect(&session.view(), &ViewState::selectionChanged, scope, update);
        connect(&session.view(), &ViewState::solvedChanged, scope, update);
        connect(&session.playhead(), &Playhead::positionChanged, scope, [this] { refresh(); });
    }

    void enableActions() {
        const LabelTrial* trial = session() ? &session()->part<LabelTrial>() : nullptr;
        for (QAction* action : {m_unread, m_misread})
            action->setEnabled(trial && trial->recovery() && targetOf(session()->view().selection()));
        m_clear->setEnabled(trial && !trial->marks().empty());
    }

    bool showState(MapSession& session) override {
        const PlayedPath* played = session.view().playedPath();
        const LabelTrial& trial = session.part<LabelTrial>();
        const std::optional<Board> board = played ? played->frames().start() : session.document().board();
        const Solved* solved = session.view().solved();
        std::optional<Reason> unreachable = solved ? solved->result.reason : std::nullopt;
        if (unreachable && !(solved->request.scan && unreachable->namesUnreachableTargets()))
            unreachable.reset();
        if (!board || (!trial.recovery() && !unreachable && !(played && played->recognition())))
            return false;

        listTargets(*board, played);
        QList<TableRow> rows;
        std::optional<int> selected;
        for (const Row& row : m_rows) {
            const auto [kind, number] = row.target;
            TableCell order = TableCell::noNumber();
            if (row.stop)
                order = row.stop->skipped ? TableCell{tr("skip"), TextTone::Muted}
                                          : TableCell::ofNumber(static_cast<double>(rows.size() + 1));
            else if (unreachable &&
                     (kind == TargetKind::Box ? unreachable->boxes : unreachable->exits)[number])
                order = {tr("unreachable"), TextTone::Danger};
            if (targetOf(session.view().selection()) == row.target)
                selected = static_cast<int>(rows.size());
            const bool read = row.stop && !row.stop->skipped;
            rows.append({order,
                         {targetText(kind, number)},
                         read ? TableCell::ofNumber(row.stop->step) : TableCell::noNumber(),
                         read ? TableCell::ofNumber(yawOf(row.stop->direction)) : TableCell::noNumber(),
                         labelCell(session, *board, row.target)});
        }
        m_table->setRows(rows);
        if (selected != m_table->chosenRow())
            m_table->showRow(selected);

        QStringList lines{unreachable ? describe(*unreachable, *board) : trial.recoveryText(),
                          changesText(played)};
        lines.removeAll(QString());
        const bool fails =
            unreachable || (trial.recovery() && trial.recovery()->rescan) || trial.recoversWrongly();
        m_summary->setTonedText(paragraph(lines), fails ? TextTone::Danger : TextTone::Plain);
        return true;
    }

    /// The stops in order, then whatever has none.
    void listTargets(const Board& board, const PlayedPath* played) {
        m_rows.clear();
        if (played)
            for (const Stop& stop : played->frames().stops())
                m_rows.push_back({{stop.kind, stop.number}, stop});
        for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit})
            for (int number = 0; number < board.targets(kind).size(); ++number)
                if (std::ranges::find(m_rows, TargetId{kind, number}, &Row::target) == m_rows.end())
                    m_rows.push_back({{kind, number}});
    }

    static TableCell labelCell(MapSession& session, const Board& board, TargetId target) {
        const LabelTrial& trial = session.part<LabelTrial>();
        const QString label = textOf(board.targets(target.kind)[target.number].label);
        const PlayedPath* played = session.view().playedPath();
        TableCell cell{.text = label, .editable = trial.recovery().has_value()};
        if (const auto marked = trial.marks().find(target); marked != trial.marks().end()) {
            cell.text = textOf(marked->second);
            cell.tone = TextTone::Danger;
            cell.toolTip = tr("Marked. On the map it is “%1”.").arg(label);
        } else if (played && !played->knowsLabel(target.kind, target.number, session.playhead().position())) {
            cell.text = "?";
            cell.tone = TextTone::Muted;
        }
        return cell;
    }

    static QString changesText(const PlayedPath* played) {
        if (!played || !played->recognition())
            return {};
        const Board& end = played->recognition()->end;
        QStringList sentences;
        for (const RouteChanges::Move& move : RouteChanges(played->frames().start(), end).moves) {
            const QString text = !move.isBomb                     ? tr("The route moves box %1 to %2.")
                                 : end.bombs[move.number].present ? tr("The route moves bomb %1 to %2.")
                                                                  : tr("The route spends bomb %1 at %2.");
            sentences << text.arg(move.isBomb ? bombName(move.number) : boxName(move.number))
                             .arg(cellText(move.to));
        }
        return sentences.isEmpty() ? tr("The route changes nothing.") : paragraph(sentences);
    }

    void choose(Row row) {
        if (row.stop)
            session()->playhead().seek(row.stop->step);
        const auto [kind, number] = row.target;
        if (const std::optional<Board> board = session()->shownBoard())
            session()->view().select({kind == TargetKind::Box ? Selection::Kind::Box : Selection::Kind::Exit,
                                      number, board->targets(kind)[number].cell});
    }

    void editSelected() {
        m_docks.raise(this);
        m_table->edit(m_table->currentIndex().siblingAtColumn(labelColumn));
    }

    /// Empty text, or the map's own label, takes the mark away.
    void markSelected(const QString& text) {
        const std::optional<TargetId> target = targetOf(session()->view().selection());
        const std::optional<Board>& board = session()->document().board();
        const Expected<Label> label = parseLabel(text.trimmed());
        if (!label) {
            m_messages.showStatus(label.error());
        } else if (target && board) {
            const bool unmarks =
                label->isBlank() || *label == board->targets(target->kind)[target->number].label;
            session()->part<LabelTrial>().mark(*target, unmarks ? std::nullopt : std::optional(*label));
            m_docks.raise(this);
        }
    }

    Docks& m_docks;
    Messages& m_messages;
    TextTable* m_table;
    TonedLabel* m_summary;
    QAction* m_unread;
    QAction* m_misread;
    QAction* m_clear;
    std::vector<Row> m_rows;
};

} // namespace

void installRecognition(Shell& shell) {
    shell.overlays().add(routeChangesOverlay(), 40);
    shell.overlays().add(stopOverlay(), 80);
    shell.overlays().add(labelMarksOverlay(), 90);

    shell.docks().add(
        {"recognition",
         RecognitionPanel::tr("Stops"),
         DockSlot::SideTop,
         {Workspace::Debug},
         22,
         "debugger.md#the-other-panels"},
        new RecognitionPanel(shell.documents(), shell.actions(), shell.docks(), shell.messages()));
}

} // namespace sokoscope
