#pragma once

#include "common/text_table.h"
#include "shell/shell.h"

class QAbstractButton;

namespace sokoscope {

class EmptyState;

/// A dock's panel that follows the map in front, and brings itself up to date only while it can be seen.
class MapPanel : public QWidget {
    Q_OBJECT

protected:
    /// Lays out `content`, behind a message while it is empty, and starts to follow the shell's tabs.
    void setUp(Shell& shell, QWidget* content, const QString& iconName, const QString& emptyMessage);

    /// Connects to another tab's session, with `scope` as the context.
    virtual void bind(MapSession& session, QObject* scope) = 0;

    /// Returns false if there is nothing to show.
    virtual bool showState(MapSession& session) = 0;

    void refresh();

    /// Null while no map is in front.
    MapSession* session() const { return m_session; }

    EmptyState& emptyState() { return *m_empty; }

    void showEvent(QShowEvent* event) override;

private:
    MapSession* m_session = nullptr;
    EmptyState* m_empty = nullptr;
};

/// A row of controls with the panels' margins. A null widget is a stretch.
QWidget* controlRow(const QList<QWidget*>& widgets);

/// The widgets from top to bottom; `main` takes the spare height.
QWidget* controlColumn(const QList<QWidget*>& widgets, QWidget* main);

/// A button for the action, with a shorter text than its menu entry's.
QAbstractButton* actionButton(QAction* action, const QString& text);

} // namespace sokoscope
