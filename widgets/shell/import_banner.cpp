#include "shell/import_banner.h"

#include "shell/map_tab.h"

#include <QActionGroup>
#include <QCoreApplication>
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
    static ImportControls* post(MapTab& tab, const MapSource& source, const MapReading& reading) {
        QStringList sentences{tr("Read as: %1.").arg(reading.summary())};
        sentences += reading.notes;
        for (const ReadFault& fault : reading.faults)
            sentences << fault.text();
        const bool doubtful = !reading.faults.isEmpty() || !reading.alternatives.isEmpty();
        auto* controls = new ImportControls(tab, source, reading);
        tab.banners().post(
            {importBannerId, doubtful ? Tone::Warning : Tone::Info, sentences.join(u' '), {}, controls});
        return controls;
    }

private:
    ImportControls(MapTab& tab, MapSource source, const MapReading& reading)
        : m_tab(tab), m_source(std::move(source)), m_options(tab.document().readOptions()) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        if (reading.mapCount > 1)
            row->addWidget(m_mapChooser = newMapChooser(reading));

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
        const Expected<MapReading> reading = m_source.read(m_options);
        if (!reading) {
            emit m_tab.statusChanged(reading.error());
            return;
        }
        MapDocument& document = m_tab.document();
        document.setReadOptions(m_options);
        // Edits made since the import stay within reach of Undo.
        if (document.undoStack().count() == 0 && !document.isModified())
            document.reset(reading->map);
        else
            document.edit(tr("Read another way"), reading->map);
        if (!reading->mayOverwrite)
            document.setFileProtected(true);
        const bool wasChoosing = m_mapChooser && m_mapChooser->hasFocus();
        const ImportControls* next = post(m_tab, m_source, *reading);
        if (wasChoosing)
            next->m_mapChooser->setFocus();
    }

    MapTab& m_tab;
    MapSource m_source;
    ReadOptions m_options;
    QSpinBox* m_mapChooser = nullptr; ///< Only for a file with several maps.
};

} // namespace

void announceImport(MapTab& tab, const MapSource& source, const MapReading& reading) {
    if (!reading.mayOverwrite || !reading.notes.isEmpty() || !reading.faults.isEmpty())
        ImportControls::post(tab, source, reading);
    else
        tab.banners().dismiss(importBannerId);
}

} // namespace sokoscope
