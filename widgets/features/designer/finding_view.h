#pragma once

#include "features/designer/finding_list.h"

#include <QListView>
#include <QPointer>

namespace sokoscope {

class MapSession;

/// A list of findings. Choosing one jumps to its cells on the board, and activating an edit makes it.
class FindingView : public QListView {
    Q_OBJECT

public:
    FindingView(const QString& name, const QString& accessibleName, QWidget* parent = nullptr);

    void setSession(MapSession* session);

    void setFindings(const std::vector<MapFinding>& findings) { m_findings.setFindings(findings); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void jumpTo(const QModelIndex& index);
    void applyEdit(const QModelIndex& index);

    FindingList m_findings;
    QPointer<MapSession> m_session;
};

} // namespace sokoscope
