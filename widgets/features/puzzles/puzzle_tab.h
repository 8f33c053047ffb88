#pragma once

#include "common/toned_label.h"
#include "features/puzzles/model/puzzle_session.h"
#include "shell/tab.h"

class QLineEdit;
class QStackedWidget;

namespace sokoscope::puzzles {

class PuzzleBoard;
class PuzzleSetup;

/// A puzzle's tab: a header with the mode and the move counter, the board with its setup, and the move list.
class PuzzleTab : public Tab {
    Q_OBJECT

public:
    /// The window's own, shared by every puzzle's tab.
    struct HeaderActions {
        QList<QAction*> modes;
        QList<QAction*> buttons;
    };

    PuzzleTab(const PuzzleFile& file, const HeaderActions& actions, QWidget* parent = nullptr);
    ~PuzzleTab() override;

    PuzzleSession& session() { return *m_session; }

    PuzzleBoard& board() { return *m_board; }

    PuzzleSetup& setup() { return *m_setup; }

    /// These tell a failure in a banner.
    void enterMoves(const QString& text);
    void enterPosition(const QString& text);

    TabKind kind() const override { return TabKind::Puzzle; }

    PuzzleDocument& document() override { return m_session->document(); }

    Playhead& playhead() override { return m_session->playhead(); }

    TraceModel* searchTrace() override { return &m_session->trace(); }

    JobGroup& jobs() override { return m_session->jobs(); }

    JobRunner& solveJob() override { return m_session->job(); }

    void solve() override { m_session->solve({m_session->algorithm}); }

    QString pathText() const override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeHeader(const HeaderActions& actions);
    QLayout* makeFooter();
    void notice(const QString& text);
    void showView();
    void showPlayhead();

    PuzzleSession* m_session;
    PuzzleBoard* m_board;
    PuzzleSetup* m_setup;
    QWidget* m_content;
    QStackedWidget* m_stages;

    TonedLabel* m_counter;
    TonedLabel* m_help;
    QLineEdit* m_moves;
};

} // namespace sokoscope::puzzles
