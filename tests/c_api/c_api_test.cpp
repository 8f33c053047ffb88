#include "planner/planner.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

#include <sokoscope.h>

#include <vector>

using namespace sokoscope;
using namespace sokoscope::test;

class CApiTest : public QObject {
    Q_OBJECT

    static constexpr const char* shutRoom =
        "############/#----#-----#/#@-*-#-$-.-#/#-*--#-$-.-#/#-$--#---.-#/#----#-----#/############";

    std::vector<unsigned char> m_workspace;
    sokoscope_options m_options{};
    sokoscope_board m_board{};
    sokoscope_result m_result{};

    int plan(const sokoscope_labels* labels = nullptr) {
        return sokoscope_plan(&m_board, labels, &m_options, &m_result);
    }

    int refusal() { return plan() == SOKOSCOPE_BAD_INPUT ? m_result.reason.code : -1; }

private slots:

    void init() {
        m_workspace.assign(SOKOSCOPE_MEDIUM_BYTES + 3, 0xA5);
        m_options = sokoscope_default_options();
        m_options.workspace = m_workspace.data() + 3;
        m_options.workspace_bytes = SOKOSCOPE_MEDIUM_BYTES;
        QCOMPARE(sokoscope_board_from_text(shutRoom, &m_board), SOKOSCOPE_NO_REASON);
    }

    void twoPhasesGiveTheDesktopsPaths() {
        for (const Profile profile : {Profile::Small, Profile::Medium}) {
            const Board board = boardOf(shutRoom, "012", "120");
            std::vector<std::byte> workspace(workspaceBytes(profile, Effort::Normal));
            const Result desktop = solve({board, {board.car}, ScanOptions{}}, {workspace});

            m_options.profile = std::uint8_t(profile);
            QCOMPARE(sokoscope_recognise(&m_board, &m_options, &m_result), SOKOSCOPE_SOLVED);
            QCOMPARE(m_result.path, desktop.recognition.value_or(Recognition{}).path.view());
            QCOMPARE(m_result.stop_count, 6);
            const int scanTurns = m_result.turns;
            sokoscope_labels labels{{0, 10, 2'000'000'000}, {10, 2'000'000'000, 0}};
            if (const sokoscope_stop last = m_result.stops[5]; last.skipped)
                (last.kind == SOKOSCOPE_BOX ? labels.boxes : labels.exits)[last.number] = SOKOSCOPE_UNREAD;

            QCOMPARE(sokoscope_plan(&m_result.end, &labels, &m_options, &m_result), SOKOSCOPE_SOLVED);
            QCOMPARE(m_result.path, desktop.plan.value_or(Plan{}).path.view());
            QCOMPARE(scanTurns + m_result.turns, desktop.cost().turns);
            QCOMPARE(std::vector(m_result.pairing, m_result.pairing + 3),
                     (std::vector<std::uint8_t>{2, 0, 1}));
            QVERIFY(m_result.returned && m_result.end.box_count == 0 && m_result.end.car.x == 1);
        }
    }

    void aProfileKeepsToItsBytes() {
        QCOMPARE(plan(), SOKOSCOPE_SOLVED);
        QVERIFY(std::all_of(m_workspace.begin() + 3 + SOKOSCOPE_SMALL_BYTES, m_workspace.end(),
                            [](unsigned char byte) { return byte == 0xA5; }));
    }

    void segmentsSplitAtTurnsPushesAndStops() {
        m_result = {.path = "RRRrrD", .steps = 6, .start = {1, 1}, .stop_count = 4};
        m_result.stops[1].step = m_result.stops[2].step = 2;
        m_result.stops[3] = {.skipped = 1, .step = 4};
        std::array<sokoscope_segment, 4> segments{};
        QCOMPARE(sokoscope_segments(&m_result, segments.data(), 3), 4U);
        QVERIFY(segments[0].length == 2 && segments[1].length == 1 && segments[3].length == 0);
        QVERIFY(segments[2].pushes && segments[2].first_step == 3 && segments[2].from.x == 4 &&
                segments[2].to.x == 6);

        std::array<sokoscope_waypoint, 5> waypoints{};
        QCOMPARE(sokoscope_waypoints(&m_result, waypoints.data(), 5), 5U);
        QVERIFY(waypoints[0].cell.x == 1 && waypoints[0].stop_count == 1);
        QVERIFY(waypoints[1].first_stop == 1 && waypoints[1].stop_count == 2);
        QVERIFY(waypoints[3].pushes && waypoints[4].cell.y == 2 && waypoints[4].step == 6);
    }

