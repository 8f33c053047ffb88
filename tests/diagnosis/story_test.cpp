#include "analysis/diagnosis/reads.h"
#include "analysis/story/alignment.h"
#include "rules/random.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"
#include "tasks/explain.h"
#include "text/cost_text.h"
#include "text/messages.h"
#include "text/story/story_text.h"

#include <QTest>

#include <set>

using namespace sokoscope;
using namespace sokoscope::test;

class StoryTest : public QObject {
    Q_OBJECT

    static QString titlesOf(const Frames& frames) {
        QStringList titles;
        for (const Chapter& chapter : chaptersOf(frames))
            titles << titleOf(chapter);
        return titles.join("; ");
    }

    static Frames withRoute(const Board& board, const std::string& path) {
        return {board, path, {}, readsOf(Frames(board, path), {}).stops};
    }

    static Frames randomDrive(Random& random) {
        const Board start = boardOf("#########/#---#---#/#-$*#-.-#/#@*-$---#/#--.#---#/#########");
        Board board = start;
        std::string path;
        for (int tries = 0; tries < 120; ++tries)
            if (const char letter = letterFor(board, allDirections[random.below(4)]);
                !applyStep(board, letter).fault)
                path += letter;
        return random.below(2) == 0 ? withRoute(start, path) : Frames(start, path);
    }

    static QString purposeOfFirstBlast(const char* rows, const std::string& path,
                                       const ReturnRule& rule = {}) {
        const Frames frames(boardOf(rows), path, rule);
        return frames.illegalEvent() ? "illegal"
                                     : purposeText(frames, plannedBlasts(frames).front(), nullptr);
    }

private slots:

    void cleanup() { setObjectNaming(ObjectNaming::Numbers); }

    void aPathIsCutWhereItsJobsEnd() {
        const Board lanes = boardOf(lanesMap);
        QCOMPARE(titlesOf({lanes, "UrDLDrrrrULUl"}),
                 "Park box 0 at (3, 2); Deliver box 1 to exit 1; Push box 0 to (2, 2)");
        QCOMPARE(titlesOf({boardOf(vaultMap), "rRRDrrL", {Cell(1, 1)}}),
                 "Blast (3, 1) with bomb 0; Deliver box 0 to exit 0; Return");
        QCOMPARE(titlesOf({lanes, "RRX"}), "Drive to (3, 3)");
        QCOMPARE(titlesOf({lanes, ""}), "");
        setObjectNaming(ObjectNaming::Letters);
        QCOMPARE(titlesOf(withRoute(lanes, "RRRRRLLLLLUrrrr")), "Read 4 labels; Deliver box A to exit P");
    }

    void aBlastOfTheRouteIsAChapterOfItsOwn() {
        QCOMPARE(titlesOf(withRoute(boardOf(vaultMap), "rRRRRR")), "Blast (3, 1) with bomb 0; Read 2 labels");
    }

    void chaptersTileAnyPathAndAddUp() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Frames frames = randomDrive(random);
            const std::vector<Chapter> chapters = chaptersOf(frames);
            PathCost sum;
            for (int index = 0; const Chapter& chapter : chapters) {
                QCOMPARE(chapter.from, sum.steps);
                QCOMPARE(chapterAt(chapters, chapter.from), index);
                QCOMPARE(chapterAt(chapters, chapter.to - 0.1), index++);
                sum = sum + chapter.cost;
            }
            QVERIFY(sum == frames.outcome().cost);
            QCOMPARE(std::ranges::count(chapters, ChapterKind::Deliver, &Chapter::kind),
                     frames.outcome().delivered);
            QCOMPARE(std::ranges::count(chapters, ChapterKind::Blast, &Chapter::kind), sum.blasts);
        }
    }

    void everyChapterIsAlignedOnceAndWithItsLike() {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            const std::vector plans{chaptersOf(randomDrive(random)), chaptersOf(randomDrive(random)),
                                    chaptersOf(randomDrive(random))};
            std::vector<std::vector<int>> seen(plans.size());
            std::vector<std::vector<int>> inPlace(plans.size());
            for (const AlignedChapters& row : alignChapters(plans)) {
                const Chapter* job = nullptr;
                for (std::size_t plan = 0; plan < plans.size(); ++plan) {
                    if (const std::optional<int> index = row.chapters[plan]) {
                        QVERIFY(!job || job->isLike(plans[plan][*index]));
                        job = &plans[plan][*index];
                        seen[plan].push_back(*index);
                        if (!row.moved[plan])
                            inPlace[plan].push_back(*index);
                    }
                }
            }
            for (std::size_t plan = 0; plan < plans.size(); ++plan) {
                QCOMPARE(std::set(seen[plan].begin(), seen[plan].end()).size(), plans[plan].size());
                QCOMPARE(seen[plan].size(), plans[plan].size());
                QVERIFY(std::ranges::is_sorted(inPlace[plan]));
            }
        }
    }

    void aBlastIsKnownByWhatUsesItsCells() {
        QCOMPARE(purposeOfFirstBlast(cellMap, "rrLLUrrrr"), "Opens a way for box 0.");
        QCOMPARE(purposeOfFirstBlast("########/#@*#---#/#--#*--#/#--#$-.#/########", "rDRr"),
                 "Frees bomb 1.");
        QCOMPARE(purposeOfFirstBlast(vaultMap, "rRRDrr"), "Opens the car's way to box 0.");
        QCOMPARE(purposeOfFirstBlast(vaultMap, "rL"), "No later step uses what it opens.");
    }

    void aProofUnderAConstraintSaysSo() {
        Request request = withBombRule({boardOf(cellMap)}, 0, {BombRule::Kind::NoBlast});
        const Result none = SolveRunner().solve(request);
        QCOMPARE(none.reason.value_or(Reason{}).code, ReasonCode::ConstraintsUnmet);
        QVERIFY(reasonText(request, none).startsWith("With no blast of bomb 0: "));
        request = withFirstBox({boardOf(lanesMap)}, 1);
        QCOMPARE(proofText(request, SolveRunner().solve(request)),
                 "With box 1 first: The plan is proved best.");
    }

    void aKnownPlanAnswersOnlyWhatItKeepsTo() {
        SolveRunner runner;
        const Solved known = solveMap(withFirstBox({boardOf(lanesMap)}, 0), runner);
        Solved same{known.request};
        Solved other{withFirstBox(known.request, 1)};
        adoptIfBetter(same, known);
        adoptIfBetter(other, known);
        QVERIFY(same.result.plan && !same.result.plan->optimal);
        QVERIFY(!other.result.plan);
    }
};

SOKOSCOPE_TEST(StoryTest)
#include "story_test.moc"
