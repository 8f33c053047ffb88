#include "sample_map.h"
#include "support/test_registry.h"

#include <QStringDecoder>
#include <QTest>

#include <algorithm>

using namespace sokoscope;
using namespace sokoscope::test;

/// Serial logs: frames that are cut, damaged, different, or among other output.
class MapLogsTest : public QObject {
    Q_OBJECT

    static QString frameOf(const QStringList& rows) {
        return "FRAME_BEGIN\n" + linesOf(rows) + "FRAME_END\n";
    }

private slots:

    void aLogCutAnywhereGivesItsWholeFrames_data() {
        QTest::addColumn<QString>("frame");
        QTest::newRow("marked") << frameOf(sampleRows());
        QTest::newRow("bare") << linesOf(sampleRows());
        QTest::newRow("blank lines") << linesOf(sampleRows()) + '\n';
        QTest::newRow("chatter") << linesOf(sampleRows()) + "ok\n";
        QTest::newRow("stamped") << linesOf(sampleRowsWith("-@$.*", ".CBTX"), "[09:00:02.1] ");
        QTest::newRow("numbers") << frameOf(separated(sampleRowsWith("-#.$*@", "012345"), " "));
        QTest::newRow("no border") << frameOf(innerRows());
    }

    void aLogCutAnywhereGivesItsWholeFrames() {
        QFETCH(QString, frame);
        for (qsizetype kept = 1; kept < frame.size(); ++kept) {
            for (const QString& log : QStringList{frame.right(kept) + frame, frame + frame.left(kept)}) {
                // A cut that takes only a mark or a time stamp leaves two frames.
                const QList<QStringList> maps = mapsIn(log.toUtf8());
                QVERIFY2(maps.count(sampleRows()) == maps.size(), qPrintable(log + maps.first().join('\n')));
            }
        }
    }

    void saysWhichLinesWereCut() {
        const QString part = linesOf(sampleRows().mid(7)) + "FRAME_END\n";
        QCOMPARE(notesOn(part + frameOf(sampleRows())),
                 "What is only a part of a frame was not used: lines 1–5.");
        QCOMPARE(MapSource::ofText(part + frameOf(sampleRows()))->linesOf(0).first, 8);
        QVERIFY(!readMapText(part)->faults.isEmpty());
    }

    void aResetCutsAFrame() {
        for (int rows = 1; rows < maxHeight; ++rows) {
            for (const QString between : {"", "boot\n", "boot\nMAP_BEGIN\n"}) {
                const QString log = linesOf(sampleRows().first(rows)) + between + linesOf(sampleRows());
                QVERIFY2(mapsIn(log.toUtf8()) == QList<QStringList>{sampleRows()}, qPrintable(log));
            }
        }
    }

    void aMapWithAHoleIsNoCutFrame() {
        const QString text = "######\n#@$.-#\n#----#\n######\n\n######\n#.$@-#\n###-##\n";
        QCOMPARE(mapsIn(text.toUtf8()).value(1).last(), "Line 8: The border has a hole at (3, 2).");
    }

    void chatterInsideAFrameIsSkipped() {
        for (int rows = 2; rows < maxHeight; ++rows) {
            for (const QString chatter : {"speed: 12\n", "<PATH,5,1>\n1.5, 2.5, 90\n", "1, 2, 90\n"}) {
                const QString log =
                    linesOf(sampleRows().first(rows)) + chatter + linesOf(sampleRows().mid(rows));
                QVERIFY2(mapsIn(log.toUtf8()) == QList<QStringList>{sampleRows()}, qPrintable(log));
                QVERIFY(!readMapText(log)->mayOverwrite);
            }
        }
    }

    void noiseOnTheLineLosesNoMap() {
        const QByteArray log =
            ("[09:00:01.5] boot\n" + frameOf(sampleRows()) + frameOf(sampleRows())).toUtf8();
        for (const QByteArray& noise :
             {QByteArray(1, '\0'), QByteArray(3, '\0'), QByteArray("\xFF"), QByteArray("\xFE\0\x80", 3)}) {
            for (qsizetype at = 0; at <= log.size(); ++at) {
                const QByteArray noisy = QByteArray(log).insert(at, noise);
                QVERIFY2(mapsIn(noisy) == (QList{sampleRows(), sampleRows()}), noisy.toPercentEncoding());
            }
        }
    }

