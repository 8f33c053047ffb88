#include "features/sets/printing/set_sheets.h"

#include "canvas/board_geometry.h"
#include "canvas/painter_scope.h"
#include "features/sets/printing/ink_board.h"
#include "tasks/sets/set_text.h"
#include "text/messages.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPdfWriter>

namespace sokoscope {

namespace {

// A page is laid out in board units, which on A4 makes a cell about 5.5 mm wide.
constexpr double sheetWidth = 2100;
constexpr double sheetHeadHeight = 130;
constexpr double levelHeadHeight = 70;
constexpr double levelHeight = levelHeadHeight + inkRulerSize + maxHeight * cellSize + 40;
constexpr int levelsOnPage = 3;
constexpr double sheetFootTop = sheetHeadHeight + levelsOnPage * levelHeight;
constexpr double sheetHeight = sheetFootTop + 130;
constexpr double sideLeft = inkRulerSize + maxWidth * cellSize + 50;
constexpr QRectF sideOfLevel(sideLeft, levelHeadHeight + inkRulerSize, sheetWidth - sideLeft,
                             maxHeight* cellSize);
constexpr int sheetTextSize = 38;

void setSheetFont(QPainter& painter, int size, bool bold = false) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(size);
    font.setBold(bold);
    // Hinting would lay the text out differently on the screen and on paper.
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.setPen(Qt::black);
}

/// Smaller than `size` if it does not fit otherwise.
void writeOnSheet(QPainter& painter, const QRectF& place, const QString& text, int size, bool bold = false,
                  int flags = Qt::AlignTop) {
    constexpr int smallest = 14;
    flags |= Qt::TextWordWrap;
    for (setSheetFont(painter, size, bold); size > smallest; setSheetFont(painter, --size, bold))
        if (const QRectF needed = painter.boundingRect(place, flags, text);
            needed.height() <= place.height() && needed.width() <= place.width())
            break;
    painter.drawText(place, flags, text);
}

QString sheetCellsText(const Grid& grid, Bitboard cells) {
    QStringList words;
    for (const Cell cell : cells) {
        const QString label = textOf(grid.label(cell));
        words << QStringLiteral("(%1,%2)").arg(cell.x()).arg(cell.y()) + (label.isEmpty() ? "" : "=" + label);
    }
    return words.join("  ");
}

void paintLevelHead(QPainter& painter, const Level& level, int place) {
    writeOnSheet(painter, {0, 0, sheetWidth, levelHeadHeight}, levelName(level, place), 46, true,
                 Qt::AlignVCenter);
}

void moveToBoard(QPainter& painter) {
    painter.translate(inkRulerSize, levelHeadHeight + inkRulerSize);
}

} // namespace

int SetSheets::pageCount() const {
    const auto pages = static_cast<int>((levels.size() + levelsOnPage - 1) / levelsOnPage);
    return solutions.isEmpty() ? pages : 2 * pages;
}

void SetSheets::paintPage(QPainter& painter, const QRectF& target, int page) const {
    const double scale = std::min(target.width() / sheetWidth, target.height() / sheetHeight);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(target.center().x() - scale * sheetWidth / 2, target.top());
    painter.scale(scale, scale);

    const int levelPages = solutions.isEmpty() ? pageCount() : pageCount() / 2;
    const bool ofSolutions = page >= levelPages;
    paintHead(painter, page, ofSolutions);
    const int first = page % levelPages * levelsOnPage;
    for (int place = first; place < std::min<qsizetype>(first + levelsOnPage, levels.size()); ++place) {
        const PainterScope row(painter);
        painter.translate(0, sheetHeadHeight + (place - first) * levelHeight);
        paintLevelHead(painter, levels[place], place);
        ofSolutions ? paintSolution(painter, place) : paintLevel(painter, place);
    }
    painter.translate(0, sheetFootTop);
    if (ofSolutions)
        writeOnSheet(
            painter, {0, 0, sheetWidth, sheetHeight - sheetFootTop},
            tr("Arrows show the pushes. The car drives straight from each cell to the next, and reads a "
               "label at each *.") +
                '\n' + timing,
            32);
    else
        paintLegend(painter);
}

