#include "cli_run.h"
#include "formats/text_file.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class ExplainTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CliRun runOn(const QString& command, const char* rows, const QStringList& options = {}) const {
        const QString file = m_folder.filePath("map.txt");
        return saveFile(file, QByteArray(rows).replace('/', '\n'))
                   ? CliRun()
                   : runCli(QStringList{command, file, "--json"} + options);
    }

private slots:

    void itTellsThePlannersPlan() {
        const QJsonValue json = runOn("explain", cellMap).json();
        QStringList kinds;
        int turns = 0;
        for (int step = 0; const QJsonValue chapter : json["chapters"].toArray()) {
            QCOMPARE(chapter["from_step"], step);
            step = chapter["to_step"].toInt();
            turns += chapter["turns"].toInt();
            kinds << chapter["kind"].toString();
        }
        QCOMPARE(kinds, QStringList({"blast", "deliver", "return"}));
        QCOMPARE(json["turns"], turns);
        QCOMPARE(json["blasts"][0]["without"]["status"], "unsolvable");
        QCOMPARE(json["blasts"][0]["message"], "Lets box 0 reach an exit. Without it there is no plan.");
        QCOMPARE(json["firsts"][0]["turns"], turns);
    }

    void itTellsAGivenPathAsFarAsItIsLegal() {
        const CliRun run = runOn("explain", lanesMap, {"--path", "UrrrrUUU"});
        QCOMPARE(run.status, 1);
        const QJsonValue json = run.json();
        QCOMPARE(json["chapters"][0]["message"], "Deliver box 0 to exit 0");
        QCOMPARE(json["chapters"][1]["to_step"], 6);
        QCOMPARE(json["firsts"][1]["turns"], runOn("solve", lanesMap, {"--order", "1"}).json()["turns"]);
    }

    void whatIsProvedUnderConstraintsStandsApart() {
        const QJsonValue ordered = runOn("solve", lanesMap, {"--order", "1,0"}).json();
        QVERIFY(ordered["plan"]["path"].toString().startsWith('D'));
        QCOMPARE(ordered["plan"]["optimal"], false);
        QCOMPARE(ordered["constraints"]["optimal"], true);
        const CliRun idle = runOn("solve", cellMap, {"--no-blast", "0"});
        QCOMPARE(idle.status, 1);
        QCOMPARE(idle.json()["reason"]["code"], "constraints_unmet");
        const QJsonValue forced = runOn("explain", cellMap, {"--blast", "0:4,2"}).json();
        QCOMPARE(forced["blasts"][0]["wall"], QJsonArray({4, 2}));
    }

    void constraintsThatFitNoMapAreBadInput_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* options, const char* cause) {
            QTest::newRow(options) << options << cause;
        };
        add("--order 0,0", "twice");
        add("--order 1", "box 1");
        add("--order A", "not a number");
        add("--no-blast 1", "no bomb 1");
        add("--blast 0:2,2", "no inner wall");
        add("--blast 0:0,2", "no inner wall");
        add("--blast 0:40,2", "BOMB:X,Y");
        add("--blast 0:4,2 --no-blast 0", "two different rules");
    }

    void constraintsThatFitNoMapAreBadInput() {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        for (const char* command : {"solve", "export", "explain"}) {
            const CliRun run = runOn(command, cellMap, options.split(' '));
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
    }
};

SOKOSCOPE_TEST(ExplainTest)
#include "explain_test.moc"
