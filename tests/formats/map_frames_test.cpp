#include "sample_map.h"
#include "support/test_registry.h"

#include <QTest>

#include <functional>

using namespace sokoscope;
using namespace sokoscope::test;

/// Cells inside frames of bytes, raw and as hex dumps.
class MapFramesTest : public QObject {
    Q_OBJECT

    static QStringList second() { return withCell(sampleRows(), 9, 1, '-'); }

    static QByteArray bytesOf(const QStringList& rows, const QByteArray& alphabet = "-#.$*@") {
        QByteArray bytes = rows.join("").toLatin1();
        for (char& byte : bytes)
            byte = alphabet.at(QByteArray("-#.$*@").indexOf(byte));
        return bytes;
    }

    static QByteArray twoFrames() {
        return "\xA5\x5A\xC0" + bytesOf(sampleRows()) + "\x24\xA5\x5A\xC0" + bytesOf(second()) + "\x9C";
    }

    static QByteArray dumpOf(const QByteArray& bytes, int perLine,
                             const std::function<QByteArray(const QByteArray&, int)>& lineOf) {
        QByteArray dump;
        for (int offset = 0; offset < bytes.size(); offset += perLine)
            dump += lineOf(bytes.mid(offset, perLine), offset) + '\n';
        return dump;
    }

    static QByteArray offsetText(int offset, int digits) {
        return QByteArray::number(offset, 16).rightJustified(digits, '0');
    }

    static QByteArray textColumn(QByteArray bytes) {
        for (char& byte : bytes)
            byte = byte < ' ' ? '.' : byte;
        return bytes;
    }

private slots:

    void anyHeadAndChecksum() {
        const QByteArray numbers("\0\1\2\3\4\5", 6);
        for (const QByteArray& alphabet :
             {QByteArray("-#.$*@"), QByteArray(".#TBXC"), QByteArray("012345"), numbers}) {
            for (int byte = 0; byte < 256; ++byte) {
                const QByteArray odd(1, char(byte));
                const QByteArray bytes = odd + "\xFE" + odd + bytesOf(sampleRows(), alphabet) + odd + "\xFE" +
                                         odd + bytesOf(second(), alphabet) + odd + odd;
                QVERIFY2(mapsIn(bytes) == (QList{sampleRows(), second()}), bytes.toHex());
            }
        }
    }

    void innerCellsAreLinedUpByAnotherFrame() {
        const QByteArray cells = bytesOf(innerRows());
        for (int byte = 0; byte < 256; ++byte) {
            const QByteArray odd(1, char(byte));
            const QByteArray bytes = "\xAA" + odd + cells + odd + "\xAA\x8C" + cells + "\x99";
            QVERIFY2(mapsIn(bytes) == (QList{sampleRows(), sampleRows()}), bytes.toHex());
        }
        const MapReading alone = *readMapBytes("\xAA\x8C" + cells + "#");
        QCOMPARE(gridRows(alone.map.grid), sampleRows());
        QVERIFY(alone.borderAdded && alone.notes.join(' ').contains("shifted"));
    }

    void aCaptureMayBeginAndEndInAFrame() {
        QCOMPARE(mapsIn(twoFrames().right(143) + twoFrames() + twoFrames().left(143)),
                 (QList{sampleRows(), second()}));
    }

    void aFrameInTextMayHaveAChecksum() {
        const QByteArray text = "boot\n$MAP" + bytesOf(sampleRows()) + "*5B\n";
        QCOMPARE(mapsIn(text), {sampleRows()});
        QCOMPARE(MapSource::ofText(text)->linesOf(0).first, 2);
        QCOMPARE(mapsIn(text + linesOf(second()).toUtf8()), (QList{sampleRows(), second()}));
    }

    void namesADamagedByte() {
        QByteArray bytes = twoFrames();
        bytes[3 + 16 + 2] = '\xF7';
        const MapReading read = *readMapBytes(bytes);
        QCOMPARE(read.mapCount, 2);
        QVERIFY(read.faults.first().message.contains("“0xF7” at (2, 1)"));
        QVERIFY(!read.mayOverwrite);
    }

