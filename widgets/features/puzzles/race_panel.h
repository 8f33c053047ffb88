#pragma once

#include "features/puzzles/model/puzzle_session.h"

#include <QWidget>

class QSpinBox;

namespace sokoscope {
class TextTable;
}

namespace sokoscope::puzzles {

/// The algorithms of the current puzzle: which of them race, and how each did.
class RacePanel : public QWidget {
    Q_OBJECT

public:
    RacePanel(const QList<QAction*>& buttons, QWidget* parent = nullptr);

    /// The session may be null. Connections to it die with `scope`.
    void bind(PuzzleSession* session, QObject* scope);

private:
    void refresh();

    PuzzleSession* m_session = nullptr;
    TextTable* m_table;
    QSpinBox* m_memory;
    QSpinBox* m_depth;
    std::optional<int> m_shownRow;
};

} // namespace sokoscope::puzzles
