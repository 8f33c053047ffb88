#include "cli_run.h"
#include "formats/text_file.h"
#include "support/test_registry.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class FrameTest : public QObject {
    Q_OBJECT

    static QStringList allMatches(const QString& pattern, const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found << match.captured(1);
        return found;
    }

private slots:

    void printsItsVersion() { QVERIFY(runCli({"--version"}).out.startsWith("sokoscope-cli 0.")); }

    void helpOnHelpIsTheProgramsHelp() {
        for (const QStringList& words :
             QList<QStringList>{{"help", "help"}, {"help", "--help"}, {"--help", "-h"}})
            QCOMPARE(runCli(words).out, runCli({"--help"}).out);
    }

    void noCommandOverwritesItsInput() {
        const QTemporaryDir folder;
        const QString map = folder.filePath("map-001.txt");
        const QString path = folder.filePath("path.txt");
        const QByteArray text = "#######\n#@-$-.#\n#-----#\n#######\n";
        QVERIFY(!saveFile(map, text) && !saveFile(path, "R"));
        for (const QStringList& words : QList<QStringList>{
                 {"convert", map, "--to", "json", "--out", map},
                 {"export", map, "--out", map},
                 {"export", map, "--path-file", path, "--to", "c", "--out", path},
                 {"generate", "--keep", map, "--boxes", "1", "--labels", "--out", folder.path()},
                 {"duel", map, "--solver", "x", "--out", folder.path()},
                 {"duel", folder.path(), "--solver", "x", "--out", folder.path()}}) {
            const CliRun run = runCli(words);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains("never overwritten"), qPrintable(run.err));
        }
        QCOMPARE(*readFileBytes(map), text);
        QCOMPARE(*readFileBytes(path), "R");
    }

    void everyCommandHasExamplesAndIsInTheManual() {
        const QString manual = *readTextFile(SOKOSCOPE_SOURCE_DIR "/docs/cli.md");
        const QStringList commands = allMatches("^  ([a-z]+)  ", runCli({"--help"}).out);
        QVERIFY(commands.contains("solve"));
        for (const QString& command : commands) {
            const CliRun help = runCli({command, "--help"});
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.contains("Examples:\n  sokoscope-cli " + command));
            QVERIFY2(manual.contains("\n## " + command), qPrintable(command));
            for (const QString& option : allMatches("^  (--[a-z-]+)", help.out))
                QVERIFY2(manual.contains('`' + option), qPrintable(command + ' ' + option));
        }
    }

    void badUsageExitsWithTwo_data() {
        QTest::addColumn<QString>("cause");
        const auto usage = [](const char* line, const char* cause) { QTest::newRow(line) << cause; };
        usage("", "Usage");
        usage("slove -", "“slove” is not a command");
        usage("solve", "MAP is missing");
        usage("solve - other.txt", "other.txt");
        usage("solve 没有.txt", "没有.txt: It cannot be read");
        usage("solve - --frobnicate", "frobnicate");
        usage("solve - --effort", "effort");
        usage("solve - --effort max", "quick, normal, deep");
        usage("solve - --threads 0", "--threads");
        usage("solve - --time-limit nan", "--time-limit");
        usage("solve - --camera-range 4", "1 to 3");
        usage("solve - --car 2,1", "occupied");
        usage("solve - --car 9,9", "off the board");
        usage("solve - --return 0,0", "return cell");
        usage("solve - --box-labels 1,2", "box labels (2)");
        usage("solve - --scan --no-scan", "both");
        usage("solve - --pin 0:1", "--pin");
        usage("solve - --map-index 1", "no map 1");
        usage("convert - --to pdf", "grid");
        usage("batch", "missing");
        usage("duel --count 1", "--solver");
        usage("duel - --solver x --count 1", "files were given");
        usage("duel - --solver x --box-labels 1", "needs --labels");
        usage("duel --solver x --puzzle rotation --boxes 2", "no such option");
        usage("duel --solver x --need-bombs --solver-dialect xsb", "cannot hold bombs");
        usage("check - --return 9,9", "return cell");
        usage("generate --dialect xsb", "--keep");
    }

    void badUsageExitsWithTwo() {
        QFETCH(QString, cause);
        const CliRun run =
            runCli(QString(QTest::currentDataTag()).split(' ', Qt::SkipEmptyParts), "#####\n#@$.#\n#####\n");
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }

    void lostOutputIsAnError() {
        if (!QFile::exists("/dev/full"))
            QSKIP("There is no device that is always full.");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(SOKOSCOPE_CLI, {"--help"});
        QCOMPARE(finishCli(process).status, 2);
    }
};

SOKOSCOPE_TEST(FrameTest)
#include "frame_test.moc"
