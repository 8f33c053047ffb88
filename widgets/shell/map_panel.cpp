#include "shell/map_panel.h"

#include "common/empty_state.h"

#include <QBoxLayout>

namespace sokoscope {

void MapPanel::setUp(QWidget* content, const QString& iconName, const QString& emptyMessage) {
    m_empty = new EmptyState(content, iconName, emptyMessage);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);
    m_documents.followMap(this, [this](MapSession* session, QObject* scope) {
        unbind();
        m_session = session;
        if (session)
            bind(*session, scope);
        refresh();
    });
}

void MapPanel::refresh() {
    if (isVisible() || !m_session)
        m_empty->setEmpty(!m_session || !showState(*m_session));
}

void MapPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

} // namespace sokoscope
