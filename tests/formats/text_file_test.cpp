#include "formats/csv.h"
#include "formats/input_limits.h"
#include "formats/maps/map_reader.h"
#include "formats/text_file.h"
#include "support/test_registry.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#if __has_include(<sys/resource.h>)
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#endif

using namespace sokoscope;

class TextFileTest : public QObject {
    Q_OBJECT

private slots:

    void decodesByContent() {
        const QString text = "关\r\n#####\r\n#@$.#\r\n#####";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            for (const auto flag : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom})
                QCOMPARE(*decodeText(QStringEncoder(encoding, flag).encode(text)), "关\n#####\n#@$.#\n#####");
    }

    void decodesUnmarkedUtf16WithChineseAtItsEnds() {
        // One byte of 一 is 0, as in an ASCII character of the other byte order.
        for (const QString text :
             {"一\n#@$.#\n", "#@$.#\n上", "华\n#@$.#\n难", "一\n#@$.#\n一", "路径：Rr", "r"})
            for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
                QCOMPARE(*decodeText(QStringEncoder(encoding).encode(text)), text);
    }

    void decodesGbk() {
#ifndef Q_OS_WIN
        if (!QStringDecoder("GB18030").isValid())
            QSKIP("This Qt has no ICU.");
#endif
        QCOMPARE(*decodeText("\xA3\xA3\xA3\xC0"), "＃＠");
        // The second byte of this character is a backslash.
        QCOMPARE(decodeText("\"\x95\x5C\"")->size(), 3);
    }

    void aCaptureLosesOnlyItsZeroBytes() {
        QCOMPARE(*decodeCapture(QByteArray("\0\0boot\r\npath: RRuu\0\n", 20)), "boot\npath: RRuu\n");
        QCOMPARE(*decodeCapture(QStringEncoder(QStringConverter::Utf16LE).encode(u"路径: RRuu\n")),
                 "路径: RRuu\n");
        QByteArray everyByte;
        for (int byte = 0; byte < 256; ++byte)
            everyByte += static_cast<char>(byte);
        QVERIFY(decodeCapture(everyByte).error().contains("binary"));
    }

    void refusesBinaryData() {
        QVERIFY(decodeText(QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)).error().contains("binary"));
        QVERIFY(decodeText(QByteArray(100, '\0')).error().contains("binary"));
    }

    void namesTheFileThatCannotBeRead() {
        const QTemporaryDir folder;
        QVERIFY(readFileBytes(folder.filePath("无.txt")).error().contains("无.txt"));
        QVERIFY(readFileBytes(folder.path()).error().contains("folder"));
        QFile large(folder.filePath("large.txt"));
        QVERIFY(large.open(QIODevice::WriteOnly) && large.resize(maxFileBytes + 1));
        QVERIFY(readFileBytes(large.fileName()).error().contains("16 MiB"));
    }

    void aSourceFilesNameProtectsIt() {
        const QTemporaryDir folder;
        for (const QString name : {"华东 1.txt", "level.c"}) {
            QVERIFY(!saveFile(folder.filePath(name), "#####\n#@$.#\n#####\n"));
            QCOMPARE(readMapFile(folder.filePath(name))->mayOverwrite, name.endsWith("txt"));
        }
    }

    void knowsAFileByAnyOfItsNames() {
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("a.txt"), "a") && !saveFile(folder.filePath("b.txt"), "a"));
        QVERIFY(isSameFile(folder.filePath("a.txt"), folder.filePath("./a.txt")));
        QVERIFY(!isSameFile(folder.filePath("a.txt"), folder.filePath("b.txt")));
        QVERIFY(!isSameFile(folder.filePath("gone.txt"), folder.filePath("lost.txt")));
        QVERIFY(!isSameFile({}, {}));
    }

    void saysWhenTheFolderHasVanished() {
        const QTemporaryDir folder;
        QVERIFY(saveFile(folder.filePath("gone/map.txt"), "new")
                    .value_or(Failure{})
                    .message.contains("does not exist"));
    }

    void aFullDiskKeepsTheOldFile() {
#if __has_include(<sys/resource.h>)
        const QTemporaryDir folder;
        const QString file = folder.filePath("map.txt");
        QVERIFY(!saveFile(file, "old"));
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit nearlyFull{10, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &nearlyFull);
        const std::optional<Failure> failure = saveFile(file, QByteArray(200, '#'));
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
        QVERIFY(failure.value_or(Failure{}).message.contains("map.txt"));
        QCOMPARE(*readFileBytes(file), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), {"map.txt"});
#else
        QSKIP("There is no limit on file size to set here.");
#endif
    }

    void aPipeIsWrittenToAndNotReplaced() {
#if __has_include(<sys/resource.h>)
        const QTemporaryDir folder;
        const QString name = folder.filePath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(name), 0600), 0);
        QFile pipe(name);
        QVERIFY(pipe.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        QVERIFY(!saveFile(name, "map"));
        QVERIFY(!QFileInfo(name).isFile());
        QCOMPARE(pipe.read(3), "map");
#else
        QSKIP("There are no named pipes among files here.");
#endif
    }

    void csvKeepsTextAsText() {
        QCOMPARE(csvLine({"a,b", "say \"x\"", "=1+1", "-3", "@home", ""}),
                 "\"a,b\",\"say \"\"x\"\"\",'=1+1,-3,'@home,\r\n");
    }
};

SOKOSCOPE_TEST(TextFileTest)
#include "text_file_test.moc"
