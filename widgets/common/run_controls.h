#pragma once

#include "common/text_table.h"
#include "common/toned_label.h"
#include "text/messages.h"

#include <QComboBox>

class QProgressBar;

namespace sokoscope {

/// The foot of a panel that runs something long: progress while it runs, and a line of text.
class RunStatus : public QWidget {
    Q_OBJECT

public:
    RunStatus();

    /// With a total of 0 the bar only shows that work goes on.
    void setProgress(bool running, int done, int total);
    void setText(const QString& text, TextTone tone = TextTone::Plain);

private:
    QProgressBar* m_bar;
    TonedLabel* m_text;
};

/// Sets the name that tests and screen readers know a control by, and its tooltip.
template <class Widget>
Widget* named(Widget* widget, const char* objectName, const QString& name, const QString& toolTip) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(name);
    widget->setToolTip(toolTip);
    return widget;
}

/// The first `count` values of an enum, by their `nameOf`.
template <class Enum>
QComboBox* enumCombo(int count, Enum chosen) {
    auto* combo = new QComboBox;
    for (int value = 0; value < count; ++value)
        combo->addItem(nameOf(static_cast<Enum>(value)));
    combo->setCurrentIndex(static_cast<int>(chosen));
    return combo;
}

QLabel* captionFor(QWidget* control);

} // namespace sokoscope
