#include "common/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace sokoscope {

namespace {

class ActionButton : public QToolButton {
public:
    ActionButton(QAction* action, QString text) : m_text(std::move(text)) {
        setObjectName("button." + action->objectName());
        setDefaultAction(action);
        setText(m_text);
        setToolButtonStyle(Qt::ToolButtonTextOnly);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    /// Qt copies the action's own text whenever the action changes.
    void actionEvent(QActionEvent* event) override {
        QToolButton::actionEvent(event);
        setText(m_text);
    }

private:
    QString m_text;
};

} // namespace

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

QWidget* actionButton(QAction* action, const QString& text) {
    return new ActionButton(action, text);
}

} // namespace sokoscope
