#include "formats/maps/map_reader.h"
#include "formats/maps/map_values.h"
#include "formats/sets/set_file.h"
#include "support/set_levels.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class SetFileTest : public QObject {
    Q_OBJECT

private slots:

    void readsFormatOne() {
        const Expected<ContestSet> set =
            readSet("\xEF\xBB\xBFsokoscope-set: 1\r\ntitle: 春季赛\r\n\r\n[level]\r\nkind: labels\r\n"
                    "target-seconds: 40\r\n#####\r\n#@$.#\r\n#####\r\nformat: 1\r\ntitle: One\r\n"
                    "[level]\r\n######\r\n#-*$.#\r\n######");
        QVERIFY2(set, qPrintable(set.error()));
        QCOMPARE(set->title, "春季赛");
        QCOMPARE(set->levels.size(), 2);
        QVERIFY(set->levels[0] == (Level{{gridOf("#####/#@$.#/#####"), "One"}, LevelKind::Labels, 40}));
        // A grid that was pasted in gets its car, and its kind from what is on it.
        QVERIFY(set->levels[1] == (Level{{gridOf("######/#@*$.#/######")}, LevelKind::Bombs}));
    }

    void anySetReadsBackEqual() {
        ContestSet set = smallSet();
        set.title = " [level]\nkind: any ";
        set.levels[0].map.grid = withoutCar(set.levels[0].map.grid);
        set.levels[1].map.grid.setTile({0, 3}, Tile::Floor);
        set.levels[1].map.notes = "[level]\nsokoscope-set: 2";
        set.levels[1].map.otherKeys = {{"kind", "mine"}};
        set.levels[2].map.plans = {{"Mine", "RRr"}};
        set.levels[2].map.grid.setLabel({3, 4}, Label::digit(0));
        set.levels[2].targetSeconds = maxTargetSeconds;
        set.levels << Level{{Grid(3, 3)}} << Level{{Grid()}};
        for (const ContestSet& each : {set, ContestSet{}}) {
            const Expected<ContestSet> read = readSet(setText(each).toUtf8());
            QVERIFY2(read, qPrintable(read.error()));
            QVERIFY(*read == each);
        }
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray head = "sokoscope-set: 1\n";
        const QByteArray map = "#####\n#@$.#\n#####\n";
        const QByteArray level = "[level]\n" + map;
        QTest::newRow("not a contest set") << map;
        QTest::newRow("format 2, from a newer release") << QByteArray("sokoscope-set: 2\nanything\n");
        QTest::newRow("Line 1: “one” is not a format number") << QByteArray("sokoscope-set: one\n");
        QTest::newRow("Line 2: A line [level] must come before") << QByteArray(head + map);
        QTest::newRow("Line 2: “titel” is not a key") << QByteArray(head + "titel: x\n");
        QTest::newRow("Line 3: The key “title” is given twice") << QByteArray(head + "title: x\ntitle: y\n");
        QTest::newRow("Line 6: Level 2 has no map") << QByteArray(head + level + "[level]\nkind: any\n");
        QTest::newRow("Line 7: Level 1 has a second map") << QByteArray(head + level + '\n' + map);
        QTest::newRow("Level 1 has text that is no part") << QByteArray(head + level + "\nRemember this\n");
        QTest::newRow("Line 3: “2” is not a kind") << QByteArray(head + "[level]\nkind: 2\n" + map);
        QTest::newRow("Line 3: “0” is not a whole")
            << QByteArray(head + "[level]\ntarget-seconds: 0\n" + map);
        QTest::newRow("Line 4: The symbol “%”")
            << QByteArray(head + "[level]\n######\n#@$%.#\n######\nformat: 1\n");
        QTest::newRow("not in the map format of this release") << QByteArray(head + level + "format: 2\n");
        QTest::newRow("at most 20 levels") << QByteArray(head + level.repeated(maxLevelsInSet + 1));
    }

    void namesWhatIsWrong() {
        QFETCH(const QByteArray, text);
        const QString error = readSet(text).error();
        QVERIFY2(error.contains(QTest::currentDataTag()), qPrintable(error));
    }

    void theReaderOfMapsFindsEachLevel() {
        ContestSet set = smallSet();
        set.levels[1].map.title = "Second";
        // Alike, but not two frames of one map.
        set.levels << fairLevel();
        set.levels[3].map.grid.setTile({9, 9}, Tile::Wall);
        const Expected<MapSource> source = MapSource::ofText(setText(set));
        QCOMPARE(source->count(), 4);
        QVERIFY(!source->holdsFrames());
        for (int index = 0; index < 4; ++index) {
            const Expected<MapReading> reading = source->read({.mapIndex = index});
            QVERIFY(reading->map == set.levels[index].map);
            QCOMPARE(reading->notes, QStringList());
            QVERIFY(!reading->mayOverwrite);
        }
    }
};

SOKOSCOPE_TEST(SetFileTest)
#include "set_file_test.moc"
