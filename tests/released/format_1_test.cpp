#include "formats/maps/map_reader.h"
#include "formats/maps/map_writer.h"
#include "formats/puzzles/puzzle_file.h"
#include "formats/text_file.h"
#include "support/boards.h"
#include "support/test_registry.h"
#include "tasks/batch/batch_compare.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

/// Files as release 0.1.0 saves them. Users still have such files, so these are never written again.
class Format1Test : public QObject {
    Q_OBJECT

    static QString fileOf(const QString& name) {
        return SOKOSCOPE_SOURCE_DIR "/tests/released/data/format-1/" + name;
    }

    static MapFile savedMap() {
        Grid grid = gridOf("#########/#@*#----#/#--#-$-.#/#--#-$-.#/#--#----#/#########", "00", "0?");
        grid.setLabel({5, 3}, Label::of("cat").value());
        return {.grid = grid,
                .title = "两条道 Two lanes",
                .notes = "A first line\n  and an indented \"second\".",
                .returnSetting = {ReturnSetting::Target::GivenCell, {2, 1}, true},
                .plans = {{"Straight on", "rRRDrrLLDrrLLLLUUL"}, {"看一看", "rRRRRDx", 4}}};
    }

    static puzzles::PuzzleFile savedPuzzle(const QString& name) {
        const QByteArray bytes = *readFileBytes(fileOf(name));
        return *puzzles::readPuzzleFile(bytes);
    }

private slots:

    void aMapOpensWithEveryKey() {
        MapFile expected = savedMap();
        expected.otherKeys = {{"title-zh", "两条道"}, {"camera", "left side"}};
        const Expected<MapReading> read = readMapFile(fileOf("map.txt"));
        QVERIFY2(read, qPrintable(read.error()));
        QVERIFY(read->map == expected);
        QVERIFY(read->faults.isEmpty() && read->notes.isEmpty() && read->mayOverwrite);
        QCOMPARE(documentText(read->map), *readTextFile(fileOf("map.txt")));
    }

    void aMapInJsonOpensWhole() {
        const Expected<MapReading> read = readMapFile(fileOf("map.json"));
        QVERIFY2(read, qPrintable(read.error()));
        QVERIFY(read->map == savedMap());
        QVERIFY(read->faults.isEmpty());
    }

    void eachPuzzleOpensWithItsSolution() {
        for (const auto& [name, kind, moves] :
             {std::tuple("fifteen.json", puzzles::PuzzleKind::Fifteen, 6),
              std::tuple("klotski.json", puzzles::PuzzleKind::Klotski, 7),
              std::tuple("rotation.json", puzzles::PuzzleKind::Rotation, 6)}) {
            QVERIFY2(puzzles::looksLikePuzzleFile(*readFileBytes(fileOf(name))), name);
            const puzzles::PuzzleFile file = savedPuzzle(name);
            QCOMPARE(puzzles::kindOf(file.start), kind);
            QCOMPARE(std::ssize(file.moves), moves);
            QVERIFY2(puzzles::isSolved(puzzles::playBack(file.start, file.moves).frames.back()), name);
            QVERIFY2(file.otherKeys.isEmpty(), name);
        }
        QCOMPARE(std::get<puzzles::Fifteen>(savedPuzzle("fifteen.json").start).goal,
                 puzzles::FifteenGoal::BlankFirst);
        QCOMPARE(std::get<puzzles::Klotski>(savedPuzzle("klotski.json").start).metric,
                 puzzles::KlotskiMetric::Steps);
    }

    void aSavedBatchOpensWithEveryRow() {
        const QList<BatchFigures> rows{{{"maps/bad.txt", "bad.txt"}},
                                       {{"maps/labels.txt", "labels.txt"}, Status::Solved, 8, 23, 21.3, true},
                                       {{"maps/room.txt", "room.txt"}, Status::Solved, 1, 4, 3.6, true},
                                       {{"maps/stuck.txt", "stuck.txt"}, Status::Unsolvable}};
        Expected<SavedRun> run = SavedRun::ofFile(fileOf("batch.json"));
        QVERIFY2(run, qPrintable(run.error()));
        QCOMPARE(run->count(), rows.size());
        run->matchWith({rows[0].place, rows[1].place, rows[2].place, rows[3].place});
        for (const BatchFigures& row : rows)
            for (const Objective objective : {Objective::Turns, Objective::Time})
                QCOMPARE(run->compare(row, objective).kind, BatchChange::Kind::Same);
    }
};

SOKOSCOPE_TEST(Format1Test)
#include "format_1_test.moc"
