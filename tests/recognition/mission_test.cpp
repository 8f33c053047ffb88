#include "planner/mission.h"
#include "planner/planner.h"
#include "recognition/scan_oracle.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

#include <vector>

using namespace sokoscope;
using namespace sokoscope::test;

class MissionTest : public QObject {
    Q_OBJECT

    std::vector<std::byte> m_workspace = std::vector<std::byte>(8 << 20);

    Result solved(const Board& board, std::optional<ScanOptions> scan) {
        return solve({.board = board, .returnRule = {board.car}, .scan = scan, .budget = {Effort::Quick}},
                     {m_workspace});
    }

    static Reason reasonOf(const Result& result) { return result.reason.value_or(Reason{}); }

private slots:

    void plansObeyTheTrueLabelsWhateverWasSkipped() {
        int plans = 0;
        for (int seed = 0; seed < 120; ++seed) {
            Board board = randomRoom(seed, 9, 8, 3, seed % 2, 3);
            for (int number = 0; number < 3; ++number)
                board.boxes[number].label = board.exits[(number + seed) % 3].label = Label::digit(number % 2);
            const Result result = solved(board, ScanOptions{seed % 4 == 0 ? SkipRule::One : SkipRule::Pair});
            if (result.status == Status::Unsolvable)
                QCOMPARE(solved(board, {}).status, Status::Unsolvable);
            if (!result.plan || !result.recognition)
                continue;
            const std::string path =
                std::string(result.recognition->path.view()).append(result.plan->path.view());
            const Replay played = replay(board, path);
            QVERIFY(!played.fault);
            QCOMPARE(played.pairing, result.plan->pairing);
            QCOMPARE(played.cost.turns, result.cost().turns);
            ++plans;
        }
        QVERIFY(plans > 50);
    }

    void reasonsSpeakOfTheirOwnBoard() {
        int spoiled = 0;
        int pinned = 0;
        for (int seed = 0; seed < 400; ++seed) {
            Request request{.board = randomRoom(seed, 8, 6, 2, 0, 4),
                            .scan = ScanOptions{SkipRule::None},
                            .budget = {Effort::Quick}};
            for (int number = 0; number < 2; ++number)
                request.board.boxes[number].label = request.board.exits[number].label = Label::digit(number);
            if (seed % 2 == 0)
                request.pins[0] = 1;
            const Result result = solve(request, {m_workspace});
            const Reason reason = reasonOf(result);
            const Board& board = reasonBoard(request, result);
            for (int box = 0; box < 2; ++box)
                QVERIFY(!reason.boxes[box] || reason.cells.has(board.boxes[box].cell));
            const bool isProof = result.reason && reason.code <= ReasonCode::ConstraintsUnmet;
            QCOMPARE(isProof, result.status == Status::Unsolvable);
            spoiled += reason.code == ReasonCode::RecognitionSpoiled;
            pinned += reason.code == ReasonCode::PinMismatch && board.boxCells() != request.board.boxCells();
        }
        QVERIFY(spoiled > 0);
        QVERIFY(pinned > 0);
    }

    void nothingIsProvedOfAnUnknownPair() {
        const std::string_view rows = "######/#-#.-#/#.$--#/#@$--#/#----#/######";
        const auto planFor = [&](std::string_view labels) {
            return solve({.board = boardOf(rows, labels, labels)}, {m_workspace}).plan.value();
        };
        QVERIFY(planFor("00").optimal);
        QVERIFY(planFor("0?").cost.turns > planFor("00").cost.turns);
        QVERIFY(!planFor("0?").optimal);
        QVERIFY(planFor("0?").lowerBound <= planFor("00").cost.turns);
    }

    void aPinOnAnUnknownPairNeedsARescan() {
        Request request{.board = boardOf("######/#-.--#/#----#/#$$#*#/#.@--#/######", "1?", "1?")};
        request.pins[0] = 1;
        QCOMPARE(solve(request, {m_workspace}).status, Status::NeedsRescan);
    }

    void aCandidateThatTheRouteSpoiledIsNotUnsolvable() {
        const Request request{.board = boardOf("######/#.-$@#/#.-$-#/###--#/######", "01", "01"),
                              .scan = ScanOptions{}};
        const Result result = solve(request, {m_workspace});
        QCOMPARE(reasonOf(result).code, ReasonCode::RecognitionSpoiled);
        std::vector<Candidate> best(2);
        QCOMPARE(rankPairings(request, result, {m_workspace}, best), 1);
        QCOMPARE(best[0].status, Status::GaveUp);
    }

    void blastsItsWayToShutInTargets() {
        const Result result = solved(
            boardOf("###########/#----#----#/#@-*-#-$-.#/#----#-$-.#/#----#----#/###########", "01", "10"),
            ScanOptions{});
        QCOMPARE(result.status, Status::Solved);
        QVERIFY(result.recognition && result.recognition->cost.blasts == 1);
    }

    void anUnsolvableMapHasAProofAsItsReason() {
        const Result result =
            solved(boardOf("#########/#@$.#-$.#/#########", "01", "01"), ScanOptions{SkipRule::None});
        QCOMPARE(result.status, Status::Unsolvable);
        QCOMPARE(reasonOf(result).code, ReasonCode::SealedOff);
        QVERIFY(reasonOf(result).cells.has({6, 1}) && reasonOf(result).cells.has({7, 1}));
    }

    void anUnreadableExitIsNoProof() {
        // The box plugs the only way to its exit: the map has a plan, but the exit can never be read first.
        const Result plugged = solved(boardOf("######/#@$-.#/######", "0", "0"), ScanOptions{SkipRule::None});
        QCOMPARE(plugged.status, Status::GaveUp);
        QCOMPARE(reasonOf(plugged).code, ReasonCode::TargetsUnreachable);
    }

    void targetsBehindABoxThatMayNotMoveAreNamedAtOnce() {
        // The only push of the first box is onto an exit, so no pushes need be searched.
        const Result result = recognise(
            {.board = boardOf("#########/#@-$.--.#/#--######/#-$-#####/#---#####/#########", "01", "01"),
             .scan = ScanOptions{}},
            {m_workspace});
        QCOMPARE(reasonOf(result).code, ReasonCode::TargetsUnreachable);
        QCOMPARE(reasonOf(result).exits.count(), 2U);
        QVERIFY(result.work < 10'000);
    }

    void aSkipDoesNotHideUnbalancedLabels() {
        const Result result =
            solved(boardOf("#######/#-----#/#@$-.-#/#-----#/#######", "0", "1"), ScanOptions{});
        QCOMPARE(result.status, Status::NeedsRescan);
        QVERIFY(result.recognition);
    }

    void anUnknownPairThatMustCrossAnExitNeedsARescan() {
        // The first box must cross the second's exit before the car can get behind the second.
        const std::string_view rows = "########/#@$.--.#/###$#-##/###---##/########";
        QCOMPARE(solved(boardOf(rows, "01", "10"), {}).status, Status::Solved);
        QCOMPARE(solved(boardOf(rows, "?1", "1?"), {}).status, Status::NeedsRescan);
        QCOMPARE(solved(boardOf("########/#@$.--.#/###$####/########", "?1", "1?"), {}).status,
                 Status::Unsolvable);
    }
};

SOKOSCOPE_TEST(MissionTest)
#include "mission_test.moc"
