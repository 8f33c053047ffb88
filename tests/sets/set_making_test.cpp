#include "formats/maps/map_reader.h"
#include "formats/text_file.h"
#include "support/set_levels.h"
#include "support/test_registry.h"
#include "tasks/sets/level_findings.h"
#include "tasks/sets/level_generator.h"
#include "tasks/sets/organisers_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class SetMakingTest : public QObject {
    Q_OBJECT

    static auto generate(const std::vector<LevelOrder>& orders, int seed, int threads) {
        return generateLevels(orders, seed, optionsForSet({.effort = Effort::Quick, .threads = threads}),
                              nullptr, [](const GenerationProgress&) {});
    }

private slots:

    void generatesEachKindToItsTime() {
        const std::vector<LevelOrder> orders{
            {0, LevelKind::Any, 25, 2}, {1, LevelKind::Labels, 35, 2}, {2, LevelKind::Bombs, 45, 2}};
        const auto levels = generate(orders, 3, 1);
        const auto onMoreThreads = generate(orders, 3, 3);
        QCOMPARE(missesOf(orders, levels), QStringList());
        for (const LevelOrder& order : orders) {
            const Level& level = levels[order.place]->level;
            QVERIFY(level == onMoreThreads[order.place]->level);
            QCOMPARE(level.kind, order.kind);
            LevelSurvey afresh(level);
            continueSurvey(afresh, maxLabellings, optionsForSet({.effort = Effort::Quick}), nullptr);
            QVERIFY(std::abs(afresh.seconds()->mean - order.seconds) <= order.seconds / 20.0);
            QVERIFY(onlyNotes(findingsOf(level, afresh, {})));
            QCOMPARE(afresh.bombsNeeded->atLeast, order.kind == LevelKind::Bombs ? 1 : 0);
        }
        QVERIFY(generate({orders[0]}, 4, 1)[0]->level != levels[0]->level);
    }

    void saysWhenATargetIsMissed() {
        const std::vector<LevelOrder> orders{{0, LevelKind::Any, 900, 1}};
        const auto levels = generate(orders, 1, 0);
        QCOMPARE(levels[0]->level.targetSeconds, 900);
        const QString miss = missesOf(orders, levels).join(' ');
        QVERIFY2(miss.contains("misses its target of 900 s") && miss.contains("more boxes"),
                 qPrintable(miss));
    }

    void aCancelledRunGivesNothing() {
        std::atomic<bool> cancelled = false;
        QVERIFY(generateLevels({LevelOrder{}}, 1, optionsForSet({}), &cancelled,
                               [&](const GenerationProgress& soFar) { cancelled = soFar.drafts > 0; })
                    .empty());
    }

    void theOrganisersFilesAreBareGrids() {
        ContestSet set = smallSet();
        set.levels[1].map.grid.setLabel({3, 4}, Label::digit(7));
        set.levels[2].map.grid.setTile({1, 6}, Tile::Floor);
        set.levels[2].map.grid.setTile({2, 2}, Tile::Car);
        const Expected<OrganisersFiles> files = OrganisersFiles::of(set);
        QCOMPARE(files->losses(),
                 (QStringList{"In level 3 the car will start at (1, 6), not at (2, 2) as drawn.",
                              "The files have no labels.", "Titles and notes stay in the set."}));
        const QTemporaryDir scratch;
        const QString folder = scratch.filePath("新 set");
        QVERIFY(!files->writeTo(folder));
        const QByteArray wall = "################\n";
        const QByteArray floor = "#--------------#\n";
        QCOMPARE(*readFileBytes(folder + "/level-1.txt"),
                 wall + floor.repeated(5) + "#--$-.---------#\n" + floor.repeated(4) + wall);
        QVERIFY(readMapFile(folder + "/level-3.txt")->map.grid == bombLevel().map.grid);

        QCOMPARE(files->conflictsIn(folder), QStringList());
        QVERIFY(!saveFile(folder + "/level-2.txt", "mine"));
        QCOMPARE(files->conflictsIn(folder), QStringList{folder + "/level-2.txt"});
    }

    void saysWhichLevelCannotBeExported() {
        ContestSet set = smallSet();
        set.levels[0].map.grid = gridOf("#####/#@$.#/#####");
        set.levels[2].map.grid.setTile({0, 3}, Tile::Floor);
        const QStringList lines = OrganisersFiles::of(set).error().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].startsWith("Level 1 cannot be exported. The map is 5×3"));
        QVERIFY(lines[1].startsWith("Level 3") && lines[1].contains("(0, 3)"));
    }
};

SOKOSCOPE_TEST(SetMakingTest)
#include "set_making_test.moc"
