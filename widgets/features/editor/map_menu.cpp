#include "features/editor/editor_access.h"
#include "features/editor/editor_feature.h"
#include "features/editor/grid_edits.h"
#include "shell/manual_topic.h"
#include "shell/shell.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QSpinBox>

namespace sokoscope {

namespace {

class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title) : QDialog(parent), m_form(new QFormLayout(this)) {
        setWindowTitle(title);
        setManualTopic(*this, "editor.md");
    }

    QFormLayout& form() { return *m_form; }

    bool ask() {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_form->addRow(buttons);
        return exec() == Accepted;
    }

private:
    QFormLayout* m_form;
};

class MapMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(MapMenu)

public:
    explicit MapMenu(Shell& shell) : QObject(&shell), m_shell(shell) {
        const auto add = [this](MenuPlace place, ActionSpec spec, std::function<void()> run) {
            spec.needs = Needs::Map;
            m_shell.actions().add(place, spec, std::move(run));
        };
        const auto addReshape = [&](Reshape how, const ActionSpec& spec) {
            add(MenuPlace::MapShape, spec, [this, how] { activeEditor(m_shell.documents()).reshape(how); });
        };
        addReshape(Reshape::FlipAcross,
                   {"flipAcross", tr("Flip &Left to Right"), tr("Mirror the selection, or the whole map"),
                    "flip_across", Qt::CTRL | Qt::SHIFT | Qt::Key_H});
        addReshape(Reshape::FlipDown, {"flipDown", tr("Flip &Top to Bottom"),
                                       tr("Turn the selection, or the whole map, upside down"), "flip_down",
                                       Qt::CTRL | Qt::SHIFT | Qt::Key_J});
        addReshape(Reshape::TurnClockwise, {"rotate", tr("&Rotate Clockwise"),
                                            tr("Give the selection, or the whole map, a quarter turn"),
                                            "refresh", Qt::CTRL | Qt::SHIFT | Qt::Key_R});
        addReshape(Reshape::TurnAnticlockwise,
                   {"rotateBack", tr("Rotate &Anticlockwise"), tr("A quarter turn the other way"),
                    "rotate_left", Qt::CTRL | Qt::SHIFT | Qt::Key_L});
        addReshape(Reshape::HalfTurn,
                   {"halfTurn", tr("&Half Turn"), tr("Give the selection, or the whole map, a half turn")});
        add(MenuPlace::MapShape,
            {"resize", tr("Re&size…"), tr("Change the number of columns and rows"), "resize"},
            [this] { resize(); });
        add(MenuPlace::MapLabels,
            {"shuffleLabels", tr("Sh&uffle Labels"),
             tr("Deal the labels at random, as on the day. A map without labels gets some"), "dice",
             Qt::CTRL | Qt::Key_L},
            [this] {
                Grid grid = document().grid();
                Random random(QRandomGenerator::global()->generate64());
                shuffleLabels(grid, random);
                document().editGrid(tr("Shuffle labels"), grid);
            });
        add(MenuPlace::MapLabels,
            {"clearLabels", tr("&Clear Labels"),
             tr("Take all labels off, so that any box may go to any exit")},
            [this] {
                Grid grid = document().grid();
                clearLabels(grid);
                document().editGrid(tr("Clear labels"), grid);
            });
        add(MenuPlace::MapLabels,
            {"caption", tr("Title and &Notes…"),
             tr("Give the map a title and notes, which are saved with it"), "edit"},
            [this] { editCaption(); });
    }

private:
    MapDocument& document() { return m_shell.documents().currentMap()->document(); }

    void resize() {
        FormDialog dialog(&m_shell.window(), tr("Resize"));
        const auto addSide = [&dialog](const char* name, const QString& text, int value, int most) {
            auto* box = new QSpinBox;
            box->setObjectName(name);
            box->setRange(minSide, most);
            box->setValue(value);
            dialog.form().addRow(text, box);
            return box;
        };
        const QSpinBox* width = addSide("columns", tr("&Columns"), document().grid().width(), maxWidth);
        const QSpinBox* height = addSide("rows", tr("&Rows"), document().grid().height(), maxHeight);
        dialog.form().addRow(new QLabel(tr("The border counts. The competition's maps are 16×12.\nCells are "
                                           "added or cut off on the right and at the bottom.")));
        if (dialog.ask())
            document().edit(tr("Resize"), resizedMap(document().map(), {width->value(), height->value()}));
    }

    void editCaption() {
        FormDialog dialog(&m_shell.window(), tr("Title and Notes"));
        auto* title = new QLineEdit(document().map().title);
        auto* notes = new QPlainTextEdit;
        notes->setPlainText(document().map().notes);
        notes->setTabChangesFocus(true);
        notes->setMinimumWidth(380);
        dialog.form().addRow(tr("&Title"), title);
        dialog.form().addRow(tr("&Notes"), notes);
        if (!dialog.ask())
            return;
        MapFile map = document().map();
        map.title = title->text().trimmed();
        map.notes = notes->toPlainText().trimmed();
        document().edit(tr("Title and notes"), map);
    }

    Shell& m_shell;
};

} // namespace

void installMapMenu(Shell& shell) {
    new MapMenu(shell);
}

} // namespace sokoscope
