#include "common/empty_state.h"
#include "features/puzzles/depth_chart.h"
#include "features/puzzles/puzzle_setup.h"
#include "features/puzzles/puzzle_tab.h"
#include "features/puzzles/race_panel.h"
#include "formats/puzzles/puzzle_text.h"
#include "shell/shell.h"
#include "text/puzzles/puzzle_messages.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace sokoscope::puzzles {

namespace {

class SearchLab : public QObject {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::puzzles::SearchLab)

public:
    explicit SearchLab(Shell& shell) : QObject(&shell), m_shell(shell) {
        addNewActions();
        addModeActions();
        addPlayActions();
        addRaceActions();
        addClipboardActions();

        addDocks();
        shell.documents().addFileOpener(
            {looksLikePuzzleFile, [this](const QByteArray& bytes) -> Expected<Tab*> {
                 const Expected<PuzzleFile> file = readPuzzleFile(bytes);
                 return file ? Expected<Tab*>(makeTab(*file)) : file.failure();
             }});
        shell.documents().followTab(
            this, [this](Tab* tab, QObject* scope) { follow(qobject_cast<PuzzleTab*>(tab), scope); });
    }

private:
    PuzzleTab* makeTab(const PuzzleFile& file) const {
        auto* tab = new PuzzleTab(file, {m_modes->actions(), {m_hint, m_restart}});
        tab->document().setName(nameOf(kindOf(file.start)));
        return tab;
    }

    /// With `Needs::Nothing`, `follow` enables it.
    QAction* add(MenuPlace place, ActionSpec spec, const std::function<void(PuzzleTab&)>& run,
                 Needs needs = Needs::Puzzle) {
        spec.needs = needs;
        return m_shell.actions().add(place, spec, [this, run] {
            if (auto* tab = qobject_cast<PuzzleTab*>(m_shell.documents().currentTab()))
                run(*tab);
        });
    }

    void addNewActions() {
        const auto addNew = [this](const ActionSpec& spec, const Position& start) {
            m_shell.actions().add(MenuPlace::PuzzleNew, spec,
                                  [this, start] { m_shell.documents().addTab(makeTab({start})); });
        };
        addNew({"newFifteen", tr("New &15-Puzzle"), tr("Slide fifteen numbered tiles into order"), "grid"},
               scrambledFifteen(FifteenGoal::BlankLast, 1, PuzzleSetup::firstScrambleDepth));
        addNew({"newKlotski", tr("New &Klotski"), tr("Slide the blocks until Cao Cao reaches the exit"),
                "puzzle"},
               defaultPosition(PuzzleKind::Klotski));
        addNew({"newRotation", tr("New R&otation Game"),
                tr("Pull the lines round until the eight centre cells are equal"), "refresh"},
               scrambledRotation(1));
    }

    void addModeActions() {
        const auto addMode = [this](PuzzleMode mode, const ActionSpec& spec) {
            QAction* action = m_modes->addAction(add(MenuPlace::PuzzleModes, spec, [mode](PuzzleTab& tab) {
                tab.session().setMode(mode);
                tab.setFocus();
            }));
            action->setCheckable(true);
        };
        addMode(PuzzleMode::Edit,
                {"puzzleEdit", tr("&Edit"), tr("Change the start position"), "edit", Qt::Key_F2});
        addMode(PuzzleMode::Replay,
                {"puzzleReplay", tr("Rep&lay"), tr("Watch the moves. The arrow keys step through them"),
                 "replay", Qt::Key_F3});
        addMode(PuzzleMode::Play, {"puzzlePlay", tr("Pl&ay"), tr("Make moves from here, by mouse or keys"),
                                   "puzzle", Qt::Key_F4});
    }

    void addPlayActions() {
        m_hint = add(MenuPlace::PuzzlePlay,
                     {"puzzleHint", tr("&Hint"), tr("Show the first move of a shortest solution"), "bulb",
                      QKeySequence("Ctrl+H")},
                     [](PuzzleTab& tab) { tab.session().askForHint(); });
        m_restart =
            add(MenuPlace::PuzzlePlay, {"puzzleRestart", tr("Res&tart"), tr("Take back every move"), "undo"},
                [](PuzzleTab& tab) { tab.session().begin(tr("Restart"), tab.document().start()); });
        m_scramble = add(
            MenuPlace::PuzzlePlay,
            {"puzzleScramble", tr("&Scramble"), tr("Start from a random solvable position"), "dice"},
            [](PuzzleTab& tab) { tab.setup().scramble(); }, Needs::Nothing);
    }

