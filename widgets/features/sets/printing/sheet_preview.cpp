#include "features/sets/printing/sheet_preview.h"

#include "canvas/theme.h"

#include <QPainter>

namespace sokoscope {

void SheetPreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr double gap = 10;
    QList<int> pages{0};
    if (!m_sheets.solutions.isEmpty())
        pages << m_sheets.pageCount() / 2;
    const QPageLayout layout = sheetLayout();
    const double count = pages.size();
    const QSizeF paper = layout.fullRect().size().scaled((width() - gap) / count - gap, height() - 2 * gap,
                                                         Qt::KeepAspectRatio);
    const QMarginsF margins = layout.margins() * (paper.width() / layout.fullRect().width());
    QRectF sheet({(width() - count * (paper.width() + gap) + gap) / 2, (height() - paper.height()) / 2},
                 paper);

    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().line);
    for (const int page : std::as_const(pages)) {
        painter.fillRect(sheet, Qt::white);
        m_sheets.paintPage(painter, sheet - margins, page);
        sheet.translate(paper.width() + gap, 0);
    }
}

} // namespace sokoscope
