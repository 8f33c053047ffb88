#include "debugger/debug_window.h"
#include "formats/text_file.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>

using namespace sokoscope;
using namespace sokoscope::test;

class DiagnosisPanelTest : public QObject {
    Q_OBJECT

private slots:

    void theVerdictFollowsTheTyping() {
        DebugWindow window;
        window.openMap(roomMap);
        window.press(Qt::Key_P, Qt::ControlModifier);
        window.type("URdd");
        QVERIFY(window.findings().startsWith("Step 4 pushes box A into the wall at (2, 4)."));
        QTRY_VERIFY(window.findings().contains("already lost at step 3"));
        QCOMPARE(window.panel<QPlainTextEdit>("diagnosis")->extraSelections().size(), 2);
        for (int letter = 0; letter < 4; ++letter)
            window.press(Qt::Key_Backspace);
        QCOMPARE(window.findings(), "");
        window.type("2r 2L");
        QVERIFY(window.findings().startsWith("The path solves the map: 1 turn, 4 steps."));
    }

    void aFindingLeadsToItsStepAndCells() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.pastePath("URdRRDD"));
        QCOMPARE(window.position(), 7);
        clickItem(window.panel<RemarkList>("diagnosis"), 1);
        QCOMPARE(window.position(), 3);
        QVERIFY(window.session().view().spotlight().has({2, 3}));
        window.clickButton("diagnosis", "button.repair");
        QTRY_VERIFY(!window.frames().outcome().fault);
        QVERIFY(window.session().view().spotlight().none());
        QVERIFY(window.panel<QLabel>("diagnosis", "subject")->text().contains("Repaired"));
    }

    void repairKeepsThePrefixAndTheUsersText() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.pastePath("URdd"));
        window.clickButton("diagnosis", "button.repair");
        QTRY_VERIFY(!window.frames().outcome().fault);
        QVERIFY(window.frames().path().starts_with("UR"));
        QCOMPARE(window.position(), 2);
        window.clickButton("diagnosis", "judge");
        QCOMPARE(window.frames().path(), "URdd");
    }

    void aLikelyCauseCanBeWatched() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.pastePath("ddUU"));
        QVERIFY(window.findings().contains("rows and columns are swapped"));
        window.clickButton("diagnosis", "demonstrate");
        QCOMPARE(window.frames().path(), "rrLL");
    }

    void aRouteIsAudited() {
        DebugWindow window;
        window.openMap(ledgeMap, "01", "01");
        QVERIFY(window.pastePath("Ru"));
        QTest::mouseClick(window.panel<QCheckBox>("diagnosis"), Qt::LeftButton);
        QTRY_VERIFY(window.findings().contains(
            "With box labels 0,1 and exit labels 1,0, step 2 loses a solvable map."));
        QVERIFY(window.findings().contains("Never read: exit P at (6, 1), exit Q at (6, 4)."));
        QVERIFY(window.legend().contains("Never read"));
    }

    void aRouteIsAuditedAgainWithAnotherCamera() {
        DebugWindow window;
        window.openMap("#######/#@--$.#/#-----#/#######", "0", "0");
        QVERIFY(window.pastePath("R"));
        QTest::mouseClick(window.panel<QCheckBox>("diagnosis"), Qt::LeftButton);
        QTRY_VERIFY(window.findings().contains("Never read: box A"));
        SolveOptions options = window.session().solver().options();
        options.scan.cameraRange = 2;
        window.session().solver().setOptions(options);
        QVERIFY(!window.findings().contains("Never read: box A"));
    }

    void aLegalPlanShowsItsWaste() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.pastePath("UDrrLL"));
        QVERIFY(window.findings().contains("Steps 1 to 2 waste 2 turns."));
        QVERIFY(!window.legend().contains("Wasted turns"));
        clickItem(window.panel<RemarkList>("diagnosis"), 2);
        QVERIFY(window.legend().contains("Wasted turns"));
    }

    void anUnsolvableMapShowsItsProof() {
        DebugWindow window;
        window.openMap("######/#$---#/#-@-.#/######");
        QVERIFY(window.solve());
        QVERIFY(window.findings().contains("box A at (1, 1)"));
        QVERIFY(window.legend().contains("Deadlock"));
        QVERIFY(window.trigger("overlay.diagnosis"));
        QVERIFY(!window.legend().contains("Deadlock"));
    }

    void aLogFileOpens() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(!saveFile(window.path("run.log"), "boot\r\n<PATH,2,1>\r\n<PATH,2,3>\r\n<PATH,2,1>\r\n"));
        window.answerFileDialog(window.path("run.log"));
        QVERIFY(window.trigger("openPath"));
        QCOMPARE(window.frames().path(), "rrLL");
    }

    void textThatIsNoPathSaysWhy() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(!window.pastePath("(1,2) (40,2)"));
        QVERIFY(window.findings().contains("off the board"));
    }

    void theShownPlanIsEditedInPlace() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.solve());
        window.session().playhead().seek(2);
        window.press(Qt::Key_P, Qt::ControlModifier);
        window.type("UU");
        QCOMPARE(window.frames().path(), "rrUULL");
        QVERIFY(window.findings().startsWith("Step 4 drives into the wall at (3, 0)."));
    }

    void thePathIsJudgedAgainAfterAnEdit() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.pastePath("UDrrLL"));
        window.canvas().setFocus();
        window.press(Qt::Key_F2);
        window.type("#");
        QCOMPARE(window.session().view().mode(), Mode::Edit);
        QVERIFY(window.findings().startsWith("Step 1 drives into the wall at (1, 1)."));
    }

    void eachTabHasItsOwnPath() {
        DebugWindow window;
        MapTab& first = window.openMap(roomMap);
        QVERIFY(window.pastePath("URdd"));
        window.openMap(vaultMap);
        QCOMPARE(window.panel<QPlainTextEdit>("diagnosis")->toPlainText(), "");
        window.documents().setCurrentTab(&first);
        QCOMPARE(window.panel<QPlainTextEdit>("diagnosis")->toPlainText(), "URdd");
    }
};

SOKOSCOPE_TEST(DiagnosisPanelTest)

#include "diagnosis_panel_test.moc"
