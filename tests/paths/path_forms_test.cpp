#include "formats/paths/path_reader.h"
#include "support/boards.h"
#include "support/depot.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class PathFormsTest : public QObject {
    Q_OBJECT

    const Board m_board = boardOf(depotMap);

    /// For each step, or for each leg: {c} is its letter, {w} its word, {z} that in Chinese, {a} its arrow,
    /// {v} "move" or "push", {n} its count and {i} its number. Capitals give capitals.
    static QString movesAs(const QString& form, const QString& separator = "\n") {
        const QString plan = depotPlan;
        QStringList parts;
        for (qsizetype at = 0, count = 1; at < plan.size(); at += count) {
            for (count = 1; form.contains("{n}") && plan.mid(at + count, 1) == plan[at];)
                ++count;
            const qsizetype way = QString("URDL").indexOf(plan[at].toUpper());
            QString part = form;
            for (const auto& [key, value] :
                 QList<std::pair<QString, QString>>{{"{c}", plan[at]},
                                                    {"{w}", QStringList{"up", "right", "down", "left"}[way]},
                                                    {"{z}", QString("上右下左")[way]},
                                                    {"{a}", QString("↑→↓←")[way]},
                                                    {"{v}", plan[at].isLower() ? "push" : "move"},
                                                    {"{n}", QString::number(count)},
                                                    {"{i}", QString::number(parts.size() + 1)}})
                part.replace(key, value).replace(key.toUpper(), value.toUpper());
            parts << part;
        }
        return parts.join(separator);
    }

    static void addRows(const QStringList& texts) {
        QTest::addColumn<QString>("text");
        for (int row = 0; const QString& text : texts)
            QTest::addRow("%d %s", row++, qPrintable(text.left(30).simplified())) << text;
    }

    void checkThePlanIsRead() const {
        QFETCH(QString, text);
        const Expected<PathReading> read = readPath(text, m_board);
        QCOMPARE(read.error(), "");
        QCOMPARE(QString::fromStdString(read->path), depotPlan);
        QCOMPARE(read->runCount, 1);
        QVERIFY(!read->cut);
    }

