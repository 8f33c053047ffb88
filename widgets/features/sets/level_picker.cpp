#include "features/sets/level_picker.h"

#include "common/icons.h"
#include "formats/sets/set_file.h"
#include "formats/text_file.h"
#include "shell/actions.h"
#include "shell/documents.h"
#include "shell/file_dialogs.h"

#include <QMenu>
#include <QMimeData>
#include <QUrl>

namespace sokoscope {

namespace {

constexpr auto pickBannerId = "pick";
constexpr auto levelsBannerId = "levels";

MapFile emptyLevelMap() {
    MapFile map;
    if (const std::optional<Cell> start = defaultCarCell(map.grid))
        map.grid.setTile(*start, Tile::Car);
    return map;
}

bool holdsSet(const QString& fileName) {
    const Expected<QByteArray> bytes = readFileBytes(fileName);
    return bytes && looksLikeSet(*bytes);
}

} // namespace

LevelPicker::LevelPicker(SetDocument& document, BannerStack& banners, const Sources& sources)
    : m_document(document), m_banners(banners), m_sources(sources) {
    // What the banner says of a level's number may no longer be true.
    connect(&document, &Document::changed, this, [this] {
        if (std::exchange(m_toReplace, {}))
            m_banners.dismiss(pickBannerId);
    });
}

QMenu* LevelPicker::makeMenu(QWidget* parent, std::optional<int> place) {
    auto* menu = new QMenu(parent);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, place] { fillMenu(*menu, place); });
    return menu;
}

void LevelPicker::fillMenu(QMenu& menu, std::optional<int> place) {
    menu.clear();
    menu.addAction(icon("dice"), tr("Generate to a Time…"), this,
                   [this, place] { emit generationRequested(place.value_or(m_document.levelCount())); });
    menu.addAction(icon("open"), place ? tr("From a File…") : tr("From Files…"), this, [this, place] {
        const QStringList files = place ? QStringList{m_sources.dialogs.askOpenPath(tr("Replace the Level"))}
                                        : m_sources.dialogs.askOpenPaths(tr("Add Levels"));
        if (!files.value(0).isEmpty())
            takeLevels(levelsInFiles(files, place ? 0 : m_document.levelCount()), place);
    });
    menu.addAction(icon("library"), tr("From the Library"), this,
                   [this, place] { askToPick(m_sources.actions.shared(SharedAction::ShowLibrary), place); });
    menu.addAction(icon("grid"), tr("From the Generator's Gallery"), this,
                   [this, place] { askToPick(m_sources.actions.shared(SharedAction::GenerateMaps), place); });
    menu.addAction(icon("new"), tr("Empty Map"), this, [this, place] {
        takeLevels(ReadLevels{{{emptyLevelMap(), usualKindAt(m_document.levelCount())}}}, place);
    });
    menu.addSeparator();
    addOpenTabs(menu, place);
}

void LevelPicker::addOpenTabs(QMenu& menu, std::optional<int> place) {
    constexpr int widestTitle = 260;
    for (Tab* tab : m_sources.documents.tabs()) {
        auto* mapTab = qobject_cast<MapTab*>(tab);
        if (!mapTab)
            continue;
        QString title = menu.fontMetrics().elidedText(tab->document().title(), Qt::ElideMiddle, widestTitle);
        menu.addAction(icon("map"), tr("From the Tab “%1”").arg(title.replace("&", "&&")), this,
                       [this, place, map = mapTab->document().map()] { take(map, place); });
    }
}

void LevelPicker::askToPick(QAction* showPanel, std::optional<int> place) {
    showPanel->trigger();
    m_toReplace = place ? std::optional(m_document.idAt(*place)) : std::nullopt;
    m_banners.post({pickBannerId,
                    Tone::Info,
                    place ? tr("Double-click a map in the panel, and it replaces level %1.").arg(*place + 1)
                          : tr("Double-click maps in the panel to add them to this set."),
                    {{place ? tr("Cancel") : tr("Done"), [] {}}}});
}

void LevelPicker::takePicked(const MapFile& map) {
    const bool replaces = m_toReplace && !m_banners.textOf(pickBannerId).isEmpty();
    take(map, replaces ? m_document.placeOf(*m_toReplace) : std::nullopt);
}

void LevelPicker::take(const MapFile& map, std::optional<int> place) {
    takeLevels(ReadLevels{{levelOf(map, m_document.levelCount())}}, place);
}

void LevelPicker::takeDrop(const QMimeData& data, std::optional<int> place) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    const int first = place ? 0 : m_document.levelCount();
    // Whoever drops a set wants to open it.
    if (files.isEmpty() ? looksLikeSet(data.text().toUtf8()) : std::ranges::any_of(files, holdsSet))
        m_sources.documents.openMimeData(data);
    else
        takeLevels(files.isEmpty() ? levelsInBytes(data.text().toUtf8(), first) : levelsInFiles(files, first),
                   place);
}

void LevelPicker::takeLevels(const Expected<ReadLevels>& read, std::optional<int> place) {
    m_banners.dismiss(levelsBannerId);
    if (!read || (!place && m_document.levelCount() + read->levels.size() > maxLevelsInSet)) {
        m_banners.post({levelsBannerId, Tone::Danger,
                        tr("The set is as it was. %1").arg(read ? tooManyLevels().message : read.error())});
        return;
    }
    QStringList notes = read->notes;
    if (read->levels.isEmpty()) {
        notes << tr("That set has no levels.");
    } else if (place) {
        Level level = m_document.level(*place);
        level.map = read->levels.first().map;
        m_document.put(tr("Replace level %1").arg(*place + 1), {{*place, level}});
        if (read->levels.size() > 1)
            notes.prepend(tr("Only the first of %1 maps was taken.").arg(read->levels.size()));
    } else {
        QList<std::pair<int, Level>> added;
        for (const Level& level : read->levels)
            added.emplace_back(m_document.levelCount(), level);
        m_document.put(tr("Add levels"), added);
    }
    if (!notes.isEmpty())
        m_banners.post({levelsBannerId, Tone::Info, notes.join('\n')});
}

} // namespace sokoscope
