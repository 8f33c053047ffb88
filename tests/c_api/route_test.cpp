#include "planner/planner.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

#include <sokoscope.h>

#include <vector>

using namespace sokoscope;
using namespace sokoscope::test;

/// The C functions for a mecanum car.
class CRouteTest : public QObject {
    Q_OBJECT

    std::vector<std::byte> m_workspace = std::vector<std::byte>(SOKOSCOPE_SMALL_BYTES);
    std::array<sokoscope_route_point, 100> m_points{};
    sokoscope_options m_options{};
    sokoscope_mecanum m_car{};
    sokoscope_board m_board{};
    sokoscope_result m_result{};
    sokoscope_route m_route{};

    int plan(const sokoscope_labels* labels = nullptr) {
        return sokoscope_plan_route(&m_board, labels, &m_options, &m_car, &m_result, &m_route);
    }

    std::vector<Cell> cells() const {
        std::vector<Cell> cells;
        for (const sokoscope_route_point& point : std::span(m_points).first(m_route.count))
            cells.emplace_back(point.cell.x, point.cell.y);
        return cells;
    }

    static std::vector<Cell> cellsOf(Cell start, const auto& drive) {
        std::vector<Cell> cells{start};
        forEachLeg(start, drive.path.view(), drive.legEnds, [&](const Leg& leg) { cells.push_back(leg.to); });
        return cells;
    }

private slots:

    void init() {
        m_options = sokoscope_default_options();
        m_options.objective = SOKOSCOPE_LEAST_TIME;
        m_options.workspace = m_workspace.data();
        m_options.workspace_bytes = m_workspace.size();
        m_car = sokoscope_default_mecanum();
        m_route = {m_points.data(), m_points.size()};
        QCOMPARE(sokoscope_board_from_text("#########/#@-*#-$.#/#########", &m_board), SOKOSCOPE_NO_REASON);
    }

    void twoPhasesGiveTheDesktopsRoute() {
        const char* rows =
            "############/#----#-----#/#@-*-#-$-.-#/#-*--#-$-.-#/#-$--#---.-#/#----#-----#/############";
        const Board board = boardOf(rows, "012", "120");
        for (const RobotKind kind : {RobotKind::Mecanum, RobotKind::MecanumGrid}) {
            const RobotProfile robot{.legMs = 600, .kind = kind};
            const ScanOptions scan{.noReadFrom = {Cell(1, 4), Cell(2, 5)}};
            const Result desktop = solve({board, {board.car}, scan, {Objective::Time, robot}}, {m_workspace});
            QVERIFY(desktop.recognition && desktop.plan);

            m_car = {.slants = kind == RobotKind::Mecanum, .leg_ms = 600};
            m_car.no_read_from[4] = 1 << 1;
            m_car.no_read_from[5] = 1 << 2;
            QCOMPARE(sokoscope_board_from_text(rows, &m_board), SOKOSCOPE_NO_REASON);
            QCOMPARE(sokoscope_recognise_route(&m_board, &m_options, &m_car, &m_result, &m_route),
                     SOKOSCOPE_SOLVED);
            QVERIFY(cells() == cellsOf(board.car, *desktop.recognition));
            QCOMPARE(m_route.ms, desktop.recognition->cost.milliseconds(robot));

            // A label is known only if some point says to read it.
            const sokoscope_labels truth{{0, 1, 2}, {1, 2, 0}};
            sokoscope_labels labels{{-1, -1, -1}, {-1, -1, -1}};
            for (const sokoscope_route_point& point : std::span(m_points).first(m_route.count)) {
                QCOMPARE(point.phase, SOKOSCOPE_RECOGNITION_PHASE);
                for (const sokoscope_stop& stop :
                     std::span(m_result.stops).subspan(point.first_stop, point.stop_count)) {
                    QCOMPARE(stop.step, point.step);
                    const bool isBox = stop.kind == SOKOSCOPE_BOX;
                    (isBox ? labels.boxes : labels.exits)[stop.number] =
                        (isBox ? truth.boxes : truth.exits)[stop.number];
                }
            }
            m_board = m_result.end;
            QCOMPARE(plan(&labels), SOKOSCOPE_SOLVED);
            QVERIFY(cells() == cellsOf(desktop.recognition->end.car, *desktop.plan));
            QCOMPARE(m_route.ms, desktop.plan->cost.milliseconds(robot));
        }
    }

    void pointsMarkPushesBlastsAndPhases() {
        QCOMPARE(plan(), SOKOSCOPE_SOLVED);
        QVERIFY(cells() == std::vector<Cell>({{1, 1}, {3, 1}, {6, 1}, {1, 1}}));
        QVERIFY(!m_points[0].pushes && m_points[1].pushes && m_points[2].pushes && !m_points[3].pushes);
        QVERIFY(m_points[1].blast && !m_points[2].blast);
        QVERIFY(m_points[2].phase == SOKOSCOPE_DELIVERY_PHASE && m_points[3].phase == SOKOSCOPE_RETURN_PHASE);
        QCOMPARE(m_route.ms, 10 * 400 + 3 * 800 + 500);
    }

    void aRouteWithoutRoomIsRefusedAndTheBoardKept() {
        m_route.capacity = 3;
        m_points[3].step = 999;
        QCOMPARE(plan(), SOKOSCOPE_BAD_INPUT);
        QCOMPARE(m_result.reason.code, SOKOSCOPE_ROUTE_TOO_SMALL);
        QVERIFY(m_route.count == 4 && m_points[3].step == 999 && m_result.end.box_count == 1);
    }

    void namesWhatIsWrongWithTheCar() {
        QCOMPARE(plan(), SOKOSCOPE_SOLVED);
        m_car.leg_ms = 60'001;
        QCOMPARE(plan(), SOKOSCOPE_BAD_INPUT);
        QVERIFY(m_result.reason.code == SOKOSCOPE_BAD_OPTION && m_route.count == 0);
        QCOMPARE(sokoscope_plan_route(&m_board, nullptr, &m_options, nullptr, &m_result, &m_route),
                 SOKOSCOPE_BAD_INPUT);
        QCOMPARE(m_result.reason.code, SOKOSCOPE_NULL_ARGUMENT);
    }
};

SOKOSCOPE_TEST(CRouteTest)

#include "route_test.moc"