void SetSheets::paintHead(QPainter& painter, int page, bool ofSolutions) const {
    constexpr double height = 100;
    constexpr double numberWidth = 200;
    writeOnSheet(painter, {0, 0, sheetWidth - numberWidth, height},
                 ofSolutions ? tr("%1: solutions").arg(title) : title, 68, true, Qt::AlignVCenter);
    writeOnSheet(painter, {sheetWidth - numberWidth, 0, numberWidth, height},
                 QStringLiteral("%1 / %2").arg(page + 1).arg(pageCount()), sheetTextSize, false,
                 Qt::AlignVCenter | Qt::AlignRight);
    painter.fillRect(QRectF(0, height + 6, sheetWidth, 4), Qt::black);
}

void SetSheets::paintLevel(QPainter& painter, int place) const {
    const Level& level = levels[place];
    const Grid grid = playedGrid(level);
    QStringList lines{nameOf(level.kind) + " · " + piecesText(level)};
    const auto list = [&](const QString& text, Bitboard cells) {
        if (cells.any())
            lines << text.arg(sheetCellsText(grid, cells));
    };
    list(tr("Start: %1"), grid.carCells());
    list(tr("Boxes: %1"), grid.cellsWith(Tile::Box));
    list(tr("Exits: %1"), grid.exitCells());
    list(tr("Bombs: %1"), grid.cellsWith(Tile::Bomb));
    writeOnSheet(painter, sideOfLevel, lines.join("\n\n"), sheetTextSize);
    moveToBoard(painter);
    paintInkBoard(painter, grid, startZone);
}

void SetSheets::paintSolution(QPainter& painter, int place) const {
    const PrintedSolution& solution = solutions[place];
    writeOnSheet(painter, sideOfLevel.adjusted(0, -inkRulerSize, 0, 0),
                 solution.summary + '\n' + solution.parts.join('\n'), sheetTextSize);
    moveToBoard(painter);
    paintInkBoard(painter, solution.grid, startZone, solution.tracks);
}

void SetSheets::paintLegend(QPainter& painter) {
    writeOnSheet(
        painter, {0, cellSize + 16, sheetWidth, 50},
        tr("Cells are (x,y): the column and then the row, from 0 at the top left. A label follows “=”."), 32);
    const Cell key(0, 0);
    const auto name = [&painter](const QString& text) {
        writeOnSheet(painter, {cellSize + 14, 0, sheetWidth / 6 - cellSize - 20, cellSize}, text, 34, false,
                     Qt::AlignVCenter);
        painter.translate(sheetWidth / 6, 0);
    };
    for (const Tile tile : {Tile::Wall, Tile::Box, Tile::Exit, Tile::Bomb, Tile::Car}) {
        paintInkTile(painter, cellCentre(key), tile);
        name(nameOf(tile));
    }
    paintInkStartZone(painter, Bitboard::of(key));
    name(tr("Start zone"));
}

bool SetSheets::paintOn(QPagedPaintDevice& device) const {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    for (int page = 0; page < pageCount(); ++page) {
        if (page > 0 && !device.newPage())
            return false;
        paintPage(painter, QRectF(0, 0, device.width(), device.height()), page);
    }
    return painter.end();
}

QByteArray SetSheets::pdf() const {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Sokoscope"));
    writer.setPageLayout(sheetLayout());
    return paintOn(writer) ? file.data() : QByteArray();
}

QPageLayout sheetLayout() {
    return {QPageSize(QPageSize::A4), QPageLayout::Portrait, QMarginsF(15, 15, 15, 15),
            QPageLayout::Millimeter};
}

} // namespace sokoscope
