#include "analysis/generator/rooms.h"

#include <vector>

namespace sokoscope {

namespace {

/// Both ends included.
struct Room {
    int left;
    int top;
    int right;
    int bottom;

    int width() const { return right - left + 1; }

    int height() const { return bottom - top + 1; }

    Bitboard cells() const { return Bitboard::rectangle(left, top, right, bottom); }
};

struct Partition {
    Room first;
    Room second;
    Direction across;
};

std::optional<Partition> randomPartition(const Room& room, Random& random) {
    constexpr int narrowest = 2;
    const bool upright = room.width() + random.between(-2, 2) > room.height();
    const int span = upright ? room.width() : room.height();
    if (span < 2 * narrowest + 2)
        return std::nullopt;
    const int offset = random.between(narrowest, span - 1 - narrowest);
    Partition partition{room, room, upright ? Direction::Right : Direction::Down};
    if (upright) {
        partition.first.right = room.left + offset - 1;
        partition.second.left = room.left + offset + 1;
    } else {
        partition.first.bottom = room.top + offset - 1;
        partition.second.top = room.top + offset + 1;
    }
    return partition;
}

class RoomDivider {
public:
    RoomDivider(Site& site, Random& random) : m_site(site), m_random(random), m_drawn(site.walls) {}

    void divide(const Room& room) {
        const bool largeEnough = room.width() * room.height() > m_random.between(22, 44);
        for (int tries = largeEnough ? 6 : 0; tries > 0; --tries) {
            const std::optional<Partition> partition = randomPartition(room, m_random);
            if (partition && buildWall(room, *partition)) {
                divide(partition->first);
                divide(partition->second);
                return;
            }
        }
        m_rooms.push_back(room);
    }

    void seal(int count) {
        constexpr int largestSealed = 24;
        m_random.shuffle(m_rooms);
        for (const Room& room : m_rooms) {
            const Bitboard cells = room.cells();
            const Bitboard doors = (cells.neighbours() & m_site.floor()) - cells;
            if (count > 0 && cells.count() <= largestSealed && m_site.build(doors, cells))
                --count;
        }
    }

    /// Keeps later shapes out of the doorways.
    void reserveDoorways() { m_site.reserved |= m_doorways & m_site.floor(); }

private:
    bool buildWall(const Room& room, const Partition& partition) {
        const Bitboard line = room.cells() - partition.first.cells() - partition.second.cells();
        if ((line & m_doorways).any())
            return false;
        Bitboard doors = line & (m_site.reserved | withSurroundings(m_drawn));
        for (int count = line.count() > 5 ? 2 : 1; count > 0; --count) {
            const Bitboard door = Bitboard::of(randomCell(line, m_random));
            doors |= m_random.below(4) == 0 ? withSurroundings(door) & line : door;
        }
        if ((line - doors).count() < 2 || !m_site.build(line - doors))
            return false;
        m_doorways |= doors | doors.shifted(partition.across) | doors.shifted(opposite(partition.across));
        return true;
    }

    Site& m_site;
    Random& m_random;
    Bitboard m_drawn;
    Bitboard m_doorways;
    std::vector<Room> m_rooms;
};

} // namespace

void divideIntoRooms(Site& site, int toSeal, Random& random) {
    RoomDivider divider(site, random);
    divider.divide({1, 1, site.width - 2, site.height - 2});
    divider.seal(toSeal);
    divider.reserveDoorways();
}

} // namespace sokoscope
