#include "sample_map.h"
#include "support/test_registry.h"
#include "text/messages.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

/// Maps that are not one symbol to a cell: XML, run lengths, labels in the grid, and lists of cells.
class MapNotationsTest : public QObject {
    Q_OBJECT

    static QStringList hall() { return {"########", "#@-$--.#", "#-#-#--#", "########"}; }

    static QString labelsOf(const MapReading& read) {
        return labelList(read.map.grid, TargetKind::Box) + '/' + labelList(read.map.grid, TargetKind::Exit);
    }

private slots:

    void readsACollectionInXml() {
        const QString text =
            "\n<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<SokobanLevels><LevelCollection>\n"
            "<Level Id=\"甲 &amp; B\">\n<L>########</L>\n<L>#@ $  .#</L>\n<L># # #  "
            "#</L>\n<L>8#</L>\n</Level>\n"
            "<Level Id=\"2\"><L> ####</L><L>##* ##</L><L>#@$. #</L><L>######</L></Level>\n"
            "</LevelCollection></SokobanLevels>";
        QCOMPARE(mapsIn(text.toUtf8()),
                 (QList<QStringList>{hall(), {"######", "##--##", "#@$.-#", "######"}}));
        QCOMPARE(readMapText(text)->map.title, "甲 & B");
        QCOMPARE(MapSource::ofText(text)->linesOf(0).first, 5);
        QVERIFY(notesOn(text, {.mapIndex = 1}).contains("counts as delivered"));
        QVERIFY(readMapText(QString(text).replace("8#</L>", "8#")).error().startsWith("Line 9: The XML"));
        QVERIFY(readMapText("<Level>\n<L>###</L></Level>").error().startsWith("Line 2: A map needs"));
    }

    void readsRunLengths() {
        for (const QByteArray text : {"8#|#@-$2-.#|#2(-#)2-#|8#", "; Hall\n8#|#@ $2 .#|\n#_#_#__#|8#\n",
                                      "8#\n#@-$2-.#\n#-#-#2-#\n8#\n", "########|#@-$--.#|#-#-#--#|########"})
            QCOMPARE(mapsIn(text), {hall()});
        QCOMPARE(mapsIn("2-4#|3#@-#|#.$2-#|6#\n5#|#@$.#|5#"),
                 (QList<QStringList>{{"######", "###@-#", "#.$--#", "######"}, {"#####", "#@$.#", "#####"}}));
        QCOMPARE(readMapText("20#|#@$.15-#|20#")->faults.first().code, "too_large");
        QVERIFY(!readMapText("9(9(9(9(9(9(9(9(9#))))))))|9#|9#"));
        QCOMPARE(readMapText("#######\n#@$3-.#\n#######")->faults.first().code, "unknown_symbol");
    }

    void readsLetterPairs() {
        const MapReading read = *readMapText("########\n#@t-b-A#\n#-a-TB-#\n########\n");
        QCOMPARE(gridRows(read.map.grid).mid(1, 2), (QStringList{"#@$-$-.#", "#-$-..-#"}));
        QCOMPARE(labelsOf(read), "t,b,a/a,t,b");
        QVERIFY(read.faults.isEmpty() && !read.mayOverwrite && read.notes.first().contains("small letter"));
        QCOMPARE(mapsIn("########\n#C.a..A#\n#.#.#..#\n########\n"), {hall()});
        QVERIFY(readMapText("########\n#@a-b-A#\n########\n")->faults.first().message.contains("(2, 1)"));
    }

    void readsLabelsInTheGrid() {
        const MapReading read = *readMapText("########\n#C.B(0)..T(cat)#\n#.B[cat].T(?)..#\n########\n");
        QVERIFY(read.faults.isEmpty() && !read.mayOverwrite);
        QCOMPARE(labelsOf(read), "0,cat/cat,?");
        QCOMPARE(labelsOf(*readMapText("  # # # # #\n  # @ $(1) .(1) #\n  # # # # #\n")), "1/1");
    }

    void labelsInAnotherNotationAreOneMapWithFaults() {
        const QString floor = QString("#......#\n").repeated(5);
        const MapReading read =
            *readMapText("########\n" + QString("#.B<10>..T<10>.#\n").repeated(5) + floor + "########");
        QCOMPARE(read.mapCount, 1);
        QCOMPARE(read.faults.first().line, 2);
    }

    void readsListsOfCells() {
        const QString code = "Cell car = {%1};\nCell boxes[1] = {{%2}};\nCell goals[] = {\n{%3}, // far\n};\n"
                             "Cell walls[] = {{%4}};";
        const QList<QStringList> expected = mapsIn(code.arg("1, 2", "3, 2", "14, 9", "5, 5").toUtf8());
        QCOMPARE(expected.first().size(), maxHeight);
        QCOMPARE(expected.first()[2], "#@-$-----------#");
        QCOMPARE(expected.first()[9], "#-------------.#");
        const QString inner = code.arg("1, 0", "1, 2", "8, 13", "4, 4");
        QCOMPARE(mapsIn(inner.toUtf8()), expected);
        QCOMPARE(mapsIn(inner.repeated(2).toUtf8()), expected + expected);
        QVERIFY(notesOn(inner).contains("row and column, on a grid of 14×10") &&
                !notesOn(inner).contains("another way"));
        QVERIFY(notesOn(code.arg("1, 2", "3, 2", "4, 4", "5, 5")).contains("another way"));
        QCOMPARE(notesOn(code.arg("1, 2", "3, 2", "40, 9", "5, 5")),
                 "Line 4: The cell (40, 9) is not inside the border.");
        QCOMPARE(notesOn(code.arg("1, 2", "3, 2", "4, 9", "3, 2")),
                 "Line 6: The cell (3, 2) is in two lists.");
        QVERIFY(!readMapText("car: (1, 2)\nbox: (3, 2)\ngoal: (4, 4)\n"));
    }
};

SOKOSCOPE_TEST(MapNotationsTest)
#include "map_notations_test.moc"
