#include "common/time_split_bar.h"

#include "canvas/theme.h"
#include "text/cost_text.h"

#include <QPainter>
#include <QRegularExpression>

namespace sokoscope {

namespace {

constexpr int splitBarHeight = 6;

/// <nobr> holds only at spaces, and a line may break between any two Chinese characters.
QString unbroken(QString name) {
    static const QRegularExpression withinWord(R"((?<=\p{Han})(?=\p{Han}))");
    constexpr QChar wordJoiner(0x2060);
    return name.replace(withinWord, wordJoiner);
}

} // namespace

TimeSplitBar::TimeSplitBar() {
    setObjectName("timeSplit");
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setContentsMargins(0, 0, 0, splitBarHeight + 2);
    // Small enough for four parts on one line of a side panel.
    QFont small = font();
    small.setPixelSize(11);
    setFont(small);
    connect(&ThemeNotifier::instance(), &ThemeNotifier::changed, this, [this] { showParts(); });
}

void TimeSplitBar::setTime(const TimeSplit& time, const QString& lead) {
    m_time = time;
    m_lead = lead;
    showParts();
}

void TimeSplitBar::showParts() {
    QStringList entries{m_lead.toHtmlEscaped()};
    for (int index = 0; const TimePart& part : partsOf(m_time)) {
        const QColor colour = Theme::current().seriesColour(index++);
        if (part.seconds > 0)
            entries << QString("<nobr><font color='%1'>■</font> %2 %3</nobr>")
                           .arg(colour.name(), unbroken(part.name), secondsText(part.seconds));
    }
    setText(entries.join(' '));
    update();
}

void TimeSplitBar::paintEvent(QPaintEvent* event) {
    QLabel::paintEvent(event);
    if (m_time.total() == 0)
        return;
    QPainter painter(this);
    double left = 0;
    for (int index = 0; const TimePart& part : partsOf(m_time)) {
        const double length = width() * 1000 * part.seconds / static_cast<double>(m_time.total());
        painter.fillRect(QRectF(left, height() - splitBarHeight, std::max(0.0, length - 1), splitBarHeight),
                         Theme::current().seriesColour(index++));
        left += length;
    }
}

} // namespace sokoscope
