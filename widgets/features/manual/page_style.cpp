#include "features/manual/page_style.h"

#include "canvas/theme.h"
#include "common/fonts.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextLayout>
#include <QTextTable>

namespace sokoscope {

namespace {

constexpr int codePadding = 9;
constexpr int paragraphGap = 10;

bool isCode(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

bool isInTableHeader(const QTextBlock& block) {
    const QTextCursor cursor(block);
    return cursor.currentTable() && cursor.currentTable()->cellAt(cursor).row() == 0;
}

QColor plateColour(const Theme& theme) {
    return blend(theme.base, theme.mutedText, 0.12);
}

void styleBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const auto setGaps = [&format](int above, int below) {
        format.setTopMargin(above);
        format.setBottomMargin(below);
    };
    format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    if (isCode(block)) {
        constexpr int gap = paragraphGap + codePadding;
        setGaps(isCode(block.previous()) ? 0 : gap, isCode(block.next()) ? 0 : gap);
        format.setLeftMargin(codePadding);
        format.setRightMargin(codePadding);
        // One long line would otherwise make the whole page scroll sideways.
        format.setNonBreakableLines(false);
    } else if (format.headingLevel() > 0) {
        setGaps(block.position() == 0 ? 0 : 22, format.headingLevel() <= 2 ? 14 : 8);
    } else if (cursor.currentTable() || block.text().isEmpty()) {
        setGaps(0, 0);
    } else {
        const int gap = block.textList() ? paragraphGap / 2 : paragraphGap;
        setGaps(gap, gap);
    }
    cursor.setBlockFormat(format);
}

QTextCharFormat asCode(QTextCharFormat format, const QFont& textFont) {
    // The text's own families come last, for the Chinese that the others lack.
    format.setFontFamilies(QStringList{"Consolas", "Menlo", "DejaVu Sans Mono", fixedFont().family()} +
                           textFont.families());
    // With no size of its own it follows the zoom.
    format.clearProperty(QTextFormat::FontPointSize);
    format.clearProperty(QTextFormat::FontPixelSize);
    return format;
}

void styleText(const QTextBlock& block, const Theme& theme,
               const std::function<bool(const QString&)>& leadsSomewhere) {
    // A new format may merge fragments, so they are listed first.
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format = range.format;
        if (isCode(block) || format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)) {
            format = asCode(format, block.document()->defaultFont());
            if (!isCode(block) && block.blockFormat().headingLevel() == 0)
                format.setBackground(plateColour(theme));
        }
        if (const int level = block.blockFormat().headingLevel(); level > 0)
            format.setProperty(QTextFormat::FontSizeAdjustment, level == 1 ? 3 : level == 2 ? 1 : 0);
        if (isInTableHeader(block))
            format.setFontWeight(QFont::Bold);
        if (!format.anchorHref().isEmpty() && leadsSomewhere(format.anchorHref())) {
            format.setForeground(theme.accent);
        } else {
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
            format.clearForeground();
            format.setFontUnderline(false);
        }
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void styleTable(QTextTable& table, const Theme& theme) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(0);
    format.setTopMargin(paragraphGap);
    format.setBottomMargin(paragraphGap);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setPadding(9);
            look.setTopPadding(6);
            look.setBottomPadding(4);
            look.setBorder(1);
            look.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBorderBrush(theme.line);
            if (row == 0)
                look.setBackground(plateColour(theme));
            cell.setFormat(look);
        }
    }
}

} // namespace

void stylePage(QTextDocument& page, const Theme& theme,
               const std::function<bool(const QString& link)>& leadsSomewhere) {
    page.setDocumentMargin(24);
    page.setIndentWidth(26);
    QTextCursor edit(&page);
    edit.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        styleBlock(block);
        styleText(block, theme, leadsSomewhere);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, theme);
    edit.endEditBlock();
}

void paintPageBackground(QPainter& painter, const QTextDocument& page, const Theme& theme,
                         const QRectF& exposed) {
    const double right = page.textWidth() - page.documentMargin();
    const auto boundsOf = [&page](const QTextBlock& block) {
        return page.documentLayout()->blockBoundingRect(block);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColour(theme));
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        const int level = block.blockFormat().headingLevel();
        if (!isCode(block) && level != 1 && level != 2)
            continue;
        QRectF bounds = boundsOf(block);
        if (bounds.top() - codePadding > exposed.bottom())
            break;
        bounds.setLeft(page.documentMargin() + block.blockFormat().indent() * page.indentWidth());
        bounds.setRight(right);
        if (isCode(block)) {
            while (isCode(block.next()))
                block = block.next();
            bounds.setBottom(boundsOf(block).bottom());
            painter.drawRoundedRect(bounds.adjusted(0, -codePadding, 0, codePadding), 5, 5);
        } else {
            painter.fillRect(QRectF(bounds.left(), qRound(bounds.bottom()) + 4, bounds.width(), 1),
                             theme.line);
        }
    }
}

} // namespace sokoscope
