#pragma once

#include "common/toned_label.h"
#include "features/puzzles/model/puzzle_session.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace sokoscope {
class TextTable;
}

namespace sokoscope::puzzles {

/// The column beside the board, for choosing a position: its goal or metric, a scramble or a level, or its
/// text.
class PuzzleSetup : public QWidget {
    Q_OBJECT

public:
    /// How far the 15-puzzle is scrambled at first: all six algorithms finish within seconds.
    static constexpr int firstScrambleDepth = 18;

    explicit PuzzleSetup(PuzzleSession& session, QWidget* parent = nullptr);

    /// By the seed, or by the next one if that is what is on the board. Not for Klotski.
    void scramble();

signals:
    /// The user is done here, and would next use the board.
    void positionChosen();

private:
    void addRuleChoice(QFormLayout& form);
    void addScrambler(QFormLayout& form);
    void addLevels();
    void chooseRule(int index);
    void chooseLevel(int row);
    Position scrambled() const;
    void refresh();

    PuzzleSession& m_session;
    QComboBox* m_rule = nullptr;
    QSpinBox* m_seed = nullptr;
    QSpinBox* m_depth = nullptr;
    TextTable* m_levels = nullptr;
    QLineEdit* m_text;
    TonedLabel* m_verdict;
};

} // namespace sokoscope::puzzles
