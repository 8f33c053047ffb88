#include "features/sets/marked_line.h"

#include "common/tone_mark.h"
#include "common/toned_label.h"
#include "text/object_names.h"

#include <QHBoxLayout>
#include <QPainter>

namespace sokoscope {

namespace {

constexpr int lineMarkSize = 13;

} // namespace

MarkedLine::MarkedLine() : m_label(new TonedLabel) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(lineMarkSize + 6, 0, 0, 0);
    row->addWidget(m_label);
    m_label->setAlignment(Qt::AlignTop);
}

void MarkedLine::setLine(Tone tone, const QString& text) {
    m_tone = tone;
    m_label->setTonedText(withNamesUnbroken(text));
    setVisible(!text.isEmpty());
    update();
}

void MarkedLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintToneMark(painter,
                  QRectF(0, (fontMetrics().height() - lineMarkSize) / 2.0, lineMarkSize, lineMarkSize),
                  m_tone);
}

} // namespace sokoscope
