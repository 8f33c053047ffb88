#include "formats/text_file.h"
#include "mock_command.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"
#include "tasks/duel/duel_text.h"
#include "tasks/duel/finding_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;
using namespace std::chrono_literals;

class DuelTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// On one map, whose two boxes are behind a wall that a bomb must open.
    DuelOptions against(const QString& command) const {
        DuelOptions options;
        options.solver = {*SolverCommand::parse(command), 20s};
        options.maps = std::make_shared<MapCollection>(QStringList{m_folder.filePath("map.txt")});
        options.effort = Effort::Quick;
        options.shrinkTime = 1h;
        return options;
    }

    static QList<DuelTrial> trialsOf(const DuelOptions& options) {
        QList<DuelTrial> trials;
        const std::optional<Failure> failure = runDuel(options, [&trials](const DuelTrial& trial) {
            trials << trial;
            return true;
        });
        return failure
                   ? QList<DuelTrial>{{.outcome = DuelTrial::Outcome::NotStarted, .remark = failure->message}}
                   : trials;
    }

    static DuelFinding findingOf(const DuelOptions& options) {
        return trialsOf(options).first().finding.value_or(
            DuelFinding{FindingKind::Worse, "There is no finding."});
    }

private slots:

    void initTestCase() {
        QVERIFY(!saveFile(m_folder.filePath("map.txt"),
                          "###########\n#----#----#\n#-*--#-$-.#\n#@-*-#-$-.#\n#----#----#\n"
                          "###########\nbox-labels: 1,2\nexit-labels: 1,2\n"));
    }

    void aRightSolverPasses() {
        QCOMPARE(trialsOf(against(mockCommand("right"))).first().outcome, DuelTrial::Outcome::Passed);
    }

    void anAnswerThatIsNoPathIsShownAndNotJudged() {
        const DuelFinding finding = findingOf(against(mockCommand("echo Welcome nodes=120")));
        QCOMPARE(finding.kind, FindingKind::Unreadable);
        QVERIFY(finding.message.contains("could not read the answer “Welcome"));
        QCOMPARE(finding.output, "Welcome\nnodes=120");
        QCOMPARE(findingOf(against(mockCommand("echo Welcome no_solution"))).kind,
                 FindingKind::FalseNoSolution);
    }

    void aSolverThatTakesBombsForWallsFailsOnOneBoxAndOneBomb() {
        const DuelFinding finding = findingOf(against(naiveCommand()));
        QCOMPARE(finding.kind, FindingKind::FalseNoSolution);
        QCOMPARE(finding.input.text.count('$'), 1);
        QCOMPARE(finding.input.text.count('*'), 1);
        const MapFile map = finding.map.value_or(MapFile{});
        QCOMPARE(map.plans.size(), 1);
        QCOMPARE(replay(toBoard(map.grid).value_or(Board{}), map.plans[0].path).fault, std::nullopt);
    }

    void soDoesOneThatTakesThemForFloor() {
        DuelOptions options = against(mockCommand("blind"));
        options.maps.reset();
        options.series = {.count = 2, .boxes = 2, .bombs = 2, .needBombs = true};
        const QList<DuelTrial> trials = trialsOf(options);
        QCOMPARE(trials.size(), 2);
        for (const DuelTrial& trial : trials)
            QVERIFY(sizeText(trial.finding.value_or(DuelFinding{})).startsWith("boxes: 1, bombs: 1,"));
    }

    void sortsFailuresIntoKinds_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("detail");
        QTest::newRow("silent") << "echo"
                                << "false_no_solution"
                                << "there is one";
        QTest::newRow("says so") << "echo 'No solution.'"
                                 << "false_no_solution"
                                 << "there is one";
        QTest::newRow("wall") << "echo L"
                              << "illegal_path"
                              << "Step 1: The car drives into a wall";
        QTest::newRow("rubbish") << "echo segfault?"
                                 << "illegal_path"
                                 << "“segfault?”";
        QTest::newRow("overlong") << "echo 999999999R"
                                  << "illegal_path"
                                  << "limit";
        QTest::newRow("flood") << "flood"
                               << "illegal_path"
                               << "1024 KiB";
        QTest::newRow("exit status") << "fail"
                                     << "crash"
                                     << "IndexError";
        QTest::newRow("detour") << "detour"
                                << "worse"
                                << "turns";
    }

    void sortsFailuresIntoKinds() {
        QFETCH(QString, mode);
        QFETCH(QString, detail);
        const DuelFinding finding = findingOf(against(mockCommand(mode)));
        QTEST(codeOf(finding.kind), "kind");
        QVERIFY2(finding.message.contains(detail), qPrintable(finding.message));
        QVERIFY2(sizeText(finding).startsWith("boxes: 1,"), qPrintable(finding.input.text));
    }

    void aHangIsATimeoutOnTheEmptiestMap() {
        DuelOptions options = against(mockCommand("hang"));
        options.solver.timeout = 30ms;
        const DuelFinding finding = findingOf(options);
        QCOMPARE(finding.kind, FindingKind::Timeout);
        QCOMPARE(sizeText(finding), "boxes: 1, bombs: 0, walls: 0");
    }

    void givesLabelsAndOtherForms() {
        DuelOptions options = against(mockCommand("echo x{box_labels}"));
        options.shrinkTime = 0s;
        QVERIFY(trialsOf(options).first().remark.contains("not switched on"));
        options.labelled = true;
        options.format = MapFormat::Letters;
        QVERIFY(findingOf(options).message.contains("x1,2"));
        QVERIFY(findingOf(options).input.text.contains("#C.X.#.B.T#"));
        options.solver.command = *SolverCommand::parse(mockCommand("fail"));
        QVERIFY(trialsOf(options).first().remark.contains("cannot hold labels"));
        options.format = MapFormat::BareGrid;
        QVERIFY(findingOf(options).input.text.contains("box-labels: 1,2"));
    }

    void theUnshrunkMapIsKeptAndRechecked() {
        const QList<DuelTrial> failed = trialsOf(against(mockCommand("blind")));
        const DuelFinding finding = failed.first().finding.value_or(DuelFinding{});
        QCOMPARE(finding.original.value_or(MapFile{}).grid.cellsWith(Tile::Box).count(), 2);
        QVERIFY(failed.first().droppedLabels);
        for (const QString mode : {"blind", "right"}) {
            std::optional<DuelTrial> again;
            QVERIFY(!recheckDuel(against(mockCommand(mode)), {failed.first()}, [&](const DuelTrial& trial) {
                again = trial;
                return true;
            }));
            QCOMPARE(again && again->finding, mode == "blind");
        }
    }

    void aRouteIsJudged() {
        const auto judged = [this](const char* rows, const QString& path) {
            if (saveFile(m_folder.filePath("route.txt"), QByteArray(rows).replace('/', '\n')))
                return QString();
            DuelOptions options = against(mockCommand("echo " + path));
            options.maps = std::make_shared<MapCollection>(QStringList{m_folder.filePath("route.txt")});
            options.scan = ScanOptions{};
            options.shrinkTime = 0s;
            const DuelFinding finding = findingOf(options);
            return codeOf(finding.kind) + ": " + finding.message;
        };
        QVERIFY(judged(lanesMap, "RRRRR").endsWith("There is no finding."));
        QVERIFY(judged(lanesMap, "RR").startsWith("bad_route: The route never reads exit 0"));
        QVERIFY(judged(lanesMap, "UURRRRRLLLLLDrrrrDLLLL").startsWith("bad_route: It delivers a box before"));
        QVERIFY(judged(ledgeMap, "RuDRRRRUU").contains("step 2 of the route loses"));
        QVERIFY(
            judged(lanesMap, "RLRLRLRRRRR").startsWith("worse: Sokoscope's planner finished your route."));
    }

    void aSolverThatCannotStartIsNoFinding() {
        QVERIFY(trialsOf(against(mockCommand("unstartable"))).first().remark.contains("can't open file"));
        QVERIFY(trialsOf(against("./no-such-solver {map}")).first().remark.contains("no-such-solver"));
    }

    void namesWhatAnExitStatusMeans() {
        const auto remarkOn = [this](const QString& status) {
            return trialsOf(against(mockCommand("exit " + status))).first().remark;
        };
        QVERIFY(remarkOn("127").contains("was not found"));
#ifdef Q_OS_WIN
        QVERIFY(remarkOn("0xC0000135").contains("DLL that it needs is missing"));
        QVERIFY(remarkOn("0xC0000139").contains("wrong version of a DLL"));
        QVERIFY(findingOf(against(mockCommand("exit 0xC00000FD"))).message.contains("stack overflowed"));
#endif
    }

    void savesTheInputAndBothPlans() {
        const DuelFinding finding = findingOf(against(mockCommand("echo L")));
        const FindingFiles files = *saveFinding(m_folder.filePath("对拍/new"), 7, finding);
        QVERIFY(files.input.endsWith("illegal_path-0007.txt"));
        QCOMPARE(*readTextFile(files.input), finding.input.text);
        QCOMPARE(readMapFile(files.details)->map.plans.size(), 2);
        QCOMPARE(readMapFile(files.details)->map.plans.first().path, "L");
    }

    void shrinksARotationFaultToTheOneSolvedBoard() {
        DuelOptions options = against(mockCommand("rotation"));
        options.maps.reset();
        options.game = DuelGame::Rotation;
        options.series.count = 1;
        QCOMPARE(trialsOf(options).first().outcome, DuelTrial::Outcome::Passed);
        options.solver.command = *SolverCommand::parse(mockCommand("rotation-forgetful"));
        const DuelFinding finding = findingOf(options);
        QCOMPARE(sizeText(finding), "cases: 1");
        QVERIFY2(finding.message.contains("not the shortest") && finding.message.contains("No moves needed"),
                 qPrintable(finding.message));
    }
};

SOKOSCOPE_TEST(DuelTest)
#include "duel_test.moc"
