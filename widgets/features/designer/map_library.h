#pragma once

#include "document/job_runner.h"
#include "features/designer/map_gallery.h"

namespace sokoscope {

/// A folder that the library can show.
struct Shelf {
    QString name;
    QString folder;
};

/// Fills a gallery with the maps of a folder and its subfolders, and then with their verdicts.
class MapLibrary : public QObject {
    Q_OBJECT

public:
    static constexpr int mostMaps = 2000;

    explicit MapLibrary(QObject* parent = nullptr);

    static QList<Shelf> bundledShelves();

    static bool isBundled(const QString& path) { return path.startsWith(":/"); }

    void show(const QString& folder);

    bool isRunning() const { return m_job.isRunning(); }

    MapGallery& gallery() { return m_gallery; }

signals:
    void changed();

private:
    void fill(const QString& folder, const Job& job);

    MapGallery m_gallery;
    JobRunner m_job;
};

} // namespace sokoscope