    void addRaceActions() {
        m_race = add(MenuPlace::PuzzleRace,
                     {"puzzleRace", tr("&Race"), tr("Run all the ticked algorithms on this position at once"),
                      "swords", QKeySequence("Shift+F5")},
                     [this](PuzzleTab& tab) {
                         m_shell.docks().raise(m_racePanel);
                         tab.session().solve(tab.session().entrants());
                     });
        m_sideBySide = add(
            MenuPlace::PuzzleRace,
            {"puzzleSideBySide", tr("Side &by Side"), tr("Give each algorithm a board of its own"),
             "compare"},
            [](PuzzleTab& tab) { tab.session().setSideBySide(!tab.session().isSideBySide()); },
            Needs::Nothing);
        m_sideBySide->setCheckable(true);
    }

    void addClipboardActions() {
        add(MenuPlace::PuzzleClipboard,
            {"puzzleCopyPosition", tr("&Copy Position"), tr("Copy the position on the board as text"),
             "copy"},
            [](PuzzleTab& tab) {
                QGuiApplication::clipboard()->setText(positionText(tab.session().position()));
            });
        add(MenuPlace::PuzzleClipboard,
            {"puzzlePastePosition", tr("&Paste Position"), tr("Start from the position on the clipboard"),
             "paste"},
            [](PuzzleTab& tab) { tab.enterPosition(QGuiApplication::clipboard()->text()); });
        add(MenuPlace::PuzzleClipboard,
            {"puzzlePasteMoves", tr("Paste &Moves"),
             tr("Play the moves on the clipboard from the start, and show where they fail"), "route",
             QKeySequence("Ctrl+Shift+V")},
            [](PuzzleTab& tab) { tab.enterMoves(QGuiApplication::clipboard()->text()); });
    }

    void addDocks() {
        m_racePanel = new RacePanel({m_race, m_sideBySide});
        m_shell.docks().add(
            {"race", tr("Race"), DockSlot::SideTop, {Workspace::Puzzles}, 16, "puzzles.md#in-the-window"},
            m_racePanel);
        m_chart = new DepthChart;
        m_chartOrEmpty = new EmptyState(
            m_chart, "chart",
            tr("Solve or race, and see here how many nodes each algorithm generates at each depth."));
        m_shell.docks().add({"depths",
                             tr("Depths"),
                             DockSlot::SideBottom,
                             {Workspace::Puzzles},
                             5,
                             "puzzles.md#in-the-window"},
                            m_chartOrEmpty);
    }

    void follow(PuzzleTab* tab, QObject* scope) {
        PuzzleSession* session = tab ? &tab->session() : nullptr;
        m_racePanel->bind(session, scope);
        m_chart->setRace(session ? &session->race() : nullptr);
        const auto refresh = [this, session] {
            const bool hasRacers = session && !session->race().racers().empty();
            m_chartOrEmpty->setEmpty(!hasRacers);
            m_chart->update();
            if (session)
                m_modes->actions().at(static_cast<int>(session->mode()))->setChecked(true);
            m_sideBySide->setEnabled(hasRacers);
            m_sideBySide->setChecked(session && session->isSideBySide());
            m_scramble->setEnabled(session && session->kind() != PuzzleKind::Klotski);
        };
        refresh();
        if (!session)
            return;
        connect(session, &PuzzleSession::viewChanged, scope, refresh);
        connect(&session->race(), &Race::racersChanged, scope, refresh);
        connect(&session->race(), &Race::progressed, scope, refresh);
    }

    Shell& m_shell;
    QActionGroup* m_modes = new QActionGroup(this); ///< In the order of `PuzzleMode`.
    QAction* m_hint = nullptr;
    QAction* m_restart = nullptr;
    QAction* m_scramble = nullptr;
    QAction* m_race = nullptr;
    QAction* m_sideBySide = nullptr;
    RacePanel* m_racePanel = nullptr;
    DepthChart* m_chart = nullptr;
    EmptyState* m_chartOrEmpty = nullptr;
};

} // namespace

} // namespace sokoscope::puzzles

namespace sokoscope {

void installPuzzles(Shell& shell) {
    new puzzles::SearchLab(shell);
}

} // namespace sokoscope
