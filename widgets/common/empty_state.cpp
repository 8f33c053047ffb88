#include "common/empty_state.h"

#include "common/icons.h"

#include <QAction>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace sokoscope {

namespace {

class FadedIcon : public QWidget {
public:
    explicit FadedIcon(QIcon icon) : m_icon(std::move(icon)) { setFixedHeight(34); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_icon.paint(&painter, rect(), Qt::AlignCenter, QIcon::Disabled);
    }

private:
    QIcon m_icon;
};

} // namespace

EmptyState::EmptyState(QWidget* content, const QString& iconName, const QString& message, QWidget* parent)
    : QStackedWidget(parent), m_message(new QLabel), m_button(new QPushButton) {
    m_message->setTextFormat(Qt::PlainText);
    m_message->setText(message);
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setForegroundRole(QPalette::PlaceholderText);
    m_button->hide();

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(24, 4, 24, 4);
    column->setSpacing(8);
    column->addStretch();
    column->addWidget(new FadedIcon(icon(iconName)));
    column->addWidget(m_message);
    column->addWidget(m_button, 0, Qt::AlignHCenter);
    column->addStretch();
    addWidget(page);
    addWidget(content);
}

void EmptyState::setEmpty(bool empty) {
    setCurrentIndex(empty ? 0 : 1);
}

void EmptyState::setMessage(const QString& message) {
    m_message->setText(message);
}

void EmptyState::setAction(QAction* action) {
    const auto follow = [this, action] {
        m_button->setText(action->iconText());
        m_button->setIcon(action->icon());
        m_button->setToolTip(action->toolTip());
        m_button->setEnabled(action->isEnabled());
    };
    follow();
    connect(action, &QAction::changed, this, follow);
    connect(m_button, &QPushButton::clicked, action, &QAction::trigger);
    m_button->show();
}

} // namespace sokoscope
