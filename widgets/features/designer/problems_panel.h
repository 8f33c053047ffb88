#pragma once

#include <QWidget>

namespace sokoscope {

class EmptyState;
class FindingView;
class MapSession;
class Documents;

/// The current map's problems and, if it is unsolvable, edits that fix it.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Documents& documents, QWidget* parent = nullptr);

private:
    void showProblemsOf(MapSession* session);

    FindingView* m_list;
    EmptyState* m_empty;
};

} // namespace sokoscope
