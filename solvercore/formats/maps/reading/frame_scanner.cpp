#include "formats/maps/reading/frame_scanner.h"

#include "formats/input_limits.h"
#include "rules/board.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace sokoscope::reading {

namespace {

using namespace std::string_view_literals;

constexpr int innerCellCount = (maxWidth - 2) * (maxHeight - 2);

/// A frame with more wrong bytes than this is taken for something else.
constexpr int mostWrongBytes = 4;

/// One way to write cells as bytes.
class CellBytes {
public:
    /// `symbols` has the character that our dialects use for each of `bytes`. The wall comes first.
    constexpr CellBytes(std::string_view bytes, std::string_view symbols, Row::Kind kind)
        : wall(bytes[0]), kind(kind) {
        for (std::size_t i = 0; i < bytes.size(); ++i)
            m_symbols[uchar(bytes[i])] = symbols[i];
    }

    /// 0 if the byte is no cell.
    char symbolOf(char byte) const { return m_symbols[uchar(byte)]; }

    char wall;
    Row::Kind kind;

private:
    std::array<char, 256> m_symbols{};
};

constexpr std::array allCellBytes{
    CellBytes("#-.$@*+CBTXD!_ ", "#-.$@*+CBTXD!_ ", Row::Kind::Bare),
    CellBytes("1023456", "1023456", Row::Kind::Numbers),
    CellBytes("\1\0\2\3\4\5\6"sv, "1023456", Row::Kind::Numbers),
};

ByteFrame frameAt(QByteArrayView bytes, qsizetype offset, int size, int width, const CellBytes& cells) {
    ByteFrame frame{offset, size};
    for (int i = 0; i < size; ++i) {
        if (i % width == 0)
            frame.rows << Row{{}, cells.kind, false, true};
        Row& row = frame.rows.last();
        const char symbol = cells.symbolOf(bytes[offset + i]);
        row.cells += symbol ? QChar(symbol) : oddCell;
        if (!symbol)
            row.oddWords << QString::asprintf("0x%02X", uchar(bytes[offset + i]));
    }
    return frame;
}

/// Stops counting once there are too many.
int holesInBorder(QByteArrayView window, int width, char wall) {
    int holes = 0;
    for (int i = width; i < cellCount - width && holes <= mostWrongBytes; i += width)
        holes += (window[i] != wall) + (window[i + width - 1] != wall);
    for (int x = 0; x < width && holes <= mostWrongBytes; ++x)
        holes += (window[x] != wall) + (window[cellCount - 1 - x] != wall);
    return holes;
}

/// The border shows where 192 cells lie, even if the head or the checksum looks like a cell.
void findBorderedFrames(QByteArrayView bytes, const CellBytes& cells, QList<ByteFrame>& frames) {
    constexpr int fewestWalls = cellCount - innerCellCount - mostWrongBytes;
    constexpr int mostWalls = cellCount - 10;

    struct Fit {
        qsizetype offset = 0;
        int width = 0;
        int holes = mostWrongBytes + 1;
    } best;

    const auto keepBest = [&] {
        frames << frameAt(bytes, best.offset, cellCount, best.width, cells);
        return std::exchange(best, {}).offset + cellCount;
    };

    // Slide a window over the bytes. Two running counts rule out nearly every place at once.
    int walls = 0;
    int foreign = 0;
    qsizetype firstFree = 0;
    for (qsizetype end = 0; end < bytes.size() && frames.size() <= maxMapsInFile; ++end) {
        walls += bytes[end] == cells.wall;
        foreign += !cells.symbolOf(bytes[end]);
        const qsizetype offset = end + 1 - cellCount;
        if (offset > 0) {
            walls -= bytes[offset - 1] == cells.wall;
            foreign -= !cells.symbolOf(bytes[offset - 1]);
        }
        // Thick walls also fit a little to the side, so the best place within a row's length is taken.
        if (best.width > 0 && offset > best.offset + maxWidth)
            firstFree = keepBest();
        if (offset < firstFree || walls < fewestWalls || walls > mostWalls || foreign > mostWrongBytes)
            continue;
        for (const int width : {maxWidth, maxHeight})
            if (const int holes = holesInBorder(bytes.sliced(offset), width, cells.wall); holes < best.holes)
                best = {offset, width, holes};
    }
    if (best.width > 0)
        keepBest();
}

/// Without a border, it takes boxes and exits to tell a map from a ruler or from padding.
bool holdsTargets(QByteArrayView window, const CellBytes& cells) {
    const auto count = [&](char symbol) {
        return std::count_if(window.begin(), window.end(),
                             [&](char b) { return cells.symbolOf(b) == symbol; });
    };
    const auto isFew = [](qsizetype targets) { return targets > 0 && targets <= maxBoxes; };
    if (cells.kind == Row::Kind::Numbers)
        return isFew(count('3')) && count('2') + count('6') == count('3') && count('1') > 0 &&
               count('5') <= 1;
    return (isFew(count('$')) && isFew(count('.'))) || (isFew(count('B')) && isFew(count('T')));
}

/// 140 cells are a stretch of cell bytes of about that length. Where it is longer, the head or the checksum
/// looks like cells, and a frame of the exact length shows which.
void findInnerFrames(QByteArrayView bytes, const CellBytes& cells, QList<ByteFrame>& frames) {
    constexpr int mostExtraBytes = 6;
    const auto isCell = [&](char byte) { return byte != ' ' && cells.symbolOf(byte); };
    QList<QByteArrayView> stretches;
    for (auto start = bytes.begin(); start != bytes.end() && stretches.size() <= maxMapsInFile;) {
        const auto end = std::find_if_not(start, bytes.end(), isCell);
        const qsizetype extra = end - start - innerCellCount;
        // With nothing around it, a longer stretch is an array of another size.
        if (extra == 0 || (extra > 0 && extra <= mostExtraBytes && end - start < bytes.size()))
            stretches << QByteArrayView(start, end);
        start = std::find_if(end, bytes.end(), isCell);
    }
    const auto isExact = [](QByteArrayView stretch) { return stretch.size() == innerCellCount; };
    const auto firstExact = std::find_if(stretches.cbegin(), stretches.cend(), isExact);
    QByteArrayView model = firstExact == stretches.cend() ? QByteArrayView() : *firstExact;
    for (const QByteArrayView stretch : std::as_const(stretches)) {
        if (isExact(stretch))
            model = stretch;
        QByteArrayView best;
        int bestSame = -1;
        for (qsizetype skip = 0; skip + innerCellCount <= stretch.size(); ++skip) {
            const QByteArrayView window = stretch.sliced(skip, innerCellCount);
            int same = 0;
            for (qsizetype i = 0; i < model.size(); ++i)
                same += window[i] == model[i];
            if (same > bestSame && holdsTargets(window, cells)) {
                best = window;
                bestSame = same;
            }
        }
        if (best.isEmpty())
            continue;
        frames << frameAt(bytes, best.data() - bytes.data(), innerCellCount, maxWidth - 2, cells);
        frames.last().startGuessed = !isExact(stretch) && bestSame < innerCellCount - mostWrongBytes;
    }
}

} // namespace

QList<ByteFrame> framesIn(QByteArrayView bytes) {
    // A part of a bordered frame may be as long as an inner one, so those come second.
    for (const auto find : {&findBorderedFrames, &findInnerFrames}) {
        QList<ByteFrame> frames;
        for (const CellBytes& cells : allCellBytes)
            find(bytes, cells, frames);
        std::sort(frames.begin(), frames.end(),
                  [](const ByteFrame& a, const ByteFrame& b) { return a.offset < b.offset; });
        if (!frames.isEmpty())
            return frames;
    }
    return {};
}

} // namespace sokoscope::reading
