#include "formats/text_file.h"
#include "mock_command.h"
#include "support/test_registry.h"
#include "tasks/duel/external_solver.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;
using namespace std::chrono_literals;

class ExternalSolverTest : public QObject {
    Q_OBJECT

    using Ending = SolverRun::Ending;

    static SolverRun run(const QString& arguments, std::chrono::milliseconds timeout = 20s,
                         const std::atomic<bool>* cancelled = nullptr) {
        return runSolver({*SolverCommand::parse(mockCommand(arguments)), timeout},
                         {"the map", "txt", {{"word", "a b {map}"}}}, cancelled);
    }

private slots:

    void splitsLikeACommandLine() {
        const SolverCommand command =
            *SolverCommand::parse("  \"C:\\My tools\\s.exe\" -c 'a \"b\"' O'Neil --in={map} '' ");
        QCOMPARE(command.program(), "C:\\My tools\\s.exe");
        QCOMPARE(command.arguments({{"map", "x y"}}),
                 (QStringList{"-c", "a \"b\"", "O'Neil", "--in=x y", ""}));
        QVERIFY(SolverCommand::parse("solver 'open").error().contains("quote"));
        QVERIFY(SolverCommand::parse("  ").error().contains("empty"));
    }

    void usesNoShell() {
        QCOMPARE(run("echo $HOME > out ; 地图 {word} {other}").output,
                 "$HOME\n>\nout\n;\n地图\na b {map}\n{other}");
    }

    void aBatchFileGetsNoLabelThatCouldBeACommand() {
        for (const char* script : {"run.bat", "RUN.CMD", "'run.bat. '"})
            for (const char* label : {"a&b", "a|b", "a>b", "a<b", "a^b", "%PATH%", "!x!", "a\"b", "a\nb"}) {
                const SolverRun run = runSolver({*SolverCommand::parse(script + QString(" {box_labels}"))},
                                                {.values = {{"box_labels", label}}}, nullptr);
                QCOMPARE(run.ending, Ending::NotStarted);
                QVERIFY2(run.errors.contains("for a command"), label);
            }
    }

    void aBatchFileGetsEachArgumentAsText() {
#ifdef Q_OS_WIN
        const QTemporaryDir folder(QDir::temp().filePath("R&D 智能车 (1) XXXXXX"));
        const QString script = folder.filePath("my solver.bat");
        QVERIFY(!saveFile(script, '@' + QDir::toNativeSeparators(mockCommand("%*")).toLocal8Bit() + "\r\n"));
        const auto output = [&](const QString& arguments) {
            return runSolver({*SolverCommand::parse('"' + script + "\" " + arguments), 20s},
                             {"the map",
                              "txt",
                              { {"box_labels", "猫,a b"},
                                { "unused",
                                  "a&b" } }},
                             nullptr)
                .output;
        };
        QCOMPARE(output("cat {map}"), "the map");
        QCOMPARE(output("echo plain a&b x|y>z '' {box_labels}"), "plain\na&b\nx|y>z\n\n猫,a b");
        QCOMPARE(runSolver({*SolverCommand::parse("no-such.bat {map}")}, {}, nullptr).ending,
                 Ending::NotStarted);
#else
        QSKIP("Only Windows has batch files.");
#endif
    }

    void givesTheMapAsAFileAndRemovesIt() {
        QCOMPARE(run("cat {map}").output, "the map");
        const QFileInfo file(run("echo {map}").output);
        QCOMPARE(file.fileName(), "map.txt");
        QVERIFY(!file.dir().exists());
    }

    void givesTheMapOnStandardInput() {
        QCOMPARE(run("cat -").output, "the map");
    }

    void tellsHowItEnded() {
        QCOMPARE(run("fail").exitCode, 3);
        QVERIFY(run("fail").errors.contains("IndexError"));
        QVERIFY(run("crash").exitCode != 0);
        QCOMPARE(run("flood").ending, Ending::Flooded);
        QCOMPARE(run("hang", 50ms).ending, Ending::TimedOut);
        const std::atomic<bool> cancelled = true;
        QCOMPARE(run("hang", 20s, &cancelled).ending, Ending::Cancelled);
        QCOMPARE(runSolver({*SolverCommand::parse("./no-such-solver")}, {}, nullptr).ending,
                 Ending::NotStarted);
    }

    void endsWhatTheSolverStarted() {
        const QTemporaryDir folder;
        QLockFile lock(folder.filePath("child.lock"));
        lock.setStaleLockTime(0);
        QCOMPARE(run("child \"" + lock.fileName() + '"').ending, Ending::Exited);
        QVERIFY(QFileInfo::exists(lock.fileName()));
        // The lock can be taken only once its holder is dead.
        QVERIFY(lock.tryLock(10'000));
    }
};

SOKOSCOPE_TEST(ExternalSolverTest)
#include "external_solver_test.moc"
