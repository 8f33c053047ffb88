#include "common/form_rows.h"

#include <QHBoxLayout>
#include <QLabel>

namespace sokoscope {

FormRows::FormRows(QWidget* parent) : QGridLayout(parent) {
    setColumnStretch(1, 1);
}

void FormRows::addRow(const QString& text, QWidget* control, QWidget* beside) {
    auto* label = new QLabel(text);
    label->setBuddy(control);
    addWidget(label, nextRow(), 0);
    auto* controls = new QHBoxLayout;
    controls->setSpacing(4);
    addLayout(controls, nextRow(), 1);
    controls->addWidget(control, 1);
    m_members.push_back({label, control});
    if (beside) {
        controls->addWidget(beside);
        m_members.back().append(beside);
    }
}

void FormRows::addRow(QWidget* widget) {
    addWidget(widget, nextRow(), 0, 1, 2);
    m_members.push_back({widget});
}

void FormRows::setRowVisible(const QWidget* member, bool visible) {
    for (const QWidgetList& row : m_members)
        if (row.contains(member))
            for (QWidget* widget : row)
                widget->setVisible(visible);
}

} // namespace sokoscope
