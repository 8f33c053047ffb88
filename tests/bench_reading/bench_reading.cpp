// How the time to read grows with ten times the input, for ordinary and for awkward texts.

#include "formats/maps/map_reader.h"
#include "formats/paths/path_reader.h"

#include <cstdio>
#include <ctime>

using namespace sokoscope;

namespace {

struct TextShape {
    const char* name;
    QByteArray head;
    QByteArray repeated;
    QByteArray tail;
    bool isPath = false;
    int largeBytes = 4'000'000;
};

/// The least processor time of a few tries.
double millisecondsToRead(const TextShape& shape, int bytes) {
    static const Board board =
        toBoard(readMapText("######/#@--.#/#--$-#/######")->map.grid).value_or(Board{});
    const QByteArray text = shape.head + shape.repeated.repeated(bytes / shape.repeated.size()) + shape.tail;
    double least = 1e9;
    for (int attempt = 0; attempt < 3; ++attempt) {
        const std::clock_t start = std::clock();
        if (shape.isPath)
            (void)readPath(QString::fromUtf8(text), board);
        else
            (void)readMapBytes(text);
        least = std::min(least, 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

} // namespace

int main() try {
    const QByteArray wall = "################\n";
    const QByteArray map = wall + "#@$.-----------#\n" + QByteArray("#--------------#\n").repeated(9) + wall;
    const QByteArray jsonMap =
        "{\"text\": \"" + QByteArray(map).replace('\n', "\\n") + "\", \"box_classes\": [1]},";
    const QList<TextShape> shapes{
        {"many maps", {}, map + "\r\n"},
        {"a long log", {}, "[10:02:11.204] speed=120 angle=3.5 (ok)\n", map},
        {"JSON", "[", jsonMap, "{}]"},
        {"notes", map + "format: 1\n", "notes: one more line of them\n"},
        {"unknown keys", map + "format: 1\n", "key: value\n"},
        {"one endless map", wall, "#--------------#\n"},
        {"one endless row", {}, "#-", "\n" + map},
        {"a table of numbers", "int t[] = {\n", "1, 0, 0, 1, 250, 3,\n", "};"},
        {"open brackets", {}, "{1,\n"},
        {"quotes and comments", {}, "\"a\" /* b */ "},
        {"blank lines", {}, "\n", map},
        {"path letters", {}, "RL ", {}, true, 140'000},
        {"path waypoints", {}, "(1,1), (2,1), ", {}, true, 300'000},
        {"path frames", {}, "<PATH,1,1>\n<PATH,1,2>\n", {}, true, 1'000'000},
        {"path in a long log", {}, "[10:02:11.204] speed=120 pos=(3.5, 1.2) ok\n", "path: RRDr", true},
        {"path of many runs", {}, "boot\nWP 0 x=1 y=1\nWP 1 x=3 y=1\nWP 2 x=3\n", {}, true},
        {"path of many lines", {}, "path: RRLLDU\n", {}, true, 2'000'000},
        {"path words", {}, "move right 1, go left\n", {}, true, 1'000'000},
        {"path in groups", {}, "1(", "R", true, 900'000},
        {"path of huge counts", {}, "path: 9999R9999L9999R9999L\n", {}, true, 2'000'000},
        {"path bare numbers", {}, "1 1 2 1 ", {}, true, 350'000},
        {"path open brackets", {}, "(1,", {}, true, 2'000'000},
        {"path arrows", {}, ">", {}, true},
        {"path digits", {}, "1", {}, true},
        {"path spaces", "(1", " ", "x", true},
    };
    std::printf("%-22s %10s %10s %7s\n", "text", "small ms", "large ms", "ratio");
    for (const TextShape& shape : shapes) {
        const double small = millisecondsToRead(shape, shape.largeBytes / 10);
        const double large = millisecondsToRead(shape, shape.largeBytes);
        std::printf("%-22s %10.1f %10.1f %7.1f\n", shape.name, small, large, large / small);
        std::fflush(stdout);
    }

} catch (...) {

    return 1;
}
