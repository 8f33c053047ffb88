#include "formats/json/diagnosis_json.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"
#include "tasks/solve_runner.h"
#include "text/diagnosis/remarks.h"
#include "text/diagnosis/step_text.h"

#include <QJsonArray>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class WordingTest : public QObject {
    Q_OBJECT

    SolveRunner m_runner{{.threads = 1}};

    QJsonObject verified(const Frames& frames, const DiagnosisOptions& options = {}) {
        return toJson(frames, diagnose(frames, options, m_runner.host(Effort::Normal)));
    }

private slots:

    void namesEachIllegalStep() {
        const auto verdict = [](const char* path) {
            return verdictText(Frames(boardOf("#######/#-*---#/#-@$*.#/#-#---#/#######"), path));
        };
        QCOMPARE(verdict("D"), "Step 1 drives into the wall at (2, 3).");
        QCOMPARE(verdict("r"), "Step 1 pushes box 0 into a bomb at (4, 2).");
        QCOMPARE(verdict("u"), "Step 1 pushes bomb 0 into the border at (2, 0).");
        QCOMPARE(verdict("l"), "Step 1 is marked as a push, but there is nothing at (1, 2).");
        QCOMPARE(verdict("R"), "Step 1 drives into box 0 at (3, 2), but is not marked as a push.");
        QCOMPARE(verdict("L%"), "Step 2 is “%”, which is not one of U, D, L and R.");
        QCOMPARE(verdictText(Frames(boardOf(roomMap), "URdd")),
                 "Step 4 pushes box 0 into the wall at (2, 4).");
    }

    void jsonOfAFailedPath() {
        const QJsonObject json = verified(Frames(boardOf(roomMap), "URdRRDD"));
        QCOMPARE(json["valid"], false);
        QCOMPARE(json["reason"], "wall");
        QCOMPARE(json["step"], 7);
        QCOMPARE(json["doomed_at"], 3);
        QCOMPARE(json["steps"], 6);
        QCOMPARE(json["turns"], 4);
    }

    void aLegalFailureGivesItsLength() {
        const QJsonObject json = verified(Frames(boardOf(roomMap), "rrL", {Cell(1, 2)}));
        QCOMPARE(json["reason"], "not_home");
        QCOMPARE(json["step"], 3);
        QVERIFY(json["doomed_at"].isNull());
    }

    void jsonOfAValidPath() {
        const QJsonObject json = verified(Frames(boardOf(roomMap), "UDrr"));
        QCOMPARE(json["valid"], true);
        QVERIFY(json["reason"].isNull() && json["step"].isNull() && json["doomed_at"].isNull());
        QCOMPARE(json["waste"]["stretches"][0]["turns"], 2);
    }

    void jsonOfARoute() {
        const QJsonObject json =
            verified(Frames(boardOf(ledgeMap, "01", "01"), "Ru"), {.scan = ScanOptions()});
        QCOMPARE(json["unread"].toArray().size(), 2);
        QCOMPARE(json["labellings"]["spoiled"][0]["exit_labels"], QJsonArray({"1", "0"}));
    }

    void labelsThatCannotBeRecoveredProveNothing() {
        const QJsonObject json = verified(Frames(boardOf(lanesMap, "??", "01"), "Ru"));
        QVERIFY(json["doomed_at"].isNull());
        QCOMPARE(json["rescan"]["boxes"].toArray().size(), 2);
    }
};

SOKOSCOPE_TEST(WordingTest)

#include "wording_test.moc"
