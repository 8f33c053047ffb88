#include "formats/maps/map_values.h"
#include "rules/random.h"
#include "sample_map.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

QString awkwardText(Random& random) {
    const QStringList pieces{"a",  "关", " ",          "\n",        "\r", "\"",
                             "\\", ":",  "：",         "#####",     "//", "%1",
                             "\t", ",",  "{\"a\": 1}", "format: 9", "😀",  "#####\n#@$.#\n#####"};
    QString text;
    for (int count = random.below(5); count > 0; --count)
        text += pieces[random.below(int(pieces.size()))];
    return text;
}

Grid playableGrid(Random& random, int width, int height, bool withBombs) {
    Grid grid(width, height);
    std::vector<Cell> cells;
    for (const Cell cell : grid.interior())
        cells.push_back(cell);
    random.shuffle(cells);
    const auto place = [&](Tile tile, int count) {
        for (; count > 0 && !cells.empty(); --count, cells.pop_back())
            grid.setTile(cells.back(), tile);
    };
    const int boxes = random.between(1, std::min(maxBoxes, int(cells.size() - 1) / 2));
    const bool onExit = random.below(8) == 0;
    place(onExit ? Tile::CarOnExit : Tile::Car, 1);
    place(Tile::Box, boxes);
    place(Tile::Exit, boxes - onExit);
    place(Tile::Bomb, withBombs ? random.below(maxBombs + 1) : 0);
    place(Tile::Wall, random.below(int(cells.size()) / 2 + 1));
    return grid;
}

MapFile withExtras(Random& random, const Grid& grid) {
    MapFile map{grid};
    const QStringList words{"0", "7", "?", "猫", "a:b", "\"", "", "###"};
    for (const Cell cell : grid.area())
        map.grid.setLabel(cell, *parseLabel(words[random.below(int(words.size()))]));
    map.title = awkwardText(random);
    map.notes = awkwardText(random);
    map.returnSetting = {ReturnSetting::Target(random.below(3)), Cell(1, random.below(3)),
                         random.below(2) == 0};
    for (int count = random.below(3); count > 0; --count)
        map.plans << SavedPlan{awkwardText(random), "RRu?\"l", random.below(4)};
    return map;
}

} // namespace

class MapRoundTripTest : public QObject {
    Q_OBJECT

private slots:

    void aMapWithNothingElseIsTheBareGrid() {
        const QString bare = linesOf(sampleRows());
        QCOMPARE(documentText(readMapText(bare)->map), bare);
    }

    void formatOneStaysAsItIs() {
        const QString text =
            "######\n#@$.-#\n######\nformat: 1\ntitle: 第一关\nbox-labels: 0\nexit-labels: ?\n"
            "return: 4,1\nreturn-open: yes\nnotes: one\nnotes:\nnotes: \" three\"\n"
            "plan: {\"name\":\"Best\",\"path\":\"rRR\",\"recognition_steps\":1}\n"
            "judge: 甲\n作者: 乙\n";
        const MapReading read = *readMapText(text);
        QCOMPARE(read.map.notes, "one\n\n three");
        QCOMPARE(read.map.returnSetting.ruleFor({1, 1}), (ReturnRule{Cell(4, 1), true}));
        QCOMPARE(read.map.plans, (QList<SavedPlan>{{"Best", "rRR", 1}}));
        QCOMPARE(read.map.otherKeys.size(), 2);
        QVERIFY(read.mayOverwrite);
        QCOMPARE(documentText(read.map), text);
    }

    void anyDocumentReadsBackEqual() {
        Random random(1);
        for (int round = 0; round < 400; ++round) {
            Grid grid(random.between(minSide, maxWidth), random.between(minSide, maxHeight));
            const Tile filler = Tile(random.below(7));
            for (const Cell cell : round % 2 ? grid.area() : grid.interior())
                grid.setTile(cell, round % 3 ? Tile(random.below(7)) : filler);
            MapFile map = round % 5 < 3 ? withExtras(random, grid) : MapFile{grid};
            if (round % 5 == 0)
                map.otherKeys << KeyValue{"Made by", awkwardText(random)};
            const QString text = documentText(map);
            const Expected<MapReading> read = readMapBytes(text.toUtf8(), {.literal = true});
            QVERIFY2(read && read->map == map && read->mayOverwrite, qPrintable(text));
        }
    }

    void everyFormReadsBackAsTheSameGrid() {
        Random random(2);
        for (const MapFormatInfo& info : mapFormats()) {
            const bool fullSizeOnly =
                info.format == MapFormat::Turned || info.format == MapFormat::Borderless;
            for (int round = 0; round < 40; ++round) {
                const bool full = fullSizeOnly || round % 2 == 0;
                const Grid grid = playableGrid(random, full ? maxWidth : random.between(5, maxWidth),
                                               full ? maxHeight : random.between(minSide, maxHeight),
                                               info.format != MapFormat::Xsb);
                const QString text = *exportMap({grid}, info.format);
                ReadOptions options;
                if (info.format == MapFormat::NumbersSwapped)
                    options.dialect = Dialect::NumbersSwapped;
                const Expected<MapReading> read = readMapText(text, options);
                QVERIFY2(read && read->faults.isEmpty() && read->map.grid == grid,
                         qPrintable(info.code + '\n' + text));
            }
        }
    }

    void jsonKeepsAllButUnknownKeys() {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            const MapFile map = withExtras(random, playableGrid(random, 9, 7, true));
            const QString text = *exportMap(map, MapFormat::Json);
            const Expected<MapReading> read = readMapText(text);
            QVERIFY2(read && read->map == map && read->mapCount == 1, qPrintable(text));
        }
    }

    void formatsAreListedInTheirOrder() {
        for (int index = 0; const MapFormatInfo& info : mapFormats())
            QCOMPARE(static_cast<int>(info.format), index++);
    }

    void classicTextRefusesABomb() {
        QVERIFY(
            exportMap(readMapText(linesOf(sampleRows()))->map, MapFormat::Xsb).error().contains("(3, 4)"));
    }
};

SOKOSCOPE_TEST(MapRoundTripTest)
#include "map_round_trip_test.moc"
