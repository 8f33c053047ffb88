#pragma once

#include "features/designer/map_library.h"

#include <QSortFilterProxyModel>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace sokoscope {

class EmptyState;
class GalleryView;
class Documents;
class Docks;
class FileDialogs;
class Messages;

/// Thumbnails and verdicts of the bundled maps, or of any folder. Activating one opens it.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(Documents& documents, Docks& docks, FileDialogs& dialogs, Messages& messages,
                 QWidget* parent = nullptr);

    void chooseFolder();

    /// Shows it, and keeps it on the list for later starts.
    void addFolder(const QString& folder);

    /// Nothing is read or solved until the dock first comes to the front.
    void load();

private:
    void listShelves(const QString& current);
    void showShelf();
    void updateEmptyState();
    void open(const QModelIndex& index);

    Documents& m_documents;
    Docks& m_docks;
    FileDialogs& m_dialogs;
    Messages& m_messages;
    bool m_loaded = false;
    MapLibrary m_library;
    QSortFilterProxyModel m_filtered;
    QComboBox* m_shelves;
    QLineEdit* m_filter;
    GalleryView* m_view;
    EmptyState* m_empty;
};

} // namespace sokoscope