    void noiseThatSwallowsACellIsAFault() {
        // In GBK, this byte and the car are one character.
        const QByteArray noisy = frameOf(sampleRows()).toUtf8().replace("@", "\xC2@");
        if (!QStringDecoder("GB18030").isValid())
            QSKIP("This Qt has no ICU.");
        const MapReading read = *readMapBytes(noisy);
        QCOMPARE(read.faults.size(), 1);
        QCOMPARE(read.faults.first().cells, Bitboard{Cell(1, 6)});
    }

    void pathsAreNoMaps() {
        const QStringList digits = separated(sampleRowsWith("-#.$*@", "012345"), " ");
        for (const QString path :
             {"<PATH,5,1>\n<PATH,4,1>\n<PATH,4,5>\n",
              "WP 000 row=04 col=01\nWP 001 row=04 col=05\nWP 002 row=03 col=05\n", "5 1\n4 1\n4 2\n",
              "1 1 1\n2 1 2\n3 1 3\n", "0,5,1\n1,4,1\n2,4,2\n", "(1,5)->(1,4)\n(1,4)->(2,4)\n(2,4)->(3,4)\n",
              "TIMES 0 3 0 1\nTIMES 1 1 0 1\nTIMES 0 1 0 1\n", "DDD\n", "path: DDDDDD\n"}) {
            QVERIFY2(!MapSource::ofText(path), qPrintable(path));
            for (const QStringList& rows : {sampleRows(), digits}) {
                const QString log = path + linesOf(rows) + path + linesOf(rows) + path;
                QVERIFY2(mapsIn(log.toUtf8()) == (QList{sampleRows(), sampleRows()}), qPrintable(log));
            }
        }
    }

    void namesTheCellsWhereFramesDiffer() {
        const QString log = frameOf(sampleRows()) + frameOf(withCell(sampleRows(), 9, 1, '-')) +
                            frameOf({"#####", "#@$.#", "#####"}) + frameOf(withCell(sampleRows(), 3, 7, '#'));
        for (const int index : {0, 1, 3})
            QCOMPARE(notesOn(log, {.mapIndex = index}), "The frames differ at (9, 1), (3, 7).");
        QCOMPARE(notesOn(log, {.mapIndex = 2}), "");
        QCOMPARE(notesOn(frameOf(sampleRows()).repeated(3)), "");
    }

    void theCellsAreThoseOfTheBoard() {
        const QStringList changed = withCell(sampleRows(), 9, 1, '-');
        QVERIFY(notesOn(frameOf(innerRows()) + frameOf(innerRows(changed))).endsWith("differ at (9, 1)."));
        const auto turned = [](const QStringList& rows) {
            return *exportMap(readMapText(linesOf(rows))->map, MapFormat::Turned);
        };
        QVERIFY(notesOn(turned(sampleRows()) + turned(changed)).endsWith("differ at (9, 1)."));
    }

    void mapsOfACollectionDoNotDiffer() {
        QStringList mirrored = sampleRows();
        std::reverse(mirrored.begin(), mirrored.end());
        QCOMPARE(notesOn(frameOf(sampleRows()) + frameOf(mirrored)), "");
        const QString small = "\n#####\n#@$.#\n#####\n\n######\n#@$.-#\n######\n\n";
        QCOMPARE(notesOn(linesOf(sampleRows()) + linesOf(withCell(sampleRows(), 1, 1, '#')) + small +
                         linesOf(mirrored)),
                 "");
        QCOMPARE(notesOn("######\n#@$.-#\n######\n\n######\n#-@$.#\n######\n"), "");
        QCOMPARE(
            notesOn("Easy\n" + linesOf(sampleRows()) + "Hard\n" + linesOf(withCell(sampleRows(), 1, 1, '#'))),
            "");
    }
};

SOKOSCOPE_TEST(MapLogsTest)
#include "map_logs_test.moc"