    void asksForARescan() {
        const sokoscope_labels labels{{0, SOKOSCOPE_UNREAD, SOKOSCOPE_UNREAD}, {0, 1, 2}};
        QCOMPARE(plan(&labels), SOKOSCOPE_NEEDS_RESCAN);
        QCOMPARE(m_result.reason.code, SOKOSCOPE_TOO_MANY_UNREAD);
        QCOMPARE(m_result.reason.boxes, 0b110);
        QCOMPARE(m_result.reason.cells[3], 1 << 7);
    }

    void cancelAndBudgetCutTheWork() {
        m_options.effort = SOKOSCOPE_DEEP;
        m_options.work_budget = 100'000;
        plan();
        QVERIFY(m_result.work > 0 && m_result.work < 200'000);
        QCOMPARE(sokoscope_recognise(&m_board, &m_options, &m_result), SOKOSCOPE_SOLVED);
        QVERIFY(m_result.work < 200'000);

        int calls = 0;
        m_options.work_budget = 0;
        m_options.cancel_context = &calls;
        m_options.cancel = [](void* context) { return int(++*static_cast<int*>(context) == 2); };
        plan();
        QCOMPARE(calls, 2);
        QVERIFY(m_result.work < 150'000);
    }

    void namesWhatIsWrongWithAText() {
        QCOMPARE(sokoscope_board_from_text("###\r\n#@#\r\n###\r\n", &m_board), SOKOSCOPE_NO_REASON);
        QCOMPARE(sokoscope_board_from_text(nullptr, &m_board), SOKOSCOPE_NULL_ARGUMENT);
        QCOMPARE(sokoscope_board_from_text("", &m_board), SOKOSCOPE_BAD_SIZE);
        QCOMPARE(sokoscope_board_from_text("###/#@##/###", &m_board), SOKOSCOPE_BAD_SIZE);
        QCOMPARE(sokoscope_board_from_text(std::string(4000, '#').c_str(), &m_board), SOKOSCOPE_BAD_SIZE);
        QCOMPARE(sokoscope_board_from_text("###/#x#/###", &m_board), SOKOSCOPE_BAD_SYMBOL);
        QCOMPARE(sokoscope_board_from_text("###/#@-/###", &m_board), SOKOSCOPE_HOLE_IN_BORDER);
        QCOMPARE(sokoscope_board_from_text("####/#@$#/####", &m_board), SOKOSCOPE_BAD_COUNT);
    }

    void aBoxMayRestOnlyOnAnotherLabelsExit() {
        QCOMPARE(sokoscope_board_from_text("#######/#-----#/#@$-.-#/#-$-.-#/#-----#/#######", &m_board),
                 SOKOSCOPE_NO_REASON);
        m_board.boxes[0] = m_board.exits[0];
        QCOMPARE(refusal(), SOKOSCOPE_BAD_CELL);
        const sokoscope_labels crossed{{1, 2}, {2, 1}};
        QCOMPARE(plan(&crossed), SOKOSCOPE_SOLVED);
    }

    void namesWhatIsWrongWithARequest() {
        // Each fault is checked before those made earlier.
        m_options.profile = SOKOSCOPE_FULL;
        QCOMPARE(refusal(), SOKOSCOPE_WORKSPACE_TOO_SMALL);
        m_options.workspace = nullptr;
        QCOMPARE(refusal(), SOKOSCOPE_NULL_ARGUMENT);
        m_board.home = {200, 1};
        QCOMPARE(refusal(), SOKOSCOPE_BAD_CELL);
        m_options.camera_range = 0;
        QCOMPARE(refusal(), SOKOSCOPE_BAD_OPTION);
        m_board.bombs[0] = m_board.boxes[0];
        QCOMPARE(refusal(), SOKOSCOPE_BAD_CELL);
        m_board.walls[0] = 1;
        QCOMPARE(refusal(), SOKOSCOPE_HOLE_IN_BORDER);
        m_board.box_count = 11;
        QCOMPARE(refusal(), SOKOSCOPE_BAD_COUNT);
        m_board.width = 17;
        QCOMPARE(refusal(), SOKOSCOPE_BAD_SIZE);
        QCOMPARE(sokoscope_plan(nullptr, nullptr, nullptr, nullptr), SOKOSCOPE_BAD_INPUT);
    }
};

SOKOSCOPE_TEST(CApiTest)
#include "c_api_test.moc"
