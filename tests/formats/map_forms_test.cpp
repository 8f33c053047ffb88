#include "formats/maps/map_values.h"
#include "sample_map.h"
#include "support/test_registry.h"

#include "text/messages.h"
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class MapFormsTest : public QObject {
    Q_OBJECT

private slots:

    void readsTheSameMap_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("mayOverwrite");
        const auto form = [](const char* name, const QString& text, bool mayOverwrite = false) {
            QTest::newRow(name) << text << mayOverwrite;
        };
        const QStringList rows = sampleRows();
        const QString bare = linesOf(rows);
        const QStringList digits = sampleRowsWith("-#.$*@", "012340");
        form("bare", bare, true);
        form("no car", linesOf(sampleRowsWith("@", "-")).trimmed(), true);
        form("CRLF", linesOf(rows, {}, "\r"), true);
        form("CR CR LF", linesOf(rows, {}, "\r\r"), true);
        form("title", "第二关\n\n" + bare + "\n\n", true);
        form("title like a row", "# Level 2 #\n" + bare, true);
        form("number as title", "2024\n" + bare, true);
        form("indented", linesOf(rows, "\t ", " \t"), true);
        form("first indent lost", linesOf(rows, "    ").trimmed(), true);
        form("blank line inside", linesOf(rows.mid(0, 5)) + '\n' + linesOf(rows.mid(5)), true);
        form("full width", linesOf(sampleRowsWith("#-@$.*", "＃－＠￥。＊")), true);
        form("rulers", "----------------\n" + bare + "----------------\n", true);
        form("code fence", "```text\n" + bare + "```\n");
        form("other text", "Notes of the day\nand a second line\n" + bare + "\nThe end\n");
        form("spaces between", linesOf(separated(rows, " ")));
        form("tabs between", linesOf(separated(rows, "\t")));
        form("spreadsheet with empty floor", linesOf(separated(sampleRowsWith("-", " "), ",")).remove(' '));
        form("space for floor", linesOf(sampleRowsWith("-", " "), "  "));
        form("space for floor and between", linesOf(separated(sampleRowsWith("-", " "), " ")));
        form("numbers with empty floor",
             linesOf(separated(sampleRowsWith("-#.$*@", " 1234 "), ",")).remove(' '));
        form("table with margins", linesOf(separated(digits, ","), ",,", ","));
        form("two tabs between", linesOf(separated(digits, "\t\t")));
        form("! for a bomb", linesOf(sampleRowsWith("*", "!")));
        form("a statement for each row", linesOf(rows, "line = \"", "\";"));
        form("a call for each row", linesOf(rows, "puts(\"", "\");"));
        form("numbers in a comment", linesOf(separated(digits, ","), "[", "], # 1 2 3 4"));
        form("Chinese number as title", "16#\n" + bare, true);
        form("stamped table", linesOf(separated(rows, ","), "[09:00:02.1] "));
        form("C for the car", linesOf(sampleRowsWith("@", "C")));
        for (const char* letters : {".CBTX", ".CBTD", ".CBT!"})
            form(letters, linesOf(sampleRowsWith("-@$.*", letters)));
        form("slashes", rows.join('/'));
        form("one line", "<MAP," + rows.join("") + ">");
        form("C strings",
             "#include <stdint.h>\nchar* m[] = {\n" + linesOf(rows, "  \"", "\", // a row") + "};");
        form("one C string", "puts(\"" + rows.join("\\n") + "\\r\\n\");");
        form("C characters", "char m[12][16] = {\n" + linesOf(separated(rows, "','"), "{'", "'},") + "};");
        form("Python block", "level = \"\"\"" + bare.trimmed() + "\"\"\"\n");
        form("digits", linesOf(digits));
        form("savetxt", linesOf(separated(digits, ".000e+00 "), {}, ".000e+00"));
        form("CSV", linesOf(separated(digits, ";")));
        form("C array", "int gains[3][3] = {{10,20,30},\n{40,50,60},\n{70,80,90}};\nint m[12][16] = {\n" +
                            linesOf(separated(digits, ", "), "/* row */ {", "},") + "};");
        form("hex array", linesOf(separated(digits, ", 0x0"), "{0x0", "},"));
        form("flat array", "int m[192] = {\n" + linesOf(separated(digits, ","), {}, ",") + "};");
        form("flat on one line", "m = [" + separated(digits, ",").join(',') + "]");
        form("wrapped rows", "m = [\n" + linesOf(separated(digits, ",\n"), "[\n", "\n],") + "]");
        form("NumPy", '[' + linesOf(separated(digits, " "), " [", "]").trimmed() + ']');
        form("stamped log", "[09:00:01.5] boot\n" + linesOf(rows, "[09:00:02.1]收←◆") + "[09:00:03.0] ok\n");
        form("coloured log", linesOf(rows, "\x1b[32mI (12) map: ", "\x1b[0m"));
        form("numbered rows", linesOf(rows, "07 "));
        form("JSON rows", "{\"grid\": [\"" + rows.join("\",\"") + "\"]}");
        form("JSON numbers", "{\"levels\": [{\"map\": [[" + separated(digits, ",").join("],[") + "]]}]}");
    }

    void readsTheSameMap() {
        QFETCH(QString, text);
        const Expected<MapReading> read = readMapText(text);
        QVERIFY2(read, qPrintable(read.error()));
        QCOMPARE(describeFaults("map", read->faults), "");
        QCOMPARE(gridRows(read->map.grid), sampleRows());
        QCOMPARE(read->mapCount, 1);
        QTEST(read->mayOverwrite, "mayOverwrite");
    }

    void saysWhatItGuessed() {
        const MapFile map{withoutCar(readMapText(linesOf(sampleRows()))->map.grid)};
        const MapReading turned = *readMapText(*exportMap(map, MapFormat::Turned));
        QCOMPARE(turned.orientation, Orientation::TurnClockwise);
        QVERIFY(turned.carAdded);
        QVERIFY(turned.notes.join(' ').contains("clockwise") && turned.notes.join(' ').contains("(1, 6)"));
        QVERIFY(turned.notes.first().contains("--orientation clockwise"));
        QVERIFY(turned.notes.first().contains("--orientation anticlockwise"));
        QVERIFY(readMapText(*exportMap(map, MapFormat::Borderless))->borderAdded);
        QCOMPARE(readMapText(*exportMap(map, MapFormat::CArray))->alternatives, {Dialect::NumbersSwapped});
        QCOMPARE(readMapText(*exportMap(map, MapFormat::Log))->container, Container::Log);
        QCOMPARE(readMapText(linesOf(sampleRowsWith("-", " ")))->alternatives, {Dialect::Xsb});
    }

    void takesTheUsersOrientation() {
        const QString text = "####\n#@-#\n#$-#\n#.-#\n####\n";
        const auto rowsAs = [&](Orientation orientation) {
            return gridRows(readMapText(text, {.orientation = orientation})->map.grid).mid(1, 2).join('/');
        };
        QCOMPARE(rowsAs(Orientation::TurnClockwise), "#.$@#/#---#");
        QCOMPARE(rowsAs(Orientation::TurnAnticlockwise), "#---#/#@$.#");
        QCOMPARE(rowsAs(Orientation::Transpose), "#@$.#/#---#");
    }

    void findsEachOfSeveralMaps() {
        const QString other = linesOf(sampleRowsWith("*", "-"));
        for (const char* between :
             {"", "\n", "Second\n", "\n; Second\n\n", "----------------\n", "\nMap 2:\n"}) {
            const Expected<MapSource> source = MapSource::ofText(linesOf(sampleRows()) + between + other);
            QCOMPARE(source->count(), 2);
            QCOMPARE(gridRows(source->read()->map.grid), sampleRows());
            QCOMPARE(linesOf(gridRows(source->read({.mapIndex = 1})->map.grid)), other);
            QVERIFY(!source->read()->mayOverwrite);
            QVERIFY(source->read({.mapIndex = 2}).error().contains("no map 2"));
        }
    }

    void eachStatementIsAMap() {
        const QStringList second = withCell(sampleRows(), 1, 1, '#');
        const QString a = linesOf(innerRows(), "\"", "\\n\"").trimmed();
        const QString b = linesOf(innerRows(second), "\"", "\\n\"").trimmed();
        for (const QString form :
             {"char a[] = %1;\nchar b[] = %2;", "a = (%1)\nb = (%2)", "load(%1);\nload(%2);",
              "m = {{%1},\n{%2}};", "m = {%1,\n%2};", "#define A %1\n#define B %2"}) {
            QCOMPARE(mapsIn(form.arg(a, b).toUtf8()), (QList{sampleRows(), second}));
            QVERIFY(!notesOn(form.arg(a, b)).contains("differ"));
        }
        const QString block = "a = \"\"\"%1\"\"\"\n";
        QCOMPARE(
            mapsIn((block.arg(innerRows().join('\n')) + block.arg(innerRows(second).join('\n'))).toUtf8()),
            (QList{sampleRows(), second}));
        QCOMPARE(mapsIn((innerRows().join("") + '\n' + innerRows(second).join("")).toUtf8()),
                 (QList{sampleRows(), second}));
    }

    void aKeyBelongsToTheGridNextToIt_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("unusedLine");
        const QString bare = linesOf(sampleRows());
        QTest::newRow("below") << bare + "car: 3,1" << 0;
        QTest::newRow("after a blank line") << bare + "\ncar: 3,1" << 0;
        QTest::newRow("after a comment") << bare + "// moved\ncar: 3,1" << 0;
        QTest::newRow("after other keys") << bare + "by: Li\nday: 2\ncar: 3,1" << 0;
        QTest::newRow("in colour") << bare + "\x1b[32mcar: 3,1\x1b[0m" << 0;
        QTest::newRow("above") << "car: 3,1\n\n" + bare << 0;
        QTest::newRow("after words") << bare + "planning\ncar: 3,1" << 14;
        QTest::newRow("after many blank lines") << bare + "\n\n\n\n\ncar: 3,1" << 18;
        QTest::newRow("after our own keys and words") << bare + "format: 1\nplanning\ncar: 3,1" << 15;
        QTest::newRow("after the frame") << bare + "MAP_END\ncar: 3,1" << 14;
        QTest::newRow("before words") << "car: 3,1\ncamera ready\n" + bare << 1;
    }

    void aKeyBelongsToTheGridNextToIt() {
        QFETCH(QString, text);
        QFETCH(int, unusedLine);
        const MapReading read = *readMapText(text);
        QCOMPARE(read.map.grid.carCells(), Bitboard{unusedLine ? Cell(1, 6) : Cell(3, 1)});
        const QString note = "Some text looks like data, but was not used for the map: line %1.";
        QCOMPARE(read.notes.join(' '), unusedLine ? note.arg(unusedLine) : QString());
        QCOMPARE(read.mayOverwrite, unusedLine == 0 && !text.contains("//"));
    }

    void ourOwnKeysSurviveOtherText() {
        const QString text =
            linesOf(sampleRows()) + "format: 1\nnotes: one\nwrapped\n\n\n\n\n\nbox-labels: 1,2";
        QCOMPARE(labelList(readMapText(text)->map.grid, TargetKind::Box), "1,2");
    }

    void aNoBreakSpaceIsKeptOnlyInQuotes() {
        MapFile map = readMapText(linesOf(sampleRows()) + "notes:\u00A0two\u00A0words")->map;
        QCOMPARE(map.notes, "two words");
        map.notes = "two\u00A0words";
        QCOMPARE(readMapText(documentText(map))->map.notes, map.notes);
    }

    void namesTheDataThatItDidNotUse() {
        const QString bare = linesOf(sampleRows());
        QVERIFY(notesOn(bare + "START 2 1\nBOXES 3 4 5\nTARGETS 5 4 3\n").contains("lines 13–15."));
        QVERIFY(notesOn(bare + "POSE 2 1\n").contains("line 13."));
        QVERIFY(notesOn(bare + "and then\n#--$--#\n").contains("line 14."));
        QCOMPARE(notesOn("Level 3\n" + bare + "That is all.\nspeed=3 angle=4\n"), "");
    }

    void keepsTheLabelsOfJson() {
        const QString object = "{\"name\": \" 甲 \", \"box_classes\": [0, null], "
                               "\"target_classes\": [\"cat\", 0], \"text\": \"" +
                               sampleRows().join("\\n") + "\"}";
        for (const QString& text : QStringList{object, "```json\n[" + object + "]\n```",
                                               "// saved\n" + object, object + '\n' + object}) {
            const MapFile map = readMapText(text)->map;
            QCOMPARE(map.title, "甲");
            QCOMPARE(labelList(map.grid, TargetKind::Box), "0,?");
            QCOMPARE(labelList(map.grid, TargetKind::Exit), "cat,0");
        }
        QVERIFY(readMapText("m = " + QString(object).replace('"', '\''))->notes.join(' ').contains("labels"));
    }

    void classicStarIsNeverABombInSilence() {
        // As a box on its goal or as a bomb, the counts balance.
        const QString text = "######\n# @$.#\n#  * #\n######\n";
        QCOMPARE(readMapText(text)->faults.first().code, "ambiguous_symbol");
        QCOMPARE(readMapText(text)->faults.first().line, 3);
        QCOMPARE(gridRows(readMapText(text, {.dialect = Dialect::Xsb})->map.grid)[2], "#----#");
        QCOMPARE(gridRows(readMapText(text, {.dialect = Dialect::Standard})->map.grid)[2], "#--*-#");
    }

    void wallsUpTheOutsideOfAClassicOutline() {
        const MapReading read = *readMapText(" ####\n##  ###\n#@$ . #\n#######\nTitle: Small\n");
        QVERIFY(read.faults.isEmpty());
        QCOMPARE(gridRows(read.map.grid).join('/'), "#######/##--###/#@$-.-#/#######");
        QCOMPARE(read.map.title, "Small");
    }
};

SOKOSCOPE_TEST(MapFormsTest)
#include "map_forms_test.moc"
