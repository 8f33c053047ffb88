#include "planner/mission.h"
#include "planner/planner.h"
#include "planner/recognition/labellings.h"
#include "recognition/scan_oracle.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

#include <vector>

using namespace sokoscope;
using namespace sokoscope::test;

/// A mission that is asked for more, or allowed more, does not get worse.
class MoreTest : public QObject {
    Q_OBJECT

    static constexpr int boxCount = 3;

    std::vector<std::byte> m_workspace = std::vector<std::byte>(48 << 20);

    struct StopAfter : StopSignal {
        int pollsLeft = 0;

        bool shouldStop() override { return pollsLeft-- <= 0; }
    };

    /// Seeded rooms in which every labelling has a plan.
    std::vector<Request> fairRooms(int count) {
        std::vector<Request> rooms;
        for (int seed = 0; std::ssize(rooms) < count; ++seed) {
            const Board board = randomRoom(seed, 10, 9, boxCount, seed % 2, 5);
            Request request{.board = board, .returnRule = {board.car}, .scan = ScanOptions{}};
            const planner::Labellings labellings(board, planner::Labellings(board, 0).total());
            bool isFair = true;
            for (int index = 0; index < labellings.size() && isFair; ++index) {
                labellings.apply(index, request.board);
                isFair =
                    decideSolvable(request.board, {Effort::Quick}, {m_workspace}).status == Status::Solved;
            }
            if (isFair && recognise(request, {m_workspace}).recognition)
                rooms.push_back(request);
        }
        return rooms;
    }

    /// Of the missions under all labellings. The route is the same for each, so it is found once.
    int totalTurns(Request request) {
        constexpr int turnsOfAFailure = 1000;
        Result route = recognise(request, {m_workspace});
        if (!route.recognition || !faultInRecognition(request, *route.recognition).empty())
            return turnsOfAFailure;
        const planner::Labellings labellings(request.board, planner::Labellings(request.board, 0).total());
        int turns = 0;
        for (int index = 0; index < labellings.size(); ++index) {
            labellings.apply(index, request.board);
            labellings.apply(index, route.recognition->end);
            const Result rest = solve({.board = planningStart(request, route.recognition).board,
                                       .returnRule = request.returnRule,
                                       .budget = request.budget},
                                      {m_workspace});
            turns += rest.plan ? route.cost().turns + rest.cost().turns : turnsOfAFailure;
        }
        return turns;
    }

    static bool losesByMoreThanTwoPercent(Score ours, Score theirs) { return 100 * ours > 102 * theirs; }

private slots:

    void eachObjectiveWinsItsOwnMeasure() {
        constexpr std::array objectives{Objective::Turns, Objective::Steps, Objective::Time};
        int wins = 0;
        for (Request request : fairRooms(12)) {
            std::vector<PathCost> costs;
            for (const Objective objective : objectives) {
                request.ranking.objective = objective;
                const Result result = solve(request, {m_workspace});
                QVERIFY(result.plan && result.recognition &&
                        faultInRecognition(request, *result.recognition).empty());
                costs.push_back(result.cost());
            }
            for (std::size_t own = 0; own < objectives.size(); ++own) {
                const auto measure = [&](const PathCost& cost) {
                    return Ranking{objectives[own]}.score(cost) / Ranking::majorUnit;
                };
                for (const PathCost& other : costs) {
                    QVERIFY2(!losesByMoreThanTwoPercent(measure(costs[own]), measure(other)),
                             rowsOf(request.board).c_str());
                    wins += measure(costs[own]) < measure(other) ? 1 : 0;
                }
            }
        }
        QVERIFY(wins > 12);
    }

    void moreFreedomOrEffortDoesNotHurt() {
        std::array<int, 4> saved{};
        for (const Request& usual : fairRooms(12)) {
            std::array<Request, 4> others{usual, usual, usual, usual};
            others[0].scan = {SkipRule::One, 2};
            others[1].scan = {SkipRule::One, 3};
            others[2].scan = {SkipRule::Pair};
            others[3].budget.effort = Effort::Quick;
            const int turns = totalTurns(usual);
            const int atRangeTwo = totalTurns(others[0]);
            const std::array savings{turns - atRangeTwo, atRangeTwo - totalTurns(others[1]),
                                     turns - totalTurns(others[2]), totalTurns(others[3]) - turns};
            for (std::size_t kind = 0; kind < savings.size(); ++kind) {
                QVERIFY2(savings[kind] >= 0, (std::to_string(kind) + ": " + rowsOf(usual.board)).c_str());
                saved[kind] += savings[kind];
            }
        }
        QVERIFY(std::ranges::min(saved) > 0);
    }

    void aShortRouteDoesNotBeatALongOneThatDidThePlansWork() {
        const Board board = boardOf("################/#--#----#.-----#/#.-#---$---*#--#/#--#-####-#-#--#/"
                                    "#---------#-#--#/#--$------#----#/#@-#----####-$-#/#--#-####.-#-#-#/"
                                    "#--#----#--#-#-#/#-------####-#-#/#--------------#/################",
                                    "021", "012");
        Request request{.board = board, .returnRule = {board.car}, .scan = ScanOptions{}};
        const int skippingOne = totalTurns(request);
        request.scan = {SkipRule::Pair};
        QVERIFY(skippingOne <= 198 && totalTurns(request) <= skippingOne);
    }

    void aStopKeepsTheMissionOfALowerEffort() {
        Request request{
            .board = randomRoom(3, 16, 12, 5, 2, 12), .scan = ScanOptions{}, .budget = {Effort::Quick}};
        const Result quick = solve(request, {m_workspace});
        QVERIFY(quick.plan);
        constexpr int workPerPoll = 50'000;
        request.budget = {.effort = Effort::Deep, .untilStopped = true};
        for (const int laterPolls : {2, 30, 300, 1500}) {
            StopAfter stop;
            stop.pollsLeft = static_cast<int>(quick.work / workPerPoll) + laterPolls;
            const Result stopped = solve(request, {m_workspace, &stop});
            QVERIFY(stop.pollsLeft < 0 && stopped.plan && stopped.recognition);
            if (stopped.plan && stopped.recognition) {
                const std::string path =
                    std::string(stopped.recognition->path.view()).append(stopped.plan->path.view());
                QVERIFY(!replay(request.board, path).fault);
            }
        }
    }

    void beingStoppableChangesNothing() {
        for (const Request& request : fairRooms(3)) {
            StopAfter never;
            never.pollsLeft = 1 << 30;
            const Result plain = solve(request, {m_workspace});
            const Result stoppable = solve(request, {m_workspace, &never});
            QVERIFY(plain.cost() == stoppable.cost() && plain.work == stoppable.work);
        }
    }
};

SOKOSCOPE_TEST(MoreTest)
#include "more_test.moc"
