#include "formats/maps/map_reader.h"
#include "formats/pictures/picture_file.h"
#include "pictures/drawn_pictures.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QPainter>
#include <QProcess>
#include <QTest>
#include <QtEndian>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

QImage picturedWindow() {
    return drawWindow(gridOf(picturedMap));
}

/// With the EXIF orientation 6: to be shown turned clockwise.
QByteArray withExifTurn(QByteArray jpeg) {
    return jpeg.insert(2, QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001"
                                              "0112 0003 00000001 00060000 00000000"));
}

} // namespace

class PictureFileTest : public QObject {
    Q_OBJECT

private slots:

    void everyKindIsAMap() {
        for (const char* format : {"PNG", "JPEG", "BMP"}) {
            const Expected<MapReading> reading = readMapBytes(encoded(picturedWindow(), format));
            QVERIFY2(reading, qPrintable(reading.error()));
            QCOMPARE(rowsOf(reading->map.grid), picturedMap);
            QCOMPARE(nameOf(reading->container), "Picture");
            QCOMPARE(reading->notes, QStringList{"The picture was turned a quarter turn anticlockwise."});
            QVERIFY(reading->faults.isEmpty());
            QVERIFY(!reading->mayOverwrite);
        }
    }

    void palettesAndDeepColoursAreRead() {
        for (const QImage::Format format : {QImage::Format_Indexed8, QImage::Format_RGBA64})
            QCOMPARE(rowsOf(readMapBytes(encoded(picturedWindow().convertToFormat(format), "PNG"))->map.grid),
                     picturedMap);
    }

    void exifRotationIsHonoured() {
        const QByteArray sideways = encoded(picturedWindow().transformed(QTransform().rotate(-90)), "JPEG");
        QCOMPARE(readMapBytes(sideways)->notes.first(),
                 "The picture shows the map upright, so it was not turned.");
        QCOMPARE(pictures::decodePicture(withExifTurn(sideways))->size(), picturedWindow().size());
        QCOMPARE(readMapBytes(withExifTurn(sideways))->notes.first(),
                 "The picture was turned a quarter turn anticlockwise.");
    }

    void notesNameTheDoubtfulCellsAndTheAddedCar() {
        Grid grid = gridOf(picturedMap);
        grid.setTile({1, 6}, Tile::Floor);
        QImage window = drawWindow(grid);
        QPainter(&window).fillRect(rectInWindow({8, 8}) | rectInWindow({9, 8}), Qt::lightGray);
        QCOMPARE(readMapBytes(encoded(window, "PNG"))->notes.mid(1),
                 (QStringList{"Check these doubtful cells: (8, 8), (9, 8).",
                              "The map has no car, so it starts at (1, 6)."}));
    }

    void tooManyPixelsAreRefusedFromTheHeader() {
        constexpr int widthAt = 18;
        QByteArray header = encoded(picturedWindow(), "BMP").left(100);
        qToLittleEndian(qint32(8000), header.data() + widthAt);
        qToLittleEndian(qint32(7000), header.data() + widthAt + 4);
        QCOMPARE(readMapBytes(header).error(),
                 "The picture has 8000×7000 pixels, more than the limit of 52 megapixels.");
    }

    void otherKindsAndDamageAreNamed() {
        QCOMPARE(readMapBytes("RIFF1234WEBPVP8 ").error(),
                 "WebP pictures cannot be read. Save it as PNG, JPEG or BMP.");
        QCOMPARE(readMapBytes(encoded(picturedWindow(), "PNG").left(300)).error(),
                 "This PNG picture is damaged or incomplete.");
        QCOMPARE(readMapBytes("\xff\xd8\xff").error(), "This JPEG picture is damaged or incomplete.");
    }

    void textThatBeginsLikeABitmapIsText() {
        QCOMPARE(rowsOf(readMapBytes("BM level from the lab\n#####\n#@$.#\n#####\n")->map.grid),
                 "#####/#@$.#/#####");
    }

    void theCommandLineNeedsNoDisplay() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess cli;
        cli.setProcessEnvironment(environment);
        cli.start(SOKOSCOPE_CLI, {"convert", "-"});
        cli.write(encoded(picturedWindow(), "JPEG"));
        cli.closeWriteChannel();
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 0);
        QCOMPARE(cli.readAllStandardOutput().simplified().replace(' ', '/'), picturedMap);
    }
};

SOKOSCOPE_TEST(PictureFileTest)
#include "picture_file_test.moc"
