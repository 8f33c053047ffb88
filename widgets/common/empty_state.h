#pragma once

#include <QAction>
#include <QStackedWidget>

class QLabel;
class QPushButton;

namespace sokoscope {

/// Shows a panel's content, or, while there is none, says what would fill it.
class EmptyState : public QStackedWidget {
    Q_OBJECT

public:
    /// It starts empty. `iconName` is one of `icon()`'s.
    EmptyState(QWidget* content, const QString& iconName, const QString& message, QWidget* parent = nullptr);

    void setEmpty(bool empty);

    bool isEmpty() const { return currentIndex() == 0; }

    /// Plain text.
    void setMessage(const QString& message);

    /// A button below the message, such as Solve. Call it at most once.
    void setAction(QAction* action);

private:
    QLabel* m_message;
    QPushButton* m_button;
};

} // namespace sokoscope
