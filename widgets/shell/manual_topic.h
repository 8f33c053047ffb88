#pragma once

#include <QString>

class QWidget;

namespace sokoscope {

/// What F1 opens while the keyboard is in that widget: a page of docs/, with the English anchor of a section
/// if it has one, as in "designing.md#fairness".
void setManualTopic(QWidget& widget, const QString& topic);

/// Its own, or that of the nearest widget around it in its window. Empty if none has one.
QString manualTopicOf(const QWidget* widget);

} // namespace sokoscope
