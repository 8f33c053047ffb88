#include "analysis/diagnosis/causes.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class CausesTest : public QObject {
    Q_OBJECT

    static Cause likeliest(const Board& board, const std::string& path, const CauseOptions& options = {}) {
        Cause cause = likelyCauses(Frames(board, path), options).at(0);
        if (!options.scan && !replay(cause.board, cause.path).end.allDelivered())
            QTest::qFail("The cause's own path does not work.", __FILE__, __LINE__);
        return cause;
    }

private slots:

    void swappedRowsAndColumns() {
        QCOMPARE(likeliest(boardOf(vaultMap), "dDDRdd").code, CauseCode::SwappedAxes);
        QCOMPARE(likeliest(boardOf(vaultMap), "DDDRDD", {.style = PathStyle::Plain}).path, "rRRDrr");
        QCOMPARE(likeliest(boardOf(vaultMap), "DddrDD", {.style = std::nullopt}).path, "rRRDrr");
    }

    void rowsCountedFromTheBottom() {
        QCOMPARE(likeliest(boardOf(vaultMap), "rRRUrr").code, CauseCode::FlippedRows);
    }

    void anotherStartCell() {
        const Cause cause = likeliest(boardOf(roomMap), "LLDrr");
        QCOMPARE(cause.code, CauseCode::OtherStart);
        QVERIFY(cause.cell == Cell(3, 1));
    }

    void aPlanForTheBoardBeforeRecognition() {
        const Cause cause = likeliest(boardOf(roomMap), "rLrr");
        QCOMPARE(cause.code, CauseCode::BeforeRecognition);
        QCOMPARE(cause.step, 2);
    }

    void aPlanForTheBoardAfterRecognition() {
        const Board start = boardOf(vaultMap);
        QCOMPARE(likeliest(start, "RDrr", {.afterRecognition = replay(start, "rR").end}).code,
                 CauseCode::AfterRecognition);
    }

    void ignoredLabels() {
        QCOMPARE(likeliest(boardOf(lanesMap, "01", "10"), lanesPlan).code, CauseCode::LabelsIgnored);
    }

    void aSwappedRoute() {
        QCOMPARE(likeliest(boardOf(lanesMap, "01", "10"), "DDDDD", {.scan = ScanOptions()}).code,
                 CauseCode::SwappedAxes);
    }

    void noneForAPathThatWorksOrNeverWould() {
        QVERIFY(likelyCauses(Frames(boardOf(roomMap), "rr"), {}).empty());
        QVERIFY(likelyCauses(Frames(boardOf(roomMap), "URdd"), {}).empty());
    }
};

SOKOSCOPE_TEST(CausesTest)

#include "causes_test.moc"
