// A deliberately naive solver, to try `sokoscope-cli duel` on. It reads a bare grid from the file named, or
// from standard input, and prints a path or "no solution".
//
// It has three faults that real solvers often have, and the duel finds each:
//  - it takes bombs for walls;
//  - it delivers one box at a time, and never moves another out of the way;
//  - it counts steps, not turns.

#include <array>
#include <fstream>
#include <iostream>
#include <map>
#include <optional>
#include <queue>
#include <string>

namespace {

struct Room {
    std::string cells; // Row after row, with the car lifted off.
    int width = 0;
    int car = 0;
};

Room readRoom(std::istream& input) {
    Room room;
    for (std::string line; input >> line && line[0] == '#'; room.cells += line)
        room.width = static_cast<int>(line.size());
    if (const std::size_t car = room.cells.find_first_of("@+"); car != std::string::npos) {
        room.car = static_cast<int>(car);
        room.cells[car] = room.cells[car] == '+' ? '.' : '-';
    }
    return room;
}

// A breadth-first search over the car and this one box. If it succeeds, the room is as the path leaves it.
std::optional<std::string> deliver(Room& room, int firstCell) {
    using State = std::pair<int, int>; // The car and the box.
    const std::array offsets{-room.width, 1, room.width, -1};
    const auto isFree = [&](int cell) {
        return cell == firstCell || room.cells.at(cell) == '-' || room.cells.at(cell) == '.';
    };
    std::map<State, std::string> paths{{{room.car, firstCell}, ""}};
    std::queue<State> open;
    for (open.emplace(room.car, firstCell); !open.empty(); open.pop()) {
        const auto [car, box] = open.front();
        const std::string& path = paths[open.front()];
        if (room.cells[box] == '.') {
            room.cells[firstCell] = room.cells[box] = '-';
            room.car = car;
            return path;
        }
        for (std::size_t way = 0; way < offsets.size(); ++way) {
            const bool pushes = car + offsets[way] == box;
            const State next{car + offsets[way], pushes ? box + offsets[way] : box};
            if (isFree(next.first) && isFree(next.second) &&
                paths.try_emplace(next, path + (pushes ? "urdl" : "URDL")[way]).second)
                open.push(next);
        }
    }
    return std::nullopt;
}

std::string solve(Room room) {
    std::string path;
    for (std::size_t box = room.cells.find('$'); box != std::string::npos;) {
        const std::optional<std::string> leg = deliver(room, static_cast<int>(box));
        path += leg.value_or("");
        box = room.cells.find('$', leg ? 0 : box + 1);
    }
    return room.cells.find('$') == std::string::npos ? path : "no solution";
}

} // namespace

int main(int argc, char** argv) try {
    std::ifstream file(argc > 1 ? argv[1] : "");
    const Room room = readRoom(argc > 1 ? file : std::cin);
    if (room.car == 0) {
        std::cerr << "Expected a bare grid with a car.\n";
        return 2;
    }
    std::cout << solve(room) << '\n';

} catch (const std::exception& error) {

    std::cerr << error.what() << '\n';
    return 2;
}
