#include "rules/random.h"
#include "support/car_logs.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class DecoderTest : public QObject {
    Q_OBJECT

    static TrackDecoder decoded(const QByteArray& bytes, const StreamFormat& format,
                                qsizetype piece = 1 << 20) {
        TrackDecoder decoder(format);
        for (qsizetype from = 0; from < bytes.size(); from += piece)
            decoder.feed(bytes.mid(from, piece));
        decoder.finish();
        return decoder;
    }

    static const Channel& largest(const TrackDecoder& decoder) {
        return *std::ranges::max_element(decoder.channels(), {}, &Channel::records);
    }

    static std::vector<Pose> somePoses(int count) {
        std::vector<Pose> poses;
        for (int index = 1; index <= count; ++index)
            poses.push_back({0.02 * index, {1 + 0.037 * index, 2 - 0.011 * index}, 0.5 * index});
        return poses;
    }

    static void addFormats() {
        QTest::addColumn<StreamFormat>("format");
        QTest::newRow("text") << StreamFormat();
        QTest::newRow("justfloat") << justFloatOfFour;
        QTest::newRow("framed") << framedOfFour;
    }

private slots:

    void readsLinesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QByteArray>("name");
        for (const char* line : {"20,1.5,-2", "20, 1.5, -2,", "20 1.5 -2", "20\t1.5\t-2", "20;1.5;-2",
                                 "20;1,5;-2", "20,1.5,-2;", "\"20\",\"1.5\",\"-2\"", "2e1,+1.5,-2.",
                                 "(20, 1.5, -2)", "[12:00:01.250] 20,1.5,-2", "12:00:01.250 -> 20,1.5,-2",
                                 "[2026-03-01 12:00:01.250]收←◆20,1.5,-2", "\xEF\xBB\xBF 20,1.5,-2"})
            QTest::newRow(line) << QByteArray(line) << QByteArray();
        QTest::newRow("named") << QByteArray("pose:20,1.5,-2") << QByteArray("pose");
        QTest::newRow("each named") << QByteArray("t=20 x=1.5 y: -2") << QByteArray("t");
    }

    void readsLinesAsPeopleSaveThem() {
        QFETCH(QByteArray, line);
        QFETCH(QByteArray, name);
        const TrackDecoder decoder = decoded(line + "\r\n", {});
        QCOMPARE(decoder.channels().size(), 1);
        QCOMPARE(decoder.channels()[0].name, name);
        QCOMPARE(decoder.channels()[0].numbers, (std::vector{20.0, 1.5, -2.0}));
    }

    void otherOutputIsNoPose() {
        const TrackDecoder decoder =
            decoded("boot ok\nbat=7.9V enc 120 118\nWP 003 row=04 col=01\n#--$-.#\n1.2.3,4\n", {});
        QVERIFY(decoder.channels().empty());
        QCOMPARE(decoder.countsFor(nullptr).other, 5);
    }

    void whereTheBytesAreCutDoesNotMatter_data() { addFormats(); }

    void whereTheBytesAreCutDoesNotMatter() {
        QFETCH(StreamFormat, format);
        const QByteArray frames = logOf(somePoses(6), format);
        const QByteArray bytes =
            "hello, this is the car speaking\r\n" + frames + frames.left(9) + '\n' + frames + frames.left(5);
        const TrackDecoder whole = decoded(bytes, format);
        QCOMPARE(whole.countsFor(&largest(whole)), (StreamCounts{12, 2, 1}));
        for (qsizetype cut = 0; cut <= bytes.size(); ++cut) {
            TrackDecoder decoder(format);
            decoder.feed(bytes.left(cut));
            decoder.feed(bytes.mid(cut));
            decoder.finish();
            QCOMPARE(largest(decoder).numbers, largest(whole).numbers);
            QCOMPARE(decoder.countsFor(&largest(decoder)), whole.countsFor(&largest(whole)));
        }
        QCOMPARE(largest(decoded(bytes, format, 1)).numbers, largest(whole).numbers);
    }

    void findsItsPlaceAfterAnyLoss_data() { addFormats(); }

    void findsItsPlaceAfterAnyLoss() {
        QFETCH(StreamFormat, format);
        const QByteArray bytes = logOf(somePoses(12), format);
        const std::vector<double> all = largest(decoded(bytes, format)).numbers;
        for (qsizetype from = 0; from < bytes.size() / 2; ++from) {
            for (const qsizetype lost : {1, 2, 3, 7}) {
                const TrackDecoder decoder = decoded(QByteArray(bytes).remove(from, lost), format);
                const std::vector<double>& numbers = largest(decoder).numbers;
                QVERIFY(largest(decoder).records() >= 10);
                QVERIFY(std::equal(all.end() - 16, all.end(), numbers.end() - 16));
            }
        }
    }

    void findsTheFormat_data() { addFormats(); }

    void findsTheFormat() {
        QFETCH(StreamFormat, format);
        QCOMPARE(findFormat("boot ok\n" + logOf(somePoses(40), format).mid(3)), std::optional(format));
        // A car that stands still sends zeros, and repeats itself in many ways.
        QCOMPARE(findFormat(logOf(driveThrough({{1, 2}}), format)), std::optional(format));
    }

    void noiseHasNoFormat() {
        Random random(1);
        QByteArray noise;
        while (noise.size() < 40'000)
            noise += static_cast<char>(random.next());
        QVERIFY(!findFormat(noise));
    }

    void aLineWithNoEndIsNotKept() {
        TrackDecoder decoder({});
        for (int piece = 0; piece < 100; ++piece)
            decoder.feed(QByteArray("1,").repeated(10'000));
        decoder.feed("3\n4,5\n");
        QCOMPARE(largest(decoder).numbers, (std::vector{4.0, 5.0}));
        QCOMPARE(decoder.countsFor(&largest(decoder)), (StreamCounts{1, 0, 1}));
    }

    void manyKindsOfLineDoNotKeepThePosesOut() {
        QByteArray bytes;
        for (int kind = 0; kind < 200; ++kind)
            bytes += "name" + QByteArray::number(kind) + ":1,2\n" + (kind > 100 ? "3,4,5\n" : "");
        const TrackDecoder decoder = decoded(bytes, {});
        QCOMPARE(decoder.countsFor(&largest(decoder)), (StreamCounts{99, 0, 200}));
    }

    void stopsAtItsLimit() {
        const TrackDecoder decoder = decoded(QByteArray("1 2\n").repeated(maxTrackRecords + 5), {});
        QVERIFY(decoder.isFull());
        QCOMPARE(largest(decoder).records(), maxTrackRecords);
    }

    void guessesTheFields() {
        const auto guess = [](const QByteArray& bytes) {
            return fieldsText(guessFields(largest(decoded(bytes, {})), bytes));
        };
        const std::vector<Pose> poses = driveThrough(yardDrive);
        using enum FieldRole;
        QCOMPARE(guess(logOf(poses)), "t_ms,x,y,yaw");
        QCOMPARE(guess(logOf(poses, {}, {}, {X, Y, Yaw})), "x,y,yaw");
        QCOMPARE(guess(logOf(poses, {}, {}, {X, Y, Seconds})), "x,y,t");
        QCOMPARE(guess(logOf(poses, {}, {}, {Milliseconds, X, Y}).replace('\n', ",PUSH,0\n")),
                 "t_ms,x,y,_,yaw");
        QCOMPARE(guess("Speed,Y (cm),X (cm),time\r\n" + logOf(poses, {}, {}, {Ignored, Y, X, Milliseconds})),
                 "_,y,x,t_ms");
    }

    void refusesFieldsThatMakeNoPose() {
        QVERIFY(readFields("t,x,y,_,_,yaw_rad"));
        QVERIFY(readFields("t,x,z").error().contains("“z” is not one of"));
        QCOMPARE(readFields("t,x,y,t_ms").error(), "“t_ms” repeats “t”.");
        QCOMPARE(readFields("t,x").error(), "Both x and y are needed.");
    }
};

SOKOSCOPE_TEST(DecoderTest)
#include "decoder_test.moc"
