#include "formats/pictures/board_finder.h"
#include "formats/pictures/picture_file.h"
#include "formats/text_file.h"
#include "fuzz_targets.h"
#include "support/test_registry.h"

#include <QDir>
#include <QTest>

using namespace sokoscope;

class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:

    void everyKeptInputKeepsThePromises() {
        for (const fuzz::Target& target : fuzz::targets) {
            const QDir folder(QString(SOKOSCOPE_SOURCE_DIR "/tests/fuzz/data/") + target.name);
            const QFileInfoList files = folder.entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), target.name);
            for (const QFileInfo& file : files) {
                const char* broken = target.run(*readFileBytes(file.filePath()));
                QVERIFY2(!broken, qPrintable(file.filePath() + ": " + broken));
            }
        }
    }

    void thePictureSeedsHoldBoards() {
        for (const char* name : {"sketch", "slanted-sketch", "png", "jpeg"}) {
            const QByteArray seed =
                *readFileBytes(QString(SOKOSCOPE_SOURCE_DIR "/tests/fuzz/data/picture/") + name);
            const QImage image =
                pictures::isPicture(seed) ? *pictures::decodePicture(seed) : fuzz::pictureOfSketch(seed);
            QVERIFY2(pictures::findBoard(pictures::Picture(image)), name);
        }
    }
};

SOKOSCOPE_TEST(FuzzInputsTest)
#include "fuzz_inputs_test.moc"
