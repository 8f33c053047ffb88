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
};

SOKOSCOPE_TEST(FuzzInputsTest)
#include "fuzz_inputs_test.moc"
