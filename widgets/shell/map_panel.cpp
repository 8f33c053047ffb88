#include "shell/map_panel.h"

#include "common/empty_state.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace sokoscope {

void MapPanel::setUp(Shell& shell, QWidget* content, const QString& iconName, const QString& emptyMessage) {
    m_empty = new EmptyState(content, iconName, emptyMessage);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);
    shell.followMap(this, [this](MapSession* session, QObject* scope) {
        // Closes any cell editor, whose text would otherwise go to the next tab.
        for (TonedTableView* table : findChildren<TonedTableView*>())
            table->reset();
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

QWidget* controlRow(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 3, 6, 3);
    layout->setSpacing(5);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
    return row;
}

QWidget* controlColumn(const QList<QWidget*>& widgets, QWidget* main) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == main ? 1 : 0);
    return column;
}

QAbstractButton* actionButton(QAction* action, const QString& text) {
    action->setIconText(text);
    auto* button = new QToolButton;
    button->setObjectName("button." + action->objectName());
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace sokoscope
