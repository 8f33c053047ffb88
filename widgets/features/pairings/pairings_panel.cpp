#include "common/controls.h"
#include "common/text_table.h"
#include "common/toned_label.h"
#include "features/pairings/pairing_overlay.h"
#include "features/pairings/pairing_ranker.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QSpinBox>

namespace sokoscope {

namespace {

class PairingsPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::PairingsPanel)

public:
    PairingsPanel(Documents& documents, Actions& actions, Docks& docks)
        : MapPanel(documents),
          m_table(new TextTable(tr("Pairing candidates"),
                                {tr("#"), tr("Box→exit"), tr("Turns"), tr("Steps"), tr("Sec.")}, 1)),
          m_note(new TonedLabel), m_count(new QSpinBox), m_box(new QComboBox), m_exit(new QComboBox) {
        m_table->makeSortable();
        m_note->setObjectName("pairingNote");
        m_count->setRange(1, PairingRanker::maxCount);
        m_count->setPrefix(tr("Best ", "before a number"));
        m_count->setKeyboardTracking(false);
        m_count->setAccessibleName(tr("How many pairings to rank"));
        m_count->setToolTip(m_count->accessibleName());
        m_box->setObjectName("pinBox");
        m_box->setAccessibleName(tr("Box to pin"));
        m_exit->setObjectName("pinExit");
        m_exit->setAccessibleName(tr("Exit to pin it to"));

        QAction* pin = actions.add({MenuPlace::Debug, 30},
                                   {"pinPair",
                                    tr("P&in Pair and Solve"),
                                    tr("Make the chosen box go to the chosen exit, and solve again"),
                                    "pin",
                                    {},
                                    Needs::PlayableMap},
                                   [this, &documents, &docks] {
                                       docks.raise(this);
                                       if (m_box->currentIndex() >= 0 && m_exit->currentIndex() >= 0)
                                           ranker().pin(m_box->currentIndex(), m_exit->currentIndex());
                                       documents.currentTab()->solve();
                                   });
        QAction* unpin = actions.add({MenuPlace::Debug, 30},
                                     {"clearPins",
                                      tr("Clear Pi&ns and Solve"),
                                      tr("Let the planner choose every pair again"),
                                      {},
                                      {},
                                      Needs::PlayableMap},
                                     [this, &documents] {
                                         ranker().clearPins();
                                         documents.currentTab()->solve();
                                     });
        connect(m_table, &TextTable::rowChosen, this, [this](int row) { ranker().choose(row); });
        connect(m_count, &QSpinBox::valueChanged, this, [this](int count) {
            // It also commits what was typed when it is hidden, as the last tab closes.
            if (session())
                ranker().setCount(count);
        });
        QWidget* pins = controlRow({m_box, new QLabel("→"), m_exit, actionButton(pin, tr("Pin and solve")),
                                    nullptr, actionButton(unpin, tr("Unpin"))});
        m_note->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        setUp(controlColumn({m_table, controlRow({m_note, m_count}), pins}, m_table), "pin",
              tr("On a map with boxes, the ways to pair them with exits are ranked here."));
    }

private:
    PairingRanker& ranker() { return session()->part<PairingRanker>(); }

    void bind(MapSession& session, QObject* scope) override {
        const auto update = [this] { refresh(); };
        connect(&ranker(), &PairingRanker::changed, scope, update);
        connect(&session.solver(), &SolveController::optionsChanged, scope, update);
        connect(&session.document(), &MapDocument::puzzleChanged, scope, update);
        connect(&session.view(), &ViewState::selectionChanged, scope,
                [this, &session] { offerSelection(session); });
    }

    void offerSelection(MapSession& session) {
        const Selection& selection = session.view().selection();
        m_box->setCurrentIndex(selection.numberOf(Selection::Kind::Box).value_or(m_box->currentIndex()));
        m_exit->setCurrentIndex(selection.numberOf(Selection::Kind::Exit).value_or(m_exit->currentIndex()));
    }

    bool showState(MapSession& session) override {
        const std::optional<Board>& board = session.document().board();
        if (!board || board->boxes.empty())
            return false;
        if (m_box->count() != board->boxes.size()) {
            m_box->clear();
            m_exit->clear();
            for (int number = 0; number < board->boxes.size(); ++number) {
                m_box->addItem(targetText(TargetKind::Box, number));
                m_exit->addItem(targetText(TargetKind::Exit, number));
            }
            offerSelection(session);
        }
        ranker().rank();
        m_count->setValue(ranker().count());

        QList<TableRow> rows;
        for (const Candidate& candidate : ranker().candidates()) {
            TableRow row{TableCell::ofNumber(static_cast<double>(rows.size() + 1)),
                         {pairingText(candidate.pairing)}};
            if (candidate.plan) {
                const PathCost cost = ranker().costOf(*candidate.plan);
                row << TableCell::ofNumber(cost.turns) << TableCell::ofNumber(cost.steps)
                    << TableCell::ofNumber(cost.seconds(session.solver().options().ranking.robot), 1);
            } else {
                TableCell why = TableCell::noNumber();
                why.text = candidate.reason ? nameOf(candidate.reason->code) : nameOf(candidate.status);
                why.tone = TextTone::Warning;
                why.toolTip = ranker().reasonOf(candidate);
                row << why << TableCell::noNumber() << TableCell::noNumber();
            }
            rows << row;
        }
        m_table->setRows(rows);
        m_table->showRow(ranker().chosen());
        m_note->setTonedText(noteText(session), TextTone::Muted);
        return true;
    }

    QString noteText(MapSession& session) {
        if (ranker().isWorking())
            return tr("Ranking…");
        if (const std::optional<int> chosen = ranker().chosen();
            chosen && !ranker().candidates()[*chosen].plan)
            return ranker().reasonOf(ranker().candidates()[*chosen]);
        if (const Pairing& pins = session.solver().options().pins; pins != Pairing{})
            return tr("Pinned: %1").arg(pairingText(pins));
        if (!session.view().solved())
            return tr("Solve, and the best pairings are ranked here.");
        return ranker().candidates().size() == 1 && ranker().count() > 1
                   ? tr("This is the only pairing. See Order for other plans.")
                   : QString();
    }

    TextTable* m_table;
    TonedLabel* m_note;
    QSpinBox* m_count;
    QComboBox* m_box;
    QComboBox* m_exit;
};

} // namespace

void installPairings(Shell& shell) {
    shell.overlays().add(pairingOverlay(), 70);

    shell.docks().add({"pairings",
                       PairingsPanel::tr("Pairings"),
                       DockSlot::SideTop,
                       {Workspace::Debug},
                       40,
                       "debugger.md#the-other-panels"},
                      new PairingsPanel(shell.documents(), shell.actions(), shell.docks()));
}

} // namespace sokoscope
