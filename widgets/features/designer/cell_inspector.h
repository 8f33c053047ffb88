#pragma once

#include <QWidget>

class QLabel;

namespace sokoscope {

class EmptyState;
class MapSession;
class Documents;

/// Tells what is known of the cell under the pointer, or else of the selected one.
class CellInspector : public QWidget {
    Q_OBJECT

public:
    explicit CellInspector(Documents& documents, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    MapSession* m_session = nullptr;
    QLabel* m_heading;
    QLabel* m_facts;
    EmptyState* m_empty;
};

} // namespace sokoscope
