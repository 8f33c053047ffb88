#include "planner/labels.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class LabelsTest : public QObject {
    Q_OBJECT

    /// The labels, or the reason and the targets to read again, as "boxes exits".
    static std::string recovered(std::string_view boxes, std::string_view exits) {
        const RecoveredLabels result = recoverLabels(boardOf("######/#-$$$#/#@...#/######", boxes, exits));
        std::string text;
        if (result.rescan)
            text = result.rescan->code == ReasonCode::TooManyUnread ? "unread " : "unbalanced ";
        for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit}) {
            for (int number = 0; number < 3; ++number)
                if (!result.rescan)
                    text += result.board.targets(kind)[number].label.text();
                else
                    text += (kind == TargetKind::Box ? result.rescan->boxes : result.rescan->exits)[number]
                                ? 'x'
                                : '-';
            text += kind == TargetKind::Box ? " " : result.unknownPair ? " pair" : "";
        }
        return text;
    }

private slots:

    void infersFromTheCounts() {
        QCOMPARE(recovered("012", "210"), "012 210");
        QCOMPARE(recovered("?12", "210"), "012 210");
        QCOMPARE(recovered("112", "1?2"), "112 112");
        QCOMPARE(recovered("01?", "?02"), "012 102");
    }

    void balancedUnreadTargetsFormAnUnknownPair() { QCOMPARE(recovered("01?", "?10"), "01? ?10 pair"); }

    void neverGuesses() {
        QCOMPARE(recovered("0??", "012"), "unread -xx ---");
        QCOMPARE(recovered("0??", "000"), "unread -xx ---");
        QCOMPARE(recovered("012", "013"), "unbalanced --x --x");
        QCOMPARE(recovered("001", "011"), "unbalanced xx- -xx");
        QCOMPARE(recovered("05?", "012"), "unbalanced -xx -xx");
    }
};

SOKOSCOPE_TEST(LabelsTest)
#include "labels_test.moc"