private slots:

    void cellsAreFound_data() {
        QStringList texts;
        for (const char* form : {"{y} {x}",
                                 "{i},{x},{y}",
                                 "{i}: {x},{y}",
                                 "{x}\t{y}\t90",
                                 "WP 00{i} row={y} col={x} action=u",
                                 "X{x}Y{y}",
                                 "r{y}c{x}",
                                 "path[{i}].x={x}, path[{i}].y={y}",
                                 "{.x = {x}, .y = {y}},",
                                 R"({"x": {x}, "y": {y}})",
                                 "GO_TO({y}U, {x}U),",
                                 "<WP,{i},{x},{y}>",
                                 "$PATH,{y},{x}*",
                                 "{{x}, {y}, 0, ACTION_MOVE}, // was (9,9)",
                                 "(np.int64({x}), np.int64({y}))",
                                 "行{y} 列{x}",
                                 "路径点{i}：（{x}，{y}）",
                                 "[10:02:1{i}.204]收←◆<PATH,{y},{x}>",
                                 "2026-05-01 10:00:0{i},123 INFO waypoint {i} -> ({x},{y}) yaw=90",
                                 "\x1B[32m[{i}.250] wp {x} {y}\x1B[0m",
                                 "step {i}: car=({x},{y}) box=(8,3)",
                                 "<PATH,{y},{x}>\n120,1.5,3.25,90.0\nL=120 R=118"})
            texts << linesOf(form);
        const auto inRow = [](const char* form, const char* separator) {
            return linesOf(form, depotWaypoints, separator);
        };
        addRows(texts << inRow("({x},{y})", "→") << inRow("{x},{y}", " -> ")
                      << "int route[] = {" + inRow("{x},{y}", ",") + "};"
                      << "int path_x[] = {" + inRow("{x}", ",") + "};\nint path_y[] = {" + inRow("{y}", ",") +
                             "};"
                      << "| n | row | col |\n|---|---|---|\n" + linesOf("| {i} | {y} | {x} |")
                      << "8 19\n" + linesOf("{x} {y}")
                      << depotFrame() + "box (8,3) -> target (11,3)\nstart (1,6)\n" +
                             inRow("({x},{y})", " ") + "cost (4, 19)"
                      << "1 1 1 1 1 1 1 1 1 1\n1 0 0 3 0 0 2 0 0 1\n1 1 1 1 1 1 1 1 1 1\n" +
                             linesOf("{y} {x}")
                      << "move (1,6)->(1,4)\nmove (1,4)->(7,4)\nmove (7,4)->(7,3)\npush box (8,3)->(11,3)\n"
                         "move (10,3)->(13,3)\nmove (13,3)->(13,5)\npush box (13,6)->(13,8)"
                      << R"([{"waypoints": [[1,6],[1,4],[7,4],[7,3]]}, {"box_from": [8,3], "box_to": [11,3]},
                             {"waypoints": [[13,3],[13,5]]}, {"box_end": [13,8], "box_start": [13,6]}])");
    }

    void cellsAreFound() { checkThePlanIsRead(); }

    void movesAreFound_data() {
        QStringList texts;
        for (const char* form :
             {"{c}", "step {i}: {W}", "{i} {C}", "{i}) {w}", "[{i}] {v} {w}", "{V}_{W}", "send {c}",
              "{v}_{w}({n});", "{n} {c}", "{i} {c} {n}", "{v} {w} {n} cells", "dir={C} steps={n}",
              "{\n  \"dir\": \"{w}\",\n  \"steps\": {n}\n},", "Direction.{W}"})
            texts << movesAs(form);
        for (const char* form : {"{a}", "{z}", "{w}", "{n} {w}", "{w} x{n}", "{W}({n})", "{{W}, {n}}",
                                 "('{c}', {n})", "向{z}移动{n}格", "{c}*{n}", "<Dir.{W}: 1>"})
            texts << movesAs(form, ", ");
        const QString plan = depotPlan;
        addRows(
            texts << movesAs("{C}", " → ") << "MU MU MR MR MR MR MR MR MU PR PR PR MR MR MR MD MD PD PD"
                  << "^^>>>>>>^>>>>>>vvvv"
                  << "wwddddddwddddddssss"
                  << "2U2(3R)U3r3R2D2d"
                  << "U2(R3)2Ur3R3D2d2"
                  << "19\n" + plan << plan + " (19 steps)" << plan + "\n请按任意键继续. . ."
                  << "warm up\nLRU cache on\n3D mode\nSolution found: " + plan + " in 0.1 s\nno boxes left"
                  << "SCOUT: UURRRRRRU\nPUSH: rrrRRRDDdd\nFULL: " + plan
                  << "path: UURRRRRRUrrr\npath: RRRDDdd"
                  << "expand (3,4)\nexpand (3,5)\nexpand (9,5)\npath: " + plan + '\n' + movesAs("move {w}")
                  << R"({"solution": ")" + plan + R"(", "steps": 19})"
                  << "(1,6)->(7,3): UURRRRRRU\n(7,3)->(13,7): rrrRRRDDdd");
    }

    void movesAreFound() { checkThePlanIsRead(); }

    void otherTextIsNoPath_data() {
        addRows({"hello", "null", "RUN", "-1", "done in 109 ms", "No path found", "path: None",
                 "error: too large (16, 12)",
                 ("Traceback (most recent call last):\n  File \"a.py\", line 12\nIndexError: list index out "
                  "of range"),
                 "All right, nothing left to do.", "Press R to restart", "无法找到路径，请检查上一步",
                 "See [this](notes.md).", "L=120 R=118\nL=1 R=2", "0 0 1 1 1 1 1 1 0 1 1 1 1 1 1 2 2 2",
                 "x=1.25 y=3.5\nx=1.35 y=3.6\nx=1.45 y=3.7", R"({"format": 1, "plan": null})",
                 "boxes = {{8,3}, {13,6}};\nwalls = {{5,2}, {5,3}, {9,5}, {9,6}};", depotFrame()});
    }

    void otherTextIsNoPath() {
        QFETCH(QString, text);
        QVERIFY(!readPath(text, m_board).error().isEmpty());
    }

    void aPatternReadsTheRest() {
        const QString text = linesOf("<{y}~{x}>");
        QVERIFY(!PathLog::ofText(text));
        QCOMPARE(PathLog::ofText(text, R"((?<row>\d+)~(?<col>\d+))")->read(m_board)->path, depotPlan);
        QVERIFY(PathLog::ofText(text, R"((?<x>\d+))").error().contains("groups named"));
        QVERIFY(PathLog::ofText(text, "(?<x>").error().contains("no regular expression"));
        QVERIFY(PathLog::ofText(text, "(?<x>a)(?<y>b)").error().contains("matches nothing"));
    }

    void eachStepKnowsItsPlace() {
        const QString text = "boot\nSCOUT: 2U6RU\nPUSH: rrrRRRDDdd";
        const Expected<PathReading> read = readPath(text, m_board);
        QCOMPARE(read->placeOfStep(3).value_or(TextPlace{}).offset, text.indexOf('R'));
        QCOMPARE(read->placeOfStep(9).value_or(TextPlace{}).line, 2);
        QCOMPARE(read->placeOfStep(10).value_or(TextPlace{}).line, 3);
        QVERIFY(!read->placeOfStep(0) && !read->placeOfStep(20));
        QCOMPARE(readPath(linesOf("({x},{y})"), m_board)->placeOfStep(9).value_or(TextPlace{}).line, 4);
    }
};

SOKOSCOPE_TEST(PathFormsTest)
#include "path_forms_test.moc"
