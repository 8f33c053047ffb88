#include "canvas/theme.h"
#include "features/sets/generate_dialog.h"
#include "features/sets/printing/print_dialog.h"
#include "set_fixture.h"
#include "support/test_registry.h"

#include <QCheckBox>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

using namespace sokoscope;
using namespace sokoscope::test;

class SetOutputTest : public QObject {
    Q_OBJECT

    static void clickIn(QWidget& dialog, const char* name) {
        QTest::mouseClick(dialog.findChild<QWidget*>(name), Qt::LeftButton, {}, {8, 8});
    }

    static void typeIn(QWidget& dialog, const char* name, const QString& text) {
        auto* spin = dialog.findChild<QSpinBox*>(name);
        spin->selectAll();
        QTest::keyClicks(spin, text);
    }

private slots:

    void generatesALevelAndOwnsUpToAMiss() {
        SetFixture app;
        app.when<GenerateDialog>([](GenerateDialog& dialog) {
            typeIn(dialog, "generate.seconds", "900");
            typeIn(dialog, "generate.seed", "7");
            clickIn(dialog, "generate.start");
        });
        app.choose("level.replace", 1, "Generate to a Time");
        QCOMPARE(app.set().levels[0].targetSeconds, 900);
        QVERIFY(app.set().levels[0].map != straightLevel().map);
        QVERIFY(app.set().levels.mid(1) == smallSet().levels.mid(1));
        QVERIFY(app.setTab().banners().textOf(outcomeBannerId).contains("seed 7. Level 1 misses its target"));
        QVERIFY(app.trigger("undo"));
        QVERIFY(app.set() == smallSet());
    }

    void aStoppedGenerationChangesNothing() {
        SetFixture app;
        QString status;
        app.when<GenerateDialog>([&status](GenerateDialog& dialog) {
            clickIn(dialog, "generate.start");
            clickIn(dialog, "generate.cancel");
            status = dialog.findChild<QLabel*>("summary")->text();
            clickIn(dialog, "generate.cancel");
        });
        app.clickControl("button.generateSet");
        QVERIFY(status.startsWith("Stopped"));
        QVERIFY(!app.setTab().document().isModified());
    }

    void exportAsksBeforeItReplaces() {
        SetFixture app;
        QVERIFY(putFile(app.path("level-2.txt"), "mine"));
        for (const QString answer : {"Cancel", "Replace"}) {
            QCOMPARE(contentsOf(app.path("level-2.txt")), "mine");
            QVERIFY(!QFile::exists(app.path("level-1.txt")));
            app.answerFileDialog(app.path(""));
            app.when<QMessageBox>([&answer](QMessageBox& box) {
                for (QAbstractButton* button : box.buttons())
                    if (button->text().remove('&') == answer)
                        QTest::mouseClick(button, Qt::LeftButton);
            });
            app.clickControl("button.exportOrganisers");
        }
        QCOMPARE(contentsOf(app.path("level-2.txt")).size(), 17 * 12);
        QVERIFY(app.setTab().banners().textOf(outcomeBannerId).contains("Titles and notes stay in the set."));
    }

    void savesAPdfWithItsSolutions() {
        SetFixture app;
        app.when<PrintDialog>([&app](PrintDialog& dialog) {
            clickIn(dialog, "print.solutions");
            if (!QTest::qWaitFor([&] { return dialog.findChild<QWidget*>("print.pdf")->isEnabled(); },
                                 120'000))
                return dialog.reject();
            app.answerFileDialog(app.path("spring.pdf"));
            clickIn(dialog, "print.pdf");
        });
        app.clickControl("button.printSet");
        const QByteArray pdf = contentsOf(app.path("spring.pdf"));
        QVERIFY(pdf.startsWith("%PDF"));
        QVERIFY(pdf.contains("/Count 2"));
    }

    void aSolutionListsItsWaypoints() {
        const PrintedSolution solution =
            printedSolution(straightLevel(), exampleRun(straightLevel(), optionsForSet({}), nullptr));
        QCOMPARE(solution.summary, "4.0 s, from (1, 6).");
        QCOMPARE(solution.parts, (QStringList{"1. Deliver: (4,6)", "2. Return: (1,6)"}));
        QCOMPARE(solution.tracks.size(), 1U);
        QVERIFY(solution.tracks[0].cells == (std::vector<Cell>{{3, 6}, {4, 6}, {5, 6}}));
    }

    void pagesAreGreyWhateverTheTheme() {
        const WindowFixture app;
        SetSheets sheets{.title = "Spring", .levels = smallSet().levels + smallSet().levels.mid(2)};
        for (const Level& level : std::as_const(sheets.levels))
            sheets.solutions << printedSolution(level, exampleRun(level, optionsForSet({}), nullptr));
        QCOMPARE(sheets.pageCount(), 4);
        const auto imageOf = [&sheets](int page, ThemeId theme) {
            Theme::setCurrent(theme);
            QImage image(420, 600, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            sheets.paintPage(painter, image.rect(), page);
            return image;
        };
        for (const int page : {0, 2}) {
            const QImage dark = imageOf(page, ThemeId::Dark);
            QVERIFY(dark.allGray());
            QCOMPARE(dark, imageOf(page, ThemeId::Light));
            QVERIFY(dark != imageOf(page + 1, ThemeId::Light));
        }
    }
};

SOKOSCOPE_TEST(SetOutputTest)
#include "set_output_test.moc"
