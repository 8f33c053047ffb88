#include "canvas/marks.h"
#include "features/puzzles/boards/puzzle_painters.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace sokoscope::puzzles {

namespace {

struct KlotskiNames {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::puzzles::KlotskiNames)
};

QColor klotskiColour(const Theme& theme, const KlotskiPiece& piece) {
    const double shade = theme.dark ? 0.2 : 0.06;
    if (piece.isBig())
        return blend(theme.car, Qt::black, shade + 0.06);
    if (piece.width == piece.height)
        return theme.box;
    return piece.width == 2 ? blend(theme.exit, Qt::black, shade + 0.08)
                            : blend(theme.wall, theme.accent, 0.3).darker(112);
}

void paintKlotskiPiece(QPainter& painter, const Theme& theme, const Klotski& position,
                       const KlotskiPiece& piece, QPointF offset) {
    const QColor colour = klotskiColour(theme, piece);
    const QColor ink = inkOn(colour);
    const QRectF face = paintBlock(painter, klotskiPieceRect(piece).translated(offset), colour);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(ink, 0.22), 0.8));
    painter.drawRoundedRect(face.adjusted(3.5, 3.5, -3.5, -3.5), 4.5, 4.5);

    const auto [chinese, translated] = klotskiPieceName(position, piece.name);
    const bool subtitled = translated != chinese && piece.width * piece.height > 1;
    const double height = piece.isBig() ? 42 : 25;
    const QPointF centre = face.center() - QPointF(0, subtitled ? 5 : 0);
    if (piece.height > piece.width && chinese.size() == 2) {
        paintText(painter, centre - QPointF(0, 15), chinese.left(1), height, ink);
        paintText(painter, centre + QPointF(0, 15), chinese.right(1), height, ink);
    } else {
        paintText(painter, centre, chinese, height, ink, face.width() - 12);
    }
    if (subtitled) {
        const QPointF below(face.center().x(), face.bottom() - (piece.isBig()       ? 26
                                                                : piece.height == 2 ? 14
                                                                                    : 10));
        paintText(painter, below, translated, piece.isBig() ? 10 : 8, withAlpha(ink, 0.8), face.width() - 12);
    }
    paintText(painter, face.topLeft() + QPointF(10.5, 11), QChar::fromLatin1(piece.name), 9,
              withAlpha(ink, 0.8));
}

void paintKlotskiExit(QPainter& painter, const Theme& theme) {
    const QRectF goal = klotskiPieceRect({0, Klotski::exitCell, 2, 2});
    const QRectF gate(goal.left() + 3, goal.bottom() + 1.5, goal.width() - 6, trayRim + 2);
    painter.fillRect(gate, theme.floor);
    painter.fillRect(gate.adjusted(0, 0.5, 0, 0), withAlpha(theme.exit, 0.22));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.exit, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const double shift : {-26.0, 0.0, 26.0}) {
        const QPointF tip = gate.center() + QPointF(shift, 3);
        painter.drawPolyline(QPolygonF{tip + QPointF(-6, -5), tip, tip + QPointF(6, -5)});
    }
    painter.setPen(QPen(withAlpha(theme.exit, 0.7), 1.2, Qt::DashLine));
    painter.drawRoundedRect(goal.adjusted(4, 4, -4, -4), 6, 6);
}

/// Where the piece is, from its start, after some of the move's steps.
QPointF klotskiOffset(const std::string& move, double steps) {
    QPointF offset;
    for (std::size_t step = 1; step < move.size(); ++step)
        offset += slideVector(move[step]) * std::clamp(steps - static_cast<double>(step - 1), 0.0, 1.0);
    return offset;
}

void paintKlotskiMove(QPainter& painter, const Klotski& position, const std::string& move,
                      const QColor& colour) {
    const std::optional<KlotskiPiece> piece = position.piece(move[0]);
    if (!piece)
        return;
    const QRectF rect = klotskiPieceRect(*piece);
    paintRing(painter, rect, colour);
    // The arrow starts at the edge that leads, clear of the name, and ends with the first step that fails.
    const QPointF way = slideVector(move.size() > 1 ? move[1] : ' ');
    const QPointF from =
        rect.center() + QPointF(way.x() * (piece->width - 1), way.y() * (piece->height - 1)) / 2;
    QList<QPointF> points{from + 0.32 * way};
    for (std::size_t steps = 1; steps < move.size() && !slideVector(move[steps]).isNull(); ++steps) {
        const bool legal = Klotski(position).play(move.substr(0, steps + 1)) == MoveFault::None;
        points << from + klotskiOffset(move, static_cast<double>(steps) - (legal ? 0 : 0.3));
        if (!legal)
            break;
    }
    paintRoute(painter, points, colour);
}

} // namespace

QRectF klotskiPieceRect(const KlotskiPiece& piece) {
    return {gridCellRect(piece.cell, Klotski::columns).topLeft(),
            QSizeF(piece.width, piece.height) * cellSize};
}

std::pair<QString, QString> klotskiPieceName(const Klotski& position, char name) {
    const KlotskiPiece named = position.piece(name).value_or(KlotskiPiece());
    if (named.width == named.height)
        return named.isBig() ? std::pair(QStringLiteral("曹操"), KlotskiNames::tr("Cao Cao"))
                             : std::pair(QStringLiteral("卒"), KlotskiNames::tr("Soldier"));
    // Ranked by shape and letter, which no move changes. Guan Yu is the first to lie across Cao Cao's way.
    const auto rank = std::ranges::count_if(position.pieces(), [&](const KlotskiPiece& piece) {
        return piece.width != piece.height &&
               std::pair(piece.height, piece.name) < std::pair(named.height, name);
    });
    const QList<std::pair<QString, QString>> generals{
        {QStringLiteral("关羽"), KlotskiNames::tr("Guan Yu")},
        {QStringLiteral("张飞"), KlotskiNames::tr("Zhang Fei")},
        {QStringLiteral("赵云"), KlotskiNames::tr("Zhao Yun")},
        {QStringLiteral("马超"), KlotskiNames::tr("Ma Chao")},
        {QStringLiteral("黄忠"), KlotskiNames::tr("Huang Zhong")}};
    return generals.value(rank, {QStringLiteral("将"), KlotskiNames::tr("General")});
}

void paintKlotski(QPainter& painter, const Theme& theme, const Scene& scene) {
    const Moment& moment = scene.moment;
    const auto& position = std::get<Klotski>(moment.position);
    paintTray(painter, theme, {Klotski::columns, Klotski::rows}, position.isSolved() && moment.move.empty());
    paintKlotskiExit(painter, theme);
    const bool isHeld = scene.held >= 0;
    const char moving = isHeld ? position.cells[scene.held] : moment.move.c_str()[0];
    for (const KlotskiPiece& piece : position.pieces()) {
        if (piece.name != moving)
            paintKlotskiPiece(painter, theme, position, piece, {});
    }
    if (const std::optional<KlotskiPiece> piece = position.piece(moving)) {
        const double steps = eased(moment.progress) * (static_cast<double>(moment.move.size()) - 1);
        paintKlotskiPiece(painter, theme, position, *piece,
                          isHeld ? scene.carried : klotskiOffset(moment.move, steps));
    }
    if (moment.refused)
        paintKlotskiMove(painter, position, moment.move, theme.danger);
    else if (!scene.hint.empty() && !isHeld)
        paintKlotskiMove(painter, position, scene.hint, theme.accent);
}

} // namespace sokoscope::puzzles
