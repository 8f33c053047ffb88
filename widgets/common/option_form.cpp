#include "common/option_form.h"

#include <QEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace sokoscope {

OptionForm::OptionForm() : m_rows(new FormRows) {
    auto* column = new QVBoxLayout(new QWidget);
    column->addLayout(m_rows);
    column->addStretch();
    m_rows->setVerticalSpacing(4);
    setWidget(column->parentWidget());
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

void OptionForm::addHeading(const QString& text) {
    auto* heading = new QLabel(text);
    heading->setForegroundRole(QPalette::PlaceholderText);
    heading->setContentsMargins(0, 8, 0, 0);
    m_rows->addRow(heading);
}

void OptionForm::addRow(const char* name, const QString& text, const QString& tip, QWidget* control,
                        QWidget* beside) {
    control->setObjectName(name);
    control->setToolTip(tip);
    control->setAccessibleName(text);
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
    m_rows->addRow(text, control, beside);
}

void OptionForm::showFields() {
    for (const std::function<void()>& show : m_refreshers)
        show();
}

// The wheel scrolls the form, and does not change the option that happens to pass under it.
bool OptionForm::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Wheel || watched->parent() != widget() ||
        static_cast<QWidget*>(watched)->hasFocus())
        return QScrollArea::eventFilter(watched, event);
    event->ignore();
    return true;
}

} // namespace sokoscope
