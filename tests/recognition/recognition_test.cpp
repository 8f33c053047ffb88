#include "planner/mission.h"
#include "planner/planner.h"
#include "planner/recognition/labellings.h"
#include "planner/recognition/route_search.h"
#include "recognition/scan_oracle.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

#include <set>
#include <vector>

using namespace sokoscope;
using namespace sokoscope::test;

class RecognitionTest : public QObject {
    Q_OBJECT

    std::vector<std::byte> m_workspace = std::vector<std::byte>(48 << 20);

    static Request variedRequest(const Board& board, int seed) {
        Request request{.board = board, .returnRule = {board.car}};
        request.scan = {SkipRule(seed % 3), 1 + seed / 3 % 3};
        request.ranking.objective = Objective(seed / 9 % 3);
        request.board.heading = seed % 5 == 0 ? Heading(allDirections[seed % 4]) : Heading{};
        return request;
    }

    /// The cost of the cheapest route that a search with room for everything finds.
    std::optional<Score> cheapestFound(const Request& request, planner::PushPolicy pushes) {
        const planner::ScanGame game(request.board, request.scan.value_or(ScanOptions{}));
        if (game.mayEnd(game.start()))
            return 0;
        planner::Monitor monitor(Host{});
        std::vector<planner::Route> routes(800);
        const planner::RouteSearchOutcome found =
            planner::searchRoutes(game, planner::ScanPrices(request.ranking), {pushes, 3000, 1'000'000'000},
                                  routes, planner::Arena(m_workspace), monitor);
        std::optional<Score> best;
        for (const planner::Route& route : found.routes)
            best = std::min(best.value_or(route.cost), route.cost);
        return best;
    }

private slots:

    void drivesAreExact() {
        int possible = 0;
        for (int seed = 0; seed < 270; ++seed) {
            const Request request =
                variedRequest(randomRoom(seed, 9, 7, 1 + seed % 4 % 3, seed % 2, 7), seed);
            const std::optional<Score> best = bestScanScore(request, false);
            QVERIFY2(cheapestFound(request, planner::PushPolicy::Never) == best,
                     rowsOf(request.board).c_str());
            possible += best > 0 ? 1 : 0;
        }
        QVERIFY(possible > 150);
    }

    void findsALegalRouteWheneverThereIsOne() {
        int needingPushes = 0;
        for (int seed = 0; seed < 270; ++seed) {
            const Request request = variedRequest(randomRoom(seed, 8, 6, 2, 1 + seed % 2, 7), seed);
            const std::optional<Score> best = bestScanScore(request, true);
            const Result result = recognise(request, {m_workspace});
            QVERIFY2(result.recognition.has_value() == best.has_value(), rowsOf(request.board).c_str());
            if (result.recognition)
                QCOMPARE(faultInRecognition(request, *result.recognition), "");
            else
                QVERIFY(result.reason && result.reason->code == ReasonCode::TargetsUnreachable);
            needingPushes += best && !bestScanScore(request, false) ? 1 : 0;
        }
        QVERIFY(needingPushes > 30);
    }

    void pushesLeaveEveryLabellingSolvable() {
        int checked = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const Request request{.board = randomRoom(seed, 9, 8, 2 + seed % 2, 1, 5), .scan = ScanOptions{}};
            const Result result = recognise(request, {m_workspace});
            if (!result.recognition || result.recognition->end.freeCells() == request.board.freeCells() ||
                !bestScanScore(request, false))
                continue;
            const planner::Labellings labellings(request.board, 6);
            for (int index = 0; index < labellings.size(); ++index) {
                Board before = request.board;
                Board after = result.recognition->end;
                labellings.apply(index, before);
                labellings.apply(index, after);
                if (decideSolvable(before, {}, {m_workspace}).status != Status::Solved)
                    continue;
                QCOMPARE(decideSolvable(after, {}, {m_workspace}).status, Status::Solved);
                ++checked;
            }
        }
        QVERIFY(checked > 30);
    }

    void labellingsAreDistinctAndEachRoundIsFair() {
        Board board = randomRoom(1, 9, 8, 5, 0, 0);
        const planner::Labellings labellings(board, 1000);
        std::set<std::string> all;
        std::set<std::tuple<int, int, char>> pairsByRound;
        for (int index = 0; index < labellings.size(); ++index) {
            labellings.apply(index, board);
            std::string text;
            for (const Target& box : board.boxes) {
                text += box.label.text();
                pairsByRound.insert({index / 5, int(text.size()), text.back()});
            }
            QVERIFY(!recoverLabels(board).rescan);
            all.insert(text);
        }
        QCOMPARE(all.size(), 120U);
        QCOMPARE(pairsByRound.size(), 120U * 5);
    }

    void isBlindToLabelsAndPins() {
        for (int seed = 0; seed < 12; ++seed) {
            Request request{.board = randomRoom(seed, 10, 8, 3, 2, 8), .scan = ScanOptions{}};
            const auto route = [&] {
                const Result result = recognise(request, {m_workspace});
                return std::pair(result.recognition ? result.recognition->path : Path{}, result.work);
            };
            const auto unlabelled = route();
            planner::Labellings(request.board, 6).apply(seed % 6, request.board);
            request.board.boxes[1].label = Label::unread();
            request.pins[0] = 2;
            QVERIFY(route() == unlabelled);
        }
    }

    void readsTenBoxesInTheSmallestProfile() {
        const Request request{.board = randomRoom(3, 16, 12, 10, 4, 20), .scan = ScanOptions{}};
        const Result result = recognise(request, {std::span(m_workspace).first(64 << 10)});
        QVERIFY(result.recognition);
        if (result.recognition)
            QCOMPARE(faultInRecognition(request, *result.recognition), "");
    }

    void anyWorkspaceGivesARouteOrSaysItIsFull() {
        const Request request{.board = randomRoom(3, 10, 8, 3, 1, 4), .scan = ScanOptions{}};
        int routes = 0;
        for (std::size_t bytes = 0; bytes < 48'000; bytes += 701) {
            std::vector<std::byte> workspace(bytes);
            const Result result = recognise(request, {workspace});
            routes += result.recognition ? 1 : 0;
            QVERIFY(result.recognition ? faultInRecognition(request, *result.recognition).empty()
                                       : result.reason && result.reason->code == ReasonCode::WorkspaceFull);
        }
        QVERIFY(routes > 10);
    }
};

SOKOSCOPE_TEST(RecognitionTest)
#include "recognition_test.moc"
