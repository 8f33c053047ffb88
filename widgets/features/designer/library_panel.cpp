#include "features/designer/library_panel.h"

#include "common/empty_state.h"
#include "common/icons.h"
#include "document/kept_plans.h"
#include "features/designer/gallery_view.h"
#include "shell/docks.h"
#include "shell/documents.h"
#include "shell/file_dialogs.h"
#include "shell/messages.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

namespace sokoscope {

namespace {

constexpr auto libraryFoldersKey = "library/folders";
constexpr auto libraryShelfKey = "library/shelf";
constexpr int mostLibraryFolders = 8;

} // namespace

LibraryPanel::LibraryPanel(Documents& documents, Docks& docks, FileDialogs& dialogs, Messages& messages,
                           QWidget* parent)
    : QWidget(parent), m_documents(documents), m_docks(docks), m_dialogs(dialogs), m_messages(messages),
      m_shelves(new QComboBox), m_filter(new QLineEdit), m_view(new GalleryView("library.maps", tr("Maps"))),
      m_empty(new EmptyState(m_view, "library", {})) {
    m_shelves->setObjectName("library.shelves");
    m_shelves->setAccessibleName(tr("Collection"));
    m_shelves->setToolTip(tr("Which maps to show. Double-click a map to open it."));
    m_shelves->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_shelves->setMaxVisibleItems(20);
    m_filter->setObjectName("library.filter");
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    auto* browse = new QToolButton;
    browse->setIcon(icon("folder"));
    browse->setAutoRaise(true);
    browse->setAccessibleName(tr("Show a folder"));
    browse->setToolTip(tr("Show the maps of a folder of your own"));
    m_filtered.setSourceModel(&m_library.gallery());
    m_filtered.setFilterRole(MapGallery::searchRole);
    m_filtered.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_view->setModel(&m_filtered);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 6, 6, 0);
    top->addWidget(m_shelves, 5);
    top->addWidget(m_filter, 2);
    top->addWidget(browse);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_empty);

    listShelves(QSettings().value(libraryShelfKey).toString());
    connect(m_shelves, &QComboBox::activated, this, &LibraryPanel::showShelf);
    connect(browse, &QToolButton::clicked, this, &LibraryPanel::chooseFolder);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filtered.setFilterFixedString(text);
        updateEmptyState();
    });
    connect(&m_library, &MapLibrary::changed, this, &LibraryPanel::updateEmptyState);
    connect(m_view, &GalleryView::activated, this, &LibraryPanel::open);
}

void LibraryPanel::chooseFolder() {
    if (const QString folder = m_dialogs.askFolder(tr("Folder of Maps")); !folder.isEmpty())
        addFolder(folder);
}

void LibraryPanel::addFolder(const QString& folder) {
    QSettings settings;
    QStringList folders = settings.value(libraryFoldersKey).toStringList();
    folders.removeAll(folder);
    folders.prepend(folder);
    settings.setValue(libraryFoldersKey, folders.mid(0, mostLibraryFolders));
    listShelves(folder);
    showShelf();
}

void LibraryPanel::load() {
    if (!m_loaded)
        showShelf();
}

void LibraryPanel::listShelves(const QString& current) {
    m_shelves->clear();
    for (const Shelf& shelf : MapLibrary::bundledShelves())
        m_shelves->addItem(shelf.name, shelf.folder);
    for (const QString& folder :
         QSettings().value(libraryFoldersKey).toStringList().mid(0, mostLibraryFolders)) {
        if (folder.isEmpty())
            continue;
        m_shelves->addItem(icon("folder"), QDir(folder).isRoot() ? folder : QDir(folder).dirName(), folder);
        m_shelves->setItemData(m_shelves->count() - 1, plainToolTip(QDir::toNativeSeparators(folder)),
                               Qt::ToolTipRole);
    }
    m_shelves->setCurrentIndex(std::max(0, m_shelves->findData(current)));
}

void LibraryPanel::showShelf() {
    m_loaded = true;
    QSettings().setValue(libraryShelfKey, m_shelves->currentData());
    m_library.show(m_shelves->currentData().toString());
}

void LibraryPanel::updateEmptyState() {
    m_empty->setEmpty(m_filtered.rowCount() == 0 && !m_library.isRunning());
    m_empty->setMessage(m_library.gallery().rowCount() > 0 ? tr("No map here matches the filter.")
                                                           : tr("No maps were found in this folder."));
    if (m_library.gallery().rowCount() == MapLibrary::mostMaps)
        m_messages.showStatus(
            tr("The library shows only the first %1 maps of this folder.").arg(MapLibrary::mostMaps));
}

void LibraryPanel::open(const QModelIndex& index) {
    const MapCard card = MapGallery::cardAt(index);
    if (Tab* front = m_documents.currentTab(); front && front->takeMap(card.map))
        return;
    if (!MapLibrary::isBundled(card.file) && card.mapIndex == 0) {
        m_documents.openFile(card.file);
        return;
    }
    MapTab* tab = m_documents.openMap(card.map, card.title);
    if (!card.map.notes.isEmpty())
        tab->banners().post({.id = "notes", .text = card.map.notes});
    MapSession& session = tab->session();
    if (!card.map.plans.isEmpty() && session.document().board()) {
        session.part<KeptPlans>().show(0);
        m_docks.setWorkspace(Workspace::Debug);
    }
}

} // namespace sokoscope
