#include "features/manual/page_pictures.h"

#include "canvas/theme.h"
#include "features/manual/manual_pages.h"

#include <QPainter>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QUrl>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sokoscope {

PagePictures::PagePictures(QTextDocument& page, QString file, const QWidget& view)
    : QObject(&page), m_file(std::move(file)), m_view(view) {
    page.documentLayout()->registerHandler(QTextFormat::ImageObject, this);
}

PagePictures::Picture& PagePictures::pictureOf(const QTextFormat& format) {
    const QString name = format.toImageFormat().name();
    if (!m_pictures.contains(name))
        m_pictures.insert(name, {QImage(manualResource(linkedManualFile(m_file, QUrl(name)))), {}});
    return m_pictures[name];
}

QSizeF PagePictures::intrinsicSize(QTextDocument* page, int position, const QTextFormat& format) {
    const QImage& whole = pictureOf(format).whole;
    if (whole.isNull())
        return {0, 0};
    const QTextBlock block = page->findBlock(position);
    const int indent =
        block.blockFormat().indent() + (block.textList() ? block.textList()->format().indent() : 0);
    const double room = page->textWidth() - 2 * page->documentMargin() - indent * page->indentWidth();
    // Never enlarged, which would blur it.
    const double width =
        std::floor(std::min(std::max(room, 1.0), whole.width() / m_view.devicePixelRatioF()));
    return {width, std::round(width * whole.height() / whole.width())};
}

void PagePictures::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*page*/,
                              int /*position*/, const QTextFormat& format) {
    Picture& picture = pictureOf(format);
    if (picture.whole.isNull())
        return;
    const double ratio = m_view.devicePixelRatioF();
    if (const QSize pixels = (rect.size() * ratio).toSize(); picture.fitted.size() != pixels)
        picture.fitted = picture.whole.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.fitted.setDevicePixelRatio(ratio);
    painter->drawImage(rect.topLeft(), picture.fitted);
    painter->save();
    painter->setPen(QPen(Theme::current().line, 0));
    painter->setBrush(Qt::NoBrush);
    painter->drawRect(rect.adjusted(0, 0, -1 / ratio, -1 / ratio));
    painter->restore();
}

} // namespace sokoscope
