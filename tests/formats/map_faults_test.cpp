#include "formats/input_limits.h"
#include "formats/maps/map_overrides.h"
#include "formats/maps/map_values.h"
#include "sample_map.h"
#include "support/test_registry.h"

#include "text/messages.h"
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class MapFaultsTest : public QObject {
    Q_OBJECT

private slots:

    void namesTheFault_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("detail");
        const auto withRow = [](int y, const QString& row, QStringList rows = sampleRows()) {
            rows[y] = row;
            return QString("Title\n" + linesOf(rows));
        };
        const auto fault = [](const char* name, const QString& text, const QString& code, int line,
                              const QString& detail) {
            QTest::newRow(name) << text << code << line << detail;
        };
        const QString bare = linesOf(sampleRows());
        fault("short row", withRow(5, "#-------------#"), "row_length", 7, "15 cells");
        fault("long row", withRow(5, "#---------------#"), "row_length", 7, "17 cells");
        fault("short row of spaces", withRow(5, "#             #", sampleRowsWith("-", " ")), "row_length", 7,
              "15");
        fault("unknown symbol", withRow(5, "#---墙----------#"), "unknown_symbol", 7, "“墙” at (4, 5)");
        fault("unknown in the first row", withRow(0, "O###############"), "unknown_symbol", 2, "(0, 0)");
        fault("unknown number", "1 1 1 1 1\n1 5 3 2 1\n1 0 12 0 1\n1 1 1 1 1", "unknown_symbol", 3, "“12”");
        const QStringList digits = sampleRowsWith("-#.$*@", "012345");
        fault("letter among digits", withRow(5, "10O0000000000001", digits), "unknown_symbol", 7,
              "“O” at (2, 5)");
        fault("word among spaced symbols",
              withRow(5, "# - NaN - - - - - - - - - - - - #", separated(sampleRows(), " ")), "unknown_symbol",
              7, "“NaN” at (2, 5)");
        fault("empty first symbol",
              withRow(5, ",-,-,-,-,-,-,-,-,-,-,-,-,-,-,#", separated(sampleRows(), ",")), "empty_cell", 7,
              "(0, 5)");
        fault("row of NaN", withRow(5, QString("NaN,").repeated(16), separated(digits, ",")),
              "unreadable_row", 7, "Row 5 is not a row of cells: “NaN,");
        fault("words in a small map", "#####\n#@$.#\nwhat is this\n#####", "unreadable_row", 3,
              "what is this");
        fault("hole", withRow(5, "#---------------"), "hole_in_border", 7, "(15, 5)");
        fault("hole in a small map", "#####\n#@$.-\n#####", "hole_in_border", 2, "(4, 1)");
        fault("two cars", withRow(1, "#@-------#-----#"), "several_cars", 3, "(1, 1), (1, 6)");
        fault("counts", withRow(5, "#-$------------#"), "counts_differ", 0, "boxes (3) and exits (2)");
        fault("bombs", withRow(5, "#*********-----#"), "too_many_bombs", 0, "11 bombs");
        fault("too wide", linesOf(sampleRows(), "#"), "too_large", 1, "17 columns");
        fault("too tall", withRow(5, "#--------------#\n#--------------#"), "too_large", 2, "13 rows");
        fault("label count", bare + "box-labels: 1,2,3\n", "bad_box_labels", 13, "(3)");
        fault("return", bare + "format: 1\nreturn: home\n", "bad_return", 14, "home");
        fault("plan", bare + "format: 1\nplan: RRR\n", "bad_plan", 14, "JSON");
    }

    void namesTheFault() {
        QFETCH(QString, text);
        QFETCH(QString, detail);
        const Expected<MapReading> read = readMapText(text);
        QVERIFY2(read, qPrintable(read.error()));
        QVERIFY(!read->faults.isEmpty());
        QTEST(read->faults.first().code, "code");
        QTEST(read->faults.first().line, "line");
        QVERIFY2(read->faults.first().message.contains(detail), qPrintable(read->faults.first().message));
        QVERIFY(!playableMap(*read, "map.txt"));
    }

    void namesTheOneBadCell_data() {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("separator");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QStringList>("words");
        const auto table = [](const char* name, const QStringList& rows, const QString& before,
                              const QString& separator, const QString& after, const QStringList& words) {
            QTest::newRow(name) << rows << before << separator << after << words;
        };
        const QStringList digits = sampleRowsWith("-#.$*@", "012345");
        const QStringList bad{"NaN", "", "#N/A", "0.5", "-1", "O", "1000000", "墙"};
        table("CSV", digits, "", ",", "", bad + QStringList{"about 1"});
        table("semicolons", digits, "", ";", ";", bad);
        table("tabs", digits, "", "\t", "", bad);
        table("spaces", digits, "", " ", "", {"nan", "0.5", "?"});
        table("C", digits, "{", ", ", "},", {"WALL", "", "-1"});
        table("quoted", digits, "\"", "\",\"", "\"", {"NaN", ""});
        table("symbols", sampleRows(), "", ",", "", {"NaN", "--", "0", "Q", "a wall"});
        table("characters", sampleRows(), "{'", "','", "'},", {"ab", ""});
    }

    void namesTheOneBadCell() {
        QFETCH(QStringList, rows);
        QFETCH(QString, before);
        QFETCH(QString, separator);
        QFETCH(QString, after);
        QFETCH(QStringList, words);
        for (const QString& word : std::as_const(words)) {
            for (const Cell cell : {Cell(0, 0), Cell(7, 0), Cell(0, 5), Cell(3, 5), Cell(15, 5), Cell(4, 1),
                                    Cell(4, 10), Cell(15, 11)}) {
                const QStringList marked = separated(withCell(rows, cell.x(), cell.y(), '~'), separator);
                const QString text = linesOf(marked, before, after).replace('~', word);
                const MapReading read = *readMapText(text);
                const QString faults = describeFaults("map", read.faults);
                QVERIFY2(read.mapCount == 1 && read.faults.size() == 1, qPrintable(text + faults));
                QVERIFY2(faults.contains(cellText(cell)), qPrintable(text + faults));
                QVERIFY2(faults.contains(word.isEmpty() ? "is empty" : word), qPrintable(text + faults));
                QCOMPARE(read.faults.first().line, cell.y() + 1);
                QCOMPARE(read.faults.first().cells, Bitboard{cell});
            }
        }
    }

    void aFaultyRowIsMarkedWhereItEndsUp() {
        QStringList rows = exportMap(readMapText(linesOf(sampleRows()))->map, MapFormat::Turned)->split('\n');
        rows[1].remove(1, 1);
        QCOMPARE(readMapText(rows.join('\n'))->faults.first().cells, Bitboard::rectangle(14, 0, 14, 11));
    }

    void whatIsLeftOfAFaultyMapCanBeMended() {
        QStringList rows = sampleRows();
        rows[5][3] = 'Q';
        const MapReading read = *readMapText(linesOf(rows));
        QCOMPARE(gridRows(read.map.grid), sampleRows());
        QCOMPARE(read.faults.first().cells, Bitboard{Cell(3, 5)});
        QVERIFY(read.mayOverwrite);
        QVERIFY(!readMapText(linesOf(sampleRows(), "#"))->mayOverwrite);
    }

    void refusesWhatHoldsNoMap() {
        QVERIFY(readMapText(" \n").error().contains("empty"));
        QVERIFY(readMapText("Dear team,\n-----\n...\n-----\nsee you").error().contains("No map"));
        QVERIFY(readMapText("{\"name\": \"a\",\n\"text\": }").error().contains("line 2"));
    }

    void refusesPastTheLimits() {
        QVERIFY(readMapBytes(QByteArray(maxFileBytes + 1, '#')).error().contains("16 MiB"));
        QVERIFY(
            readMapText(QString("{\"a\":").repeated(maxJsonDepth + 1) + '1' + QString(maxJsonDepth + 1, '}'))
                .error()
                .contains("64"));
    }

    void aNewerFormatOpensButIsNotOverwritten() {
        const MapReading read = *readMapText(linesOf(sampleRows()) + "format: 2\nfloors: 3\n");
        QVERIFY(read.faults.isEmpty() && !read.mayOverwrite);
        QVERIFY(read.notes.first().contains("newer"));
    }

    void overridesReplaceTheFilesValues() {
        const MapSource source = *MapSource::ofText(linesOf(sampleRows()) + "box-labels: 1\nreturn: none\n");
        const MapReading read =
            *readWithOverrides(source, {.read = {.car = Cell(12, 2)}, .boxLabels = "０，？"});
        QVERIFY(read.faults.isEmpty());
        QCOMPARE(labelList(read.map.grid, TargetKind::Box), "0,?");
        QCOMPARE(read.map.grid.carCells(), Bitboard{Cell(12, 2)});
        QCOMPARE(read.map.grid.tile({12, 2}), Tile::CarOnExit);
        QCOMPARE(read.map.returnSetting.target, ReturnSetting::Target::None);
        QVERIFY(readWithOverrides(source, {.read = {.car = Cell(2, 2)}}).error().contains("occupied"));
        QVERIFY(
            readWithOverrides(source, {.boxLabels = "1,2", .exitLabels = "1"}).error().contains("exits (2)"));
    }
};

SOKOSCOPE_TEST(MapFaultsTest)
#include "map_faults_test.moc"
