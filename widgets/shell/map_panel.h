#pragma once

#include "shell/documents.h"

namespace sokoscope {

class EmptyState;

/// A dock's panel that follows the map in front, and brings itself up to date only while it can be seen.
class MapPanel : public QWidget {
    Q_OBJECT

protected:
    explicit MapPanel(Documents& documents) : m_documents(documents) {}

    /// Lays out `content`, behind a message while it is empty, and starts to follow the tabs.
    void setUp(QWidget* content, const QString& iconName, const QString& emptyMessage);

    /// Another tab is coming to the front, and `session()` is still the one before.
    virtual void unbind() {}

    /// Connects to another tab's session, with `scope` as the context.
    virtual void bind(MapSession& session, QObject* scope) = 0;

    /// Returns false if there is nothing to show.
    virtual bool showState(MapSession& session) = 0;

    void refresh();

    /// Null while no map is in front.
    MapSession* session() const { return m_session; }

    Documents& documents() const { return m_documents; }

    EmptyState& emptyState() { return *m_empty; }

    void showEvent(QShowEvent* event) override;

private:
    Documents& m_documents;
    MapSession* m_session = nullptr;
    EmptyState* m_empty = nullptr;
};

} // namespace sokoscope
