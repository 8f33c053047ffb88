#include "support/set_levels.h"
#include "support/test_registry.h"
#include "tasks/sets/level_findings.h"
#include "tasks/sets/set_text.h"
#include "tasks/solve.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class SetCheckTest : public QObject {
    Q_OBJECT

    static SolveOptions options() { return optionsForSet({.effort = Effort::Quick}); }

    static LevelSurvey surveyOf(const Level& level, int limit = maxLabellings) {
        LevelSurvey survey(level);
        continueSurvey(survey, limit, options(), nullptr);
        return survey;
    }

    /// Less the note that every level this small gets.
    static QString codesOf(const Level& level) {
        QStringList codes;
        for (const LevelFinding& finding : findingsOf(level, surveyOf(level), {}))
            codes << finding.code;
        codes.removeAll("not_regional");
        return codes.join(' ');
    }

private slots:

    void timesTheWayThereAndBack() {
        // Two legs of three cells each, from (1, 6), wherever the car is drawn.
        Level level = straightLevel();
        level.map.grid.setTile({1, 6}, Tile::Floor);
        level.map.grid.setTile({2, 6}, Tile::Car);
        QCOMPARE(surveyOf(level).totalMs, 2 * (800 + 3 * 400));
        QCOMPARE(codesOf(level), "car_moves");
    }

    void theSecondsAreThoseOfEachLabellingsSolve() {
        const LevelSurvey survey = surveyOf(fairLevel());
        std::vector<std::int64_t> times;
        for (const Board& board : labellingsOf(*survey.board)) {
            const Solved solved = solveMap(board, {board.car}, options(), nullptr);
            QVERIFY(solved.result.recognition);
            times.push_back(solved.result.cost().milliseconds(options().ranking.robot));
        }
        QCOMPARE(survey.solved, 2);
        QCOMPARE(survey.leastMs, std::ranges::min(times));
        QCOMPARE(survey.mostMs, std::ranges::max(times));
        QCOMPARE(survey.totalMs, times[0] + times[1]);
    }

    void aSampleSaysSoAndCanBeContinued() {
        LevelSurvey survey = surveyOf(fairLevel(), 1);
        QCOMPARE(coverageText(survey), "a sample: 1 of 2 labellings");
        QVERIFY(fairnessText(survey).startsWith("Fair so far"));
        QVERIFY(totalText({survey}).contains("sample"));
        continueSurvey(survey, maxLabellings, options(), nullptr);
        QCOMPARE(survey.totalMs, surveyOf(fairLevel()).totalMs);
        QCOMPARE(coverageText(survey), "over all 2 labellings");
    }

    void aCancelledSurveyCountsNothingAgainstTheLevel() {
        const std::atomic<bool> cancelled = true;
        LevelSurvey survey(fairLevel());
        continueSurvey(survey, maxLabellings, options(), &cancelled);
        QCOMPARE(survey.tried(), 0);
        QVERIFY(!totalSeconds({survey, surveyOf(straightLevel())}));
    }

    void theKindDecidesWhatIsAsked() {
        for (const Level& level : smallSet().levels)
            QCOMPARE(codesOf(level), "");
        QCOMPARE(surveyOf(bombLevel()).bombsNeeded->atLeast, 1);

        Level level = unfairLevel();
        QCOMPARE(codesOf(level), "unsolvable");
        QVERIFY(fairnessText(surveyOf(level)).startsWith("Not fair: 1 of the 2"));
        level.kind = LevelKind::Any;
        QCOMPARE(codesOf(level), "");

        level = bombLevel();
        level.kind = LevelKind::Labels;
        QCOMPARE(codesOf(level), "bombs_not_allowed");
        level = fairLevel();
        level.kind = LevelKind::Bombs;
        QCOMPARE(codesOf(level), "bombs_missing");
        level.map.grid.setTile({10, 3}, Tile::Bomb);
        level.map.grid.setTile({12, 3}, Tile::Wall);
        QCOMPARE(codesOf(level), "bombs_not_needed");
    }

    void checksTheStartTheSizeAndTheTarget() {
        Level level = straightLevel();
        level.targetSeconds = 5;
        QCOMPARE(codesOf(level), "");
        level.targetSeconds = 6;
        QCOMPARE(codesOf(level), "target_missed");
        level = straightLevel();
        level.map.grid.setTile({1, 5}, Tile::Wall);
        QCOMPARE(codesOf(level), "start_zone_taken");
        QCOMPARE(codesOf({{gridOf("#####/#@$.#/#####")}}), "wrong_size");
        QCOMPARE(codesOf({}), "no_boxes");
    }
};

SOKOSCOPE_TEST(SetCheckTest)
#include "set_check_test.moc"
