#include "formats/paths/path_frame.h"

#include <QCoreApplication>

namespace sokoscope {

PathFrame PathFrame::ofFile(const MapReading& reading) {
    return {reading.orientation, reading.borderAdded ? PathOrigin::Interior : PathOrigin::Border};
}

QPoint PathFrame::toBoard(QPoint written, QSize board) const {
    const QSize page = turn == Orientation::AsWritten ? board : board.transposed();
    const int shift = origin == PathOrigin::Interior ? 1 : origin == PathOrigin::FromOne ? -1 : 0;
    QPoint cell = (swapped ? written.transposed() : written) + QPoint(shift, shift);
    if (yUp)
        cell.setY(page.height() - 1 - cell.y());
    switch (turn) {
    case Orientation::AsWritten: return cell;
    case Orientation::TurnClockwise: return {page.height() - 1 - cell.y(), cell.x()};
    case Orientation::TurnAnticlockwise: return {cell.y(), page.width() - 1 - cell.x()};
    case Orientation::Transpose: break;
    }
    return cell.transposed();
}

Direction PathFrame::toBoard(Direction written) const {
    const int way = indexOf(written);
    switch (turn) {
    case Orientation::AsWritten: return written;
    case Orientation::TurnClockwise: return allDirections[(way + 1) % 4];
    case Orientation::TurnAnticlockwise: return allDirections[(way + 3) % 4];
    case Orientation::Transpose: break;
    }
    return allDirections[3 - way];
}

QString nameOf(PathOrigin origin) {
    switch (origin) {
    case PathOrigin::Border: return QCoreApplication::translate("PathText", "From 0, at the border");
    case PathOrigin::Interior: return QCoreApplication::translate("PathText", "From 0, inside the border");
    case PathOrigin::FromOne: break;
    }
    return QCoreApplication::translate("PathText", "From 1, at the border");
}

} // namespace sokoscope
