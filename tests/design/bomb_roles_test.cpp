#include "analysis/design/bomb_roles.h"
#include "analysis/design/labellings.h"
#include "analysis/design/suggestions.h"
#include "design/trials.h"
#include "support/boards.h"
#include "support/test_registry.h"
#include "text/design/fairness_text.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class BombRolesTest : public QObject {
    Q_OBJECT

    QStringList rolesOn(std::string_view rows) {
        const Trial trial = trialOf(boardOf(rows));
        QStringList roles;
        for (const BombReport& report : judgeBombs({&trial, 1}, m_runner.host(Effort::Normal)))
            roles << codeOf(report.role);
        return roles;
    }

    QString neededOn(std::string_view rows) {
        return describe(bombsNeeded(trialOf(boardOf(rows)), m_runner.host(Effort::Quick)));
    }

    std::vector<Suggestion> editsFor(std::span<const Trial> trials) {
        std::vector<Suggestion> edits;
        suggestEdits(trials, m_runner.host(Effort::Quick),
                     [&edits](const Suggestion& edit) { edits.push_back(edit); });
        return edits;
    }

    SolveRunner m_runner;

private slots:

    void tellsNeededFromUseless() {
        const auto rows = "#########/#@*#-$.-#/#*#######/#########";
        QCOMPARE(rolesOn(rows), (QStringList{"needed", "useless"}));
        QCOMPARE(neededOn(rows), "1 bomb needed");
    }

    void aSuggestedEditLetsTheLabelsBeRead() {
        const Board board =
            boardOf("########/#-.#-#-#/###----#/#-$##--#/#-@##$-#/#-#-.--#/########", "12", "12");
        Request request{.board = board, .returnRule = {board.car}, .scan = ScanOptions{}};
        const Trial trial{request, m_runner.solve(request)};
        QCOMPARE(trial.result.status, Status::Unsolvable);
        const std::vector<Suggestion> edits = editsFor({&trial, 1});
        QVERIFY(edits.size() < editsFor(std::array{trialOf(board)}).size());
        for (const Suggestion& edit : edits) {
            request.board = toBoard(edit.appliedTo(toGrid(board))).value();
            QVERIFY(m_runner.solve(request).plan);
        }
    }

    void aShortCutIsOnlyHelpful() {
        const auto rows = "#########/#@*#-$.-#/#-##-####/#----####/#########";
        QCOMPARE(rolesOn(rows), QStringList{"helpful"});
        QCOMPARE(neededOn(rows), "no bomb needed");
    }

    void eitherOfTwoBombsMayDo() {
        const auto rows = "#########/#@*#-$.-#/#-*#-####/#########";
        QVERIFY(!rolesOn(rows).contains("needed"));
        QCOMPARE(neededOn(rows), "1 bomb needed");
    }

    void twoWallsNeedTwoBombs() {
        QCOMPARE(neededOn("############/#@*#-*-#$.-#/############"), "2 bombs needed");
    }

    void withoutAPlanNoBombIsJudged() {
        QCOMPARE(rolesOn("######/#@*-$#/#-.--#/######"), QStringList{"unknown"});
    }

    void everySuggestedEditMendsTheMap() {
        const Grid grid = gridOf("#########/#---#---#/#@$-#-.-#/#---#---#/#########");
        const Trial lost = trialOf(*toBoard(grid));
        const std::vector<Suggestion> edits = editsFor({&lost, 1});
        QCOMPARE(describe(edits.at(0)), "Remove the wall at (4, 2)");
        QCOMPARE(edits.back().kind, Suggestion::Kind::AddBomb);
        for (const Suggestion& edit : edits)
            QCOMPARE(trialOf(*toBoard(edit.appliedTo(grid))).result.status, Status::Solved);
    }

    void editsForAnUnfairMapMendEveryLabelling() {
        const Board board = boardOf("########/#@-$---#/#----.-#/#--$---#/#------#/#---.--#/########");
        std::vector<Trial> trials;
        for (const Board& labelling : labellingsOf(board))
            trials.push_back(trialOf(labelling));
        const std::vector<Suggestion> edits = editsFor(trials);
        QCOMPARE(edits.size(), 1U);
        QCOMPARE(describe(edits[0]), "Move the box from (3, 1) to (3, 2)");
    }

    void aSolvableMapGetsNoEdits() {
        const Trial trial = trialOf(boardOf("######/#@$.-#/######"));
        QVERIFY(editsFor({&trial, 1}).empty());
    }
};

SOKOSCOPE_TEST(BombRolesTest)
#include "bomb_roles_test.moc"
