#include "shell/manual_topic.h"

#include <QVariant>
#include <QWidget>

namespace sokoscope {

namespace {

constexpr auto manualTopicProperty = "manualTopic";

} // namespace

void setManualTopic(QWidget& widget, const QString& topic) {
    widget.setProperty(manualTopicProperty, topic);
}

QString manualTopicOf(const QWidget* widget) {
    for (; widget; widget = widget->isWindow() ? nullptr : widget->parentWidget())
        if (QString topic = widget->property(manualTopicProperty).toString(); !topic.isEmpty())
            return topic;
    return {};
}

} // namespace sokoscope
