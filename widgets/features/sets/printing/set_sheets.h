#pragma once

#include "features/sets/printing/printed_solution.h"

#include <QCoreApplication>
#include <QPageLayout>
#include <QRectF>

class QPagedPaintDevice;
class QPainter;

namespace sokoscope {

/// A set as pages: its levels three to a page, and then as many pages of solutions, if it has any.
struct SetSheets {
    Q_DECLARE_TR_FUNCTIONS(SetSheets)

public:
    int pageCount() const;

    /// As large as fits, whatever the device. Pages count from 0.
    void paintPage(QPainter& painter, const QRectF& target, int page) const;

    /// False if the device does not take them.
    [[nodiscard]] bool paintOn(QPagedPaintDevice& device) const;

    /// A4. Empty if it cannot be made.
    QByteArray pdf() const;

    QString title;
    QList<Level> levels;
    Bitboard startZone;
    QList<PrintedSolution> solutions; ///< None, or one for each level.
    QString timing;                   ///< Whose seconds the solutions have.

private:
    void paintHead(QPainter& painter, int page, bool ofSolutions) const;
    void paintLevel(QPainter& painter, int place) const;
    void paintSolution(QPainter& painter, int place) const;
    static void paintLegend(QPainter& painter);
};

/// A4 upright, with margins that any printer can keep.
QPageLayout sheetLayout();

} // namespace sokoscope
