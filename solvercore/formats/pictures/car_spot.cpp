#include "formats/pictures/car_spot.h"

#include <array>

namespace sokoscope::pictures {

namespace {

/// Of a square of one cell, this much must be green or cyan.
constexpr double smallestCarShare = 0.3;

bool isCarPaint(Paint paint) {
    return paint == Paint::Green || paint == Paint::Cyan;
}

/// The square of one cell with the most samples of the car's paints, by a table of sums.
std::optional<QRect> fullestSquare(const PaintedBoard& board) {
    constexpr int stride = PaintedBoard::width + 1;
    constexpr int side = Patch::side;
    std::vector<int> sums(stride * (PaintedBoard::height + 1));
    const auto sum = [&sums](int x, int y) -> int& { return sums[y * stride + x]; };
    std::optional<QRect> fullest;
    int most = int(smallestCarShare * Patch::size);
    for (int y = 1; y <= PaintedBoard::height; ++y)
        for (int x = 1; x <= PaintedBoard::width; ++x) {
            sum(x, y) =
                isCarPaint(board.at(x - 1, y - 1).paint) + sum(x - 1, y) + sum(x, y - 1) - sum(x - 1, y - 1);
            if (x < side || y < side)
                continue;
            const int count = sum(x, y) - sum(x - side, y) - sum(x, y - side) + sum(x - side, y - side);
            if (count > most) {
                most = count;
                fullest = QRect(x - side, y - side, side, side);
            }
        }
    return fullest;
}

} // namespace

std::optional<CarSpot> findCar(const PaintedBoard& board) {
    const std::optional<QRect> square = fullestSquare(board);
    if (!square)
        return std::nullopt;

    // A car that is turned or blurred sticks out of the square.
    constexpr int rim = Patch::side / 4;
    const QRect around =
        square->adjusted(-rim, -rim, rim, rim) & QRect(0, 0, PaintedBoard::width, PaintedBoard::height);
    std::array<QPointF, 2> sums;
    std::array<int, 2> counts{};
    for (int y = around.top(); y <= around.bottom(); ++y)
        for (int x = around.left(); x <= around.right(); ++x)
            if (const Paint paint = board.at(x, y).paint; isCarPaint(paint)) {
                sums[paint == Paint::Cyan] += QPointF(x + 0.5, y + 0.5) / Patch::side;
                ++counts[paint == Paint::Cyan];
            }
    CarSpot car{(sums[0] + sums[1]) / (counts[0] + counts[1])};
    if (counts[0] > 0 && counts[1] > 0)
        car.towardsCyan = sums[1] / counts[1] - sums[0] / counts[0];
    return car;
}

} // namespace sokoscope::pictures