    void otherBytesAreNoMap() {
        for (const QByteArray& bytes : {QByteArray(5000, '\0'), QByteArray(5000, '\1') + '\0' + "\xFF\xFF",
                                        "\xAA" + QByteArray(140, '\0') + "\xBB"})
            QVERIFY(!MapSource::ofBytes(bytes));
        QVERIFY(!MapSource::ofText(QString(141, '-') + '\n' + QString(200, '#')));
    }

    void readsAHexDump_data() {
        QTest::addColumn<QByteArray>("dump");
        const auto form = [](const char* name, int perLine, const auto& lineOf) {
            QTest::newRow(name) << dumpOf(twoFrames(), perLine, lineOf);
        };
        const auto plain = [](const QByteArray& bytes, int) { return bytes.toHex(' ').toUpper(); };
        form("one line", 1000, plain);
        form("wrapped", 16, plain);
        form("short lines", 4, plain);
        form("dashes", 200, [](const QByteArray& bytes, int) { return bytes.toHex('-'); });
        form("no spaces", 30, [](const QByteArray& bytes, int) { return bytes.toHex(); });
        form("0x", 12, [](const QByteArray& bytes, int) {
            return QByteArray("0x" + bytes.toHex(' ').replace(" ", ", 0x") + ',');
        });
        form("escapes", 50, [](const QByteArray& bytes, int) {
            return QByteArray("b'\\x" + bytes.toHex(' ').replace(" ", "\\x") + "'");
        });
        for (const char* stamp :
             {"[10:02:11.204] ", "2026-03-14 10:02:11 ", "[10:02:11.204]收←◆", "[12] RX:"})
            form(stamp, 97,
                 [&](const QByteArray& bytes, int) { return QByteArray(stamp + bytes.toHex(' ')); });
        form("with chatter", 32, [](const QByteArray& bytes, int) {
            return QByteArray("rx " + bytes.toHex(' ') + "\nspeed 12 34");
        });
        form("xxd", 16, [](const QByteArray& bytes, int offset) {
            QByteArray groups;
            for (int i = 0; i < bytes.size(); i += 2)
                groups += bytes.mid(i, 2).toHex() + ' ';
            return QByteArray(offsetText(offset, 8) + ": " + groups.leftJustified(41) + textColumn(bytes));
        });
        form("hexdump -C", 16, [](const QByteArray& bytes, int offset) {
            return QByteArray(offsetText(offset, 8) + "  " + bytes.left(8).toHex(' ') + "  " +
                              bytes.mid(8).toHex(' ') + "  |" + textColumn(bytes) + '|');
        });
        form("od", 16, [](const QByteArray& bytes, int offset) {
            return QByteArray(offsetText(offset, 6) + ' ' + bytes.toHex(' '));
        });
        const QByteArray numbers("\0\1\2\3\4\5", 6);
        QTest::newRow("numbers") << dumpOf("\xAA\x55" + bytesOf(sampleRows(), numbers) + "\x01\xAA\x55" +
                                               bytesOf(second(), numbers),
                                           16, plain);
    }

    void readsAHexDump() {
        QFETCH(QByteArray, dump);
        QCOMPARE(mapsIn(dump), (QList{sampleRows(), second()}));
        const QString notes = notesOn(QString::fromUtf8(dump));
        QVERIFY2(notes.contains("frames differ at (9, 1).") && !notes.contains("looks like data"),
                 qPrintable(notes));
    }

    void aStarRepeatsTheLineBefore() {
        const QByteArray wall = QByteArray(16, '#').toHex(' ');
        const QByteArray dump = "0000  " + wall + "\n0010  " + QByteArray("#@$.-----------#").toHex(' ') +
                                "\n0020  " + QByteArray("#--------------#").toHex(' ') + "\n*\n00b0  " +
                                wall + '\n';
        const MapReading read = *readMapBytes(dump);
        QVERIFY(read.faults.isEmpty());
        QCOMPARE(gridRows(read.map.grid).count("#--------------#"), 9);
        QCOMPARE(MapSource::ofBytes(dump)->linesOf(0).last, 5);
    }
};

SOKOSCOPE_TEST(MapFramesTest)
#include "map_frames_test.moc"
