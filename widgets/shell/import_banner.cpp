#include "shell/import_banner.h"

#include "document/map_import.h"
#include "shell/map_tab.h"
#include "shell/turn_choice.h"
#include "text/messages.h"

#include <QActionGroup>
#include <QApplication>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace sokoscope {

namespace {

/// The corrections in the banner. Each reads the source again, and posts a new banner.
class ImportControls : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ImportControls)

public:
    static ImportControls* post(MapTab& tab) {
        const MapReading& reading = tab.session().part<MapImport>().reading();
        QStringList sentences{tr("Read as: %1.").arg(reading.summary())};
        // A long text is cut off, so the faults come before the notes.
        Bitboard faultyCells;
        for (const ReadFault& fault : reading.faults) {
            sentences << fault.text();
            faultyCells |= fault.cells;
        }
        sentences += reading.notes;
        tab.session().view().setSpotlight(faultyCells);
        const bool doubtful = !reading.faults.isEmpty() || !reading.alternatives.isEmpty();
        auto* controls = new ImportControls(tab);
        tab.banners().post(
            {importBannerId, doubtful ? Tone::Warning : Tone::Info, paragraph(sentences), {}, controls});
        return controls;
    }

private:
    explicit ImportControls(MapTab& tab)
        : m_tab(tab), m_import(tab.session().part<MapImport>()), m_options(tab.document().readOptions()) {
        const MapReading& reading = m_import.reading();
        connect(&m_import, &MapImport::readAnotherWay, this, &ImportControls::postAgain);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        addTurnChoices(*row, reading);
        if (reading.mapCount > 1)
            row->addWidget(newMapChooser(reading));

        auto* menu = new QMenu(this);
        addChoices(*menu, allDialects, reading.dialect, &ReadOptions::dialect);
        addChoices(*menu, allOrientations, reading.orientation, &ReadOptions::orientation);
        QAction* border = menu->addAction(tr("Add a border"));
        border->setObjectName("import.border");
        border->setCheckable(true);
        border->setChecked(reading.borderAdded);
        connect(border, &QAction::triggered, this, [this](bool add) {
            m_options.addBorder = add;
            readAgain();
        });
        auto* button = new QPushButton(tr("Read as"));
        button->setToolTip(tr("Correct the dialect, the orientation or the border"));
        button->setFocusPolicy(Qt::TabFocus);
        button->setMenu(menu);
        row->addWidget(button);
    }

    bool needsTurning(int mapIndex) const {
        const Expected<MapReading> guessed = m_import.source()->read({.mapIndex = mapIndex});
        return guessed && guessed->orientation != Orientation::AsWritten;
    }

    /// Nothing in a turned grid shows which way is right, so the user picks the board that they know.
    void addTurnChoices(QHBoxLayout& row, const MapReading& reading) {
        if (!needsTurning(reading.mapIndex))
            return;
        ReadOptions options = m_options;
        for (const Orientation turn : {Orientation::TurnClockwise, Orientation::TurnAnticlockwise}) {
            options.orientation = turn;
            const Expected<MapReading> turned = m_import.source()->read(options);
            if (!turned)
                continue;
            const bool clockwise = turn == Orientation::TurnClockwise;
            auto* choice =
                new TurnChoice(turned->map.grid, clockwise ? tr("Clockwise") : tr("Anticlockwise"));
            choice->setObjectName("import.turn." + codeOf(turn));
            choice->setToolTip(
                clockwise ? tr("Turn the grid clockwise")
                          : tr("Turn the grid anticlockwise, as a copy of the organisers' screen needs"));
            choice->setChecked(turn == reading.orientation);
            connect(choice, &QAbstractButton::clicked, this, [this, turn] {
                m_options.orientation = turn;
                readAgain();
            });
            row.addWidget(choice);
        }
    }

    QSpinBox* newMapChooser(const MapReading& reading) {
        auto* chooser = new QSpinBox;
        chooser->setObjectName("import.map");
        chooser->setAccessibleName(tr("Which map of the file"));
        chooser->setToolTip(chooser->accessibleName());
        chooser->setRange(1, reading.mapCount);
        chooser->setValue(reading.mapIndex + 1);
        chooser->setSuffix(QStringLiteral(" / %1").arg(reading.mapCount));
        chooser->setKeyboardTracking(false);
        connect(chooser, &QSpinBox::valueChanged, this, [this](int number) {
            if (needsTurning(number - 1) != needsTurning(m_options.mapIndex))
                m_options.orientation.reset();
            m_options.mapIndex = number - 1;
            readAgain();
        });
        return chooser;
    }

    template <class Choice, std::size_t Count>
    void addChoices(QMenu& menu, const std::array<Choice, Count>& choices, Choice current,
                    std::optional<Choice> ReadOptions::*option) {
        auto* group = new QActionGroup(this);
        for (const Choice choice : choices) {
            QAction* action = group->addAction(nameOf(choice));
            action->setObjectName("import." + codeOf(choice));
            action->setCheckable(true);
            action->setChecked(choice == current);
            connect(action, &QAction::triggered, this, [this, option, choice] {
                m_options.*option = choice;
                readAgain();
            });
        }
        menu.addActions(group->actions());
        menu.addSeparator();
    }

    void readAgain() {
        if (const std::optional<Failure> failure = m_import.readAgain(m_options))
            emit m_tab.statusChanged(failure->message);
    }

    void postAgain() {
        // The new controls take over, and these wait to be deleted.
        m_import.disconnect(this);
        // The keyboard stays on the control that was used, though the banner is a new one.
        const QWidget* focused = QApplication::focusWidget();
        const QString name = isAncestorOf(focused) ? focused->objectName() : QString();
        const ImportControls* next = post(m_tab);
        if (auto* same = name.isEmpty() ? nullptr : next->findChild<QWidget*>(name))
            same->setFocus();
    }

    MapTab& m_tab;
    MapImport& m_import;
    ReadOptions m_options;
};

} // namespace

void announceImport(MapTab& tab, const MapSource& source, const MapReading& first) {
    tab.session().part<MapImport>().setSource(source, first);
    // A log may have been read again meanwhile, for the map of its last run.
    const MapReading& reading = tab.session().part<MapImport>().reading();
    if (!reading.mayOverwrite || !reading.notes.isEmpty() || !reading.faults.isEmpty())
        ImportControls::post(tab);
    else
        tab.banners().dismiss(importBannerId);
}

} // namespace sokoscope
